"""Groups a line's words into the terminals that the parser can take at each point.

Where a name may stand, the longest known name wins, then a keyword, then a prefix of a name,
then a run of unknown words.
"""

from msgspec import Struct

from grammar.errors import UnfinishedError, UnknownWordError, quote
from grammar.names import Names, lexicon
from grammar.nearby import nearest
from grammar.states import END, NUMBER_SLOT, Phrases, State
from grammar.words import Word, scan

# A terminal, and the index of the word after it.
Match = tuple[str, int]

_NAMED = frozenset({"TRAIT", "LISTED", "LABEL", "COUNTER", "REF", "TITLE", "SAVE_NAME"})
_WANTED = {
    "FACES": "the faces you rolled",
    "DOTS": "a number of dots",
    "SPAN": "a time, such as 2 months",
    "TRAIT": "a trait",
    "LISTED": "a Background",
    "TITLE": "a name",
    "REF": "a name or a number",
    "SAVE_NAME": "a name, = and a roll",
}


class Lexeme(Struct, gc=False):
    """A terminal with its words. lark reads only `type`."""

    type: str
    words: list[Word]
    line: str
    # For a name: whether it is, or begins, a name that the game knows.
    known: bool = False

    @property
    def text(self) -> str:
        return self.line[self.words[0].start : self.words[-1].end]

    @property
    def numbers(self) -> list[int]:
        return [word.number for word in self.words if word.kind == "number"]

    @property
    def number(self) -> int:
        """The phrase's number, with its sign. `a month` and `teamwork` have 1."""
        sign = 1
        for word in self.words:
            if word.kind == "number":
                return sign * word.number
            sign = -1 if word.key == "-" else sign
        return 1

    def unknown(self, *, opens_line: bool = False) -> UnknownWordError:
        start, end = self.words[0].start, self.words[-1].end
        return UnknownWordError(self.line, start, end, opens_line=opens_line)


