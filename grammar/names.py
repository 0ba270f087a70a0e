"""The names in a game, which tell the lexer where a name ends."""

from functools import lru_cache

from msgspec import Struct

from grammar.words import Word, fold

SHORTEST_PREFIX = 3


class Names(Struct, frozen=True):
    traits: tuple[str, ...] = ()
    # What `set` takes besides traits, such as Hunger.
    trackers: tuple[str, ...] = ()
    # Specialties, Conditions, Tricks, complex actions and saved rolls.
    labels: tuple[str, ...] = ()
    projects: tuple[str, ...] = ()
    counters: tuple[str, ...] = ()


class Lexicon:
    """Measures, in words, how much of a line is one of some names."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._by_start: dict[str, list[str]] = {}
        for name in map(fold, names):
            self._by_start.setdefault(name[:1], []).append(name)

    def measure(self, words: list[Word], at: int) -> tuple[int, int]:
        """The lengths of the longest whole name, and of the longest prefix, starting at `at`."""
        whole = prefix = 0
        text = words[at].key
        names = self._by_start.get(text[:1], [])
        for end in range(at + 1, len(words) + 1):
            names = [name for name in names if name.startswith(text)]
            if not names:
                break
            if text in names:
                whole = end - at
            if len(text) >= SHORTEST_PREFIX and words[end - 1].kind != "sign":
                prefix = end - at
            if end < len(words):
                text = f"{text} {words[end].key}"
        return whole, max(whole, prefix)


lexicon = lru_cache(maxsize=256)(Lexicon)
