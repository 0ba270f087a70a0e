"""`nightledger backup` and `restore`: every record in a store, as gzipped JSON lines."""

import contextlib
import gzip
import os
import sys
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from nightledger.batches import batches
from nightledger.errors import SetupError
from nightledger.records import (
    RECEIPT_SECONDS,
    SHELVES,
    Chat,
    Player,
    Record,
    decode,
    encode,
    game_key,
)
from nightledger.stores.store import STAMP, Change, Store, stamped
from rules.words import count

_KIND = "nightledger store"
_GAME, _PLAYER, _CHAT, _RECEIPT = "game:", "player:", "chat:", "receipt:"


class Head(Record):
    kind: str


class Item(Struct, omit_defaults=True):
    """A document, or with a number an entry of a shelf. A game's entries come before it."""

    key: str
    body: Raw
    number: int | None = None


def back_up(store: Store, path: Path) -> None:
    """Safe beside a running bot: each game is read again until it holds still."""
    if path.exists():
        raise SetupError(f"{path} exists already. Choose a new name.")
    if not any(store.keys(_PLAYER)):
        raise SetupError(f"{store.description} has no players. Is NIGHTLEDGER_STORE the bot's?")
    partial = path.with_name(f"{path.name}.partial")
    progress = _Progress("Backing up")
    try:
        handle = os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        with os.fdopen(handle, "wb") as raw:
            with gzip.GzipFile("", "wb", 6, raw) as file:
                file.write(encode(Head(_KIND)) + b"\n")
                for item in _snapshot(store):
                    file.write(encode(item) + b"\n")
                    progress.add(item)
            raw.flush()
            os.fsync(raw.fileno())
        partial.rename(path)
    except OSError as error:
        raise SetupError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()
    print(f"Backed up {progress} from {store.description} to {path}.")


def restore(store: Store, path: Path, *, overwrite: bool) -> None:
    """Reads the whole file before it writes anything. If it is cut short, run it again."""
    clashes = 0
    for batch in batches(item for item in _read(path) if _is_document(item)):
        held = store.read([item.key for item in batch])
        pairs = zip(batch, held, strict=True)
        clashes += sum(bool(old and old[STAMP:] != bytes(item.body)) for item, old in pairs)
    if clashes and not overwrite:
        raise SetupError(
            f"{store.description} already has other versions of {count(clashes, 'record')} "
            "(games, players or tables), so nothing was restored. To replace them, add --overwrite."
        )
    progress = _Progress("Restoring")
    cleared: set[str] = set()
    for batch in batches(_read(path)):
        change = Change()
        for item in batch:
            _stage(store, change, item, cleared)
            progress.add(item)
        store.commit(change)
    print(f"Restored {progress} to {store.description}.")


def _snapshot(store: Store) -> Iterator[Item]:
    # Receipts are read first, so that none stands for a change that its game lacks.
    for keys in batches(store.keys(_RECEIPT)):
        yield from _documents(store, keys)
    # Tables come before players: if one ends meanwhile, its characters are there twice, not never.
    for key in (*store.keys(_CHAT), *store.keys(_PLAYER)):
        yield from _with_games(store, key)


def _with_games(store: Store, key: str) -> list[Item]:
    """A chat or a player, after every game that it names."""
    while owner := _documents(store, [key]):
        body = bytes(owner[0].body)
        ids = [decode(body, Chat).table] if key.startswith(_CHAT) else decode(body, Player).games
        games = [_game(store, game_key(game_id)) for game_id in ids]
        if all(games) or owner == _documents(store, [key]):
            return [*(item for game in games for item in game), *owner]
    return []


def _documents(store: Store, keys: list[str]) -> list[Item]:
    bodies = zip(keys, store.read(keys), strict=True)
    return [Item(key, Raw(body[STAMP:])) for key, body in bodies if body]


def _game(store: Store, key: str) -> list[Item]:
    while True:
        ledger, items = _documents(store, [key]), []
        for shelf in (f"{key}:{name}" for name in SHELVES):
            for numbers in batches(store.numbers(shelf)):
                bodies = zip(numbers, store.entries(shelf, numbers), strict=True)
                items += [Item(shelf, Raw(body), number) for number, body in bodies if body]
        if ledger == _documents(store, [key]):
            return items + ledger if ledger else []


def _read(path: Path) -> Iterator[Item]:
    decoder = msgspec.json.Decoder(Item)
    try:
        with gzip.open(path) as file:
            if decode(file.readline(1 << 21), Head).kind != _KIND:
                raise SetupError(f"{path} is one game's backup. Send it to the bot in a chat.")
            yield from map(decoder.decode, file)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError):
        raise SetupError(
            f"{path} is not a whole Nightledger backup. Nothing was restored."
        ) from None
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None


def _stage(store: Store, change: Change, item: Item, cleared: set[str]) -> None:
    body = bytes(item.body)
    game = item.key.rpartition(":")[0] if item.number is not None else item.key
    if game.startswith(_GAME) and game not in cleared:
        cleared.add(game)
        change.cleared += [f"{game}:{shelf}" for shelf in SHELVES]
    if item.number is not None:
        change.entries[item.key, item.number] = body
        return
    if item.key.startswith(_RECEIPT):
        change.lifetimes[item.key] = RECEIPT_SECONDS
    elif item.key.startswith(_CHAT) and store.read([item.key])[0]:
        # It is the same table, or else one begun since, which keeps its chat.
        return
    elif item.key.startswith(_PLAYER):
        body = _with_newer_games(store, item.key, body)
    change.documents[item.key] = stamped(body)


def _with_newer_games(store: Store, key: str, body: bytes) -> bytes:
    """A player keeps the games that they began after the backup."""
    [held] = store.read([key])
    if held is None:
        return body
    player, newer = decode(body, Player), decode(held[STAMP:], Player)
    player.games += [game for game in newer.games if game not in player.games]
    player.tables += [game for game in newer.tables if game not in player.tables]
    return encode(player)


def _is_document(item: Item) -> bool:
    return item.number is None and not item.key.startswith(_RECEIPT)


class _Progress:
    def __init__(self, doing: str) -> None:
        self._doing = doing
        self._players = self._games = 0
        self._shown = 0.0

    def add(self, item: Item) -> None:
        self._players += item.key.startswith(_PLAYER)
        self._games += item.key.startswith(_GAME) and item.number is None
        if time.monotonic() - self._shown >= 1:
            self._shown = time.monotonic()
            print(f"{self._doing}: {count(self._games, 'game')} so far", file=sys.stderr)

    def __str__(self) -> str:
        return f"{count(self._games, 'game')} of {count(self._players, 'player')}"