class Lexer:
    def __init__(self, line: str, names: Names, start: State) -> None:
        self.line = line
        self.words = scan(line)
        self._names = names
        self._traits = lexicon(names.traits)
        self._start = start
        # In order of precedence, where two names are as long as each other.
        self._known = [(terminal, self._traits) for terminal in ("LISTED", "TRAIT")]
        for terminal, others in (
            ("COUNTER", names.counters),
            ("LABEL", names.labels),
            ("REF", names.projects + names.labels),
        ):
            if others:
                self._known.append((terminal, lexicon(others)))
        self._known.append(("TITLE", self._traits))

    def lexemes(self) -> list[Lexeme]:
        found = []
        state, at = self._start, 0
        while at < len(self.words):
            if self.words[at].key == "+" and self._is_comma(state, at):
                at += 1
                continue
            terminal, end = self._match(state, at)
            lexeme = Lexeme(terminal, self.words[at:end], self.line)
            if terminal == "TRAIT":
                lexeme.known = self._traits.measure(self.words, at)[1] > 0
            found.append(lexeme)
            state, at = state.after[terminal], end
        if END not in state.after:
            raise self._unfinished(state)
        return found

    def opens_with_command(self) -> bool:
        """Whether the first words are a command's, and not a pool, a number or a time."""
        if not self.words or self.words[0].kind != "word" or self.words[0].key == "a":
            return False
        return self._phrase(self._start, 0) is not None and not self._opens_with_pool()

    def opens_with_trait(self) -> bool:
        return bool(self.words) and self._traits.measure(self.words, 0)[1] > 0

    def _match(self, state: State, at: int) -> Match:
        takes = state.after
        if at == 0 and self._opens_with_pool():
            return "TRAIT", self._with_bracket(self._traits.measure(self.words, 0)[1])
        keyword = self._phrase(state, at)
        if keyword and keyword[0] == "DIFFICULTY" and "_VERSUS" in takes:
            # After `rolled`, `vs` brings the opposition's faces.
            return ("_VERSUS", at + 1) if self._faces_follow(state, at) else keyword
        if "FACES" in takes and (end := self._faces_end(state.after["FACES"], at)) > at:
            return "FACES", end
        named = not _NAMED.isdisjoint(takes)
        if named and not (at == 0 and keyword):
            name = self._whole_name(state, at)
            if name and (not keyword or name[1] >= keyword[1]):
                return name
        if keyword:
            return keyword
        if "TEXT" in takes:
            return "TEXT", len(self.words)
        name = self._other_name(state, at) if named else None
        # Unknown words open a line only as the start of a pool.
        if name and (at or name[0] != "TRAIT" or self._plus_follows(name[1])):
            return name
        raise self._stopped(state, at)

    # Keywords

    def _phrase(self, state: State, at: int) -> Match | None:
        """The longest keyword phrase at `at` that takes no word from the clause after it."""
        words, node = self.words, state.phrases
        best: Match | None = None
        for index in range(at, len(words)):
            word = words[index]
            if word.gap == "," and index > at:
                break
            article = word.key in ("a", "an")
            following = node.following.get(word.key)
            if (article or word.kind == "number") and not self._goes_on(following, index):
                following = node.following.get(NUMBER_SLOT)
            if following is None:
                break
            node = following
            # `a` is a number only before a unit.
            if node.terminal and not article:
                rival = best and best[1] == index and self._phrase(state.after[best[0]], index)
                if not (rival and rival[1] > index + 1):
                    best = node.terminal, index + 1
        return best

    def _goes_on(self, node: Phrases | None, index: int) -> bool:
        """Whether a phrase that spells this very number, like `9 again`, is being typed."""
        if node is None or node.terminal:
            return node is not None
        return index + 1 < len(self.words) and self.words[index + 1].key in node.following

    def _is_comma(self, state: State, at: int) -> bool:
        """Whether a + or `and` only separates: between the traits of a list, or before a clause."""
        takes, word = state.after, self.words[at]
        if at in (0, len(self.words) - 1) or "TEXT" in takes:
            return False
        spoken = self.line[word.start] != "+"
        if "PLUS" not in takes:
            return spoken or "LISTED" in takes
        if self._phrase(takes["PLUS"], at + 1):
            return False
        if "LISTED" in takes:
            return not self._prefix(self._names.labels, at + 1)
        return spoken and self._phrase(state, at + 1) is not None

    def _faces_end(self, after: State, at: int) -> int:
        while at < len(self.words) and self.words[at].kind == "number":
            clause = self._phrase(after, at)
            if clause and clause[1] > at + 1:
                break
            at += 1
        return at

    def _faces_follow(self, state: State, at: int) -> bool:
        return self._faces_end(state.after["_VERSUS"].after["FACES"], at + 1) > at + 1

    # Names

    def _opens_with_pool(self) -> bool:
        """`Status+Politics` is a pool, though `status` is a command."""
        if not (length := self._traits.measure(self.words, 0)[0]):
            return False
        return self._plus_follows(self._with_bracket(length)) is not None

    def _plus_follows(self, at: int) -> int | None:
        """Where the next term starts, if a trait that ends at `at` is joined to one."""
        if at < len(self.words) and self.words[at].kind == "number":
            at += 1
        return at + 1 if at + 1 < len(self.words) and self.words[at].key == "+" else None

    def _whole_name(self, state: State, at: int) -> Match | None:
        takes = state.after
        best: Match | None = None
        for terminal, known in self._known:
            if terminal in takes:
                length = known.measure(self.words, at)[0]
                if length and (best is None or at + length > best[1]):
                    best = terminal, at + length
        if best is None or best[0] in ("COUNTER", "LABEL", "REF"):
            return best
        if best[0] == "TITLE":
            return "TITLE", self._title_end(state.after["TITLE"], best[1], known=True)
        if best[0] == "TRAIT" and "REF" in takes and self._names_project(state, at):
            return self._other_name(state, at)
        return best[0], self._with_bracket(best[1])

    def _other_name(self, state: State, at: int) -> Match | None:
        takes, word = state.after, self.words[at]
        if "SAVE_NAME" in takes:
            return "SAVE_NAME", self._before_equals(at)
        if word.kind == "sign":
            return None
        quoted = word.kind == "quoted"
        if "TITLE" in takes and not ("LISTED" in takes and self._begins(self._names.traits, at)):
            return "TITLE", at + 1 if quoted else self._title_end(takes["TITLE"], at + 1)
        if "REF" in takes and self._names_project(state, at):
            return "REF", at + 1 if quoted else self._ref_end(takes["REF"], at)
        return self._trait(state, at) if word.kind in ("word", "quoted") else None

    def _trait(self, state: State, at: int) -> Match | None:
        takes = state.after
        terminal = "LISTED" if "LISTED" in takes else "TRAIT"
        if terminal not in takes:
            return None
        if length := self._begins(self._names.traits, at):
            return terminal, self._with_bracket(at + length)
        for other, names in (("COUNTER", self._names.counters), ("LABEL", self._names.labels)):
            if other in takes and (at == 0 or "LISTED" not in takes):
                if length := self._prefix(names, at):
                    return other, at + length
        if self.words[at].kind == "quoted":
            # After a list, a quoted name that is no trait and has no dots is the project's.
            counted = self._phrase(takes[terminal], at + 1)
            titled = "TRAIT" in takes and not (counted and counted[0] == "DOTS")
            return "TRAIT" if titled else terminal, self._with_bracket(at + 1)
        if self._near_keyword(state, at):
            return None
        return terminal, self._with_bracket(self._unknown_end(takes[terminal], at + 1))

    def _names_project(self, state: State, at: int) -> bool:
        """Where either a project or a trait may stand, whether this is the project."""
        if "LISTED" not in state.after and "TRAIT" not in state.after:
            return True
        length = self._begins(self._names.traits, at)
        if not length and self._begins(self._names.projects, at):
            return True
        if "LISTED" in state.after:
            return False
        term = self._plus_follows(self._with_bracket(at + (length or 1)))
        joined = state.after["TRAIT"].after["PLUS"]
        return term is None or self._phrase(joined, term) is not None

    def _begins(self, names: tuple[str, ...], at: int) -> int:
        """Like `_prefix`, but it also looks inside quotes."""
        if self.words[at].kind != "quoted":
            return self._prefix(names, at)
        inside = scan(self.words[at].key[1:-1])
        return int(bool(inside) and lexicon(names).measure(inside, 0)[1] == len(inside))

    def _ref_end(self, after: State, at: int) -> int:
        end = at + 1
        prefix_end = at + self._prefix(self._names.projects + self._names.labels, at)
        while end < prefix_end and not self._phrase(after, end):
            end += 1
        return self._unknown_end(after, end)

    def _title_end(self, after: State, end: int, *, known: bool = False) -> int:
        """Extends a name that has reached `end` up to the next keyword."""
        while self._may_go_on(end):
            if self._phrase(after, end) and (known or not self._ends_name(after, end)):
                break
            end, known = end + 1, False
        return end

    def _ends_name(self, after: State, at: int) -> bool:
        """In `Agent7 2` the 7 is part of the name, though in `Agent7` it is the rating."""
        if at + 1 == len(self.words) or self.words[at].start != self.words[at - 1].end:
            return False
        following = self.words[at + 1]
        glued = following.kind == "word" and following.start == self.words[at].end
        return glued or self._phrase(after, at + 1) is not None

    def _unknown_end(self, after: State, end: int) -> int:
        """Extends an unknown name over the words that nothing else claims."""
        trait_may_follow = "TRAIT" in after.after or "LISTED" in after.after
        while self._may_go_on(end) and self.words[end].kind == "word":
            if self._near_keyword(after, end):
                break
            if trait_may_follow and self._traits.measure(self.words, end)[1]:
                break
            end += 1
        return end

    def _may_go_on(self, at: int) -> bool:
        if at == len(self.words):
            return False
        return self.words[at].gap not in (",", "=") and self.words[at].kind not in (
            "sign",
            "quoted",
        )

    def _prefix(self, names: tuple[str, ...], at: int) -> int:
        return lexicon(names).measure(self.words, at)[1]

    def _with_bracket(self, end: int) -> int:
        return end + (end < len(self.words) and self.words[end].kind == "bracket")

    def _before_equals(self, at: int) -> int:
        later = range(at + 1, len(self.words))
        stop = next((i for i in later if self.words[i].gap == "=" or self.words[i].key == "+"), 0)
        named = stop and self.words[stop].gap == "=" and self.words[stop].kind != "sign"
        return stop if named else at + 1

    def _near_keyword(self, state: State, at: int) -> bool:
        keywords = [word for word in state.phrases.following if len(word) > 3]
        key = self.words[at].key
        return key in state.phrases.following or bool(nearest(key, keywords))

    # Errors

    def _stopped(self, state: State, at: int) -> UnknownWordError | UnfinishedError:
        word = self.words[at]
        text = self.line[word.start : word.end]
        node = state.phrases.following.get(word.key)
        last = at + 1 == len(self.words)
        if node and NUMBER_SLOT in node.following and (at or last):
            return UnfinishedError(f"{quote(text)} needs a whole number after it, as in {text} 2.")
        if word.kind == "sign" and text in '"“”„«»(':
            return UnfinishedError(f"There is a {text} that is never closed.")
        if at and END not in state.after and "DOTS" in state.after:
            return self._unfinished(state, at)
        return UnknownWordError(self.line, word.start, word.end, opens_line=at == 0)

    def _unfinished(self, state: State, at: int | None = None) -> UnfinishedError:
        words = self.words[:at]
        so_far = quote(self.line[words[max(0, len(words) - 3)].start : words[-1].end])
        wanted = next((what for name, what in _WANTED.items() if name in state.after), "more")
        if at is None and wanted == _WANTED["SPAN"] and not self.opens_with_command():
            return UnfinishedError(f"To pass that time, type: wait {self.line.strip()[:40]}")
        if at is None:
            return UnfinishedError(f"After {so_far} I need {wanted}.")
        found = quote(self.line[self.words[at].start : self.words[-1].end], 20)
        return UnfinishedError(f"After {so_far} I need {wanted}, not {found}.")
