"""The yes/no oracle, and prompts for when the story stalls."""

from typing import NamedTuple

from rules.dice.source import Chance
from rules.story.prompts import ACTIONS, SUBJECTS

# The chance of a yes, in percent.
LIKELIHOODS = {"certain": 90, "likely": 75, "even": 50, "unlikely": 25, "remote": 10}
_TWIST_ONE_IN = 10


class Answer(NamedTuple):
    yes: bool
    twist: str | None


def ask(likelihood: str, chance: Chance) -> Answer:
    yes = chance(100) <= LIKELIHOODS[likelihood]
    return Answer(yes, inspire(chance) if chance(_TWIST_ONE_IN) == 1 else None)


def inspire(chance: Chance) -> str:
    return f"{ACTIONS[chance(len(ACTIONS)) - 1]} {SUBJECTS[chance(len(SUBJECTS)) - 1]}"
