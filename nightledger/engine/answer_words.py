"""Finds the answer in a sentence: the "3" of "maybe 3", the name in "her name is Mara"."""

import re

from grammar import fold
from nightledger.storage.records import Option

# These lists are closed, so that a line of story which mentions a choice does not pick it.
_BEFORE = re.compile(
    r"""^(?:(?:
        an?|the|just|maybe|probably|about|ok|okay|oh|um+|hm+|well|actually|please|with|using|at
        |(?:i|she|he|it|they|that)(?:'?(?:m|s|re|ll|d)|[ ](?:am|is|are|have|has))
        |(?:i[ ])?(?:think|guess|want|pick|choose)|let'?s|say|go|make[ ]it
    )[ ,]+)+""",
    re.IGNORECASE | re.VERBOSE,
)
_AFTER = re.compile(
    r"(?:[ ,]+(?:please|pls|thanks|then|maybe|i think|i guess|dots?))*[ .!]*$",
    re.IGNORECASE,
)
_THE_ONE = re.compile(r"\b(?:an?|the) (\w+) one\b", re.IGNORECASE)
_FIRM = re.compile(r"(?:(yes),? (?:please do|go ahead|do it)|(no),? (?:wait|stop|don'?t))[.!]*")
_NAMING = re.compile(
    r"""^(?:(?:let'?s|i'?ll)[ ])?(?:
        (?:my|her|his|their|its|the)[ ]name(?:'s|[ ]is)|call[ ](?:me|her|him|them|it)
        |(?:i|she|he|it|they)(?:'?m|'s|'re|[ ](?:am|is|are))(?:[ ](?:called|named|an?))?
    )[ ]""",
    re.IGNORECASE | re.VERBOSE,
)
_UNSURE = re.compile(r"(?:i(?:'?m| am)? )?(?:(?:don'?t|do not) know|not sure|dunno|no idea|idk)")
_NONE = re.compile(r"none|no dots|(?:i )?(?:don'?t|do not) have (?:any|one|it)")
_FEWEST_SENTENCE_WORDS = 4
# No answer is looked for in a longer text.
LONGEST_ANSWER = 80


def core(text: str) -> str:
    """The text without the words that people put around an answer."""
    return _AFTER.sub("", _BEFORE.sub("", _THE_ONE.sub(r"\1", _tidy(text))), count=1)


def yes_or_no(text: str) -> str | None:
    """Only a firm answer counts: "maybe yes" is no consent."""
    firm = _FIRM.fullmatch(_tidy(text).lower())
    return firm and (firm[1] or firm[2])


def option_in(text: str, options: list[Option]) -> Option | None:
    """The option that is all a sentence says, as in "she is a Toreador"."""
    said = {fold(text), fold(core(text))}
    if _NONE.fullmatch(_tidy(text).lower().rstrip(".!")):
        said |= {"0", "skip"}
    return next((each for each in options if said & {fold(each.label), fold(each.answer)}), None)


def name_in(text: str) -> str:
    """A name, without the words that introduce it."""
    name, introduced = _NAMING.subn("", _tidy(text))
    return name.rstrip(".!") if introduced else " ".join(text.split())


def is_sentence(text: str) -> bool:
    """Whether it reads as story, like "The rain falls again.", and so is no name."""
    words = name_in(text).split()
    return len(words) >= _FEWEST_SENTENCE_WORDS and words[-1].islower() and words[-1][-1] in ".!…"


def is_unsure(text: str) -> bool:
    return len(text) <= LONGEST_ANSWER and _UNSURE.fullmatch(core(text).lower()) is not None


def _tidy(text: str) -> str:
    return " ".join(text.replace("’", "'").split())
