"""The recorded moves build what lark's own parser would."""

import random

from lark import Lark, Token

from grammar import commands
from grammar.lexing.states import END, ParseTable

# With no builders it makes plain trees, which show every rule that was finished.
LARK = Lark(commands.load()[0], parser="lalr", lexer="basic")
TABLE = ParseTable(LARK)


def acceptable_line(chance, opening):
    state, tokens = TABLE.start.after[opening], [Token(opening, "0")]
    while (terminal := chance.choice(sorted(state.after))) != END:
        tokens.append(Token(terminal, str(len(tokens))))
        state = state.after[terminal]
    return tokens


def test_every_command_is_built_as_lark_builds_it():
    chance = random.Random(1)
    for opening in sorted(TABLE.start.after) * 10:
        tokens = acceptable_line(chance, opening)
        parser = LARK.parse_interactive("")
        for token in tokens:
            parser.feed_token(token)
        assert TABLE.build(tokens) == parser.feed_eof(), tokens
