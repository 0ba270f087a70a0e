"""`roll`, `sum`, `again` and `save`."""

from msgspec.structs import replace

from grammar import commands
from nightledger import telling
from nightledger.handlers.registry import handles
from nightledger.reading import pools
from nightledger.reading.names import new_name, spelled
from nightledger.reply import bold
from nightledger.turn import Turn
from nightledger.views import dice, sheet
from rules import check, limits, open_roll
from rules.errors import RefusedError
from rules.intents import Check, Intent, Total


@handles()
def roll(turn: Turn, command: commands.Roll) -> None:
    _make(turn, pools.read_roll(turn, command), command.pool.rolled)


@handles()
def total(turn: Turn, command: commands.Total) -> None:
    _make(turn, Total(command.dice, command.modifier), command.rolled)


@handles()
def again(turn: Turn, command: commands.Again) -> None:
    _make(turn, repeated(turn, command), command.pool.rolled)


@handles(changes=True)
def save(turn: Turn, command: commands.Save) -> None:
    who, typed = turn.who, command.roll
    name = limits.short(new_name(turn, command.title, who.saved_rolls, opens_line=True))
    if (typed.pool if isinstance(typed, commands.Roll) else typed).rolled:
        raise RefusedError("A saved roll gets new dice each time. Leave out “rolled”.")
    if isinstance(typed, commands.Roll):
        saved = pools.read_roll(turn, typed)
    else:
        saved = Total(typed.dice, typed.modifier)
    if isinstance(saved, Total):
        check.check_total(saved)
    elif saved.pool.ratings:
        raise RefusedError("A saved roll follows your sheet. Leave out the ratings.")
    else:
        # What it costs matters only when it is rolled.
        check.plan(replace(turn.game, momentum=limits.POOL), replace(who, hunger=0), saved)
    if name not in who.saved_rolls:
        limits.room_for("saved rolls", who.saved_rolls)
    who.saved_rolls[name] = saved
    turn.say(f"Saved: {sheet.saved_roll(name, saved)}")
    turn.say(f"To roll it, type {spelled(name)}")


def repeated(turn: Turn, command: commands.Again) -> Check | Total:
    last = turn.ledger.last_rolls.get(turn.seat_number)
    if last is None:
        raise RefusedError("There is no plain roll to repeat. For a project: relaunch, or goal.")
    return pools.extend(turn, last, command.pool)


def play(turn: Turn, intent: Intent, faces: commands.Faces | None) -> None:
    """Makes a roll of any kind, and tells it."""
    turn.begin_change()
    # After a project's roll, `again` must not reach back to some older one.
    turn.ledger.last_rolls.pop(turn.seat_number, None)
    events = open_roll.roll(turn.game, turn.seat_number, intent, pools.sides(turn, faces))
    telling.tell_roll(turn, intent, events)


def _make(turn: Turn, intent: Check | Total, faces: commands.Faces | None) -> None:
    if isinstance(intent, Check):
        play(turn, pools.rated(turn, intent, turn.game), faces)
        intent = replace(intent, pool=replace(intent.pool, ratings={}))
    else:
        # A total changes nothing, so a roll on a random table leaves the open roll open.
        if faces and faces.opposing:
            raise RefusedError("A total has no opposition. Leave out “vs”.")
        shown = check.total_faces(intent, pools.sides(turn, faces).own)
        result, rolled = sum(shown) + intent.modifier, dice.total_text(intent)
        turn.say(f"{rolled}: {' '.join(map(str, shown))} → ", bold(str(result)))
        turn.record(f"Rolled {rolled} for {result}.", undoable=False)
    turn.ledger.last_rolls[turn.seat_number] = intent
