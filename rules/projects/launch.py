"""The Launch roll, a relaunch, and the penalty for a total failure."""

from rules import judging, limits, pool, sheet
from rules.character import Character
from rules.errors import RefusedError
from rules.events import Event, Launched
from rules.game import Game
from rules.intents import Launch, Relaunch
from rules.judging import Sides
from rules.pool import Plan
from rules.projects import loss, memoriam, stake, terms
from rules.projects.project import Project


def difficulty(game: Game, scope: int, failures: int) -> int:
    """Scope + 2, and 1 more once it has failed."""
    return scope + 2 + (failures if game.house.cumulative_relaunch else min(failures, 1))


def stake_for(scope: int, margin: int, *, critical: bool) -> int:
    return 0 if critical else max(1, scope + 1 - margin)


def plan(game: Game, who: Character, intent: Launch | Relaunch) -> Plan:
    loss.check_nothing_owed(who)
    if isinstance(intent, Launch):
        agreed, failures = intent.terms, 0
        terms.check(game, who, agreed)
    else:
        project = who.project(intent.project)
        agreed, failures = project.terms, project.failures
        if project.state != "failed":
            raise RefusedError(f"{project.name} won its Launch. Only a failed one is rolled again.")
        stake.check_sources(game, who, intent.sources)
        memoriam.check_no_other_stake(agreed, intent.sources)
    return pool.plan(
        game,
        who,
        memoriam.launch_pool(game, who, agreed, intent.pool),
        "launch",
        difficulty=difficulty(game, agreed.scope, failures),
        earned=agreed.memoriam,
    )


def roll(game: Game, who: Character, intent: Launch | Relaunch, sides: Sides) -> list[Event]:
    rolled, costs = judging.make(game, who, plan(game, who, intent), sides)
    if isinstance(intent, Launch):
        project = terms.begin(game, who, intent.terms, rolled.plan.pool)
    else:
        project = who.project(intent.project)
        project.pool = rolled.plan.pool.core()
        project.terms.sources = intent.sources or project.terms.sources

    project.penalty_offered = rolled.total_failure
    if rolled.outcome == "fail":
        project.failures += 1
    else:
        project.critical = rolled.critical
        project.required = stake_for(project.terms.scope, rolled.margin, critical=rolled.critical)
        stake.commit(who, project)
    return [rolled, Launched(project, first=isinstance(intent, Launch)), *costs]


def forfeit_dot(game: Game, who: Character, project: Project, trait: str) -> None:
    """The penalty of one Background dot, which comes back if the project completes."""
    _take_penalty(project)
    loss.lose_free_dots(game, who, trait, 1)
    project.penalties.append(trait)
    sheet.forgive_unpayable(who)


def take_flaw(game: Game, who: Character, project: Project, flaw: str, dots: int) -> None:
    _take_penalty(project)
    kind = game.kind(who, flaw)
    if kind != "flaw" and (flaw in who.traits or kind != "custom"):
        raise RefusedError(f"{flaw} is not a Flaw. Give the Flaw another name.")
    sheet.rate(who, flaw, who.rating(flaw) + limits.within(flaw, dots, 1, limits.RATING), "flaw")


def check_penalty(project: Project) -> None:
    if not project.penalty_offered:
        raise RefusedError("A penalty is taken once, after a Launch with no successes.")


def _take_penalty(project: Project) -> None:
    check_penalty(project)
    project.penalty_offered = False
