"""The Willpower tracker, and which dice a V5 reroll takes."""

from collections.abc import Sequence

from rules import limits
from rules.character import Character
from rules.dice.source import face_of
from rules.dice.system import Hand, Throw
from rules.errors import RefusedError
from rules.events import WillpowerSpent

_MOST_REROLLED = 3


def left(who: Character) -> int | None:
    """None if the sheet gives neither Willpower nor both its Attributes."""
    if who.willpower is None and {"Composure", "Resolve"} <= who.traits.keys():
        return who.rating("Composure") + who.rating("Resolve")
    return who.willpower


def set_to(who: Character, points: int) -> None:
    who.willpower = limits.within("Willpower", points, 0, 2 * limits.RATING)


def check_spend(who: Character) -> None:
    if left(who) == 0:
        raise RefusedError("You have no Willpower left. When some returns: set willpower 2")


def spend(who: Character) -> WillpowerSpent:
    if (points := left(who)) is not None:
        who.willpower = points - 1
    return WillpowerSpent(who.willpower)


def choose_rerolls(hand: Hand, throw: Throw, named: Sequence[int]) -> tuple[tuple[str, int], ...]:
    """The dice with the named faces, or else the failed ones."""
    if hand.rerolls:
        raise RefusedError("Willpower rerolls once a roll, and this roll has had it.")
    if len(named) > _MOST_REROLLED:
        raise RefusedError(f"Willpower rerolls {_MOST_REROLLED} dice at most.")
    dice = {
        (group, place): face
        for group in ("pool", "bought")
        for place, face in enumerate(throw.groups.get(group, ()))
    }
    if not named:
        failed = sorted((die for die in dice if dice[die] < hand.target), key=dice.__getitem__)
        if not failed:
            raise RefusedError("No failed die can be rerolled: Hunger dice never are.")
        return tuple(failed[:_MOST_REROLLED])
    chosen: list[tuple[str, int]] = []
    for face in map(face_of, named):
        die = next((die for die in dice if dice[die] == face and die not in chosen), None)
        if die is None:
            raise RefusedError(f"There is no {face} left to reroll, apart from any Hunger dice.")
        chosen.append(die)
    return tuple(chosen)
