"""The Redis store: a string for each document, a hash for each shelf, one script to commit."""

import re
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.resources import files
from typing import Any

import hiredis
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from nightledger.storage.redis_guard import Guard, UnsafeError
from nightledger.storage.store import Change, Row, Store
from nightledger.support.errors import SetupError, StoreError

_DOCUMENT = "nightledger:doc:"
_SHELF = "nightledger:shelf:"
_SECONDS = 5
# A connection that answered this recently is taken to be open. If not, the call fails as any may.
_TRUSTED_SECONDS = 0.01
_SPARE = "nightledger:snapshot:"
# A snapshot's copies expire by themselves, in case its process is killed.
_SPARE_MILLISECONDS = 60 * 60 * 1000
_PIECE = 500


class _RefusedError(StoreError):
    """Redis answers, and is not fit to be used."""


class RedisStore(Store):
    def __init__(self, url: str, *, trusted: bool = False) -> None:
        try:
            pool = redis.ConnectionPool.from_url(
                url,
                socket_timeout=_SECONDS,
                socket_connect_timeout=_SECONDS,
                retry=Retry(NoBackoff(), 0),
                protocol=2,
                redis_connect_func=Guard(trusted=trusted).connect,
            )
            pool.connection_kwargs["decode_responses"] = False
            # An option that redis-py does not know shows only once it makes a connection.
            pool.connection_class(**pool.connection_kwargs)
        except (ValueError, TypeError, redis.RedisError):
            raise SetupError(
                "NIGHTLEDGER_STORE must be a redis://, rediss:// or unix:// URL, such as "
                "redis://127.0.0.1:6379/0, with no unknown option. "
                "Leave it unset to keep games in a SQLite file."
            ) from None
        at = pool.connection_kwargs
        where = at.get("path") or f"{at.get('host', 'localhost')}:{at.get('port', 6379)}"
        self.description = f"Redis at {where}"
        self._new_connection: Callable[[], Any] = partial(pool.connection_class, **at)
        # At most one for each thread that uses the store, with when it was last used.
        self._idle: list[tuple[Any, float]] = []
        self._source = files(__package__).joinpath("commit.lua").read_bytes()
        self._snapshot = files(__package__).joinpath("snapshot.lua").read_bytes()
        try:
            self._script = self._call("SCRIPT", "LOAD", self._source)
        except _RefusedError as error:
            self.close()
            raise SetupError(str(error)) from None
        except StoreError as error:
            self.close()
            raise SetupError(
                f"{error} Start Redis, or mend the address and password in NIGHTLEDGER_STORE."
            ) from None

    def read(self, keys: Sequence[str]) -> list[bytes | None]:
        return list(self._call("MGET", *[_DOCUMENT + key for key in keys])) if keys else []

    def entries(self, shelf: str, numbers: Sequence[int]) -> list[bytes | None]:
        return list(self._call("HMGET", _SHELF + shelf, *numbers)) if numbers else []

    def commit(self, change: Change) -> bool:
        change.check_size()
        keys = []
        arguments: list[bytes | int] = []
        for key, stamp in change.expected.items():
            keys.append(_DOCUMENT + key)
            arguments += b"expect", stamp, b""
        for key, body in change.documents.items():
            keys.append(_DOCUMENT + key)
            action = b"delete" if body is None else b"set"
            arguments += action, body or b"", change.lifetimes.get(key, b"")
        for shelf in change.cleared:
            keys.append(_SHELF + shelf)
            arguments += b"delete", b"", b""
        for (shelf, number), body in change.entries.items():
            keys.append(_SHELF + shelf)
            arguments += b"unshelve" if body is None else b"shelve", number, body or b""
        return bool(self._call("EVALSHA", self._script, len(keys), *keys, *arguments))

    def keys(self, prefix: str) -> Iterator[str]:
        return self._scan(_DOCUMENT, prefix)

    def shelves(self, prefix: str) -> Iterator[str]:
        return self._scan(_SHELF, prefix)

    def numbers(self, shelf: str) -> list[int]:
        return sorted(map(int, self._call("HKEYS", _SHELF + shelf)))

    def snapshot(self, key: str, shelves: Sequence[str]) -> Iterator[Row]:
        spares = {shelf: _SPARE + secrets.token_hex(8) for shelf in shelves}
        names = [_DOCUMENT + key, *(n for s in shelves for n in (_SHELF + s, spares[s]))]
        document, *found = self._call(
            "EVAL", self._snapshot, len(names), *names, _PIECE, _SPARE_MILLISECONDS
        )
        for shelf, held in zip(shelves, found, strict=True):
            for piece in [held] if isinstance(held, list) else self._pieces(held):
                for number, body in zip(piece[::2], piece[1::2], strict=True):
                    yield shelf, int(number), body
            if held == spares[shelf].encode():
                if not self._call("UNLINK", held):
                    raise StoreError(f"{self.description} lost its copy of {shelf}. Try again.")
            elif not isinstance(held, list) and self.read([key]) != [document]:
                raise StoreError(f"{self.description} has no room to copy {shelf}. Try again.")
        if document is not None:
            yield key, None, document

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[0].disconnect()

    def _scan(self, space: str, prefix: str) -> Iterator[str]:
        pattern = re.sub(r"[\\*?\[\]]", r"\\\g<0>", space + prefix) + "*"
        cursor = None
        seen: set[bytes] = set()
        while cursor != b"0":
            cursor, found = self._call("SCAN", cursor or 0, "MATCH", pattern, "COUNT", 2000)
            # SCAN may give a key twice.
            yield from (key.decode().removeprefix(space) for key in set(found) - seen)
            seen.update(found)

    def _pieces(self, name: bytes) -> Iterator[list[bytes]]:
        cursor = None
        while cursor != b"0":
            cursor, piece = self._call("HSCAN", name, cursor or 0, "COUNT", _PIECE)
            yield piece

    def _connection(self) -> Any:
        """It connects when it is first used, and again after a fault."""
        try:
            connection, used = self._idle.pop()
        except IndexError:
            return self._new_connection()
        if time.monotonic() - used < _TRUSTED_SECONDS:
            return connection
        try:
            # An idle socket is readable only if Redis has closed it.
            closed = connection.is_connected and connection.can_read()
        except (redis.RedisError, OSError):
            closed = True
        if closed:
            connection.disconnect()
        return connection

    def _call(self, *command: str | bytes | int) -> Any:
        """Straight on a connection: a client's and a pool's bookkeeping outlasts Redis's work."""
        try:
            connection = self._connection()
            try:
                packed = hiredis.pack_command(command)  # type: ignore[arg-type]
                connection.send_packed_command([packed], check_health=False)
                return connection.read_response()
            finally:
                self._idle.append((connection, time.monotonic()))
        except redis.exceptions.NoScriptError:
            # A restarted Redis has forgotten it.
            self._call("SCRIPT", "LOAD", self._source)
            return self._call(*command)
        except UnsafeError as error:
            raise _RefusedError(f"{self.description} {error}") from None
        except (redis.RedisError, OSError) as error:
            raise StoreError(f"{self.description} failed: {str(error).rstrip('.')}.") from None
