"""Where games are kept: Redis for a hosted bot, SQLite when no store is set."""

from nightledger.settings import Settings
from nightledger.stores.store import Change, Store

__all__ = ["Change", "Store", "open_store"]


def open_store(settings: Settings) -> Store:
    # Imported here, so that a terminal game does not wait for the Redis client to load.
    if settings.store:
        from nightledger.stores.redis import RedisStore

        return RedisStore(settings.store, trusted=settings.trust_store)
    from nightledger.stores.sqlite import SqliteStore

    return SqliteStore(settings.data_folder() / "nightledger.sqlite3")
