"""A button's 64 bytes hold a game, a seat, when it is good for, and a command. Nothing is stored.

A command too long for that is left in the receipt of the reply that offered it.
"""

import re

from nightledger import questions
from nightledger.lettering import LETTERS, with_letters
from nightledger.records import Receipt, receipt_key
from nightledger.reply import Button
from nightledger.turn import Offer, Turn, Valid
from rules.errors import RefusedError

_MOST_BYTES = 64
_REMEMBERED = 20
_SHARED = (Valid.VOTE, Valid.OPEN)
_DATA = re.compile(rf"([\w-]+)\.(\d{{1,9}})([{''.join(Valid)}])(\d{{1,12}})([=@])(.+)", re.DOTALL)
_LETTER = re.compile(rf"\s*[/!]?\s*([{LETTERS}])[.!?)]?\s*", re.IGNORECASE | re.ASCII)


def make(turn: Turn) -> list[Button]:
    offers = turn.offers
    if turn.ledger.proposal:
        offers = [offer for offer in offers if offer.valid != Valid.NOW]
    if len(offers) > len(LETTERS):
        # The last is the way out: Undo or Cancel.
        offers = [*offers[: len(LETTERS) - 1], offers[-1]]
    buttons = [_button(turn, offer, place) for place, offer in enumerate(offers)]
    if turn.message.lettered and buttons:
        own = [button.data for button in with_letters(buttons)]
        others = [item for item in turn.player.choices.items() if item[0] != turn.message.place]
        turn.player.choices = dict([*others[-_REMEMBERED:], (turn.message.place, own)])
    return buttons


def chosen(turn: Turn, text: str) -> str | None:
    """The data of the button that a single letter picks, in a chat that shows letters."""
    letter = _LETTER.fullmatch(text) if turn.message.lettered else None
    if letter is None:
        return None
    choices = turn.player.choices.get(turn.message.place, [])
    place = LETTERS.index(letter[1].lower())
    if place >= len(choices):
        raise RefusedError(f"There is no choice {letter[1].lower()} just now.")
    return choices[place]


def read(turn: Turn, data: str) -> tuple[str, bool]:
    """The command behind a press, and whether it answers a question."""
    parts = _DATA.fullmatch(data)
    if parts is None:
        raise RefusedError("That is not one of my buttons. Type the command instead.")
    game, seat, valid, number, kept, command = parts.groups()
    if valid != Valid.OPEN:
        if game != turn.book.id or (valid != Valid.VOTE and int(seat) != turn.seat_number):
            raise RefusedError("That button is for another player or game. Type your own command.")
        _check_current(turn, Valid(valid), int(number), data)
    return (_kept_command(turn, command) if kept == "@" else command), valid == Valid.QUESTION


def _button(turn: Turn, offer: Offer, place: int) -> Button:
    asked = offer.valid == Valid.QUESTION
    number = turn.player.questions_asked if asked else turn.ledger.moment
    head = f"{turn.book.id}.{turn.seat_number}{offer.valid}{number}"
    data = f"{head}={offer.command}"
    if offer.valid == Valid.ONCE or len(data.encode()) > _MOST_BYTES:
        data = f"{head}@{turn.message.fingerprint()}{LETTERS[place]}"
    return Button(offer.label, offer.command, data, offer.valid in _SHARED)


def _check_current(turn: Turn, valid: Valid, number: int, data: str) -> None:
    if valid == Valid.NOW and number != turn.ledger.moment:
        raise RefusedError("That button is out of date: the game has changed since. Try status.")
    if valid == Valid.VOTE and (number != turn.ledger.moment or not turn.ledger.proposal):
        raise RefusedError("That proposal is over.")
    if valid == Valid.QUESTION:
        question = questions.pending(turn)
        if question is None or question.number != number:
            raise RefusedError("That question is already answered or dropped.")
    if valid == Valid.ONCE:
        if data in turn.player.pressed:
            raise RefusedError("That button has already been pressed.")
        turn.player.pressed = [*turn.player.pressed[-_REMEMBERED:], data]


def _kept_command(turn: Turn, reference: str) -> str:
    receipt = turn.work.get(receipt_key(turn.message.sender, reference[:-1]), Receipt)
    buttons = receipt.reply.buttons if receipt and receipt.reply else []
    command = next((b.command for b in buttons if b.data.endswith(f"@{reference}")), None)
    if command is None:
        raise RefusedError("That button has expired. Type the command instead.")
    return command
