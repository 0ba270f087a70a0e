"""Gathers clauses, given in any order, into a pool and a project's details."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from grammar.commands import Details, Faces, Name, Pool, Roll, Share, Total
from grammar.errors import UnknownWordError, UnreadableError, quote
from grammar.lexeme import Lexeme
from grammar.words import tidy

# The field that a terminal, or a counted word, fills if it is not named after it.
_FIELDS = {"boon": "boons", "teamwork": "helpers", "momentum": "spend", "dice_change": "dice"}
_FLAGS = frozenset({"specialty", "condition", "rote", "willpower", "surge", "no_head_start"})
_SPOKEN = {
    "boons": "A boon (for two, type +2 boons)",
    "helpers": "Teamwork",
    "opposing": "The opposition",
    "toward": "“for”",
    "stakes": "The stake",
    "title": "The name",
}
_DETAILS = frozenset(Details.__struct_fields__)
_NO_AGAIN = 11
_POOL_SIDES = 10


class Clause(NamedTuple):
    field: str
    value: Any


class Term(NamedTuple):
    """One part of a pool: a name or a number of dice."""

    # "+", "with", or "" for none.
    joint: str
    lexeme: Lexeme
    dots: Lexeme | None = None


def name_of(lexeme: Lexeme) -> Name:
    text = lexeme.text
    if lexeme.words[0].kind == "quoted":
        cut = lexeme.words[0].end - lexeme.words[0].start
        text = text[1 : cut - 1] + text[cut:]
        if not text.strip():
            raise UnreadableError("There is nothing between those quotes.")
        return Name(tidy(text), quoted=True)
    return Name(tidy(text))


def share_of(name: Lexeme, dots: Lexeme | None) -> Share:
    if dots is None:
        return Share(name_of(name))
    return Share(name_of(name), dots.number, dots.words[0].gap == "=" or len(dots.words) > 1)


class Clauses:
    def __init__(self, parts: Iterable[Clause | Term | Lexeme]) -> None:
        self.terms: list[Term] = []
        self.fields: dict[str, Any] = {}
        self._modifier: int | None = None
        for part in parts:
            if isinstance(part, Term):
                self.terms.append(part)
            elif isinstance(part, Clause):
                self._put(*part)
            elif part.type == "MINUS":
                self._modify(part.number)
            else:
                self._put_phrase(part)

    def _put_phrase(self, phrase: Lexeme) -> None:
        word = phrase.words[-1].key if phrase.type == "COUNTED" else phrase.type.lower()
        field = _FIELDS.get(word, word)
        if field == "again":
            self._put(field, phrase.number if phrase.numbers else _NO_AGAIN)
        else:
            self._put(field, field in _FLAGS or phrase.number)

    def _put(self, field: str, value: object) -> None:
        if field == "ref" and field in self.fields:
            both = f"{quote(str(self.fields[field]))} and {quote(str(value))}"
            raise UnreadableError(f"I can read {both} only as projects, and this takes one.")
        if field in self.fields:
            spoken = _SPOKEN.get(field, field.replace("_", " ").capitalize())
            raise UnreadableError(f"{spoken} is given twice. Say it once.")
        self.fields[field] = value

    def _modify(self, dice: int) -> None:
        self._modifier = (self._modifier or 0) + dice

    def take(self, field: str) -> Any:
        return self.fields.pop(field, None)

    def details(self) -> Details:
        given = {field: self.take(field) for field in _DETAILS.intersection(self.fields)}
        if "over" in given and "every" in given:
            raise UnreadableError("Give either “over” (the whole time) or “every” (one step).")
        return Details(**given)

    def take_title(self) -> None:
        """In a Launch, a quoted name is the project's, unless the pool needs it to start."""
        heads = [term for term in self.terms if term.joint != "+"]
        joined = any(term.joint == "+" and term.lexeme.type == "TRAIT" for term in self.terms)
        quoted = [
            term for term in heads if not term.joint and term.lexeme.words[0].kind == "quoted"
        ]
        if not quoted or (joined and len(heads) == 1):
            return
        title = min(quoted, key=self._starts_pool)
        self._put("title", name_of(title.lexeme).text)
        at = self.terms.index(title)
        self.terms[at : at + 1] = [Term("", title.dots)] if title.dots else []

    def _starts_pool(self, term: Term) -> bool:
        following = self.terms[self.terms.index(term) + 1 :]
        return bool(following) and following[0].joint == "+" and following[0].lexeme.type == "TRAIT"

    def roll(self, *, bare: bool = False) -> Roll | Total:
        if any(_sides(term.lexeme) != _POOL_SIDES for term in self.terms):
            return self.total()
        return Roll(self.pool(), bare)

    def total(self) -> Total:
        rolled = self.take("rolled")
        if self.fields or any(term.lexeme.type in ("TRAIT", "LABEL") for term in self.terms):
            raise UnreadableError("A total takes only dice and numbers, as in 2d6+1.")
        dice = []
        for term in self.terms:
            if term.lexeme.type in ("SIDED", "DICE"):
                dice.append((_count(term.lexeme), _sides(term.lexeme)))
            else:
                self._modify(term.lexeme.number)
        if not dice:
            raise UnreadableError("A total needs dice, as in sum 2d10.")
        return Total(tuple(dice), self._modifier or 0, rolled)

    def pool(self, *, adding: bool = False, opposed: bool = False) -> Pool:
        """`adding` is for the open roll, and `opposed` for a roll that always is."""
        head = None if adding else self._head()
        shares, dice = [], None
        for term in sorted(self.terms, key=lambda term: (term is not head, _is_extra(term))):
            if term.lexeme.type in ("TRAIT", "LABEL"):
                if adding and not term.joint:
                    raise term.lexeme.unknown()
                shares.append(share_of(term.lexeme, term.dots))
            elif _sides(term.lexeme) != _POOL_SIDES:
                raise UnreadableError(f"A pool is made of d10s, not {quote(term.lexeme.text)}.")
            elif term is head:
                dice = _count(term.lexeme)
            elif not term.joint:
                raise term.lexeme.unknown()
            else:
                self._modify(_count(term.lexeme))
        if not opposed:
            self._read_versus()
        return Pool(tuple(shares), dice, head is not None, self._modifier, **self.fields)

    def _head(self) -> Term | None:
        terms = [term for term in self.terms if term.lexeme.type != "LABEL"]
        heads = [term for term in terms if not term.joint]
        if len(heads) > 1:
            raise _two_pools(heads)
        return next(iter(heads or (term for term in terms if term.joint == "with")), None)

    def _read_versus(self) -> None:
        """`rolled 8 7 vs 3` ends in a Difficulty, unless the roll is opposed."""
        rolled = self.fields.get("rolled")
        if rolled and rolled.opposing and len(rolled.opposing) == 1:
            if "opposing" not in self.fields:
                self._put("difficulty", rolled.opposing[0])
                self.fields["rolled"] = Faces(rolled.own)


def _two_pools(heads: list[Term]) -> UnreadableError:
    names = (term.lexeme for term in reversed(heads) if term.lexeme.type == "TRAIT")
    stray = next((name for name in names if not name.known), heads[1].lexeme)
    error: UnknownWordError = stray.unknown()
    if stray.known or stray.type != "TRAIT":
        error.args = (f"{quote(stray.text)} would be a second pool. Join its parts with +.",)
    return error


def _is_extra(term: Term) -> bool:
    return bool(term.joint) and term.lexeme.type == "LABEL"


def _sides(dice: Lexeme) -> int:
    return dice.numbers[-1] if dice.type == "SIDED" else _POOL_SIDES


def _count(dice: Lexeme) -> int:
    return 1 if dice.type == "SIDED" and len(dice.numbers) == 1 else dice.number
