"""Rolls outside projects: a pool against a Difficulty or another pool, and plain totals."""

from rules import complex_actions, judging, limits, pool
from rules.character import Character
from rules.dice.source import Dice
from rules.errors import RefusedError
from rules.events import Event
from rules.game import Game
from rules.intents import Check, Total
from rules.judging import Sides
from rules.pool import Plan

_MOST_SIDES = 1000


def plan(game: Game, who: Character, check: Check) -> Plan:
    if check.difficulty is not None and check.opposing is not None:
        raise RefusedError("A roll is against a Difficulty or against dice, not both.")
    if check.difficulty is not None:
        limits.within("Difficulty", check.difficulty, 1, limits.POOL)
    if check.opposing is not None:
        limits.within("The opposing pool", check.opposing, 1, limits.POOL)
    if check.toward:
        complex_actions.check_attempt(who, check.toward)
    return pool.plan(
        game, who, check.pool, "check", difficulty=check.difficulty, opposing=check.opposing
    )


def roll(game: Game, who: Character, check: Check, sides: Sides) -> list[Event]:
    rolled, costs = judging.make(game, who, plan(game, who, check), sides)
    events: list[Event] = [rolled]
    if check.toward:
        events.append(complex_actions.attempt(who, check.toward, won=rolled.outcome == "win"))
    return events + costs


def check_total(total: Total) -> None:
    limits.within("The number of dice", sum(number for number, _ in total.dice), 1, limits.POOL)
    limits.within("A modifier", total.modifier, -_MOST_SIDES, _MOST_SIDES)
    for _, sides in total.dice:
        limits.within("A die's sides", sides, 2, _MOST_SIDES)


def total_faces(total: Total, dice: Dice) -> list[int]:
    check_total(total)
    faces = dice.fresh([sides for number, sides in total.dice for _ in range(number)])
    dice.finish()
    return faces
