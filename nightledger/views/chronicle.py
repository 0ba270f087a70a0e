"""What goes in the journal: a sentence for each event that belongs in the story."""

from functools import singledispatch

from nightledger.views.text import duration
from rules import events
from rules.judging import ENHANCEMENT, Rolled
from rules.projects.time import TENTHS
from rules.words import count, shares

_PURPOSES = {
    "check": "Rolled",
    "launch": "Made a Launch roll with",
    "goal": "Made a Goal roll with",
}


def sentences(happened: list[events.Event]) -> str:
    return " ".join(filter(None, map(sentence, happened)))


@singledispatch
def sentence(event: events.Event) -> str:
    return ""


@sentence.register
def _(event: Rolled) -> str:
    plan = event.plan
    pool = " + ".join(plan.pool.traits) or count(plan.hand.total, "die")
    if event.opposing:
        score = f"{event.successes} to {event.opposing.successes}"
    else:
        score = f"{count(event.successes, 'success')} against Difficulty {plan.difficulty}"
    result = {"win": "won", "tie": "tied", "fail": "botched" if event.botch else "failed"}
    marks = "".join(f", {mark}" for mark in (["a critical"] * event.critical + event.marks))
    verb = _PURPOSES[plan.purpose]
    return f"{verb} {pool} and {result[event.outcome]}: {score}{marks}."


@sentence.register
def _(event: events.MomentumSpent) -> str:
    return f"Spent {event.before - event.after} Momentum on {event.on}."


@sentence.register
def _(event: events.Roused) -> str:
    hungrier = event.hunger > event.hunger_before
    return f"Roused the Blood{f', and Hunger rose to {event.hunger}' if hungrier else ' for free'}."


@sentence.register
def _(event: events.Consoled) -> str:
    learned = event.consolation == ENHANCEMENT
    return "Learned from it." if learned else f"Some consolation: {event.consolation}"


@sentence.register
def _(event: events.Attempted) -> str:
    if event.reached == event.milestones:
        return f"{event.action} was done."
    return f"{event.action} stood at {event.reached} of {count(event.milestones, 'milestone')}."


@sentence.register
def _(event: events.Launched) -> str:
    project = event.project
    if project.state == "failed":
        return f"{project.name} did not get off the ground."
    aim = f" for {project.terms.reward.trait}" if project.terms.reward else ""
    staked = project.terms.memoriam or project.staked
    return (
        f"{project.name} was launched{aim}{f', with {shares(staked)} at stake' if staked else ''}."
    )


@sentence.register
def _(event: events.Rushed) -> str:
    project = event.project
    return f"{project.name} had {duration(project.time_left)} to go." if project.is_open else ""


@sentence.register
def _(event: events.StakeLost) -> str:
    costs = [shares(event.lost), f"{count(event.owed, 'dot')} owed" if event.owed else ""]
    return f"It cost {' and '.join(filter(None, costs))}." if any(costs) else ""


@sentence.register
def _(event: events.Ended) -> str:
    project, reward = event.project, event.project.terms.reward
    how = "collapsed" if project.state == "collapsed" else f"was {project.state}"
    won = f", bringing {reward.trait} to {event.raised[1]}" if reward and event.raised else ""
    return f"{project.name} {how}{won}."


@sentence.register
def _(event: events.TimePassed) -> str:
    return f"{duration(event.days * TENTHS)} went by."
