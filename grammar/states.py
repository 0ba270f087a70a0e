"""What may come next at each point of a command, read from lark's LALR table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from lark import Lark
from lark.parsers.lalr_analysis import Shift

END = "$END"
NUMBER_SLOT = "N"


@dataclass(slots=True)
class Phrases:
    """A tree of keyword phrases, a word at each level."""

    terminal: str | None = None
    following: dict[str, "Phrases"] = field(default_factory=dict)

    def spelled(self, before: str = "") -> Iterator[str]:
        """Every phrase that is all words."""
        for word, node in self.following.items():
            if word.isalpha() and word != NUMBER_SLOT:
                if node.terminal or NUMBER_SLOT in node.following:
                    yield before + word
                yield from node.spelled(f"{before}{word} ")


class Table:
    def __init__(self, parser: Lark) -> None:
        setup = parser.parse_interactive("").parser_state.parse_conf
        self.actions = setup.states
        self.end_state = setup.end_state
        self._spellings = {
            terminal.name: _spellings(terminal.pattern.to_regexp())
            for terminal in sorted(parser.terminals, key=lambda terminal: terminal.priority)
        }
        self._states: dict[tuple[int, ...], State] = {}
        self._phrases: dict[frozenset[str], Phrases] = {}
        self.start = self.state((setup.start_state,))

    @cached_property
    def keywords(self) -> list[str]:
        """Every word that some phrase is made of."""
        phrases = (phrase for spellings in self._spellings.values() for phrase in spellings)
        return sorted(
            {word for phrase in phrases for word in phrase if word.islower() and word.isalpha()}
        )

    def state(self, stack: tuple[int, ...]) -> "State":
        # The grammar repeats by left recursion, so there are only so many stacks.
        return self._states.setdefault(stack, State(self, stack))

    def phrases(self, terminals: frozenset[str]) -> Phrases:
        if terminals not in self._phrases:
            root = Phrases()
            for terminal, spellings in self._spellings.items():
                for phrase in spellings if terminal in terminals else ():
                    node = root
                    for word in phrase:
                        node = node.following.setdefault(word, Phrases())
                    node.terminal = terminal
            self._phrases[terminals] = root
        return self._phrases[terminals]


class State:
    def __init__(self, table: Table, stack: tuple[int, ...]) -> None:
        self._table = table
        self._stack = stack

    @cached_property
    def after(self) -> dict[str, "State"]:
        """The state that each acceptable terminal leads to.

        lark's own `choices` lists too many, because LALR merges what follows a shared rule.
        """
        symbols = self._table.actions[self._stack[-1]]
        moves = {symbol: self._shift(symbol) for symbol in symbols if symbol.isupper()}
        return {terminal: self._table.state(stack) for terminal, stack in moves.items() if stack}

    @cached_property
    def phrases(self) -> Phrases:
        return self._table.phrases(frozenset(self.after))

    def _shift(self, terminal: str) -> tuple[int, ...]:
        actions = self._table.actions
        stack = list(self._stack)
        while terminal in actions[stack[-1]]:
            action, target = actions[stack[-1]][terminal]
            if action is Shift:
                return (*stack, target)
            del stack[len(stack) - len(target.expansion) :]
            stack.append(actions[stack[-1]][target.origin.name][1])
            if terminal == END and stack[-1] == self._table.end_state:
                return tuple(stack)
        return ()


def _spellings(pattern: str) -> list[list[str]]:
    """A terminal's phrases, from the regular expression that lark made of them."""
    choices = pattern.removeprefix("(?:").removesuffix(")").split("|")
    return [re.sub(r"\\(.)", r"\1", choice).split() for choice in choices]
