"""Cuts the player's own words out of a request: a note, a title, or what a roll is for.

<text> runs to the end of the request, and may hold anything. <title> and <purpose> stop at the next
part, and hold no value that the request could have used.
"""

from grammar.english import WordKind, is_real
from grammar.loose.cover import Cover
from grammar.loose.phrasebook import FREE_SLOTS
from grammar.loose.tagging import Tagged, Weight

_PRONOUNS = frozenset({"her", "him", "them", "it", "his", "their", "me", "us", "this", "that"})
_MOST_TITLE_WORDS = 8
# Any words fit a free slot, so a reading that needs none is better.
_FREE_COST = 12.0
_LEADING_ON = ("roll", "using", "w", "now", "that", "which")
_CLOSING = ".!?…"


def carve(tagged: Tagged, cover: Cover, jargon: list[bool]) -> None:
    """Gives the request's free slot, if it has one, the stretch that it can't explain."""
    for slot in cover.request.slots & FREE_SLOTS:
        stretch = _marked(tagged, cover) if slot != "<purpose>" else None
        if stretch is None and cover.left:
            stretch = (_text if slot == "<text>" else _bounded)(tagged, cover)
            if (
                stretch
                and slot != "<text>"
                and not _is_plainly_free(tagged, cover, slot, stretch, jargon)
            ):
                continue
        if stretch is None or not _fits(tagged, cover, slot, stretch):
            continue
        cover.free[slot] = _words(tagged, slot, stretch)
        cover.parts = [part for part in cover.parts if part.start not in stretch]
        for places in (cover.explained, cover.left, cover.hedges):
            places[:] = [at for at in places if at not in stretch]
        cover.cost = 10 * len(cover.left) + _FREE_COST


def _is_plainly_free(
    tagged: Tagged, cover: Cover, slot: str, stretch: range, jargon: list[bool]
) -> bool:
    """Nothing sets these words apart, so they must not be the game's, or mere talk."""
    if any(jargon[at] and "<project>" not in tagged.features([at]) for at in stretch):
        return False
    if slot != "<title>":
        return True
    # "Of the body is poor" has a subject and a verb, so it is the rest of a sentence.
    if any(
        tagged.weights[at - 1] == Weight.STORY and tagged.has(at, WordKind.AUXILIARY)
        for at in stretch[1:-1]
    ):
        return False
    if all(slot in bag for bag, _ in cover.request.bags):
        # Only a short name comes before its cue, as in "the Shaken Condition".
        cued = not cover.request.cues.isdisjoint(tagged.features(range(cover.start, stretch.start)))
        return sum(map(bool, tagged.weights[stretch.start : stretch.stop])) <= (5 if cued else 2)
    # A title that the request could do without needs a capital, or a cue just before it.
    start = stretch.start
    after_cue = start > cover.start and not cover.request.cues.isdisjoint(
        tagged.features([start - 1])
    )
    leads_on = tagged.has(start, WordKind.PREPOSITION) and tagged.keys[start] != "to"
    capital = any(
        tagged.is_capitalised(at) and at and not tagged.words[at].gap for at in cover.left
    )
    return capital or (after_cue and not (leads_on or tagged.words[start].gap == "."))


def _marked(tagged: Tagged, cover: Cover) -> range | None:
    """Words that quotes, a colon or "called" set apart."""
    tags = (tag for at in range(cover.start, cover.end) for tag in tagged.tags[at])
    after_naming = {tag.end for tag in tags if tag.feature == WordKind.NAMING.feature}
    for at in range(cover.start + 1, cover.end):
        if tagged.words[at].kind == "quoted" and at in cover.left:
            return range(at, at + 1)
        named = at in after_naming and not tagged.has(at, WordKind.NAMING)
        if named and tagged.words[at].kind != "quoted":
            return range(at, _end_of_name(tagged, cover, at))
        if ":" in tagged.marks_before(at) and "<text>" in cover.request.slots:
            return range(at, cover.end)
    return None


def _text(tagged: Tagged, cover: Cover) -> range | None:
    start = _start(tagged, cover)
    while start < cover.left[0] and _only_joins(tagged, start):
        start += 1
    # "Add X to my journal" ends in words of the request.
    last = cover.left[-1]
    own = [at for at in cover.explained if at > last and tagged.weights[at]]
    joint = next(
        (at for at in range(last + 1, cover.end) if tagged.has(at, WordKind.PREPOSITION)), None
    )
    polite = next(
        (at for at in range(last + 1, cover.end) if tagged.has(at, WordKind.POLITE)), None
    )
    ends = [joint if own and joint is not None and joint < own[-1] else None, polite, cover.end]
    return range(start, min(end for end in ends if end is not None))


def _bounded(tagged: Tagged, cover: Cover) -> range:
    first = cover.left[0]
    start = _start(tagged, cover)
    # "To make him talk" starts before the first word that is left over.
    after_value = max((p.end for p in cover.parts if p.end <= first), default=cover.start)
    markers = [at for at in range(after_value, first + 1) if tagged.has(at, WordKind.PURPOSE)]
    if markers and not (cover.start in markers[:1] and start > cover.start):
        start = markers[-1] if markers[-1] >= start - 3 else start
    while start < first and tagged.keys[start] == "-":
        start += 1
    return range(start, _end_of_name(tagged, cover, first))


