"""Buttons for the likely next steps. Each is offered only if it would work."""

from contextlib import suppress

from nightledger.reading.names import spelled
from nightledger.reply import code
from nightledger.turn import Turn, Valid
from nightledger.views import projects, text
from rules import limits, momentum, open_roll, sheet
from rules.complex_actions import EXTENSION_COST
from rules.errors import RefusedError
from rules.game import OpenRoll
from rules.intents import Goal, Relaunch
from rules.judging import Rolled
from rules.odds.roll import odds_after_buying
from rules.projects import loss
from rules.projects.project import Project
from rules.projects.time import TENTHS
from rules.vampire import willpower

_MOST_OF_A_KIND = 3


def after_roll(turn: Turn, rolled: Rolled) -> None:
    opened = turn.game.open_roll
    if opened is None:
        return
    _spends(turn, opened, rolled)
    if rolled.outcome == "win":
        return
    plan = rolled.plan
    if plan.purpose == "check" and "rerolls" in plan.system.options:
        with suppress(RefusedError):
            willpower.check_spend(turn.who)
            willpower.choose_rerolls(plan.hand, rolled.throw, ())
            turn.offer("Willpower", "willpower")
    if rolled.outcome == "fail":
        conditions = turn.who.conditions
        unnamed = [name for name in conditions if name not in plan.pool.conditions]
        for name in [n for n in unnamed if not conditions[n].only_helps][:_MOST_OF_A_KIND]:
            if rolled.plan.hand.total + conditions[name].dice <= limits.POOL:
                turn.offer(f"+{name}", f"+{spelled(name)}")
        if not rolled.botch and plan.purpose == "check":
            turn.offer("Consolation", "consolation")


def for_open_roll(turn: Turn) -> None:
    opened = turn.game.open_roll
    if opened and opened.seat == turn.seat_number:
        after_roll(turn, open_roll.verdict(opened))


def for_project(turn: Turn, project: Project, *, named: bool = False) -> None:
    """`named` puts the project's number in each label, for a reply about several."""
    tag = f" #{project.number}" if named else ""
    who = turn.who
    if project.state == "failed":
        if _legal(turn, Relaunch(project.pool, project.number)):
            turn.offer(f"Relaunch{tag}", projects.command(turn, "relaunch", project))
        if project.penalty_offered:
            turn.offer(f"Penalty{tag}", projects.command(turn, "penalty", project))
    elif project.state == "unstaked":
        for dots in projects.stake_choices(who, project)[: 1 if named else _MOST_OF_A_KIND]:
            command = projects.command(turn, "stake", project)
            turn.offer(f"Stake {projects.listing(dots)}", f"{command} {projects.listing(dots)}")
    elif project.state == "running":
        if project.terms.reward is None:
            number = f" #{project.number}" if who.projects[1:] else ""
            turn.offer(f"Reward{tag}", f"reward{number}")
        if not named:
            turn.offer("Wait until done", projects.command(turn, "wait until done", project))
        if _legal(turn, Goal(project.pool, project.number)):
            odds = projects.command(turn, "odds goal", project)
            turn.offer(f"Rush{tag}? See odds", odds)
    elif project.state != "completed" and not who.owed and not project.terms.memoriam:
        if all(other.name.casefold() != project.name.casefold() for other in who.projects):
            turn.offer("Restart", f"restart #{project.number}")


def for_all_projects(turn: Turn) -> None:
    for_debts(turn)
    for_waiting(turn)
    for project in turn.who.projects:
        for_project(turn, project, named=len(turn.who.projects) > 1)


def for_proposal(turn: Turn) -> None:
    turn.offer("Agree", "agree", Valid.VOTE)
    turn.offer("Object", "object", Valid.VOTE)


def for_waiting(turn: Turn) -> None:
    running = [project for project in turn.who.projects if project.state == "running"]
    if running:
        step = min(project.increment for project in running)
        if not step % TENTHS:
            turn.offer(f"Wait {text.duration(step)}", f"wait {text.typed_duration(step)}")
        turn.offer("Wait until done", "wait until done")


def for_debts(turn: Turn) -> None:
    who = turn.who
    if who.owed:
        for name, free in list(sheet.free_backgrounds(who).items())[: 2 * _MOST_OF_A_KIND]:
            dots = projects.listing({name: min(free, who.owed)})
            turn.offer(f"Lose {dots}", f"lose {dots}")
    if who.unclaimed:
        turn.offer("Claim reward", "claim")


def for_lost_dots(turn: Turn) -> None:
    if loss.restorable(turn.who) and not turn.who.owed:
        turn.offer("Restore lost dots", "restore all")


def for_complex_action(turn: Turn, name: str) -> None:
    action = turn.who.complex_actions.get(name)
    if action and not action.attempts and momentum.spendable(turn.game) >= EXTENSION_COST:
        turn.offer("Another attempt", f"extend {spelled(name)}")


def for_memoriam_dots(turn: Turn, project: Project) -> None:
    who = turn.who
    kept = {name: who.rating(name) + dots for name, dots in project.terms.memoriam.items()}
    if kept and max(kept.values()) <= limits.RATING and len(who.traits | kept) <= limits.TRAITS:
        quoted = ", ".join(f'"{name}" {dots}' for name, dots in kept.items())
        plain = all(turn.game.kind(who, name) == "background" for name in kept)
        command = f"set {projects.listing(kept) if plain else quoted}"
        turn.say("To keep the Memoriam dots: ", code(command))
        turn.offer("Keep Memoriam dots", command)


def _spends(turn: Turn, opened: OpenRoll, rolled: Rolled) -> None:
    """Each amount, with the chance that it wins the roll, or else betters it."""
    most = min(open_roll.dice_for_sale(opened), limits.POOL - rolled.plan.hand.total)
    won = rolled.outcome == "win"
    if won and rolled.plan.purpose == "check":
        most = min(most, 1)
    elif won and _cannot_be_bettered(rolled):
        most = 0
    for dice in sorted({*range(1, min(most, _MOST_OF_A_KIND) + 1), most} - {0}):
        odds = odds_after_buying(rolled, dice)
        if not won and (win := odds.of("win")):
            outlook = f"{text.percent(win)} win"
        else:
            gain = odds.where(lambda margin, _: margin > rolled.margin)
            outlook = f"{text.percent(gain)} {'better' if won else 'closer'}"
        turn.offer(f"Spend {dice} · {outlook}", f"spend {dice}")


def _cannot_be_bettered(rolled: Rolled) -> bool:
    """A critical Launch, or a Goal roll that finished its project."""
    opposition = rolled.plan.opposition
    return rolled.margin >= opposition.size if opposition else rolled.critical


def _legal(turn: Turn, intent: Goal | Relaunch) -> bool:
    try:
        open_roll.plan(turn.game, turn.who, intent)
    except RefusedError:
        return False
    return True
