"""A reply as text with entities. There is no markup, so there is nothing to escape."""

import re
from collections.abc import Iterator

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity

from nightledger.platform import Button, Line, Span, utf16_length

MOST_ENTITIES = 100
# Clients link these, and notify whoever is named, unless they are set as code.
_LIVE = re.compile(r"(@\w+|(?<![\w/])/[A-Za-z]\w*)")
_ROW_WIDTH = 34
_MOST_IN_A_ROW = 6
_PADDING = 4


def entities(lines: list[Line]) -> list[MessageEntity]:
    found, offset = [], 0
    for spans in lines:
        for span in _defused(spans):
            length = utf16_length(span.text)
            if span.style != "plain":
                found.append(MessageEntity(span.style, offset, length))
            offset += length
        offset += 1
    return found


def bare(text: str) -> str:
    """With no entities to shield a name, an invisible joiner keeps it from being one."""
    return text.replace("@", "@\u2060")


def keyboard(buttons: list[Button]) -> InlineKeyboardMarkup | None:
    """Rows that a phone shows without cutting a label short."""
    rows: list[list[Button]] = []
    for button in buttons:
        row = [*rows[-1], button] if rows else []
        widest = max((len(each.label) + _PADDING for each in row), default=_ROW_WIDTH)
        if 0 < len(row) <= _MOST_IN_A_ROW and widest * len(row) <= _ROW_WIDTH:
            rows[-1] = row
        else:
            rows.append([button])
    keys = [[InlineKeyboardButton(b.label, callback_data=b.data) for b in row] for row in rows]
    return InlineKeyboardMarkup(keys) if keys else None


def _defused(spans: Line) -> Iterator[Span]:
    for span in spans:
        if span.style == "code" or not _LIVE.search(span.text):
            yield span
            continue
        for place, text in enumerate(_LIVE.split(span.text)):
            if text:
                yield Span(text, "code" if place % 2 else span.style)
