"""The dice systems. A new one is a module and a line here."""

from rules.dice.requiem import Requiem
from rules.dice.storypath import Storypath
from rules.dice.system import DiceSystem
from rules.dice.v5 import V5

SYSTEMS: dict[str, DiceSystem] = {"v5": V5(), "storypath": Storypath(), "requiem": Requiem()}
