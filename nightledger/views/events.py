"""Each change, with its cause."""

from functools import singledispatch

from nightledger.reply import Line, bold, code, italic, line
from nightledger.turn import Turn
from nightledger.views import dice, projects, text
from rules import events, momentum, sheet
from rules.judging import ENHANCEMENT, Rolled
from rules.projects import launch
from rules.projects.project import Project
from rules.projects.time import TENTHS
from rules.words import count, listed, shares

_STALLED = {"failed": "its Launch failed", "unstaked": "no stake yet"}


@singledispatch
def lines(event: events.Event, turn: Turn) -> list[Line]:
    raise NotImplementedError(type(event))


@lines.register
def _(event: Rolled, turn: Turn) -> list[Line]:
    return dice.roll_lines(event)


@lines.register
def _(event: events.MomentumSpent, turn: Turn) -> list[Line]:
    return [line(f"Momentum {event.before} → {event.after}, spent on {event.on}")]


@lines.register
def _(event: events.MomentumGained, turn: Turn) -> list[Line]:
    change = f"{event.before} → {event.after}" if event.after > event.before else event.after
    told = [line(f"Momentum {change}, {' + '.join(event.causes)}")]
    if event.wasted:
        told.append(line(f"{event.wasted} lost: the cap is {momentum.cap(turn.game)}."))
    return told


@lines.register
def _(event: events.SceneBegan, turn: Turn) -> list[Line]:
    game = turn.game
    told = [line(bold(f"Session {game.session}"))] if event.session else []
    told.append(line(bold(text.scene_line(game))))
    if event.momentum_before != game.momentum:
        cause = "new session" if event.session else "new scene"
        return [*told, line(f"Momentum {event.momentum_before} → {game.momentum}, {cause}")]
    return [*told, line(text.momentum_line(game))]


@lines.register
def _(event: events.RatingsSaved, turn: Turn) -> list[Line]:
    return [line(f"Saved: {shares(event.ratings)}")]


@lines.register
def _(event: events.Roused, turn: Turn) -> list[Line]:
    change = f"{event.hunger_before} →" if event.hunger > event.hunger_before else "stays at"
    return [line(f"Rouse check: {event.face}. Hunger {change} {event.hunger}")]


@lines.register
def _(event: events.WillpowerSpent, turn: Turn) -> list[Line]:
    if event.left is None:
        return [line("1 Willpower spent. To track it: ", code("set willpower 5"))]
    return [line(f"Willpower {event.left + 1} → {event.left}")]


@lines.register
def _(event: events.Consoled, turn: Turn) -> list[Line]:
    gain = "+1 Enhancement on this scene's next roll"
    return [line(f"Consolation: {gain if event.consolation == ENHANCEMENT else event.consolation}")]


@lines.register
def _(event: events.Attempted, turn: Turn) -> list[Line]:
    if event.reached == event.milestones:
        return [line(bold(f"{event.action} is done."))]
    left = count(event.attempts, "attempt")
    return [line(f"{event.action}: {event.reached} of {event.milestones} reached, {left} left")]


@lines.register
def _(event: events.Launched, turn: Turn) -> list[Line]:
    project = event.project
    if project.state == "failed":
        needed = launch.difficulty(turn.game, project.terms.scope, project.failures)
        told = [line(f"You may relaunch, at Difficulty {needed}.")]
        if project.penalty_offered:
            told.append(line("You may take a penalty: a Flaw or dot."))
        return told + (projects.needless(turn, project) if event.first else [])
    told = projects.stake(turn, project)
    if project.state == "unstaked":
        return [*told, *_too_few(turn, project), *projects.needless(turn, project)]
    assumed = "" if project.terms.increment else " (default)"
    told += [projects.progress(project), line(projects.pace(project) + assumed)]
    return told + projects.reward(turn, project) + projects.needless(turn, project)


def _too_few(turn: Turn, project: Project) -> list[Line]:
    free = sheet.free_backgrounds(turn.who)
    told = [line(f"Free: {shares(free)}")] if free and turn.message.private else []
    return [*told, projects.next_step(turn, project)]


@lines.register
def _(event: events.Rushed, turn: Turn) -> list[Line]:
    project = event.project
    if project.remaining == event.remaining_before:
        return [projects.progress(project)] if project.is_open else []
    told = [line(f"Countdown {event.remaining_before} → {project.remaining}")]
    return [*told, projects.progress(project)] if project.is_open else told


@lines.register
def _(event: events.StakeLost, turn: Turn) -> list[Line]:
    told = [line(f"Lost from the stake: {shares(event.lost)}")] if event.lost else []
    if event.project.staked:
        told += projects.stake(turn, event.project)
    if event.owed:
        told.append(line(bold(f"You owe {count(event.owed, 'dot')}"), ": choose which to lose."))
    if event.unpaid:
        told.append(line(f"No Backgrounds are left for {event.unpaid} more."))
    if event.project.critical:
        told.append(line("The critical Launch keeps it going."))
    return told


@lines.register
def _(event: events.Ended, turn: Turn) -> list[Line]:
    project = event.project
    headline = {
        "completed": f"🏆 {project.name} is complete.",
        "collapsed": f"💥 {project.name} collapses.",
        "abandoned": f"{project.name} is abandoned.",
    }
    told = [line(bold(headline[project.state]))]
    if event.raised and project.terms.reward:
        told.append(line(f"{project.terms.reward.trait} {event.raised[0]} → {event.raised[1]}"))
    if event.unclaimed:
        told.append(line(f"{count(event.unclaimed, 'dot')} to claim, as in ", code("claim Haven")))
    if event.freed:
        told.append(line(f"Freed: {shares(event.freed)}"))
    if event.returned:
        told.append(line(f"Penalty returned: {listed(event.returned)}"))
    return told


@lines.register
def _(event: events.TimePassed, turn: Turn) -> list[Line]:
    told = [line(bold(f"{text.duration(event.days * TENTHS)} later"), f" · day {turn.game.day}")]
    for move in event.moves:
        project, before = move.project, move.remaining_before
        name = projects.title(project) if event.moves[1:] else project.name
        if not move.was_running:
            told.append(line(f"{name} waits: {_STALLED[project.state]}."))
            continue
        change = (
            f"stays at {before}"
            if project.remaining == before
            else f"{before} → {project.remaining}"
        )
        told.append(line(f"{name}: countdown {change}"))
        if project.is_open:
            told.append(projects.progress(project))
            if project.remaining == before:
                due = text.duration(project.increment - project.carried)
                told.append(line(italic(f"Its next step is in {due}.")))
    return told if event.moves else [*told, line("No project is open.")]
