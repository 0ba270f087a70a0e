"""The reply to a message that could not be played: the cause, and the way on."""

import grammar
from grammar import ProseError, UnknownWordError, UnreadableError
from nightledger import questions
from nightledger.records import Script
from nightledger.reply import code, italic
from nightledger.turn import Turn, Valid
from nightledger.views import steps, text
from rules.errors import RefusedError


def explain(turn: Turn, error: RefusedError | UnreadableError, script: Script, at: int) -> None:
    turn.reply.status = "error"
    several = len(script.lines) > 1
    if several:
        turn.say(f"In {grammar.quote(script.lines[at])}:")
    turn.say(str(error))
    if several:
        turn.say("None of that message was applied.")
    if isinstance(error, UnreadableError):
        _offer_mends(turn, error, script, at)
    elif turn.ledger.proposal:
        steps.for_proposal(turn)
    elif turn.who.owed and turn.message.private:
        steps.for_debts(turn)
    remind(turn)


def remind(turn: Turn) -> None:
    """Look-ups and errors leave a question open, which is easy to forget."""
    if question := questions.pending(turn):
        turn.say(italic(f"Still open: {question.asking.prompt}"))
        if turn.reply.status == "error" or not turn.offers:
            questions.offer_answers(turn, question.asking)


def offer_note(turn: Turn, prose: str) -> None:
    if prose.strip():
        turn.offer("Save as a note", f"note {prose.strip()}", Valid.ONCE)


def _offer_mends(turn: Turn, error: UnreadableError, script: Script, at: int) -> None:
    if error.suggestion:
        turn.say("Did you mean: ", code(error.suggestion))
        mended = "\n".join([*script.lines[:at], error.suggestion, *script.lines[at + 1 :]])
        turn.offer(text.clipped(error.suggestion, 40), mended, Valid.ONCE)
    elif not questions.pending(turn):
        turn.say("For examples, type ", code("help"))
    if script.lines and _may_be_prose(error):
        offer_note(turn, turn.message.text or "")


def _may_be_prose(error: UnreadableError) -> bool:
    if isinstance(error, UnknownWordError):
        return error.opens_line or not error.suggestion
    return isinstance(error, ProseError)
