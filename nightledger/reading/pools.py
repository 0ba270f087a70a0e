"""From a pool as typed to a pool that the rules can roll."""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from grammar import ProseError, commands, quote
from nightledger import questions
from nightledger.reading import things, traits
from nightledger.reading.names import pool_labels, same_name
from nightledger.records import Option
from nightledger.turn import Turn
from rules import open_roll, sheet
from rules.dice.source import Dice
from rules.errors import RefusedError
from rules.game import Game
from rules.intents import Check, Intent, Pool, Total
from rules.judging import Sides
from rules.traits import base_name, standard

AnyIntent = TypeVar("AnyIntent", bound=Intent)
_USUAL = ("Wits+Awareness", "Dexterity+Stealth", "Manipulation+Persuasion")
_USUAL_FOR_PROJECTS = ("Finance+Resources", "Politics+Status", "Streetwise+Contacts")
_UNNAMED = "specialty"
_ADDED = ("modifier", "boons", "helpers", "spend", "enhancement", "complication", "scale")
_REPLACED = ("hunger", "target", "again")
_SWITCHED = ("rote", "willpower", "surge")


def read(turn: Turn, typed: commands.Pool, base: Pool | None = None, *, project: bool) -> Pool:
    """Adds what was typed to `base`, or starts afresh if it is a whole pool."""
    pool = Pool(dice=typed.dice) if typed.whole or base is None else replace(base)
    if typed.spend == 0:
        raise RefusedError("Spend at least 1 Momentum, or leave it out.")
    for field in _ADDED:
        if value := getattr(typed, field):
            setattr(pool, field, getattr(pool, field) + value)
    for field in _REPLACED:
        if (value := getattr(typed, field)) is not None:
            setattr(pool, field, value)
    for field in _SWITCHED:
        if getattr(typed, field):
            _once(field.title(), already=getattr(pool, field))
            setattr(pool, field, True)
    if typed.condition:
        _once("+condition", already=pool.hindered)
        pool.hindered = True
    kept = pool.specialty
    for term in _with_specialties(turn, typed.terms):
        _add_term(turn, pool, term, kept, project=project)
    if typed.specialty:
        _once("A specialty", already=bool(kept) and not project)
        pool.specialty = pool.specialty or _UNNAMED
    if typed.trick is not None:
        _once("A Trick", already=pool.trick is not None)
        example = 'trick "Cold Read" dice 2'
        pool.trick = things.thing(turn, "Trick", typed.trick, turn.who.tricks, example)
    return pool


def read_check(turn: Turn, typed: commands.Pool, base: Check | None = None) -> Check:
    check = replace(base or Check(Pool()))
    check.pool = read(turn, typed, check.pool, project=False)
    opposing = typed.opposing
    if opposing is None and typed.rolled and typed.rolled.opposing and check.opposing is None:
        opposing = len(typed.rolled.opposing)
    if typed.difficulty is not None or opposing is not None:
        check.difficulty, check.opposing = typed.difficulty, opposing
    if typed.toward is not None:
        example = 'complex "Vault" milestones 3 attempts 4'
        actions = turn.who.complex_actions
        check.toward = things.thing(turn, "complex action", typed.toward, actions, example)
    return check


def read_roll(turn: Turn, roll: commands.Roll) -> Check | Total:
    """A new roll, which may start from a saved one."""
    typed, base = roll.pool, None
    if turn.who.saved_rolls and typed.terms:
        name = _name(turn, typed.terms[0], project=False)
        if base := turn.who.saved_rolls.get(name):
            typed = replace(typed, terms=typed.terms[1:], whole=False)
    if base is not None and typed.dice is not None:
        raise RefusedError(
            f"A saved roll has its pool. Did you mean +{typed.dice}, or diff {typed.dice}?"
        )
    if base is not None:
        return extend(turn, base, typed)
    if roll.bare:
        _check_not_prose(turn, typed)
    if typed.difficulty is None and typed.opposing is None:
        typed, difficulty = last_number(turn, typed, "Difficulty")
        typed = replace(typed, difficulty=difficulty) if difficulty is not None else typed
    check = read_check(turn, typed)
    require(check.pool, project=False)
    return check


def extend(turn: Turn, base: Check | Total, typed: commands.Pool) -> Check | Total:
    """A saved or repeated roll, with more clauses."""
    if isinstance(base, Check):
        who = turn.who
        gone = [name for name in base.pool.conditions if name not in who.conditions]
        gone += [base.pool.trick] if base.pool.trick and base.pool.trick not in who.tricks else []
        gone += [base.toward] if base.toward and base.toward not in who.complex_actions else []
        if gone:
            raise RefusedError(f"That roll used {gone[0]}, which is gone. Type the roll afresh.")
        return read_check(turn, typed, base)
    if replace(typed, modifier=None, rolled=None) != commands.Pool():
        raise RefusedError("A total takes only a number, as in +1.")
    return replace(base, modifier=base.modifier + (typed.modifier or 0))


