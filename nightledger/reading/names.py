"""The names in a game, and keeping new ones apart from them."""

import re
from collections.abc import Collection, Iterable

import grammar
from grammar import Names, fold
from nightledger.turn import Turn
from rules import sheet
from rules.character import Character
from rules.errors import RefusedError
from rules.game import Game
from rules.traits import standard

TRACKERS = ("Hunger", "Willpower", "Blood Potency", "Momentum")
_STANDARD = tuple(standard("v5"))
_PLAIN = re.compile(r"[^\W\d][^\W\d']*(?:[ '-][^\W\d]+)*(?: \([\w ]+\))?")


def names_in(turn: Turn) -> Names:
    return names_of(turn.game, turn.who)


def names_of(game: Game, who: Character) -> Names:
    known = standard(game.system)
    return Names(
        traits=_STANDARD + tuple(name for name in who.traits if name not in known),
        trackers=TRACKERS,
        labels=(*pool_labels(who), *who.complex_actions),
        projects=tuple(project.terms.name for project in who.projects if project.terms.name),
        counters=tuple(who.counters),
    )


def pool_labels(who: Character) -> tuple[str, ...]:
    """What a pool can name besides traits."""
    return (*who.saved_rolls, *who.conditions, *who.tricks, *sheet.specialties(who))


def same_name(name: str, among: Iterable[str]) -> str | None:
    key = fold(name)
    return next((other for other in among if fold(other) == key), None)


def new_name(turn: Turn, name: str, kind: Collection[str], *, opens_line: bool = False) -> str:
    """A name for a new Trick or the like. It may replace one of its own `kind`."""
    if existing := same_name(name, kind):
        return existing
    names = names_in(turn)
    if not any(character.isalpha() for character in fold(name)):
        raise RefusedError("A name needs some letters.")
    if taken := same_name(name, (*names.traits, *names.trackers, *names.labels, *names.counters)):
        raise RefusedError(f"The name {taken} is taken. Choose another.")
    if opens_line and (grammar.opens_with_command(name, names) or len(name) == 1):
        raise RefusedError(
            f"{grammar.quote(name)} would be read as a command. Choose another name."
        )
    return name


def spelled(name: str) -> str:
    """A name as a button's command has it."""
    return name if _PLAIN.fullmatch(name) else f'"{name}"'
