"""Skill Tricks, which Momentum buys before a roll. pool.py applies them."""

from rules import limits
from rules.character import Character, Trick
from rules.errors import RefusedError

_MOST_TARGET_STEPS = 4


def add(who: Character, name: str, trick: Trick) -> None:
    if not (trick.dice or trick.target or trick.scale or trick.stunt):
        raise RefusedError('A Trick needs an effect: dice 3, target 1, scale 1 or stunt "text".')
    limits.within("A Trick's dice", trick.dice, 0, limits.RATING)
    limits.within("The drop in the target number", trick.target, 0, _MOST_TARGET_STEPS)
    limits.within("A Trick's Scale", trick.scale, 0, limits.RATING)
    limits.within("A Trick's cost", trick.cost, 0, limits.RATING)
    limits.within("The length of a Stunt", len(trick.stunt), 0, limits.STUNT)
    limits.short(trick.skill or "")
    if name not in who.tricks:
        limits.room_for("Tricks", who.tricks)
    who.tricks[limits.short(name)] = trick