def last_number(turn: Turn, typed: commands.Pool, other: str) -> tuple[commands.Pool, int | None]:
    """Asks whether a bare number after only the last trait is its rating, or the `other` thing."""
    labels = pool_labels(turn.who)
    terms = [term for term in typed.terms if not labels or _name(turn, term) not in labels]
    numbered = [term for term in terms if term.dots is not None]
    if not terms or numbered != terms[-1:] or terms[-1].surely_dots:
        return typed, None
    last = terms[-1]
    name = _name(turn, last, project=other == "Scope")
    options = [
        Option(f"{other} {last.dots}", other.lower()),
        Option(f"{name} {last.dots}", "rating"),
    ]
    prompt = f"Is {last.dots} the {other}, or your rating in {name}?"
    if questions.choice(turn, "last number", prompt, options) == "rating":
        return typed, None
    kept = tuple(commands.Share(term.name) if term is last else term for term in typed.terms)
    return replace(typed, terms=kept), last.dots


def require(pool: Pool, *, project: bool) -> None:
    if not pool.traits and pool.dice is None:
        prompt = "Which pool? Type its traits or a number of dice, or pick one."
        questions.clause(prompt, "with", _USUAL_FOR_PROJECTS if project else _USUAL)


def refuse_opposition(typed: commands.Pool, instead: str) -> None:
    if typed.difficulty is not None or typed.opposing is not None or typed.toward is not None:
        raise RefusedError(f"{instead} Leave out the rest.")


def rated(turn: Turn, intent: AnyIntent, game: Game, earned: Collection[str] = ()) -> AnyIntent:
    """Asks for each rating that the pool lacks, once the roll is known to be legal."""
    who, pool = game.seat(turn.seat_number).character, intent.pool
    lacking = [t for t in pool.traits if t not in who.traits and t not in (*pool.ratings, *earned)]
    if not lacking:
        return intent
    open_roll.plan(game, who, intent)
    answers = {name: traits.ask_rating(turn, name) for name in lacking}
    return replace(intent, pool=replace(pool, ratings=pool.ratings | answers))


def sides(turn: Turn, faces: commands.Faces | None) -> Sides:
    chance = turn.world.chance
    own, opposing = (faces.own, faces.opposing) if faces else (None, None)
    return Sides(Dice(chance, own), Dice(chance, opposing, "The opposition"))


def _name(turn: Turn, term: commands.Share, *, project: bool = False) -> str:
    return traits.trait(turn, term.name, project=project, also=pool_labels(turn.who))


def _with_specialties(turn: Turn, terms: Iterable[commands.Share]) -> Iterator[commands.Share]:
    """`Finance (Stocks)`, as the sheet shows a specialty, is the Skill and the specialty."""
    for term in terms:
        skill, _, inside = term.name.text.removesuffix(")").partition("(")
        specialty = inside and same_name(inside, sheet.specialties(turn.who))
        if specialty and not same_name(term.name.text, turn.who.traits):
            plain = replace(term, name=commands.Name(skill.strip()))
            # `Contacts (Police)` is a Background, even if Streetwise has that specialty.
            if same_name(specialty, turn.who.specialties.get(_name(turn, plain), ())):
                yield plain
                yield commands.Share(commands.Name(specialty))
                continue
        yield term


def _add_term(
    turn: Turn, pool: Pool, term: commands.Share, kept: str | None, *, project: bool
) -> None:
    who, name = turn.who, _name(turn, term, project=project)
    is_trait = name in who.traits or name in standard(turn.game.system)
    if is_trait or name not in pool_labels(who):
        _once(name, already=name in pool.traits)
        pool.traits += (name,)
        if term.dots is not None:
            pool.ratings = pool.ratings | {name: term.dots}
    elif term.dots is not None:
        raise RefusedError(f"{name} takes no number after it.")
    elif name in who.conditions:
        _once(name, already=name in pool.conditions)
        pool.conditions += (name,)
    elif name in who.tricks:
        _once("A Trick", already=pool.trick is not None)
        pool.trick = name
    elif name in sheet.specialties(who):
        # A project's rolls keep its specialty, and naming it again does no harm.
        _once("A specialty", already=pool.specialty != kept or (bool(kept) and not project))
        pool.specialty = name
    else:
        raise RefusedError(f"{name} is a saved roll, so it comes first: {name} +1")


def _once(what: str, *, already: bool) -> None:
    if already:
        raise RefusedError(f"{what} counts once in a roll, and this one has it already.")


def _check_not_prose(turn: Turn, typed: commands.Pool) -> None:
    known = (turn.who.traits, standard(turn.game.system), pool_labels(turn.who))
    for term in typed.terms:
        name = _name(turn, term)
        if not any(name in names or base_name(name) in names for names in known):
            raise ProseError(f"That is no command, and {quote(name)} is no trait of yours.")
