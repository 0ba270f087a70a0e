"""Finds the keyword phrases of commands.lark, and runs of faces, among a line's words."""

from grammar.lexeme import Match
from grammar.nearby import nearest
from grammar.states import NUMBER_SLOT, Phrases, State
from grammar.words import Word


def phrase(words: list[Word], state: State, at: int) -> Match | None:
    """The longest keyword phrase at `at` that takes no word from the clause after it."""
    node = state.phrases
    best: Match | None = None
    for index in range(at, len(words)):
        word = words[index]
        if word.gap == "," and index > at:
            break
        article = word.key in ("a", "an")
        following = node.following.get(word.key)
        if (article or word.kind == "number") and not _goes_on(words, following, index):
            following = node.following.get(NUMBER_SLOT)
        if following is None:
            break
        node = following
        # `a` is a number only before a unit.
        if node.terminal and not article:
            rival = best and best[1] == index and phrase(words, state.after[best[0]], index)
            if not (rival and rival[1] > index + 1):
                best = node.terminal, index + 1
    return best


def near_keyword(words: list[Word], state: State, at: int) -> bool:
    keywords = [word for word in state.phrases.following if len(word) > 3]
    key = words[at].key
    return key in state.phrases.following or bool(nearest(key, keywords))


def faces_end(words: list[Word], after: State, at: int) -> int:
    """A run of numbers, up to one that starts a clause, such as `6 dice` or `and 2 boons`."""
    first = at
    while at < len(words):
        joined = at > first and words[at].is_and and at + 1 < len(words)
        face = at + joined
        clause = phrase(words, after.after.get("PLUS", after) if joined else after, face)
        if words[face].kind != "number" or (clause and clause[1] > face + 1):
            break
        at = face + 1
    return at


def faces_follow(words: list[Word], state: State, at: int) -> bool:
    return faces_end(words, state.after["_VERSUS"].after["FACES"], at + 1) > at + 1


def _goes_on(words: list[Word], node: Phrases | None, index: int) -> bool:
    """Whether a phrase that spells this very number, like `9 again`, is being typed."""
    if node is None or node.terminal:
        return node is not None
    return index + 1 < len(words) and words[index + 1].key in node.following
