"""Adds up a pool and checks that it is legal. Nothing is rolled or paid here."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from rules import limits, momentum
from rules.character import Character, Trick
from rules.dice import SYSTEMS
from rules.dice.source import TEN
from rules.dice.system import DiceSystem, Hand
from rules.errors import RefusedError
from rules.game import Game
from rules.intents import Pool
from rules.vampire import blood, willpower

Purpose = Literal["check", "launch", "goal"]

_ENHANCEMENT_PER_SCALE = 2
_LOWEST_TARGET = 2
_OPTIONS = {
    "hunger": "Hunger dice are",
    "surge": "Blood Surge is",
    "rerolls": "Willpower rerolls are",
    "willpower": "Willpower for extra dice is",
    "again": "9-again and its kin are",
    "rote": "Rote actions are",
}


class Part(Struct):
    """One term of the sum, as the reply shows it."""

    name: str
    dice: int
    note: str = ""


class Plan(Struct):
    """A roll that is ready to be made, or to have its odds worked out."""

    system: DiceSystem
    purpose: Purpose
    pool: Pool
    parts: list[Part]
    hand: Hand
    enhancement: int
    complication: int
    trick: Trick | None
    # One of these two is set.
    difficulty: int | None = None
    opposition: Hand | None = None

    @property
    def cost(self) -> int:
        return self.pool.spend + (self.trick.cost if self.trick else 0)

    def enhanced(self, successes: int) -> int:
        return successes + self.enhancement if successes else 0


def plan(
    game: Game,
    who: Character,
    pool: Pool,
    purpose: Purpose,
    *,
    difficulty: int | None = None,
    opposing: int | None = None,
    earned: Mapping[str, int] | None = None,
) -> Plan:
    """`earned` holds the Memoriam Backgrounds, which count at those dots."""
    system = SYSTEMS[game.system]
    _check(game, who, pool, purpose)
    trick = _trick(who, pool)
    conditions = [who.conditions[name] for name in pool.conditions]
    parts = _trait_parts(game, who, pool, earned or {}) + _bonus_parts(game, who, pool)
    target = system.target(game.house.target)
    own_target = (pool.target or target) - (trick.target if trick else 0)
    hand = Hand(
        size=sum(part.dice for part in parts),
        target=max(_LOWEST_TARGET, own_target),
        bought=pool.spend,
        hunger=_hunger(who, pool, purpose) if "hunger" in system.options else 0,
        again=pool.again or TEN,
        rote=pool.rote,
        plain_tens=purpose == "goal" and game.house.status_quo,
        rerolls=pool.rerolls,
    )
    scale = pool.scale + (trick.scale if trick else 0)
    enhancement = pool.enhancement + who.lesson + _ENHANCEMENT_PER_SCALE * scale
    enhancement += sum(condition.enhancement for condition in conditions)
    complication = pool.complication + sum(condition.complication for condition in conditions)
    ready = Plan(system, purpose, pool, parts, hand, enhancement, complication, trick)
    if opposing is None:
        ready.difficulty = 1 if difficulty is None else difficulty
    else:
        ready.opposition = Hand(opposing, target)
    momentum.check_spend(game, ready.cost)
    if hand.total > limits.POOL:
        raise RefusedError(f"A pool can have {limits.POOL} dice at most.")
    return ready


def _check(game: Game, who: Character, pool: Pool, purpose: Purpose) -> None:
    if purpose != "check" and (pool.willpower or pool.rerolls or pool.surge):
        banned = "Blood Surge" if pool.surge else "Willpower"
        raise RefusedError(f"{banned} can't be used on a Launch or Goal roll. Momentum can.")
    system = SYSTEMS[game.system]
    if pool.willpower and "rerolls" in system.options:
        raise RefusedError(f"In {system.title}, Willpower rerolls dice: roll, then type willpower.")
    for option, subject in _OPTIONS.items():
        value = getattr(pool, option)
        if (value or (option == "hunger" and value is not None)) and option not in system.options:
            raise RefusedError(f"{subject} not part of {system.title} dice, which this game uses.")
    if pool.surge:
        blood.check_rouse(game, who)
    if pool.willpower or pool.rerolls:
        willpower.check_spend(who)
    if pool.hunger is not None:
        limits.within("Hunger", pool.hunger, 0, limits.HUNGER)
    if pool.target is not None:
        limits.within("The target number", pool.target, _LOWEST_TARGET, TEN)
    if max(pool.dice or 0, abs(pool.modifier), pool.boons, pool.helpers) > limits.POOL:
        raise RefusedError(f"A pool can have {limits.POOL} dice at most.")
    if max(pool.enhancement, pool.complication, pool.scale) > limits.OTHERS:
        raise RefusedError(f"Enhancement, Complication and Scale go up to {limits.OTHERS}.")
    for trait, rating in pool.ratings.items():
        limits.within(trait, rating, 0, limits.RATING)


def _hunger(who: Character, pool: Pool, purpose: Purpose) -> int:
    if pool.hunger is not None:
        return pool.hunger
    return who.hunger if purpose == "check" else 0


def _trick(who: Character, pool: Pool) -> Trick | None:
    if pool.trick is None:
        return None
    trick = who.tricks[pool.trick]
    if trick.skill and pool.traits and trick.skill not in pool.traits:
        raise RefusedError(f"{pool.trick} is a Trick for {trick.skill}, which is not in this pool.")
    return trick


def _trait_parts(game: Game, who: Character, pool: Pool, earned: Mapping[str, int]) -> list[Part]:
    parts = [] if pool.dice is None else [Part("", pool.dice)]
    for name in pool.traits:
        if name in earned:
            parts.append(Part(name, earned[name], "Memoriam"))
            continue
        rating = pool.ratings.get(name, who.rating(name))
        held = who.rating(name) - who.free(name)
        notes = ["this roll"] if name in who.traits and rating != who.rating(name) else []
        if held:
            dots = {"staked": who.staked(name), "lost": who.traits[name].lost}
            notes += [f"{number} {how}" for how, number in dots.items() if number]
        parts.append(Part(name, max(0, rating - held), ", ".join(notes)))
        if not rating and game.kind(who, name) == "skill":
            if cost := SYSTEMS[game.system].untrained(name):
                parts.append(Part("unskilled", -cost))
    return parts


def _bonus_parts(game: Game, who: Character, pool: Pool) -> list[Part]:
    system = SYSTEMS[game.system]
    parts = []
    if pool.specialty:
        parts.append(Part(pool.specialty, system.specialty_dice))
    if pool.boons:
        parts.append(Part("boon" if pool.boons == 1 else "boons", pool.boons * game.house.boon))
    if pool.helpers:
        parts.append(Part("teamwork", pool.helpers))
    if pool.surge:
        parts.append(Part("Surge", blood.surge_dice(who)))
    if pool.willpower:
        parts.append(Part("Willpower", system.willpower_dice))
    if pool.trick:
        parts.append(Part(pool.trick, who.tricks[pool.trick].dice))
    parts += [Part(name, who.conditions[name].dice) for name in pool.conditions]
    if pool.modifier:
        parts.append(Part("", pool.modifier))
    return parts
