"""What may come next at each point of a command. This is the only file that knows lark's insides.

An LALR parser keeps a stack of numbered states, and a table says what to do with each terminal in
the top one: "shift" pushes a state, and "reduce" pops those of a finished rule. Playing that table
forward tells the lexer which terminals would be accepted, and the parser which rules each finishes.
It is played once for each stack, and not again for each line.
"""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from lark import Lark
from lark.grammar import Rule
from lark.parsers.lalr_analysis import Shift

from grammar.lexing.lexeme import Lexeme
from grammar.lexing.phrases import PhraseTree, Spelling, spellings_of

# lark's terminal for the end of the line.
END = "$END"
_LINE_END = Lexeme(END, [], "")
Stack = tuple[int, ...]


class Reduction(NamedTuple):
    """A finished rule, which makes one value out of the last few."""

    size: int
    build: Callable[[list[Any]], Any]


class Move(NamedTuple):
    """What taking a terminal does."""

    finishes: list[Reduction]
    leads_to: "State"


class State:
    """A point in a command."""

    def __init__(self, table: "ParseTable", stack: Stack) -> None:
        self._table = table
        self._stack = stack

    @cached_property
    def moves(self) -> dict[str, Move]:
        """By acceptable terminal."""
        return self._table.moves(self._stack)

    @cached_property
    def after(self) -> dict[str, "State"]:
        """The state that each acceptable terminal leads to."""
        return {terminal: move.leads_to for terminal, move in self.moves.items()}

    @cached_property
    def phrases(self) -> PhraseTree:
        """The keyword phrases that are acceptable here."""
        return self._table.phrases(frozenset(self.after))

    @cached_property
    def long_keywords(self) -> list[str]:
        """The first words of those phrases that are long enough to be known despite a typo."""
        return [word for word in self.phrases.following if len(word) > 3]


class ParseTable:
    def __init__(self, parser: Lark) -> None:
        setup = parser.parse_interactive("").parser_state.parse_conf
        self._builders = setup.callbacks
        self._actions = setup.states
        self._end_state = setup.end_state
        self.spellings: list[Spelling] = [
            spelling
            for terminal in parser.terminals
            for phrase in _phrases_in(terminal.pattern.to_regexp())
            for spelling in spellings_of(phrase, terminal.name, terminal.priority)
        ]
        # The grammar repeats by left recursion, so there are only so many stacks.
        self._states: dict[Stack, State] = {}
        self._trees: dict[frozenset[str], PhraseTree] = {}
        self.start = self._state((setup.start_state,))

    @cached_property
    def keywords(self) -> list[str]:
        """Every word that some phrase is made of."""
        words = {word for spelling in self.spellings for word in spelling.words}
        return sorted(word for word in words if word.islower() and word.isalpha())

    def build(self, lexemes: list[Lexeme]) -> Any:
        """What the rules make of a line's terminals, which must be acceptable."""
        values: list[Any] = []
        state = self.start
        for lexeme in (*lexemes, _LINE_END):
            finishes, state = state.moves[lexeme.type]
            for size, build in finishes:
                first = len(values) - size
                values[first:] = [build(values[first:])]
            values.append(lexeme)
        return values[0]

    def moves(self, stack: Stack) -> dict[str, Move]:
        # The table lists too many terminals, because LALR merges what follows a shared rule.
        listed = [symbol for symbol in self._actions[stack[-1]] if symbol.isupper()]
        return {terminal: move for terminal in listed if (move := self._move(stack, terminal))}

    def phrases(self, terminals: frozenset[str]) -> PhraseTree:
        if terminals not in self._trees:
            wanted = (each for each in self.spellings if each.terminal in terminals)
            self._trees[terminals] = PhraseTree.of(wanted)
        return self._trees[terminals]

    def _state(self, stack: Stack) -> State:
        return self._states.setdefault(stack, State(self, stack))

    def _move(self, before: Stack, terminal: str) -> Move | None:
        """None if the terminal can't come next."""
        stack = list(before)
        finishes: list[Reduction] = []
        while terminal in self._actions[stack[-1]]:
            action, target = self._actions[stack[-1]][terminal]
            if action is Shift:
                return Move(finishes, self._state((*stack, target)))
            rule, size = target, len(target.expansion)
            if not _only_passes_on(rule):
                finishes.append(Reduction(size, self._builders[rule]))
            del stack[len(stack) - size :]
            _, state_after_rule = self._actions[stack[-1]][rule.origin.name]
            stack.append(state_after_rule)
            if terminal == END and state_after_rule == self._end_state:
                return Move(finishes, self._state(tuple(stack)))
        return None


def _only_passes_on(rule: Rule) -> bool:
    """As `?clause: head` does: its value is that of its one part."""
    if rule.alias or not rule.options.expand1 or len(rule.expansion) != 1:
        return False
    [part] = rule.expansion
    return not (part.name.startswith("_") or getattr(part, "filter_out", False))


def _phrases_in(pattern: str) -> list[str]:
    """A terminal's phrases, from the regular expression that lark made of them."""
    choices = pattern.removeprefix("(?:").removesuffix(")").split("|")
    return [re.sub(r"\\(.)", r"\1", choice) for choice in choices]
