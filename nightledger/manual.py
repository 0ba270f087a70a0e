"""The help that the bot gives, and its menu of commands, read from help.toml."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec

FIRST_EXAMPLES = ("launch Finance+Resources scope 2 +boon", "roll Wits+Awareness diff 2", "help")


class Topic(msgspec.Struct):
    name: str
    title: str
    text: str
    # Other words that lead here.
    words: list[str] = []
    # Topics to offer as buttons.
    see: list[str] = []

    @property
    def lines(self) -> list[str]:
        return self.text.splitlines()


class _Manual(msgspec.Struct):
    topics: list[Topic]
    menu: dict[str, str]


@cache
def _manual() -> _Manual:
    text = files("nightledger").joinpath("help.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), _Manual)


def topics() -> list[Topic]:
    return _manual().topics


def front_page() -> Topic:
    return topics()[0]


def menu() -> dict[str, str]:
    """The commands worth a place in a platform's menu, each with what it does."""
    return _manual().menu
