"""Which events are for the bot, and what they say."""

import json
import re
from typing import Any

import nio

from adapters.matrix.api import Json
from nightledger.platform import Attachment, Incoming

_QUOTED_FALLBACK = re.compile(r"> (?:\* )?<@[^\n]*(?:\n>[^\n]*)*\n+")
_ADDRESSED = re.compile(r"\s*!\s*[\w+\-\u2010-\u2015\u2212]")


def is_private(room: nio.MatrixRoom) -> bool:
    return len(room.users.keys() | room.invited_users.keys()) <= 2


def read(room: nio.MatrixRoom, event: Any) -> Incoming | None:
    source = event.source
    content = _part(source, "content")
    if source.get("type") != "m.room.message" or source.get("sender") == room.own_user_id:
        return None
    relation, event_id, edit = _part(content, "m.relates_to"), source["event_id"], None
    route = thread_of(content)
    if relation.get("rel_type") == "m.replace":
        content, edit = _part(content, "m.new_content"), event_id
        event_id, route = str(relation.get("event_id")), {"edited": "yes"}
    body = _body(content, private=is_private(room), edited=edit is not None)
    if body is None:
        return None
    member = room.users.get(source["sender"])
    return Incoming(
        id=event_id,
        player=source["sender"],
        chat=room.room_id,
        private=is_private(room),
        edit=edit,
        nickname=(member and member.display_name) or source["sender"][1:].partition(":")[0],
        sent=source["origin_server_ts"] / 1000,
        route=route,
        **body,
    )


def thread_of(content: Json) -> dict[str, str]:
    relation = _part(content, "m.relates_to")
    threaded = relation.get("rel_type") == "m.thread"
    return {"thread": str(relation.get("event_id"))} if threaded else {}


def _body(content: Json, *, private: bool, edited: bool) -> Json | None:
    text = content.get("body")
    if not isinstance(text, str):
        return None
    if content.get("msgtype") == "m.file" and not edited:
        size = _part(content, "info").get("size")
        source = json.dumps(_part(content, "file") or {"url": content.get("url")})
        return {"attachment": Attachment("file", source, size if type(size) is int else None)}
    # A notice is another bot talking.
    if content.get("msgtype") != "m.text":
        return None
    if quoted := _QUOTED_FALLBACK.match(text):
        text = text[quoted.end() :]
    return {"text": text} if private or _ADDRESSED.match(text) else None


def _part(parent: Json, key: str) -> Json:
    child = parent.get(key)
    return child if isinstance(child, dict) else {}
