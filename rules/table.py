"""Seats at a table, where Momentum is shared."""

import msgspec
from msgspec.structs import replace

from rules import limits, momentum
from rules.character import Character
from rules.game import Game, Seat, solo_game


def start(own: Game, seat: Seat) -> Game:
    """A table of one, with the dice and house rules of the starter's own game."""
    return Game([seat], table=True, system=own.system, house=replace(own.house))


def join(table: Game, seat: Seat) -> None:
    limits.room_for("seats", table.seats, limits.SEATS)
    table.seats.append(seat)
    table.open_roll = None


def leave(table: Game, seat: Seat) -> Game:
    """Gives up a seat, and returns its character's new solo game."""
    table.seats.remove(seat)
    table.momentum = min(table.momentum, momentum.cap(table))
    table.open_roll = None
    solo = solo_game(seat.character)
    solo.system, solo.house, solo.day = table.system, replace(table.house), table.day
    solo.projects_begun = table.projects_begun
    return solo


def sheet_of(who: Character) -> Character:
    """A copy without projects, or the penalty dots, debts and rewards that come of them."""
    copy = msgspec.json.decode(msgspec.json.encode(who), type=Character)
    for name, trait in copy.traits.items():
        trait.lost -= who.forfeited(name)
    return replace(copy, projects=[], owed=0, unclaimed=[], lesson=0)
