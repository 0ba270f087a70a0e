"""Conditions: lasting troubles and blessings."""

from rules import limits, momentum
from rules.character import Character, Condition
from rules.errors import RefusedError
from rules.events import Event
from rules.game import Game


def add(who: Character, name: str, condition: Condition) -> None:
    limits.within("A Complication", condition.complication, 0, limits.RATING)
    limits.within("An Enhancement", condition.enhancement, 0, limits.RATING)
    limits.within("A Condition's dice", condition.dice, -limits.RATING, limits.RATING)
    if name not in who.conditions:
        limits.room_for("Conditions", who.conditions)
    who.conditions[limits.short(name)] = condition


def setback(game: Game, who: Character, name: str) -> list[Event]:
    if who.conditions[name].only_helps:
        raise RefusedError(f"{name} only helps, so it causes no setback.")
    return [momentum.gain(game, [f"setback from {name}"])]
