"""Decides between the grammar's reading of a line, a loose one, and story."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace as changed
from typing import NamedTuple

from msgspec.structs import replace

from grammar.commands.base import Command
from grammar.english import WordKind, is_a
from grammar.errors import UnreadableError
from grammar.lexing.lexeme import Lexeme
from grammar.loose import reader
from grammar.loose.doubts import Doubt, doubt_of, is_a_question
from grammar.loose.phrasebook import Phrasebook
from grammar.loose.reader import Reading, Verdict
from grammar.loose.tidying import ends_politely, opens_politely, without_courtesies, without_typos
from grammar.message import opens_with_command, parse, parse_exactly
from grammar.names import Names
from grammar.parser import Parsed
from grammar.words import scan

_LONGEST_USUAL_COMMAND = 60
_TAKE_A_TITLE = ("new scene", "scene", "new game", "consolation", "condition", "thread")
_WRITTEN_AS_PROSE = re.compile(r"\D*[.!…]\s*")


class Understood(NamedTuple):
    """What the grammar and the loose reader make of a line."""

    # The grammar's reading, if that is to be trusted. If not, see the verdict.
    command: Command | None
    verdict: Verdict
    # Why the grammar could not read it.
    error: UnreadableError | None = None


_EXACT = Verdict()


def understand(
    line: str, names: Names, book: Callable[[], Phrasebook], *, amid_story: bool = False
) -> Understood:
    """`book` is called only if the grammar is in doubt, so a plain command never waits for it.

    With `amid_story`, a long sentence needs a plain sign of a request to be tried as one.
    """
    parsed, doubt, error = _as_typed(line, names)
    if parsed and not doubt:
        return Understood(parsed.command, _EXACT)
    likely_story = amid_story and len(line) > _LONGEST_USUAL_COMMAND
    if not likely_story and (tidied := _tidied(line, names, Doubt.NONE)):
        return Understood(None, Verdict(tidied))
    verdict = reader.read(line, book(), names, amid_story=amid_story)
    if parsed:
        verdict.sure = [each for each in verdict.sure if _outweighs(each, parsed, doubt, names)]
        verdict.sure = verdict.sure or _named_launch(parsed)
    if verdict.sure:
        # "Can you log sire, thanks" must mean what "log sire" does.
        tidied = _tidied(line, names, Doubt.SLIGHT) if ends_politely(line) else []
        trusted = tidied and understand(tidied[0].lines[0], names, book).command
        return Understood(None, Verdict(tidied) if trusted else verdict)
    if opens_with_command(line, names):
        verdict.possible = [each for each in verdict.possible if not each.guess]
    if not verdict.story and (tidied := _tidied(line, names, Doubt.SLIGHT)):
        return Understood(None, Verdict(tidied))
    if verdict.story and (tidied := _asked_by_name(line, names)):
        return Understood(None, Verdict(tidied, story=True))
    if parsed is None:
        return Understood(None, verdict, error)
    contested = verdict.story or verdict.possible or is_a_question(line)
    if doubt == Doubt.SLIGHT or (doubt == Doubt.REAL and not contested):
        return Understood(parsed.command, verdict)
    if doubt == Doubt.REAL:
        as_typed = Reading((line.strip().rstrip(".?"),), plain_english=True)
        others = [each for each in verdict.possible if each.lines[0] != as_typed.lines[0].lower()]
        return Understood(None, changed(verdict, possible=[*others, as_typed]))
    return Understood(None, changed(verdict, story=verdict.story or not verdict.possible))


def _as_typed(line: str, names: Names) -> tuple[Parsed | None, Doubt, UnreadableError | None]:
    """The grammar's reading, and how far to trust it."""
    try:
        parsed = parse_exactly(line, names)
    except UnreadableError as error:
        return None, Doubt.PROSE, error.with_traceback(None)
    return parsed, doubt_of(parsed, names), None


def _tidied(line: str, names: Names, most: Doubt) -> list[Reading]:
    """The line as a plain command, once its courtesies are dropped and its typos mended."""
    if len(line) > 8 * reader.MOST_WORDS:
        return []
    line = line.rstrip()
    trimmed = without_courtesies(line)
    lines = without_typos(trimmed, names) if most == Doubt.NONE else []
    readings: dict[Command, Reading] = {}
    for each in lines or [trimmed] * (trimmed != line):
        with suppress(UnreadableError):
            parsed = parse_exactly(each, names)
            if doubt_of(parsed, names) <= most:
                plain = parsed.lexemes[1:] == [] and _WRITTEN_AS_PROSE.fullmatch(line) is not None
                shown = each.lstrip("/! ").rstrip(". ") if parsed.lexemes else each
                readings.setdefault(
                    parsed.command, Reading((_unmistaken(shown, parsed, names),), plain)
                )
    return list(readings.values())


