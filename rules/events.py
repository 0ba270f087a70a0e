"""What happened, for the application to tell. A judged roll is in judging.py."""

from msgspec import Struct

from rules.projects.project import Project


class Event(Struct):
    pass


class MomentumSpent(Event):
    before: int
    after: int
    on: str


class MomentumGained(Event):
    before: int
    after: int
    causes: list[str]

    @property
    def wasted(self) -> int:
        return self.before + len(self.causes) - self.after


class SceneBegan(Event):
    momentum_before: int
    session: bool


class RatingsSaved(Event):
    ratings: dict[str, int]


class Roused(Event):
    face: int
    hunger_before: int
    hunger: int


class WillpowerSpent(Event):
    # None if the sheet does not say how much there is.
    left: int | None


class Consoled(Event):
    consolation: str


class Attempted(Event):
    action: str
    reached: int
    milestones: int
    attempts: int


class ProjectEvent(Event):
    project: Project


class Launched(ProjectEvent):
    """A Launch roll was made. The project's state says how it went."""

    first: bool


class Rushed(ProjectEvent):
    """A Goal roll was made."""

    remaining_before: int


class StakeLost(ProjectEvent):
    lost: dict[str, int]
    owed: int
    # What there were no dots left to pay.
    unpaid: int


class Ended(ProjectEvent):
    freed: dict[str, int]
    returned: list[str] = []
    # The reward's rating, before and after.
    raised: tuple[int, int] | None = None
    unclaimed: int = 0
    # Whose it was, if it ended by the passing of time, which is everyone's.
    seat: int | None = None


class Moved(Struct):
    project: Project
    remaining_before: int
    was_running: bool


class TimePassed(Event):
    days: int
    moves: list[Moved]
