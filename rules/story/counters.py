"""Counters: clocks, Vitae, Health, experience and the like."""

from rules import limits
from rules.character import Character, Counter

_HIGHEST = 1_000_000


def add(who: Character, name: str, value: int, most: int | None) -> None:
    if name not in who.counters:
        limits.room_for("counters", who.counters)
    if most is not None:
        limits.within("A counter's maximum", most, 1, _HIGHEST)
    who.counters[limits.short(name)] = Counter(0, most)
    set_to(who, name, value)


def set_to(who: Character, name: str, value: int) -> None:
    counter = who.counters[name]
    counter.value = limits.within(name, value, 0, counter.most or _HIGHEST)
