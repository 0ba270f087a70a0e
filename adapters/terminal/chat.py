"""One player's conversation, and the files that go in and out of it."""

import io
import itertools
import re
import sys
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from nightledger.engine import Answer, Engine
from nightledger.errors import StoreError
from nightledger.lettering import lettered
from nightledger.message import MOST_FILE_BYTES, Message, Upload
from nightledger.reply import File, Line, Span, Status, italic, line, plain
from nightledger.settings import Settings

_QUIT = re.compile(r"\s*[/!]?(?:quit|exit)[.!]?\s*", re.IGNORECASE)
_IMPORT = re.compile(r"\s*[/!]?import\b\s*(.*)", re.IGNORECASE)
# A name must not be able to move the cursor or retitle the window.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Screen(Protocol):
    def messages(self) -> Iterator[str]: ...

    def show(self, lines: list[Line], status: Status) -> None: ...

    def follow(self, answer: Answer) -> None:
        """Takes note of the game as it now stands."""


class Piped:
    def messages(self) -> Iterator[str]:
        return io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")

    def show(self, lines: list[Line], status: Status) -> None:
        sys.stdout.buffer.write(f"{plain(lines)}\n\n".encode())
        sys.stdout.buffer.flush()

    def follow(self, answer: Answer) -> None:
        pass


def run(engine: Engine, settings: Settings) -> None:
    if sys.stdin.isatty() and sys.stdout.isatty():
        from adapters.terminal.screen import Interactive

        chat = Chat(engine, Interactive(settings.data_folder() / "history"))
        chat.greet()
    else:
        chat = Chat(engine, Piped())
    chat.converse()


class Chat:
    def __init__(self, engine: Engine, screen: Screen) -> None:
        self._engine = engine
        self._screen = screen

    def greet(self) -> None:
        _, game, seat = self._engine.look(_message())
        played = game.open_roll or game.scene > 1 or game.projects_begun or seat.character.traits
        self._show([line(italic("Type a command, or a letter to pick a choice. To leave: quit"))])
        self._say(_message("recap" if played else "start"))

    def converse(self) -> None:
        for text in self._screen.messages():
            if _QUIT.fullmatch(text):
                return
            if wanted := _IMPORT.fullmatch(text.strip()):
                self._import(wanted[1])
            elif text.strip() and not re.match(r"\s*#(?!\d)", text):
                self._say(_message(text.strip()))

    def _import(self, typed: str) -> None:
        # A file dragged to a terminal arrives quoted, or with its spaces escaped.
        path = Path(typed.strip("'\"").replace("\\ ", " "))
        try:
            with path.expanduser().open("rb") as file:
                upload = Upload(path.name, file.read(MOST_FILE_BYTES + 1))
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or "that is no path"
            self._show([line(f"I can't read that file: {cause}. Try: import ines.json")], "error")
        else:
            self._say(_message(upload=upload))

    def _say(self, message: Message) -> None:
        answer = self._engine.answer_patiently(message, self._wait_for_store)
        self._screen.follow(answer)
        if reply := answer.reply:
            files = [shown for file in reply.files for shown in _deliver(file)]
            self._show(reply.lines + files + lettered(reply.buttons), reply.status)

    def _wait_for_store(self, error: StoreError) -> None:
        self._show([line(f"{error} Trying again.")], "error")

    def _show(self, lines: list[Line], status: Status = "ok") -> None:
        safe = [[Span(_CONTROL.sub("\ufffd", s.text), s.style) for s in spans] for spans in lines]
        self._screen.show(safe, status)


def _message(text: str | None = None, upload: Upload | None = None) -> Message:
    return Message(
        platform="terminal",
        id=uuid.uuid4().hex,
        player="me",
        text=text,
        upload=upload,
        lettered=True,
    )


def _deliver(file: File) -> list[Line]:
    """Draws a picture in text. Any other file goes in the current folder, over nothing."""
    if file.sketch:
        return [line(row) for row in file.sketch]
    stem, _, ending = file.name.partition(".")
    for copy in itertools.count(1):
        path = Path(file.name if copy == 1 else f"{stem}-{copy}.{ending}")
        try:
            with path.open("xb") as saved:
                saved.write(file.content)
        except FileExistsError:
            continue
        except OSError as error:
            return [line(f"I could not save {path} here: {error.strerror}.")]
        break
    return [line(f"Saved as {path.resolve()}")]
