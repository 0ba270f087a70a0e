"""Several games, their files, and `forget me`."""

import grammar
from grammar import commands
from nightledger import questions
from nightledger.batches import batches
from nightledger.book import Book
from nightledger.files import backup, chronicle
from nightledger.handlers import table
from nightledger.handlers.registry import handles
from nightledger.reading import things
from nightledger.records import (
    RECEIPT_SECONDS,
    Ledger,
    Receipt,
    encode,
    game_key,
    player_key,
    receipt_key,
)
from nightledger.reply import bold, code
from nightledger.stores.store import Change, stamped
from nightledger.turn import Turn, Valid
from nightledger.views import text
from rules import limits
from rules.character import Character
from rules.errors import RefusedError
from rules.game import solo_game
from rules.words import count

_MOST_GAMES = 50


@handles(alone=True)
def new_game(turn: Turn, command: commands.NewGame) -> None:
    _check_solo(turn)
    check_room(turn)
    name = command.name and limits.short(command.name)
    questions.consent(turn, f"Start a new game{f' for {name}' if name else ''}? This one is kept.")
    adopt(turn, Book.create(turn.work, Ledger(solo_game(Character(name)))))
    turn.say(bold(title(turn, turn.book)), " begins, with an empty sheet.")
    turn.say("To go back, see ", code("games"))


@handles(private="always")
def games(turn: Turn, command: commands.Games) -> None:
    turn.say(bold("Your games"))
    for number, book in _books(turn).items():
        game, playing = book.ledger.game, book.id == turn.book.id
        turn.say(f"{number}. {title(turn, book)} · scene {game.scene}", " · playing" * playing)
        if not playing:
            turn.offer(text.clipped(title(turn, book), 30), f"switch {number}", Valid.ALWAYS)


@handles(alone=True)
def switch(turn: Turn, command: commands.Switch) -> None:
    _check_solo(turn)
    books = _books(turn)
    names = {number: title(turn, book) for number, book in books.items()}
    typed = grammar.fold(command.game or "")
    ref = int(typed) if typed.isdecimal() else command.game
    if not turn.message.private and (ref is None or len(things.matching(ref, names)) != 1):
        raise RefusedError("I can't tell which game you mean. In private, type: games")
    book = books[things.pick(turn, "game", ref, names)]
    turn.player.current = book.id
    turn.move_to(book)
    turn.say("Now playing ", bold(title(turn, book)))
    turn.say(text.scene_line(turn.game))
    turn.say(text.momentum_line(turn.game))
    turn.offer("Status", "status", Valid.ALWAYS)


@handles(private="solo")
def export(turn: Turn, command: commands.Export) -> None:
    name = title(turn, turn.book)
    if command.form == "chronicle":
        turn.reply.files.append(chronicle.export(turn.book, name))
        turn.say("Here is the chronicle, to read.")
    else:
        turn.reply.files.append(backup.write(turn.book, turn.seat_number, name))
        turn.say("Here is the backup. Send it to any Nightledger to carry on there.")


@handles(alone=True, private="always")
def forget_me(turn: Turn, command: commands.ForgetMe) -> None:
    player, work = turn.player, turn.work
    owned = count(len(player.games), "game")
    tables = " What you wrote at a table stays in its journal." * bool(player.tables)
    questions.consent(turn, f"Erase your {owned}, with every sheet and note, for good?{tables}")
    turn.move_to(Book(work, player.current))
    work.verify()
    _empty_receipts(turn)
    for book in _books(turn).values():
        book.burn()
    for book in (Book(work, each) for each in player.tables if work.get(game_key(each), Ledger)):
        for seat in [s for s in book.ledger.game.seats if s.player == turn.message.sender]:
            table.vacate(work, book, seat)
    work.put(player_key(turn.message.sender), None)
    turn.ledger.game = solo_game()
    turn.reply.facts["forgotten"] = True
    turn.say("All your games are erased. If you write again, you start afresh.")


def title(turn: Turn, book: Book) -> str:
    game = book.ledger.game
    if game.table:
        return "The table"
    return game.seats[0].character.name or f"Game {turn.player.games.index(book.id) + 1}"


def check_room(turn: Turn) -> None:
    limits.room_for("games", turn.player.games, _MOST_GAMES)


def adopt(turn: Turn, book: Book) -> None:
    turn.player.games.append(book.id)
    turn.player.current = book.id
    turn.move_to(book)


def _books(turn: Turn) -> dict[int, Book]:
    return {n: Book(turn.work, game_id) for n, game_id in enumerate(turn.player.games, 1)}


def _check_solo(turn: Turn) -> None:
    if turn.game.table:
        raise RefusedError("Here you play at the table. Change your solo game in private.")


def _empty_receipts(turn: Turn) -> None:
    """Without its receipt, a message that is delivered again would bring its data back."""
    store = turn.work.store
    own = receipt_key(turn.message.sender, turn.message.fingerprint())
    for batch in batches(key for key in store.keys(receipt_key(turn.message.sender)) if key != own):
        emptied: dict[str, bytes | None] = {key: stamped(encode(Receipt())) for key in batch}
        store.commit(Change(documents=emptied, lifetimes=dict.fromkeys(batch, RECEIPT_SECONDS)))
