"""Lays one request over a stretch of words, and counts what it leaves unexplained."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from grammar.english import WordKind
from grammar.loose.parts import Part
from grammar.loose.phrasebook import SLOT, Request
from grammar.loose.tagging import FILLER, Tag, Tagged, Weight

_LEFT_OVER = {Weight.NOTHING: 0.0, Weight.STORY: 10.0, Weight.KNOWN: 10.0, Weight.VITAL: 30.0}
_WORD_COST = 1.0
_HEDGE_COST = 2.0
_HEDGE = WordKind.HEDGE.feature


@dataclass(slots=True)
class Cover:
    """How a request accounts for some words."""

    request: Request
    start: int
    end: int
    cost: float
    parts: list[Part] = field(default_factory=list)
    # The places of the words that are the request's own, and of those that nothing explains.
    explained: list[int] = field(default_factory=list)
    left: list[int] = field(default_factory=list)
    # The places of any "maybe" or "what if".
    hedges: list[int] = field(default_factory=list)
    # The player's own words, for a slot that takes them.
    free: dict[str, str] = field(default_factory=dict)


class Match(NamedTuple):
    cover: Cover
    # The words of the example that fits best.
    cues: frozenset[str]
    # How many words and slots that example has, and how many of those the line lacks.
    size: int
    lacking: int
    terse: bool

    @property
    def command(self) -> str:
        return _command(self.cover)

    @property
    def is_clean(self) -> bool:
        return not (self.cover.left or self.lacking)


def cover_of(
    tagged: Tagged, parts: list[list[Part]], request: Request, start: int, end: int
) -> Cover:
    """The cheapest way through the words, found from the last to the first."""
    words, slots = request.words, request.slots
    costs = {end: 0.0}
    steps: dict[int, Tag | Part | None] = {}
    for at in range(end - 1, start - 1, -1):
        best = _LEFT_OVER[tagged.weights[at]] + costs[at + 1] + 0.01
        step: Tag | Part | None = None
        for tag in tagged.tags[at]:
            feature = tag.feature
            if tag.end <= end and (feature in words or feature in (FILLER, _HEDGE)):
                own = 0.0 if feature == FILLER else _WORD_COST if feature in words else _HEDGE_COST
                if own + costs[tag.end] < best:
                    best, step = own + costs[tag.end], tag
        for part in parts[at]:
            if part.slot in slots and part.end <= end:
                # In "help with scope" the first word is a cue, though it is a topic of help too.
                own = part.cost + _WORD_COST * (part.printed in request.cues)
                if own + costs[part.end] < best:
                    best, step = own + costs[part.end], part
        costs[at], steps[at] = best, step
    return _walk(Cover(request, start, end, costs[start]), steps)


def match_of(tagged: Tagged, cover: Cover) -> Match:
    """Judges a cover by the example that fits it best."""
    request = cover.request
    values = {at for part in cover.parts for at in part.values}
    cues = [at for at in cover.explained if at not in values]
    filled = {part.slot for part in cover.parts if part.printed} | cover.free.keys()
    present = {feature for feature in tagged.features(cues) if feature not in request.slots}
    # A feature that is no slot of this request, such as <traits>, only has to be somewhere.
    present |= {
        f for f in tagged.features(values) if f[0] == "<" and f not in request.slots
    } | filled
    lacking, bag, terse = min(
        ((len(bag - present), bag, terse) for bag, terse in request.bags), key=lambda each: each[0]
    )
    # Without a value that the example has, the command would be another one.
    lacking += 10 * len((bag & request.slots) - filled)
    # One word can't be two cues, as "log" could be in "log this in the log".
    words = bag & request.cues & present
    lacking += sum(not words.isdisjoint(tagged.features([at])) for at in cues) < len(words)
    return Match(cover, bag & request.cues, len(bag), lacking, terse)


def _walk(cover: Cover, steps: dict[int, Tag | Part | None]) -> Cover:
    printed: dict[str, str] = {}
    at = cover.start
    while at < cover.end:
        step = steps[at]
        places = range(at, step.end if step else at + 1)
        if step is None:
            cover.left.append(at)
        elif isinstance(step, Tag):
            hedges = step.feature == _HEDGE and _HEDGE not in cover.request.words
            (cover.hedges if hedges else cover.explained).extend(places)
        elif printed.get(step.key, step.printed) != step.printed:
            # A second value for one thing, as in "diff 3 or 4".
            cover.left += step.values or places
        else:
            if step.key not in printed:
                cover.parts.append(step)
            printed[step.key] = step.printed
            cover.explained += places
        at = places.stop
    return cover


def _command(cover: Cover) -> str:
    """Fills in the request's command. A [stretch] of it is left out if its slot is empty."""

    def filling(slot: re.Match[str]) -> str:
        name = f"<{slot[1]}>"
        printed = " ".join(part.printed for part in cover.parts if part.slot == name)
        return " ".join(printed.split()).rstrip(",") or cover.free.get(name) or slot[2] or ""

    def optional(piece: re.Match[str]) -> str:
        inside = piece[1]
        if inside is None:
            return filling(cast("re.Match[str]", SLOT.match(piece[0])))
        return SLOT.sub(filling, inside) if all(map(filling, SLOT.finditer(inside))) else ""

    # Split first, so that the spaces in a player's own words are kept.
    pieces = (_PIECE.sub(optional, piece) for piece in _SPACES.split(cover.request.means))
    return " ".join(filter(None, pieces))


_PIECE = re.compile(r"\[(.*?)\]|<.*?>")
_SPACES = re.compile(r" (?![^\[]*\])")
