from typing import Literal

from msgspec import Struct

from rules.intents import Pool, Terms
from rules.projects.time import DEFAULT_INCREMENT, INCREMENTS

State = Literal["failed", "unstaked", "running", "completed", "collapsed", "abandoned"]


class Project(Struct, omit_defaults=True):
    number: int
    terms: Terms
    pool: Pool
    state: State = "failed"
    remaining: int = INCREMENTS
    # Tenths of a day gone by since the countdown last moved.
    carried: int = 0
    failures: int = 0
    critical: bool = False
    # The stake that the Launch called for.
    required: int = 0
    # In the order staked, which is the order lost.
    staked: dict[str, int] = {}
    stake_movable: bool = False
    penalty_offered: bool = False
    # A trait for each dot that is lost until this project completes.
    penalties: list[str] = []

    @property
    def name(self) -> str:
        return self.terms.name or f"Project {self.number}"

    @property
    def increment(self) -> int:
        return self.terms.increment or DEFAULT_INCREMENT

    @property
    def is_open(self) -> bool:
        return self.state in ("failed", "unstaked", "running")

    @property
    def stake(self) -> int:
        """The dots at stake, or still to be named."""
        if self.terms.memoriam and self.is_open:
            return sum(self.terms.memoriam.values())
        return self.required if self.state == "unstaked" else sum(self.staked.values())

    @property
    def time_left(self) -> int:
        """In tenths of a day."""
        return max(0, self.remaining * self.increment - self.carried)
