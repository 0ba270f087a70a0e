"""Where a line's sentences are, and whether each asks a question or makes a request."""

from itertools import pairwise
from typing import NamedTuple

from grammar import open_questions
from grammar.english import WordKind
from grammar.loose.tagging import Tag, Tagged, Weight

_OPENERS = (WordKind.FILLER, WordKind.THEN)


class Sentence(NamedTuple):
    start: int
    end: int
    # It asks something, other than "can you…?".
    asks: bool
    # It has a "please", a "can you" or a "let's".
    polite: bool


def sentences_of(tagged: Tagged) -> list[Sentence]:
    length = len(tagged.words)
    starts = [at for at in range(length) if not at or _follows_a_stop(tagged, at)]
    return [_sentence(tagged, start, end) for start, end in pairwise([*starts, length])]


def tag_questions(tagged: Tagged, sentences: list[Sentence], jargon: list[bool]) -> None:
    """Marks each stretch that could be put to the oracle, up to the end of its sentence."""
    for start, end, _, _ in sentences:
        marks = tagged.marks_before(end)
        for at in range(start, end - 1):
            if (marks and "?" not in marks) or tagged.has(at, WordKind.POLITE):
                continue
            if tagged.has_any(range(start, at), WordKind.WH_WORD):
                continue
            if ":" in tagged.text(at, end) or (at > start and _follows_its_subject(tagged, at)):
                continue
            if _opens_question(tagged, at) or ("?" in marks and _may_ask(tagged, at)):
                tagged.tags[at].append(Tag("<question>", end, f"{tagged.text(at, end)}?"))
                # "Do you know who I am?" is said to someone in the story.
                # "Can I reroll that?" is about the rules.
                of_the_rules = tagged.keys[at + 1] == "i" and (
                    any(jargon[at + 2 : at + 3]) or sum(jargon[at:end]) > 1
                )
                if not (of_the_rules or {"you", "your"} & set(tagged.keys[at:end])):
                    tagged.tags[at].append(Tag("<of_the_story>", end))


def tag_open_question(tagged: Tagged, sentences: list[Sentence], jargon: list[bool]) -> None:
    """Marks a closing "Who is at the door?", unless it is about the game or put to someone."""
    if not sentences:
        return
    start, end, asks, _ = sentences[-1]
    if not asks or "?" not in tagged.marks_before(end) or any(jargon[start:end]):
        return
    question = f"{tagged.text(start, end)}?"
    wanted = open_questions.wanted_by(question)
    # A yes-or-no question may open so too: "When I knock, does he answer?"
    if not (wanted or tagged.has(start, WordKind.WH_WORD)):
        return
    features = tagged.features(range(start, end))
    tells = Weight.STORY in tagged.weights[start:end] or WordKind.SOMEONE_ELSE.feature in features
    # "How do I bribe him?" and "What can I do?" want help.
    own = WordKind.MYSELF.feature in features and (wanted == "means" or not tells)
    if not own and {"you", "your"}.isdisjoint(tagged.keys[start:end]):
        tagged.tags[start] += [Tag("<question>", end, question), Tag("<of_the_story>", end)]


def _follows_a_stop(tagged: Tagged, at: int) -> bool:
    gap = tagged.words[at].gap
    return gap == "." or (bool(gap) and "?" in tagged.marks_before(at))


def _follows_its_subject(tagged: Tagged, at: int) -> bool:
    """The "was" of "It was a trap" opens no question."""
    subject = tagged.has(at - 1, WordKind.SUBJECT, WordKind.DETERMINER)
    subject |= tagged.keys[at - 1] in ("here", "tonight", "mine")
    return subject and not tagged.words[at].gap and not tagged.has(at + 1, WordKind.SUBJECT)


def _may_ask(tagged: Tagged, at: int) -> bool:
    """With a question mark, "Is Kane in" does, and so does "It was a trap"."""
    other = tagged.keys[at] in ("it", "there", "he", "she", "they")
    return tagged.has(at + other, WordKind.AUXILIARY)


def _sentence(tagged: Tagged, start: int, end: int) -> Sentence:
    polite = tagged.has_any(range(start, end), WordKind.POLITE)
    first = next((at for at in range(start, end) if not _is_preamble(tagged, at)), start)
    opens = tagged.has(first, WordKind.WH_WORD) or _opens_question(tagged, first)
    asks = opens or "?" in tagged.marks_before(end)
    return Sentence(start, end, asks and not polite, polite)


def _is_preamble(tagged: Tagged, at: int) -> bool:
    return tagged.has(at, *_OPENERS) and not tagged.has(at, WordKind.AUXILIARY, WordKind.SUBJECT)


def _opens_question(tagged: Tagged, at: int) -> bool:
    """ "Do I…" does, and "do a check" does not."""
    if not tagged.has(at, WordKind.AUXILIARY):
        return False
    could_be_an_order = tagged.keys[at] in ("do", "have", "dont")
    return tagged.has(at + 1, WordKind.SUBJECT, *[WordKind.DETERMINER] * (not could_be_an_order))
