"""What a line is like before any request is tried: an order, a question, rules talk or story."""

from collections.abc import Iterable

from grammar.english import WordKind, is_real
from grammar.loose.phrasebook import Phrasebook
from grammar.loose.sentences import Sentence
from grammar.loose.tagging import Tagged, Weight

MOST_COLOUR = 8
_LONGEST_TERSE = 10
_GAME_FEATURES = frozenset({"<traits>", "<project>", "<label>", "<counter>", "<sided>"})


class LineSigns:
    def __init__(self, tagged: Tagged, book: Phrasebook, sentences: list[Sentence]) -> None:
        self._tagged = tagged
        self._sentences = sentences
        self._weights = tagged.weights
        self._length = len(tagged.words)
        self.signs = book.jargon | _GAME_FEATURES
        # For each word, whether it is one that story seldom has.
        self.jargon = [
            any(tag.feature in self.signs for tag in tags) or self._is_rated(at)
            for at, tags in enumerate(tagged.tags)
        ]

    def about_the_game(self, start: int, end: int) -> bool:
        """Whether it has jargon, or plainly asks for something."""
        return self._is_an_order(start, end) or any(self.jargon[start:end])

    def is_asked(self, start: int, end: int) -> bool:
        return any(each.asks for each in self._within(start, end))

    def is_mostly_story(self, start: int, end: int) -> bool:
        weights = [weight for weight in self._weights[start:end] if weight]
        return 2 * weights.count(Weight.STORY) > len(weights) and not any(self.jargon[start:end])

    def tells_something(self, start: int, end: int) -> bool:
        story = self._weights[start:end].count(Weight.STORY)
        return story > 1 or (story == 1 and end - start > 3)

    def is_plainly_story(self) -> bool:
        """So plainly that no request need be tried."""
        asks = self.about_the_game(0, self._length) or self._sentences[-1].asks
        marked = asks or ":" in self._tagged.line
        return not marked and self._weights.count(Weight.STORY) > MOST_COLOUR

    def carries_on_a_story(self) -> bool:
        """Whether it is a long sentence with no order, question or pool in it."""
        asks = self._is_an_order(0, self._length) or self.is_asked(0, self._length)
        pooled = "<traits>" in self._tagged.features(range(self._length))
        return self._length > _LONGEST_TERSE and not (asks or pooled)

    def reads_as_story(self) -> bool:
        """For a line with no reading: whether it is story, and not a request that was missed."""
        tagged, everywhere = self._tagged, range(self._length)
        story, jargon = self._weights.count(Weight.STORY), sum(self.jargon)
        asks = self._sentences[-1].asks or any(each.polite for each in self._sentences)
        if self._has_slash() or (self._sentences[-1].asks and not story):
            return False
        pooled = "<traits>" in tagged.features(everywhere)
        rolls = pooled or not tagged.features(everywhere).isdisjoint(("roll", "dice"))
        if self._is_a_statement() and "<person>" in tagged.features([0]) and not rolls:
            return True
        allowed = jargon + 1 if asks or pooled else max(1, jargon - 1)
        if jargon and story <= allowed and (asks or pooled or self._has_rules_talk()):
            return False
        opens = tagged.keys[0] == "the" and self._length > 3 and not asks
        if opens or self._is_a_statement():
            return True
        quotes = any(word.kind == "quoted" and " " in word.key for word in tagged.words)
        reported = tagged.has(0, WordKind.SOMEONE_ELSE) and tagged.has(1, WordKind.SAYING)
        # "Settle down, I say"
        reported |= any(
            tagged.words[at].gap in (",", ".")
            and tagged.has(at, WordKind.SUBJECT)
            and tagged.has(at + 1, WordKind.SAYING)
            for at in everywhere
        )
        if quotes or reported or self._is_prose():
            return True
        if self._length == 2 and not all(
            is_real(key) or tagged.is_capitalised(at) for at, key in enumerate(tagged.keys)
        ):
            # Two words, of which one is neither English nor a name, are likelier a slip.
            return False
        mostly_english = 3 * sum(map(is_real, tagged.keys)) >= self._length
        return self._length > 1 and story > jargon - (self._length > 5) and mostly_english

    def _within(self, start: int, end: int) -> list[Sentence]:
        return [each for each in self._sentences if each.start < end and start < each.end]

    def _has_slash(self) -> bool:
        return self._tagged.line.lstrip()[:1] in ("/", "!")

    def _is_an_order(self, start: int, end: int) -> bool:
        return self._has_slash() or self._tagged.has_any(range(start, end), WordKind.POLITE)

    def _is_prose(self) -> bool:
        """Whether it is written as prose is, with a full stop."""
        return self._tagged.marks_before(self._length)[:1] in (".", "!", "…")

    def _is_strong(self, places: Iterable[int]) -> bool:
        """Story may speak of hunger or a project, but not with a number, or of two such things."""
        places = list(places)
        features = self._tagged.features(places)
        jargon = sum(self.jargon[at] for at in places)
        counted = not features.isdisjoint(("<n>", "<span>"))
        return "<traits>" in features or jargon > 1 or bool(jargon and counted)

    def _is_rated(self, at: int) -> bool:
        """ "Strength" is a word like any other, and "Strength 3" is not."""
        if not any(tag.feature == "<trait>" for tag in self._tagged.tags[at]):
            return False
        return "<n>" in self._tagged.features(range(max(0, at - 3), min(at + 4, self._length)))

    def _is_a_statement(self) -> bool:
        """Whether the line says what someone or something does, and asks for nothing."""
        opens = self._tagged.has(0, WordKind.SUBJECT) or self._opens_with_another()
        asks = self._is_an_order(0, self._length) or self.is_asked(0, self._length)
        return opens and self._length > 2 and not asks

    def _opens_with_another(self) -> bool:
        return self._tagged.has(0, WordKind.SOMEONE_ELSE) or "<person>" in self._tagged.features(
            [0]
        )

    def _rules_words(self) -> list[int]:
        """The places of the jargon, less the names of projects, which are often places too."""
        places = (at for at in range(self._length) if self.jargon[at])
        return [at for at in places if "<project>" not in self._tagged.features([at])]

    def _only_names(self) -> bool:
        return any(self.jargon) and not self._rules_words()

    def _has_rules_talk(self) -> bool:
        """Two words of the game, or one with a number near it. "Since 2001" counts nothing."""
        if self._length <= _LONGEST_TERSE:
            return self._is_strong(range(self._length))
        places = self._rules_words()
        near = [at for at in range(self._length) if any(abs(at - each) < 4 for each in places)]
        return bool(places) and (sum(self.jargon) > 1 or self._is_strong(near))
