"""What a line can say. Names are as the player typed them: the game has not been asked yet."""

from typing import Literal

from msgspec import Struct


class Command(Struct, frozen=True):
    pass


class Name(Struct, frozen=True):
    text: str
    quoted: bool = False


class Share(Struct, frozen=True):
    """A name in a pool or a list, with the number typed after it."""

    name: Name
    dots: int | None = None
    # Typed as `Finance=3` or `Finance 3 dots`, so that it can only be a rating.
    surely_dots: bool = False


# A project or the like, by number or by name.
Ref = int | str
# Counts of "day", "week", "month" and "year".
Span = tuple[tuple[int, str], ...]


class Faces(Struct, frozen=True):
    own: tuple[int, ...]
    opposing: tuple[int, ...] | None = None


class Pool(Struct, frozen=True):
    """Every clause that any roll may have. None means that it was not given."""

    terms: tuple[Share, ...] = ()
    dice: int | None = None
    # Whether the first term starts a pool. If not, all of them add to one.
    whole: bool = False
    modifier: int | None = None
    difficulty: int | None = None
    opposing: int | None = None
    spend: int | None = None
    boons: int | None = None
    helpers: int | None = None
    specialty: bool = False
    condition: bool = False
    hunger: int | None = None
    enhancement: int | None = None
    complication: int | None = None
    scale: int | None = None
    target: int | None = None
    # The lowest face that rolls again; 11 for `no-again`.
    again: int | None = None
    rote: bool = False
    willpower: bool = False
    surge: bool = False
    trick: Ref | None = None
    toward: Ref | None = None
    rolled: Faces | None = None


class Reward(Struct, frozen=True):
    name: Name
    start: int | None = None
    to: int | None = None


class Details(Struct, frozen=True):
    """What a player may say about a project."""

    title: str | None = None
    scope: int | None = None
    reward: Reward | None = None
    over: Span | None = None
    every: Span | None = None
    stakes: tuple[Share, ...] = ()
    memoriam: tuple[Share, ...] = ()
    no_head_start: bool = False
    left: int | None = None


# Sheet


class Rating(Struct, frozen=True):
    name: Name
    dots: int
    kind: str | None = None


class SetTraits(Command, frozen=True):
    ratings: tuple[Rating, ...]


class Unset(Command, frozen=True):
    names: tuple[Name, ...]


class AddSpecialty(Command, frozen=True):
    skill: Name
    specialty: str | None


class Rename(Command, frozen=True):
    name: str


class ShowSheet(Command, frozen=True):
    pass


class ChangeHunger(Command, frozen=True):
    amount: int
    relative: bool


# Rolls


class Roll(Command, frozen=True):
    pool: Pool
    # Typed without `roll`, so that unknown words are more likely prose than traits.
    bare: bool = False


class Total(Command, frozen=True):
    # Counts and sides.
    dice: tuple[tuple[int, int], ...]
    modifier: int = 0
    rolled: Faces | None = None


class Again(Command, frozen=True):
    pool: Pool


class Amend(Command, frozen=True):
    pool: Pool


class AskSpend(Command, frozen=True):
    pass


class Reroll(Command, frozen=True):
    faces: tuple[int, ...]
    rolled: Faces | None


class Consolation(Command, frozen=True):
    text: str | None


# Momentum


class ShowMomentum(Command, frozen=True):
    pass


class ChangeMomentum(Command, frozen=True):
    amount: int
    relative: bool


class NewScene(Command, frozen=True):
    title: str | None = None
    session: bool = False


# Projects


class Launch(Command, frozen=True):
    pool: Pool
    details: Details


class Relaunch(Command, frozen=True):
    project: Ref | None
    pool: Pool
    details: Details


class Restart(Command, frozen=True):
    project: Ref | None
    pool: Pool
    details: Details


class Goal(Command, frozen=True):
    project: Ref | None
    pool: Pool


class AddProject(Command, frozen=True):
    pool: Pool
    details: Details


class EditProject(Command, frozen=True):
    project: Ref | None
    details: Details


class Abandon(Command, frozen=True):
    project: Ref | None


class Wait(Command, frozen=True):
    span: Span


class WaitUntilDone(Command, frozen=True):
    project: Ref | None


class Tick(Command, frozen=True):
    project: Ref | None
    by: int


class Stake(Command, frozen=True):
    project: Ref | None
    shares: tuple[Share, ...]


class Lose(Command, frozen=True):
    shares: tuple[Share, ...]


class Restore(Command, frozen=True):
    # Empty for `restore all`.
    shares: tuple[Share, ...]


class Penalty(Command, frozen=True):
    project: Ref | None
    share: Share | None
    flaw: bool = False


class Claim(Command, frozen=True):
    project: Ref | None
    share: Share | None


class Status(Command, frozen=True):
    project: Ref | None


class AllProjects(Command, frozen=True):
    page: int


# Always


class Undo(Command, frozen=True):
    pass


class Redo(Command, frozen=True):
    pass


class Cancel(Command, frozen=True):
    pass


class Help(Command, frozen=True):
    topic: str | None


class Welcome(Command, frozen=True):
    pass


class ShowRules(Command, frozen=True):
    pass


class SetRule(Command, frozen=True):
    text: str


class SetSystem(Command, frozen=True):
    name: str


# Tricks, Conditions and complex actions


class AddTrick(Command, frozen=True):
    title: str
    skill: Name | None = None
    dice: int = 0
    target: int = 0
    scale: int = 0
    stunt: str = ""
    cost: int = 1


class AddCondition(Command, frozen=True):
    title: str
    complication: int = 0
    enhancement: int = 0
    dice: int = 0


class Setback(Command, frozen=True):
    condition: Ref | None


class Resolve(Command, frozen=True):
    condition: Ref | None


class AddComplex(Command, frozen=True):
    title: str
    milestones: int | None = None
    attempts: int | None = None


class Extend(Command, frozen=True):
    action: Ref | None


# Vampire


class Rouse(Command, frozen=True):
    rolled: Faces | None


class Feed(Command, frozen=True):
    amount: int | None


class ChangeWillpower(Command, frozen=True):
    """`willpower 4` may also name a face to reroll."""

    amount: int
    relative: bool


# Table


class StartTable(Command, frozen=True):
    pass


class EndTable(Command, frozen=True):
    pass


class Join(Command, frozen=True):
    pass


class Leave(Command, frozen=True):
    pass


class Vote(Command, frozen=True):
    agrees: bool


class Unseat(Command, frozen=True):
    seat: str


# Odds


class Odds(Command, frozen=True):
    of: Roll | Again | Launch | Relaunch | Restart | Goal | Total | None


class Advise(Command, frozen=True):
    project: Ref | None
    pool: Pool


# Story


class Oracle(Command, frozen=True):
    likelihood: str | None
    question: str | None


class Inspire(Command, frozen=True):
    pass


class AddCounter(Command, frozen=True):
    title: str
    value: int | None
    most: int | None


class MoveCounter(Command, frozen=True):
    counter: str
    amount: int | None
    relative: bool


class Note(Command, frozen=True):
    text: str | None


class EraseNote(Command, frozen=True):
    pass


class Log(Command, frozen=True):
    search: str | None
    page: int


class Recap(Command, frozen=True):
    pass


# Games


class Save(Command, frozen=True):
    title: str
    roll: Roll | Total


class NewGame(Command, frozen=True):
    name: str | None


class Games(Command, frozen=True):
    pass


class Switch(Command, frozen=True):
    game: str | None


class Export(Command, frozen=True):
    form: Literal["chronicle", "backup"]


class ForgetMe(Command, frozen=True):
    pass
