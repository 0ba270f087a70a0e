"""Makes a planned roll: pays for it, throws it, judges it, and gives Momentum for a failure."""

from typing import Literal, NamedTuple

from rules import momentum, sheet
from rules.character import Character
from rules.dice.source import Dice
from rules.dice.system import Throw
from rules.events import Consoled, Event, RatingsSaved
from rules.game import Game
from rules.pool import Plan
from rules.vampire import blood, willpower

Outcome = Literal["win", "tie", "fail"]
ENHANCEMENT = "enhancement"


class Sides(NamedTuple):
    own: Dice
    opposing: Dice


class Rolled(Event):
    plan: Plan
    throw: Throw
    opposing: Throw | None
    successes: int
    margin: int
    outcome: Outcome
    critical: bool
    # The system's own words for the result: messy, bestial, exceptional, dramatic.
    marks: list[str]

    @property
    def total_failure(self) -> bool:
        return self.successes == 0

    @property
    def botch(self) -> bool:
        return self.total_failure and 1 in self.throw.faces


def outcome_of(plan: Plan, margin: int) -> Outcome:
    if margin == 0 and plan.opposition:
        return "tie"
    return "win" if margin >= 0 else "fail"


def judge(plan: Plan, sides: Sides) -> Rolled:
    system = plan.system
    throw = system.throw(plan.hand, sides.own)
    opposing = system.throw(plan.opposition, sides.opposing) if plan.opposition else None
    successes = plan.enhanced(throw.successes)
    margin = successes - (opposing.successes if opposing else plan.difficulty or 0)
    outcome = outcome_of(plan, margin)
    critical = outcome == "win" and system.is_critical(
        margin, paired=throw.paired, launch=plan.purpose == "launch"
    )
    marks = system.marks(throw, successes, outcome, critical=critical)
    return Rolled(plan, throw, opposing, successes, margin, outcome, critical, marks)


def make(game: Game, who: Character, plan: Plan, sides: Sides) -> tuple[Rolled, list[Event]]:
    """The roll, and all that it cost and gave."""
    rolled = judge(plan, sides)
    events = _save_ratings(who, plan) + _pay(game, who, plan, sides.own)
    who.lesson = 0
    for project in who.projects:
        project.stake_movable = False
    if rolled.outcome == "fail":
        events += _console(game, who, rolled)
    return rolled, events


def _save_ratings(who: Character, plan: Plan) -> list[Event]:
    new = sheet.rate_new(who, plan.pool.ratings)
    return [RatingsSaved(new)] if new else []


def _pay(game: Game, who: Character, plan: Plan, dice: Dice) -> list[Event]:
    pool = plan.pool
    events: list[Event] = []
    if plan.cost:
        bought = filter(None, [pool.trick, "dice" if pool.spend else None])
        events.append(momentum.spend(game, plan.cost, " and ".join(bought)))
    if pool.willpower or pool.rerolls:
        events.append(willpower.spend(who))
    if pool.surge:
        events.append(blood.rouse(game, who, dice.draw_unseen("rouse")))
    return events


def _console(game: Game, who: Character, rolled: Rolled) -> list[Event]:
    pool = rolled.plan.pool
    blamed = any(not who.conditions[name].only_helps for name in pool.conditions)
    causes = momentum.failure_causes(
        botch=rolled.botch,
        specialty=pool.specialty is not None,
        condition=pool.hindered or blamed,
        consoled=pool.consolation is not None,
    )
    events: list[Event] = [momentum.gain(game, causes)] if causes else []
    if pool.consolation is not None:
        who.lesson = int(pool.consolation == ENHANCEMENT)
        events.append(Consoled(pool.consolation))
    return events