def _start(tagged: Tagged, cover: Cover) -> int:
    """Just after the last word before the leftovers that the request has a use for."""
    first = cover.left[0]
    used = [at for at in cover.explained if at < first and tagged.weights[at]]
    start = max(used, default=cover.start - 1) + 1
    # A capital in mid-sentence, or a new sentence, is where the player's own words begin.
    for at in range(min(used, default=first) + 1, start):
        if tagged.is_capitalised(at) and tagged.has(at, WordKind.DETERMINER, WordKind.SUBJECT):
            return at if "<text>" in cover.request.slots and tagged.keys[at] != "i" else start
    return start


def _end_of_name(tagged: Tagged, cover: Cover, first: int) -> int:
    """Before the next part or sentence, less the words that lead up to it."""
    parts = (part.start for part in cover.parts if part.start > first)
    stops = (at for at in range(first + 1, cover.end) if tagged.words[at].gap == ".")
    limit = min([cover.end, *parts, *stops])
    last = max((at for at in cover.left if first <= at < limit), default=first)
    for at in range(last + 1, limit):
        leads_on = tagged.has(at, WordKind.PREPOSITION, WordKind.POLITE) or tagged.words[at].is_and
        is_cue = not cover.request.cues.isdisjoint(tagged.features([at]))
        # "Ines btw" ends at its capital.
        is_aside = tagged.is_capitalised(last) and not (
            tagged.weights[at] or is_real(tagged.keys[at])
        )
        if (
            leads_on
            or is_cue
            or is_aside
            or tagged.words[at].gap == ","
            or tagged.keys[at] in _LEADING_ON
        ):
            return at
    return limit


def _only_joins(tagged: Tagged, at: int) -> bool:
    """The "that" of "note that…", or the "for" of "search for…"."""
    joins = tagged.keys[at] in ("that", "this", "is", "-") or tagged.has(
        at, WordKind.PREPOSITION, WordKind.POLITE
    )
    return (joins and not tagged.is_capitalised(at)) or tagged.keys[at] == "me"


def _fits(tagged: Tagged, cover: Cover, slot: str, stretch: range) -> bool:
    if not stretch:
        return False
    if slot == "<text>":
        return True
    if any(_is_a_value(tagged, at) for at in stretch if at in cover.left):
        return False
    if slot == "<title>":
        clause = any(
            tagged.has(at, WordKind.SUBJECT, WordKind.NEGATION, WordKind.SAYING) for at in stretch
        )
        cut_off = len(stretch) > 1 and tagged.text(stretch[-1], stretch.stop) in ("a", "an", "the")
        pronoun = all(tagged.keys[at] in _PRONOUNS for at in stretch)
        return len(stretch) <= _MOST_TITLE_WORDS and not (clause or cut_off or pronoun)
    first = stretch.start
    # In "I try to hide my awe", the name belongs to the story.
    if any(part.slot in ("<power>", "<foe>") and part.start > first for part in cover.parts):
        return False
    set_off = first > cover.start and (tagged.words[first].gap or tagged.keys[first - 1] == "-")
    if tagged.has(first, WordKind.PURPOSE) or (
        set_off and len(stretch) > 1 and Weight.STORY in tagged.weights[first : stretch.stop]
    ):
        return not tagged.has(first, WordKind.HEDGE, WordKind.NEGATION)
    # "I pick the lock with Dexterity and Larceny" leads with it.
    doubts = (WordKind.NEGATION, WordKind.HEDGE)
    leads = not any(at < first and tagged.weights[at] for at in cover.explained)
    own = leads and not tagged.has(first, WordKind.SOMEONE_ELSE, WordKind.DETERMINER)
    pooled = "<traits>" in tagged.features(cover.explained)
    tells = any(tagged.weights[at] == Weight.STORY for at in stretch)
    return own and pooled and tells and len(stretch) > 1 and not tagged.has_any(stretch, *doubts)


def _is_a_value(tagged: Tagged, at: int) -> bool:
    """A number is story only if it counts something that the rules don't: "2 guards"."""
    features = tagged.features([at])
    if "<n>" in features:
        return at + 1 == len(tagged.words) or tagged.weights[at + 1] != Weight.STORY
    return "<traits>" in features or (tagged.words[at].key == "+" and not tagged.words[at].is_and)


def _words(tagged: Tagged, slot: str, stretch: range) -> str:
    start, end = stretch.start, stretch.stop
    if len(stretch) == 1 and tagged.words[start].kind == "quoted":
        return tagged.text(start, end)[1:-1]
    if slot == "<text>":
        closing = tagged.marks_before(end)
        return tagged.text(start, end) + (closing if closing and closing[0] in _CLOSING else "")
    if slot == "<title>":
        # "A specialty in Stocks", and "the Shaken Condition", name only Stocks and Shaken.
        while start + 1 < end and not (tagged.weights[start] or tagged.is_capitalised(start)):
            start += 1
        title = tagged.text(start, end).replace('"', "'")
        return title[0].upper() + title[1:]
    return tagged.text(start, end)
