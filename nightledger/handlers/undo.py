"""`undo`, `redo` and `cancel`."""

from grammar import commands
from nightledger import questions
from nightledger.book import UNDO_STEPS
from nightledger.handlers.registry import handles
from nightledger.reading import things
from nightledger.records import Step
from nightledger.turn import Turn
from nightledger.views import dice, facts, steps, text
from rules import open_roll
from rules.errors import RefusedError
from rules.intents import Check, Launch


@handles(alone=True)
def undo(turn: Turn, command: commands.Undo) -> None:
    reach = (
        "since the seats last changed" if turn.game.table else f"within the last {UNDO_STEPS} steps"
    )
    limit = f" {reach}" if turn.ledger.oldest else ""
    step = _own(turn, turn.book.last_step(), f"There is nothing to undo{limit}.")
    turn.book.undo(step)
    turn.say(f"Took back {_named(turn, step)}.")
    turn.say(text.momentum_line(turn.game))
    turn.offer("Redo", "redo")
    steps.for_open_roll(turn)
    steps.for_debts(turn)


@handles(alone=True)
def redo(turn: Turn, command: commands.Redo) -> None:
    step = _own(turn, turn.book.next_step(), "There is nothing to redo.")
    turn.book.redo(step)
    turn.say(f"Did {_named(turn, step)} again.")
    if opened := turn.game.open_roll:
        rolled = open_roll.verdict(opened)
        turn.show(dice.roll_lines(rolled))
        turn.reply.facts["roll"] = facts.roll(rolled)
        if not isinstance(opened.intent, Check):
            intent = opened.intent
            number = turn.game.projects_begun if isinstance(intent, Launch) else intent.project
            turn.reply.facts["project"] = facts.project(things.any_project(turn, number))
    turn.say(text.momentum_line(turn.game))
    steps.for_open_roll(turn)
    turn.offer("Undo", "undo")


@handles()
def cancel(turn: Turn, command: commands.Cancel) -> None:
    proposal = turn.ledger.proposal
    if proposal and proposal.seat == turn.seat_number and not questions.pending(turn):
        turn.ledger.proposal = None
        turn.say("Your proposal is withdrawn.")
    else:
        turn.say("Cancelled. Nothing changed." if turn.player.question else "Nothing to cancel.")
    turn.player.question = None


def _named(turn: Turn, step: Step) -> str:
    return step.label if turn.among_players else "your last step"


def _own(turn: Turn, step: Step | None, if_none: str) -> Step:
    turn.check_no_proposal()
    if step is None:
        raise RefusedError(if_none)
    if step.seat != turn.seat_number:
        raise RefusedError(f"That step is {turn.game.seat(step.seat).name}'s, so only they can.")
    turn.player.question = None
    return step
