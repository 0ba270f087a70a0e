"""The Goal roll: a shortcut, against one die for each increment left."""

from rules import judging, pool
from rules.character import Character
from rules.errors import RefusedError
from rules.events import Event, Rushed
from rules.game import Game
from rules.intents import Goal
from rules.judging import Sides
from rules.pool import Plan
from rules.projects import countdown, loss, memoriam


def plan(game: Game, who: Character, intent: Goal) -> Plan:
    project = who.project(intent.project)
    countdown.check_running(project)
    loss.check_nothing_owed(who)
    if not intent.pool.traits and intent.pool.dice is None:
        raise RefusedError(f"{project.name} has no pool yet. Name one: goal with Finance+Resources")
    # A plain number is the whole pool, as the player has counted it.
    dice = memoriam.with_earned(project.terms, intent.pool) if intent.pool.traits else intent.pool
    earned = project.terms.memoriam
    return pool.plan(game, who, dice, "goal", opposing=project.remaining, earned=earned)


def roll(game: Game, who: Character, intent: Goal, sides: Sides) -> list[Event]:
    rolled, costs = judging.make(game, who, plan(game, who, intent), sides)
    project = who.project(intent.project)
    events: list[Event] = [rolled, Rushed(project, project.remaining)]
    if rolled.outcome == "win":
        events += countdown.advance(who, project, rolled.margin)
    elif rolled.outcome == "fail":
        events += loss.suffer(who, project, -rolled.margin)
    return events + costs
