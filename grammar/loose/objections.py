"""Reasons to doubt a request that fits a line's words."""

from grammar.english import WordKind, is_real
from grammar.loose.cover import Cover, Match
from grammar.loose.line_signs import LineSigns
from grammar.loose.phrasebook import UNSURE
from grammar.loose.tagging import Weight

_OF_PLACE = frozenset({"to", "at", "through", "into", "in", "toward", "towards", "past"})


class Objections(LineSigns):
    def is_about_the_game(self, match: Match) -> bool:
        cover = match.cover
        ordered = self._is_an_order(cover.start, cover.end)
        return ordered or any(self.jargon[at] for at in cover.explained)

    def _only_mentions(self, match: Match) -> bool:
        """ "We end up at the docks" names a project, and asks nothing about it."""
        start, end = match.cover.start, match.cover.end
        tells = self._tagged.has(start, WordKind.SUBJECT) and not self._is_an_order(start, end)
        return tells and match.cues == {WordKind.LOOKING.feature}

    def _only_describes(self, match: Match) -> bool:
        """ "It is a new night" has no value, and no word of the game."""
        cover, keys = match.cover, self._tagged.keys
        opens = keys[cover.start] in ("it", "its", "there", "theres")
        return opens and not (cover.request.looks or cover.parts or self.is_about_the_game(match))

    def _is_done_in_character(self, match: Match) -> bool:
        # "I take 2 steps back" has a stand-in for the command's word, and nothing else.
        only_a_synonym = len(match.cues) == 1 and min(match.cues).startswith("_")
        meta = match.cover.request.out_of_character and (match.terse or only_a_synonym)
        told = meta or self._names_a_place(match.cover) or self._only_wonders(match.cover)
        return told and self._is_a_statement()

    def _only_wonders(self, cover: Cover) -> bool:
        """ "I don't know where Kane is" is the character's doubt, and no look-up."""
        unsure = UNSURE in self._tagged.features(cover.explained) and UNSURE in cover.request.words
        negated = self._tagged.has_any(cover.explained, WordKind.NEGATION)
        return unsure and negated and not ("dont" in cover.request.words or self._rules_words())

    def _names_a_place(self, cover: Cover) -> bool:
        """ "I rush to the docks" does not rush a project called Docks."""
        if cover.request.looks or not self._only_names():
            return False
        first = self.jargon.index(True)
        before = [key for key in self._tagged.keys[:first] if key not in ("the", "my")]
        return self.jargon[-1] and bool(before) and before[-1] in _OF_PLACE

    def _is_far_fetched(self, match: Match) -> bool:
        """Whether only a name ties it to a line that asks for nothing: "I walk to the club"."""
        cover = match.cover
        if match.lacking:
            unrelated = bool(cover.left) or not (cover.parts or any(self.jargon))
            tells = self._only_names() or (self._opens_with_another() and unrelated)
            return tells and self._is_a_statement()
        by_name = cover.request.looks and cover.parts and match.cues <= {WordKind.LOOKING.feature}
        return bool(by_name and cover.left) and (self._is_a_statement() or self._is_prose())

    def _may_mean_otherwise(self, match: Match) -> bool:
        cover = match.cover
        if cover.request.looks:
            return False
        return (
            self._is_reversed(match)
            or self._corrects_a_pool(cover)
            or self._is_anothers(cover)
            or self._only_tells(match)
            or self._is_no_name(match)
        )

    def _is_no_name(self, match: Match) -> bool:
        """ "Call me later" and "my condition is improving" have plain English for a name."""
        title, tagged = match.cover.free.get("<title>"), self._tagged
        linked = "_be" in tagged.features(range(match.cover.start, match.cover.end))
        loosely = match.cover.request.personal or (linked and (match.terse or "_be" in match.cues))
        if not (title and loosely) or title in tagged.line or "name" in tagged.keys:
            return False
        return all(map(is_real, title.lower().split()))

    def _only_tells(self, match: Match) -> bool:
        """ "I used to hunt here", "I have 3 nights" and "I delay Kane" ask for nothing."""
        cover = match.cover
        if self._is_an_order(cover.start, cover.end):
            return False
        places = range(cover.start, cover.end)
        if self._tagged.has_any(places, WordKind.BYGONE) and "_oops" not in cover.request.words:
            return True
        thin = match.terse and not self._tagged.features(places).isdisjoint(("<span>", "<person>"))
        return thin and self._is_a_statement()

    def _is_reversed(self, match: Match) -> bool:
        """ "2 damage off" and "3 months to go" may undo the rest. "Falling off" is story."""
        cover = match.cover
        places = [at for at in cover.left if at - 1 in cover.explained and self._weights[at - 1]]
        if match.terse and not match.cues:
            places += [part.end for part in cover.parts]
        return self._tagged.has_any(places, WordKind.REVERSAL)

    def _corrects_a_pool(self, cover: Cover) -> bool:
        """ "It should be 6 dice" is about the last roll, and asks for no new one."""
        pools = [part.start for part in cover.parts if part.slot == "<pool>"]
        before = range(cover.start, min(pools, default=0))
        return self._tagged.has_any(before, WordKind.CORRECTION) and "roll" not in self._tagged.keys

    def _is_anothers(self, cover: Cover) -> bool:
        places = range(self._length)
        if cover.request.colourful and self._tagged.has_any(places, WordKind.INFLICTING):
            return "myself" not in self._tagged.keys and "take" not in self._tagged.features(places)
        return (
            cover.request.personal
            and self._tagged.has_any(places, WordKind.SOMEONE_ELSE)
            and not self._tagged.has_any(places, WordKind.MYSELF)
        )

    def _leaves_something(self, cover: Cover) -> bool:
        vital = any(self._weights[at] == Weight.VITAL or self.jargon[at] for at in cover.left)
        return vital or self._drops_a_unit(cover)

    def _drops_a_unit(self, cover: Cover) -> bool:
        """In "spend 3 gold", the 3 is not Momentum."""
        words = self._tagged.words
        bare = (part.end for part in cover.parts if part.values[-1:] == (part.end - 1,))
        return any(
            at in cover.left
            and words[at - 1].kind == "number"
            and not (words[at].gap or self._tagged.has(at, WordKind.PREPOSITION))
            for at in bare
        )

    def _tells_of_another(self, cover: Cover) -> bool:
        return self._tagged.has_any(cover.left, WordKind.SOMEONE_ELSE, WordKind.SAYING)

    def _is_about_me(self, cover: Cover) -> bool:
        """ "He takes 3 damage" is not, and nor is "The guard takes 3 damage"."""
        # An unknown verb may do anything with the number: "I soak 2 damage".
        starts = {part.start for part in cover.parts}
        if any(at + 1 in starts and self._tagged.keys[at - 1] == "i" for at in cover.left):
            return False
        if self._tagged.has_any(range(cover.start, cover.end), WordKind.MYSELF):
            return not self._tagged.has_any(cover.left, WordKind.SAYING)
        return all(part.start < cover.left[0] for part in cover.parts) and bool(cover.parts)
