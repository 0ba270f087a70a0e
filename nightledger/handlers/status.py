"""`status` and `projects all`."""

from itertools import islice

from grammar import commands
from nightledger import telling
from nightledger.handlers.registry import handles
from nightledger.reading import things
from nightledger.reply import bold, code
from nightledger.turn import Turn, Valid
from nightledger.views import facts, projects, sheet, steps, text
from rules import limits
from rules.dice import SYSTEMS

_PAGE = 20


@handles()
def status(turn: Turn, command: commands.Status) -> None:
    if command.project is None:
        overview(turn)
        return
    project = things.any_project(turn, command.project)
    turn.show(projects.card(turn, project))
    if project.is_open:
        telling.about(turn, project)
    else:
        turn.reply.facts["project"] = facts.project(project)


@handles()
def all_projects(turn: Turn, command: commands.AllProjects) -> None:
    page = command.page
    if page == 1:
        overview(turn)
        turn.say()
    closed = list(islice(turn.book.closed(turn.seat_number), (page - 1) * _PAGE, page * _PAGE + 1))
    turn.say(bold("Closed projects") if closed else "No closed projects.")
    for project in closed[:_PAGE]:
        turn.say(f"{projects.title(project)}: {project.state}")
    if closed[_PAGE:]:
        turn.offer("Older", f"projects all page {page + 1}", Valid.ALWAYS)


def overview(turn: Turn) -> None:
    game, who = turn.game, turn.who
    turn.say(bold(text.scene_line(game)), f" · day {game.day}")
    turn.say(text.momentum_line(game))
    if "hunger" in SYSTEMS[game.system].options or who.hunger:
        turn.say(f"Hunger {text.pips(who.hunger, limits.HUNGER)}")
    if game.table:
        turn.say("Seats: ", ", ".join(f"{seat.number}. {seat.name}" for seat in game.seats))
    for project in who.projects:
        turn.say()
        turn.show(projects.card(turn, project))
    if not who.projects:
        turn.say("No open projects. To begin: ", code("launch"))

    if (debts := projects.debts(who)) or who.conditions or who.complex_actions or who.counters:
        turn.say()
    turn.show(debts)
    if who.conditions:
        turn.say(f"Conditions: {', '.join(who.conditions)}")
    for name in who.complex_actions:
        turn.say(sheet.complex_action(who, name))
    for name, counter in who.counters.items():
        turn.say(sheet.counter(name, counter))
    if who.lesson:
        turn.say(f"+{who.lesson} Enhancement on your next roll")

    if len(who.projects) == 1:
        turn.reply.facts["project"] = facts.project(who.projects[0])
    steps.for_all_projects(turn)
    steps.for_lost_dots(turn)
