"""What a player means to roll. An open roll keeps its intent, to be played again."""

from msgspec import Struct


class Pool(Struct, omit_defaults=True):
    traits: tuple[str, ...] = ()
    # Ratings given in the command: saved if the trait has none, else for this roll only.
    ratings: dict[str, int] = {}
    dice: int | None = None
    modifier: int = 0
    boons: int = 0
    helpers: int = 0
    # The specialty's name, or "specialty" if it was not named.
    specialty: str | None = None
    conditions: tuple[str, ...] = ()
    # `+condition`: some Condition hinders, without saying which.
    hindered: bool = False
    trick: str | None = None
    spend: int = 0
    hunger: int | None = None
    enhancement: int = 0
    complication: int = 0
    scale: int = 0
    target: int | None = None
    again: int | None = None
    rote: bool = False
    willpower: bool = False
    surge: bool = False
    # The dice that Willpower rerolls, each as its group and its place there.
    rerolls: tuple[tuple[str, int], ...] = ()
    # What the player took in place of a failure's base Momentum.
    consolation: str | None = None

    def core(self) -> "Pool":
        """What a project keeps for its later rolls."""
        return Pool(self.traits, dice=self.dice, specialty=self.specialty)


class Reward(Struct, omit_defaults=True):
    trait: str
    to: int | None = None


class Terms(Struct, omit_defaults=True):
    """What is settled about a project before it is launched."""

    scope: int
    name: str | None = None
    reward: Reward | None = None
    # In tenths of a day, so that a tenth of any duration is whole. None is one month.
    increment: int | None = None
    # Where the stake should come from, and at most how many dots from each.
    sources: dict[str, int | None] = {}
    memoriam: dict[str, int] = {}
    head_start: bool = True


class Check(Struct, tag=True, omit_defaults=True):
    """A roll that is no part of a project."""

    pool: Pool
    difficulty: int | None = None
    opposing: int | None = None
    # The complex action that it is an attempt at.
    toward: str | None = None


class Launch(Struct, tag=True):
    pool: Pool
    terms: Terms


class Relaunch(Struct, tag=True):
    pool: Pool
    project: int
    sources: dict[str, int | None] = {}


class Goal(Struct, tag=True):
    pool: Pool
    project: int


class Total(Struct, tag=True):
    """Dice that are added up, and not judged."""

    dice: tuple[tuple[int, int], ...]
    modifier: int = 0


Intent = Check | Launch | Relaunch | Goal
