"""Answers a message exactly once: play it, then commit its changes with its receipt."""

import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from grammar import UnreadableError
from nightledger import buttons, questions, runner
from nightledger.backoff import pauses
from nightledger.errors import NewerFormatError, StoreError
from nightledger.handlers import table
from nightledger.message import Message, digest
from nightledger.records import RECEIPT_SECONDS, Receipt, receipt_key
from nightledger.reply import Reply, line
from nightledger.stores import Store
from nightledger.turn import Turn, World
from nightledger.views import trouble
from nightledger.work import Cache, StaleError, Work
from rules.errors import RefusedError
from rules.game import Game, Seat, solo_game

log = logging.getLogger(__name__)

REAL_WORLD = World(lambda sides: secrets.randbelow(sides) + 1, time.time)
_MOST_KEPT_FILE_BYTES = 100_000


class Answer(NamedTuple):
    # None for an edit that changes nothing, and needs no word.
    reply: Reply | None
    # The sender's game and seat, as they now stand.
    game: Game
    seat: Seat


class Engine:
    def __init__(self, store: Store, world: World = REAL_WORLD) -> None:
        self.store = store
        self._world = world
        self._cache = Cache()

    def answer(self, message: Message) -> Answer:
        """After a `StoreError` the outcome is unknown, and it is safe to send the message again."""
        # The first try trusts the cache and takes the message to be new. The commit checks both.
        fresh = message.edit is not None
        while True:
            try:
                return self._try(Work(self.store, self._cache, fresh=fresh), message, fresh=fresh)
            except StaleError:
                fresh = True

    def answer_patiently(self, message: Message, on_fault: Callable[[StoreError], None]) -> Answer:
        """Waits for as long as the store is down."""
        waits = pauses()
        while True:
            try:
                return self.answer(message)
            except StoreError as error:
                on_fault(error)
                time.sleep(next(waits))

    def look(self, sender: Message | None) -> Answer:
        """A sender's game, without playing or storing anything. A blank one if there is none."""
        if sender:
            with suppress(StoreError, StaleError):
                return Answer(
                    None, *self._standing(Work(self.store, self._cache, fresh=True), sender)
                )
        return Answer(None, *_blank())

    def move_chat(self, old: str, new: str) -> None:
        """Takes a table along when its group gets a new id."""
        while True:
            work = Work(self.store, self._cache, fresh=True)
            try:
                table.move(work, old, new)
                return work.commit()
            except StaleError:
                continue

    def _try(self, work: Work, message: Message, *, fresh: bool) -> Answer:
        key = receipt_key(message.sender, message.fingerprint())
        text = digest(message.text or "")
        if fresh:
            receipt = work.get(key, Receipt)
            if (receipt or message.edit) and not _mends(message, text, receipt):
                return Answer(_repeated(message, receipt), *self._standing(work, message))
        else:
            work.put(key, None)
        reply, turn = self._play(work, message)
        if not (turn and _is_cheaper_to_repeat(turn)):
            work.put(key, Receipt(reply, text, message.edit), RECEIPT_SECONDS)
        work.commit()
        if turn and not turn.sequel:
            return Answer(reply, turn.game, turn.seat)
        return Answer(reply, *self._standing(work, message))

    def _play(self, work: Work, message: Message) -> tuple[Reply, Turn | None]:
        try:
            turn = self._turn(work, message)
            turn.reply.buttons = buttons.make(turn)
        except (StaleError, StoreError):
            raise
        except NewerFormatError as error:
            text = str(error)
        except Exception:
            # A bug must not wedge the chat: the message is answered, and gets its receipt.
            work.verify()
            log.exception("A message could not be played.")
            text = "Something went wrong on my side, and nothing changed. The log has the details."
        else:
            return turn.reply, turn
        work.discard()
        return Reply("error", [line(text)]), None

    def _turn(self, work: Work, message: Message) -> Turn:
        tried = Turn(work, message, self._world)
        try:
            runner.play(tried)
        except (questions.Ask, runner.Propose, RefusedError, UnreadableError) as stop:
            work.discard()
            turn = Turn(work, message, self._world)
            if tried.sequel:
                table.lapse(turn, stop)
            elif isinstance(stop, questions.Ask):
                questions.pose(turn, tried.script, tried.at, stop.asking)
            elif isinstance(stop, runner.Propose):
                table.propose(turn, tried.script)
            else:
                trouble.explain(turn, stop, tried.script, tried.at)
            return turn
        trouble.remind(tried)
        return tried

    def _standing(self, work: Work, message: Message) -> tuple[Game, Seat]:
        try:
            turn = Turn(work, message, self._world)
        except (NewerFormatError, LookupError, ValueError):
            return _blank()
        return turn.game, turn.seat


def _blank() -> tuple[Game, Seat]:
    game = solo_game()
    return game, game.seats[0]


def _is_cheaper_to_repeat(turn: Turn) -> bool:
    """A large export or backup by itself changes nothing, and is not worth a week's storage."""
    bulky = sum(len(file.content) for file in turn.reply.files) > _MOST_KEPT_FILE_BYTES
    return bulky and len(turn.script.lines) == 1 and turn.book.step is None and not turn.table


def _mends(message: Message, text: str, receipt: Receipt | None) -> bool:
    """An edit runs only if it changes a message that was an error."""
    if message.edit is None or receipt is None or receipt.reply is None:
        return False
    return receipt.reply.status == "error" and receipt.text != text


def _repeated(message: Message, receipt: Receipt | None) -> Reply | None:
    if receipt is None or (message.edit and message.edit != receipt.edit):
        return None
    return receipt.reply or Reply("error", [line("That message was erased, with your games.")])
