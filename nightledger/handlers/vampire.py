"""`rouse`, `feed` and the Willpower tracker."""

from grammar import commands
from nightledger import questions, telling
from nightledger.handlers import amendments
from nightledger.handlers.registry import handles
from nightledger.reading import pools
from nightledger.records import Option
from nightledger.turn import Turn
from rules.dice.source import TEN
from rules.errors import RefusedError
from rules.vampire import blood, willpower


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


@handles()
def change_willpower(turn: Turn, command: commands.ChangeWillpower) -> None:
    amount, before = command.amount, willpower.left(turn.who)
    opened = turn.game.open_roll
    if not command.relative and opened and opened.seat == turn.seat_number:
        options = [Option(f"Reroll the {amount}", "reroll"), Option(f"Set it to {amount}", "set")]
        if questions.choice(turn, "willpower", "Reroll a die, or set Willpower?", options) != "set":
            amendments.reroll(turn, commands.Reroll((amount,), None))
            return
    if command.relative and before is None:
        raise RefusedError("Your Willpower is not on the sheet yet. Try: set willpower 5")
    turn.begin_change()
    willpower.set_to(turn.who, amount + (before or 0) * command.relative)
    turn.say(f"Willpower {turn.who.willpower}", "" if before is None else f" (was {before})")
