"""Makes a new game with a whole journal, which may be far more than one commit can hold."""

from collections.abc import Iterable

from msgspec.structs import replace

from nightledger.batches import batches
from nightledger.book import Book
from nightledger.message import digest
from nightledger.records import Closed, Entry, Ledger, encode, shelf_key
from nightledger.stores import Change
from nightledger.turn import Turn

_DAY = 24 * 60 * 60


def new_book(turn: Turn, ledger: Ledger, pages: Iterable[Entry | Closed]) -> Book:
    """Shelves the pages first. Nothing points to them until the turn's own commit."""
    turn.work.verify()
    # The same id on a second try, so that a crash leaves no stray pages behind.
    today = str(turn.world.clock() // _DAY)
    game_id = digest(turn.message.sender, turn.message.fingerprint(), today)[:12]
    for batch in batches(pages):
        change = Change()
        for page in batch:
            if isinstance(page, Closed):
                place = shelf_key(game_id, "closed"), page.project.number
            else:
                ledger.pages += 1
                place = shelf_key(game_id, "journal"), ledger.pages
            change.entries[place] = encode(replace(page, seat=1))
        turn.work.store.commit(change)
    return Book.create(turn.work, ledger, game_id)