def _asked_by_name(line: str, names: Names) -> list[Reading]:
    """A polite command on something that only the game can look up: "please reopen heist"."""
    tidied = _tidied(line, names, Doubt.SLIGHT) if opens_politely(line) else []
    return [
        each._replace(plain_english=True)
        for each in tidied
        if [lexeme.type for lexeme in parse_exactly(each.lines[0], names).lexemes[1:]] == ["REF"]
    ]


def _unmistaken(line: str, parsed: Parsed, names: Names) -> str:
    """A reading is played with commands first, so a player's own name at its start is quoted."""
    first = parsed.lexemes[0] if parsed.lexemes else None
    own = first and first.type in ("LABEL", "TRACKER") and first.words[0].kind != "quoted"
    if not (first and own and opens_with_command(line, replace(names, own_first=False))):
        return line
    return line.replace(first.text, f'"{first.text}"', 1)


def _outweighs(reading: Reading, parsed: Parsed, doubt: Doubt, names: Names) -> bool:
    """Whether a loose reading is to be preferred to the grammar's doubtful one."""
    if doubt < Doubt.PROSE and _has_its_title(reading, parsed):
        return False
    if doubt == Doubt.SLIGHT:
        return _improves(reading, parsed, names) and not _takes_status_for_the_trait(
            reading, parsed
        )
    # The same words are no likelier a command for having been read twice.
    texts = (parsed.lexemes[0].line, reading.lines[0])
    said, read = (re.findall(r"\w+", text.lower()) for text in texts)
    return not (reading.names_something and said == read)


def _named_launch(parsed: Parsed) -> list[Reading]:
    """In `launch Club with Politics+Status`, a new name before the pool is the project's."""
    types = [lexeme.type for lexeme in parsed.lexemes[:4]]
    if types[:3] != ["LAUNCH", "TRAIT", "WITH"] or types[3] not in ("TRAIT", "NUMBER", "DICE"):
        return []
    name = parsed.lexemes[1]
    if name.known or '"' in name.line or name.words[0].kind == "quoted":
        return []
    before, after = name.line[: name.words[0].start], name.line[name.words[-1].end :]
    return [Reading((f'{before}"{name.text}"{after}'.strip("/! "),))]


def _has_its_title(reading: Reading, parsed: Parsed) -> bool:
    """In `new scene the end`, the last words are the title, whatever else they could mean."""
    opening, last = parsed.lexemes[0], parsed.lexemes[-1]
    if last.type not in ("TEXT", "TITLE", "REF") or opening.phrase == "ask":
        return False
    if reading.lines[0].startswith("ask ") and not is_a_question(opening.line):
        return True
    first = last.words[0]
    return opening.phrase in _TAKE_A_TITLE and first.key in ("the", "a", "an") and not first.gap


def _takes_status_for_the_trait(reading: Reading, parsed: Parsed) -> bool:
    """`status buy` looks up a project called Buy, and is no order to buy Status."""
    opening, *rest = parsed.lexemes
    words = reading.lines[0].lower().split()
    only_a_name = [each.type for each in rest] == ["REF"]
    return only_a_name and opening.phrase == "status" == words[-1] and len(words) > 1


def _improves(reading: Reading, parsed: Parsed, names: Names) -> bool:
    """Whether a loose reading has seen something in a name that the grammar took as it stood."""
    lexemes = parsed.lexemes
    if [parse(line, replace(names, own_first=False)) for line in reading.lines] == [parsed.command]:
        return False
    if not reading.names_something:
        return True
    kept = {word.key for line in reading.lines for word in scan(line.replace('"', " "))}
    for lexeme, following in zip(lexemes, [*lexemes[1:], None], strict=True):
        # `scene called Elysium` drops a word of the request, and `scene the docks` would not.
        dropped = [word.key for word in lexeme.words if word.key not in kept and not lexeme.phrase]
        if any(not is_a(key, WordKind.DETERMINER, WordKind.PREPOSITION) for key in dropped):
            return lexeme.type in ("TEXT", "TITLE", "REF") or lexemes[0].phrase == "specialty"
        if lexeme.type == "TEXT" and _starts_with_the_command(lexeme, reading):
            return True
        # In `launch Club with 6` the new name is the project's. In `Lore+Status` it is a trait.
        if lexeme.type == "TRAIT" and not lexeme.known and following and following.type == "WITH":
            return True
    return False


def _starts_with_the_command(title: Lexeme, reading: Reading) -> bool:
    """The title in `scene new Harbour` starts at its capital. `scene new beginnings` has none."""
    first, *rest = title.line[title.words[0].start :].split()
    return first == reading.lines[0].split()[0] and any(word.istitle() for word in rest[:1])
