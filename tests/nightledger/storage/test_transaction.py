"""What one transaction leaves in the cache for the next."""

import json

from nightledger.storage.formats import encode
from nightledger.storage.migrations import FORMAT
from nightledger.storage.records import Chat, Player
from nightledger.storage.transaction import Cache, Transaction


def test_no_two_transactions_share_a_record(store):
    cache, written = Cache(), Player(["a"], "a")
    first = Transaction(store, cache, fresh=False)
    first.put("player", written)
    first.commit()
    written.games.append("changed after its commit")
    for _ in range(3):
        player = Transaction(store, cache, fresh=False).get("player", Player)
        assert player.games == ["a"]
        player.games.append("never committed")


def test_another_process_is_seen_past_the_cache(store):
    cache = Cache()
    for table, own_cache in (("old", cache), ("new", Cache())):
        transaction = Transaction(store, own_cache, fresh=True)
        transaction.get("chat", Chat)
        transaction.put("chat", Chat(table))
        transaction.commit()
    assert Transaction(store, cache, fresh=True).get("chat", Chat).table == "new"


def test_a_record_leaves_out_every_default_but_its_format():
    assert json.loads(encode(Player([], "a"))) == {"games": [], "current": "a", "format": FORMAT}
