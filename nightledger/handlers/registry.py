"""Ties each command to the function that plays it."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar, get_type_hints

from grammar.commands import Command
from nightledger.turn import Turn

Run = TypeVar("Run", bound=Callable[[Turn, Any], None])
# Refused in a group: "solo" unless the player is at its table.
Privacy = Literal["always", "solo"] | None


class Handler(NamedTuple):
    run: Callable[[Turn, Any], None]
    # It always changes the game: it is an undo step, and closes the open roll.
    changes: bool
    # It may not share a message with other commands.
    alone: bool
    private: Privacy


HANDLERS: dict[type[Command], Handler] = {}


def handles(
    *, changes: bool = False, alone: bool = False, private: Privacy = None
) -> Callable[[Run], Run]:
    """Registers a function for the type of its `command` parameter."""

    def register(run: Run) -> Run:
        HANDLERS[get_type_hints(run)["command"]] = Handler(run, changes, alone, private)
        return run

    return register
