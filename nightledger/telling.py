"""Turns what the rules did into the reply, the journal and the next steps."""

from nightledger.reply import bold, italic
from nightledger.turn import Turn
from nightledger.views import chronicle, dice, facts, projects, steps, text
from nightledger.views import events as event_views
from rules import open_roll
from rules.events import Attempted, Ended, Event, MomentumGained, MomentumSpent, ProjectEvent
from rules.intents import Check, Intent, Relaunch
from rules.judging import Rolled
from rules.projects.project import Project


def tell(turn: Turn, events: list[Event], *, journal: bool = True) -> None:
    for event in events:
        turn.show(event_views.lines(event, turn))
        if isinstance(event, MomentumSpent):
            turn.spent = True
        elif isinstance(event, Ended):
            turn.book.close(event.project, event.seat or turn.seat_number)
    if journal and (story := chronicle.sentences(events)):
        turn.record(story)


def tell_roll(turn: Turn, intent: Intent, events: list[Event], *, amended: bool = False) -> None:
    rolled = next(event for event in events if isinstance(event, Rolled))
    project = next((event.project for event in events if isinstance(event, ProjectEvent)), None)
    if project:
        turn.say(bold(_heading(intent, rolled, project)))
    elif isinstance(intent, Check) and intent.difficulty is None and intent.opposing is None:
        turn.say(italic("Difficulty 1 assumed."))
    tell(turn, events, journal=False)
    turn.reply.facts["roll"] = facts.roll(rolled)
    _tell_momentum(turn, rolled, events)
    if intent.pool.consolation is None:
        turn.show(dice.aftermath(rolled))

    story = chronicle.sentences(events)
    if amended:
        turn.book.rewrite(turn.ledger.roll_page, turn.entry("story", story))
    else:
        turn.ledger.roll_page = turn.record(story)

    steps.after_roll(turn, rolled)
    for event in events:
        if isinstance(event, Attempted):
            steps.for_complex_action(turn, event.action)
    if project:
        about(turn, project)


def about(turn: Turn, project: Project) -> None:
    """Makes this the reply's project, and offers its next steps."""
    turn.reply.facts["project"] = facts.project(project)
    if turn.who.owed or project.state == "completed":
        steps.for_debts(turn)
    if not project.is_open:
        steps.for_memoriam_dots(turn, project)
    steps.for_project(turn, project)


def _heading(intent: Intent, rolled: Rolled, project: Project) -> str:
    if rolled.plan.purpose == "goal":
        return f"Goal roll · {projects.title(project)}"
    verb = "Relaunch" if isinstance(intent, Relaunch) else "Launch"
    return f"{verb} · {projects.title(project)} · Scope {project.terms.scope}"


def _tell_momentum(turn: Turn, rolled: Rolled, events: list[Event]) -> None:
    if not any(isinstance(event, MomentumGained | MomentumSpent) for event in events):
        turn.say(text.momentum_line(turn.game))
    opened = turn.game.open_roll
    if opened and rolled.outcome != "win" and not rolled.plan.cost:
        turn.say(f"{open_roll.dice_for_sale(opened) or 'None'} can be spent on this roll.")
