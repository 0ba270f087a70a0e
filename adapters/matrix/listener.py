"""The sync loop. nio's own saves its place before messages are safe, and skips gaps."""

import asyncio
import contextlib
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import quote

import nio

from adapters.matrix import events, timeline
from adapters.matrix.api import call, checked
from adapters.matrix.keys import Keys
from nightledger.platform import (
    Inbox,
    Incoming,
    Outgoing,
    RejectedError,
    RetryError,
    Span,
    UndeliverableError,
)

_POLL_MS = 25_000
_LONGEST_SYNC = 300
# A room key may arrive just after its message.
_KEY_WAITS_MS = (1000, 2000)
_JOIN_TRIES = 5
_NOTHING = {"not_types": ["*"]}
_FILTER: dict[str, Any] = {
    "presence": _NOTHING,
    "room": {"ephemeral": _NOTHING, "account_data": _NOTHING},
}
_ONLY_INVITES = quote(
    json.dumps(_FILTER | {"room": _FILTER["room"] | {"timeline": _NOTHING, "state": _NOTHING}})
)
_UNREADABLE = (
    "I could not decrypt a message of yours, so it was not played. Send it again. "
    "If this goes on, type /discardsession in Element first."
)
Send = Callable[[Incoming, Outgoing], Awaitable[None]]


class Listener:
    def __init__(self, client: nio.AsyncClient, keys: Keys, log: logging.Logger) -> None:
        # Until it is set, nio knows no rooms and can't send.
        self.synced = asyncio.Event()
        self._client = client
        self._keys = keys
        self._log = log
        # The tries left for each room that the bot should join.
        self._invites: dict[str, int] = {}
        self._turned_away: set[str] = set()
        self._told: dict[str, str] = {}

    async def run(self, inbox: Inbox, send: Send) -> None:
        while True:
            cursor, heard = await self._sync(inbox, inbox.cursor, _POLL_MS)
            for wait in _KEY_WAITS_MS:
                if any(_is_locked(inbox, event) for _, event, _ in heard):
                    cursor, more = await self._sync(inbox, cursor, wait)
                    heard = [h._replace(event=self._unlocked(h.event)) for h in heard] + more
            messages = [message for message in map(events.read, heard) if message]
            await inbox.put(messages, cursor)
            await self._join_rooms()
            for each in heard:
                if _is_locked(inbox, each.event):
                    await self._say_unreadable(each, send)

    async def _sync(
        self, inbox: Inbox, since: str | None, wait: int
    ) -> tuple[str, list[events.Heard]]:
        """The new cursor, and each new event."""
        client, first = self._client, not self.synced.is_set()
        # nio would skip a response that it has seen, though its messages may not be stored yet.
        client.next_batch = ""
        async with asyncio.timeout(_LONGEST_SYNC):
            sync = checked(await client.sync(0 if first else wait, _FILTER, since, first or None))
        await self._keys.keep_up(sync)
        if first or sync.rooms.invite:
            await self._note_invites(inbox)
        self.synced.set()
        for room_id in sync.rooms.leave:
            client.rooms.pop(room_id, None)
        heard = []
        # With no cursor, this store has never seen these rooms, and their past is not replayed.
        for room_id, joined in sync.rooms.join.items() if since else ():
            try:
                new = await timeline.new_events(client, room_id, joined.timeline, since or "")
            except (RejectedError, UndeliverableError) as error:
                # One room must not hold up the others.
                self._log.warning("Could not read back in a room: %s.", error)
                new = timeline.since_invite(client, joined.timeline.events)
            heard += events.in_their_time(client.rooms[room_id], new)
        return sync.next_batch, heard

    async def _note_invites(self, inbox: Inbox) -> None:
        """Only a sync from the beginning lists every invite that is still open."""
        whole = await call(self._client, "GET", f"sync?filter={_ONLY_INVITES}")
        for room_id, invite in whole.get("rooms", {}).get("invite", {}).items():
            for event in invite.get("invite_state", {}).get("events", []):
                ours = event.get("type"), event.get("state_key")
                if ours == ("m.room.member", self._client.user_id):
                    self._note_invite(inbox, room_id, event["sender"])

    def _note_invite(self, inbox: Inbox, room_id: str, sender: str) -> None:
        if inbox.allows(sender):
            self._invites[room_id] = _JOIN_TRIES
        elif sender not in self._turned_away:
            # The invite is left open, and is taken up at the next start if they are let in.
            self._turned_away.add(sender)
            self._log.warning("To accept an invite, add matrix:%s to NIGHTLEDGER_ALLOW.", sender)

    async def _join_rooms(self) -> None:
        for room_id in list(self._invites):
            self._invites[room_id] -= 1
            try:
                checked(await self._client.join(room_id))
            except (RetryError, RejectedError, UndeliverableError) as error:
                self._log.warning("Could not join a room: %s.", error)
                if self._invites[room_id]:
                    continue
            del self._invites[room_id]

    def _unlocked(self, event: Any) -> Any:
        if isinstance(event, nio.MegolmEvent):
            with contextlib.suppress(nio.EncryptionError):
                return self._client.decrypt_event(event)
        return event

    async def _say_unreadable(self, heard: events.Heard, send: Send) -> None:
        """Once for each key that is missing, and not for each message."""
        room, event, private = heard
        if self._told.get(room.room_id + event.sender) == event.session_id:
            return
        self._told[room.room_id + event.sender] = event.session_id
        to = Incoming(id=event.event_id, player=event.sender, chat=room.room_id, private=private)
        key = hashlib.sha256(event.session_id.encode()).hexdigest()
        with contextlib.suppress(RetryError, RejectedError, UndeliverableError):
            await send(to, Outgoing(key, [[Span(_UNREADABLE)]]))


def _is_locked(inbox: Inbox, event: Any) -> bool:
    return isinstance(event, nio.MegolmEvent) and inbox.allows(event.sender)
