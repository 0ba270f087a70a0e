"""Running projects: `wait`, `tick`, `project`, `abandon` and `add project`."""

from grammar import commands
from nightledger import questions, telling
from nightledger.handlers import stakes
from nightledger.handlers.registry import handles
from nightledger.reading import pools, things
from nightledger.reading import terms as typed_terms
from nightledger.reply import italic
from nightledger.turn import Turn
from nightledger.views import facts, projects, steps
from rules import sheet
from rules.errors import RefusedError
from rules.events import Ended
from rules.projects import countdown, ending, terms, time


@handles(changes=True)
def wait(turn: Turn, command: commands.Wait) -> None:
    if not command.span:
        questions.clause("How long?", "", ["1 night", "1 week", "1 month", "3 months", "1 year"])
    _pass_time(turn, time.days_in(command.span))


@handles(changes=True)
def wait_until_done(turn: Turn, command: commands.WaitUntilDone) -> None:
    named = command.project is not None
    awaited = [things.project(turn, command.project)] if named else turn.game.projects
    _pass_time(turn, countdown.days_until_done(awaited))


def _pass_time(turn: Turn, days: int) -> None:
    own = list(turn.who.projects)
    events = countdown.wait(turn.game, days)
    telling.tell(turn, events)
    ended = [e.project for e in events if isinstance(e, Ended) and e.seat == turn.seat_number]
    if len(concerned := ended or own) == 1:
        turn.reply.facts["project"] = facts.project(concerned[0])
    turn.offer("New scene", "new scene")
    for project in ended:
        steps.for_memoriam_dots(turn, project)
    steps.for_all_projects(turn)


@handles(changes=True)
def tick(turn: Turn, command: commands.Tick) -> None:
    project = things.project(
        turn,
        command.project,
        lambda each: each.state == "running" and each.remaining - command.by <= time.INCREMENTS,
    )
    before = project.remaining
    events = countdown.tick(turn.who, project, command.by)
    turn.say(f"{project.name}: countdown {before} → {project.remaining}")
    if project.is_open:
        turn.show([projects.progress(project)])
    telling.tell(turn, events)
    telling.about(turn, project)


@handles(changes=True)
def edit_project(turn: Turn, command: commands.EditProject) -> None:
    details = command.details
    project = things.project(turn, command.project)
    if details == commands.Details():
        prompt = "Which Background or Merit does it win?"
        questions.clause(prompt, "for", stakes.likely_rewards(turn, project.terms.scope))
    if details.title:
        terms.rename(turn.game, project, details.title)
    if increment := typed_terms.increment(details):
        terms.set_increment(project, increment)
    if details.reward:
        reward, start = typed_terms.reward(turn, details.reward, doubtful=bool(details.title))
        if start and reward.to and reward.to - start != project.terms.scope:
            raise RefusedError(f"{project.name} was launched at Scope {project.terms.scope}.")
        terms.set_reward(turn.game, turn.who, project, reward)
    turn.show(projects.card(turn, project))
    if details.reward:
        turn.show(projects.needless(turn, project))
    telling.about(turn, project)


@handles(changes=True)
def abandon(turn: Turn, command: commands.Abandon) -> None:
    project = things.project(turn, command.project)
    penalties = project.penalties
    telling.tell(turn, [ending.end(turn.who, project, "abandoned")])
    if penalties:
        turn.say("Its penalty stays lost until you restore it.")
    telling.about(turn, project)


@handles(changes=True)
def add_project(turn: Turn, command: commands.AddProject) -> None:
    pool = pools.read(turn, command.pool, project=True)
    sheet.rate_new(turn.who, pool.ratings)
    agreed = typed_terms.read(turn, command.details, pool)
    agreed.sources = {
        name: typed_terms.dots_of(turn, name, "at stake", turn.who.free(name))
        if dots is None
        else dots
        for name, dots in agreed.sources.items()
    }
    project = terms.adopt(turn.game, turn.who, agreed, pool, command.details.left)
    turn.show(projects.card(turn, project) + projects.needless(turn, project))
    if project.critical:
        turn.say(italic("No stake was named, so I took its Launch to be a critical."))
    turn.record(f"{project.name} was already under way.")
    telling.about(turn, project)
