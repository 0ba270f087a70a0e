"""Hunger, Rouse checks, Blood Surge and feeding."""

from rules import limits
from rules.character import Character
from rules.dice import SYSTEMS
from rules.errors import RefusedError
from rules.events import Roused
from rules.game import Game

_SATED_FACE = 6
_SURGE_BY_POTENCY = (1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6)


def set_hunger(who: Character, hunger: int) -> None:
    who.hunger = limits.within("Hunger", hunger, 0, limits.HUNGER)


def set_potency(who: Character, potency: int) -> None:
    who.blood_potency = limits.within("Blood Potency", potency, 0, limits.RATING)


def surge_dice(who: Character) -> int:
    return _SURGE_BY_POTENCY[who.blood_potency]


def check_rouse(game: Game, who: Character) -> None:
    system = SYSTEMS[game.system]
    if "hunger" not in system.options:
        raise RefusedError(f"{system.title} has no Rouse checks. Try: counter Vitae 10 of 10")
    if who.hunger == limits.HUNGER:
        raise RefusedError(f"At Hunger {limits.HUNGER} the Blood can't be roused. Feed first.")


def rouse(game: Game, who: Character, face: int) -> Roused:
    check_rouse(game, who)
    before = who.hunger
    who.hunger += face < _SATED_FACE
    return Roused(face, before, who.hunger)


def feed(who: Character, slaked: int) -> None:
    limits.within("The Hunger slaked", slaked, 1, limits.HUNGER)
    who.hunger = max(0, who.hunger - slaked)
