"""The chat in a terminal. With piped input, it answers each line in plain text."""

from adapters.terminal.chat import run

__all__ = ["run"]
