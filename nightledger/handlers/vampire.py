"""`rouse` and `feed`."""

from grammar import commands
from nightledger import questions, telling
from nightledger.handlers.registry import handles
from nightledger.reading import pools
from nightledger.turn import Turn
from rules.dice.source import TEN
from rules.errors import RefusedError
from rules.vampire import blood


@handles(changes=True)
def rouse(turn: Turn, command: commands.Rouse) -> None:
    sides = pools.sides(turn, command.rolled)
    [face] = sides.own.fresh([TEN])
    sides.own.finish()
    sides.opposing.finish()
    telling.tell(turn, [blood.rouse(turn.game, turn.who, face)])


@handles(changes=True)
def feed(turn: Turn, command: commands.Feed) -> None:
    before = turn.who.hunger
    if command.amount is None:
        if not before:
            raise RefusedError("Your Hunger is 0 already.")
        questions.clause("How much Hunger does it slake?", "", map(str, range(1, before + 1)))
    blood.feed(turn.who, command.amount)
    turn.say(f"Hunger {before} → {turn.who.hunger}, fed")
    turn.record(f"Fed, down to Hunger {turn.who.hunger}.")
