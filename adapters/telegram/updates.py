"""Which updates are for the bot, and what they say."""

import re
from typing import Any

from telegram import CallbackQuery, Chat, Message, Update, User

from nightledger.platform import Attachment, Incoming

WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY)
_ADDRESSED = re.compile(r"^(\s*/\w+)@(\w+)", re.MULTILINE)


def read(update: Update, bot: User) -> Incoming | None:
    if update.callback_query:
        return _press(update.callback_query)
    message = update.message or update.edited_message
    if message is None:
        return None
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        old = str(message.migrate_from_chat_id or message.chat.id)
        new = str(message.migrate_to_chat_id or message.chat.id)
        return Incoming(id=f"moved{old}", player="", chat=new, private=False, moved_from=old)
    # Anonymous admins and channels share one made-up sender.
    if message.sender_chat or message.from_user is None or message.from_user.is_bot:
        return None
    if body := _body(message, bot, edited=update.message is None):
        sent = message.edit_date or message.date
        where = _where(message.from_user, message.chat, message)
        return Incoming(id=str(message.message_id), sent=sent.timestamp(), **where, **body)
    return None


def _press(query: CallbackQuery) -> Incoming | None:
    if query.message is None or query.data is None:
        return None
    message = query.message if isinstance(query.message, Message) else None
    where = _where(query.from_user, query.message.chat, message)
    return Incoming(id=f"press{query.id}", press=query.data, **where)


def _where(user: User, chat: Chat, message: Message | None) -> dict[str, Any]:
    private = chat.type == Chat.PRIVATE
    route = {}
    if message and not private:
        route["reply_to"] = str(message.message_id)
    # An ordinary reply chain has a thread id too, and sending that one back fails.
    if message and message.is_topic_message and message.message_thread_id:
        route["topic"] = str(message.message_thread_id)
    where = {"player": str(user.id), "chat": str(chat.id), "private": private}
    return where | {"nickname": user.first_name, "route": route}


def _body(message: Message, bot: User, *, edited: bool) -> dict[str, Any] | None:
    if (document := message.document) and not (edited or message.animation):
        name = document.file_name or "file"
        return {"attachment": Attachment(name, document.file_id, document.file_size)}
    if message.text is None or message.forward_origin:
        return None
    text = _command(message, message.text, bot)
    if text is None:
        return None
    return {"text": text, "edit": f"{message.edit_date}{text}" if edited else None}


def _command(message: Message, text: str, bot: User) -> str | None:
    """The text without the bot's name, or None if it is not meant for this bot."""
    name = (bot.username or "").lower()
    addressed = _ADDRESSED.match(text)
    if addressed and addressed[2].lower() != name:
        return None
    text = _ADDRESSED.sub(lambda found: found[1] if found[2].lower() == name else found[0], text)
    if text.startswith("/start "):
        # A link to the bot may carry a word after it.
        return "/start"
    replied = message.reply_to_message
    # In a forum, every message counts as a reply to its topic's first.
    to_bot = replied and not replied.forum_topic_created and replied.from_user == bot
    ours = message.chat.type == Chat.PRIVATE or to_bot or re.match(r"/\w", text)
    mention = rf"(?<!\w)@{name}\b[,:]?"
    text, mentions = re.subn(
        rf"^\s*{mention}" if ours else mention, "", text, count=1, flags=re.IGNORECASE
    )
    return (text.strip() or "help") if ours or mentions else None
