"""The reader's judgement: when to act, when to offer, and when to leave a line to the story."""

from grammar.english import WordKind
from grammar.loose.cover import Cover, Match
from grammar.loose.line_signs import MOST_COLOUR
from grammar.loose.objections import Objections
from grammar.loose.tagging import Weight

_MOST_LEFT_TO_OFFER = 2
# A line that asks for nothing, and has more words than this left over, gets no button.
_MOST_LEFT_UNASKED = 4
# In a chatty request, so many words may mean nothing to the reader.
_MOST_CHATTER = 2
_FILLER_OF_CHATTER = 3
_WEAK_CUES = frozenset({"_be", "_have"})


class Evidence(Objections):
    def is_sure(self, match: Match, rivals: list[Match]) -> bool:
        """Whether it can be acted on without asking."""
        cover, request = match.cover, match.cover.request
        if match.lacking or (match.terse and self._is_prose()):
            return False
        asked = self.is_asked(cover.start, cover.end)
        if not request.looks and (cover.hedges or asked):
            return False
        if not asked and (self._only_mentions(match) or self._only_describes(match)):
            return False
        if self._is_done_in_character(match) or self._may_mean_otherwise(match):
            return False
        if not cover.left:
            # "The oracle of Canal Street is blind." has a cue, and takes any words for the rest.
            return not (
                request.fallback
                and cover.free
                and self._is_prose()
                and not self._is_an_order(0, self._length)
            )
        if self._leaves_something(cover) or not any(self.jargon[at] for at in cover.explained):
            return False
        if not request.looks and self.is_only_background(match):
            return False
        if request.colourful and len(cover.left) <= MOST_COLOUR and self._is_about_me(cover):
            return True
        if request.looks:
            wanted = asked or self._is_an_order(cover.start, cover.end)
            return wanted and self._is_chatter(match, rivals)
        has_a_verb = match.cues - _WEAK_CUES or "<traits>" in self._tagged.features(cover.explained)
        return (
            bool(has_a_verb)
            and self._is_strong(cover.explained)
            and self._is_chatter(match, rivals)
        )

    def is_plausible(self, match: Match) -> bool:
        """Whether it is worth a button. It must drop no number, name or negation."""
        cover = match.cover
        if match.lacking > (not cover.free) or self._leaves_something(cover):
            return False
        if match.lacking and not self._has_a_telling_word(match):
            return False
        # Words that the request merely allows are little sign of it.
        valued = sum(part.end - part.start for part in cover.parts)
        explained = min(sum(self._weights[at] > 0 for at in cover.explained), match.size + valued)
        doubts = len(cover.left) + match.lacking
        wanted = self._is_an_order(cover.start, cover.end) or self.is_asked(cover.start, cover.end)
        if self.is_narration(match) or (not wanted and len(cover.left) > _MOST_LEFT_UNASKED):
            return False
        if not wanted and self._is_far_fetched(match):
            return False
        chatter = sum(self._weights[at] == Weight.STORY for at in cover.left)
        if wanted or (self._is_strong(cover.explained) and chatter <= explained):
            return 0 < explained >= doubts - 2 and doubts <= _MOST_LEFT_TO_OFFER + explained
        if self._is_prose():
            names_me = self._tagged.has_any(range(self._length), WordKind.MYSELF)
            mine = names_me and not self._tells_of_another(cover)
            return not match.lacking and doubts <= (
                min(explained, 3) if mine and match.size > 1 else 0
            )
        if match.lacking or self._tells_of_another(cover):
            return explained > 0 and (
                not cover.left or (self.is_about_the_game(match) and doubts <= explained)
            )
        return doubts <= min(_MOST_LEFT_TO_OFFER, explained)

    def is_narration(self, match: Match) -> bool:
        """ "The lights die one by one." has a die and a number, but is about the lights."""
        if self._is_done_in_character(match):
            return True
        cover = match.cover
        opens = self._tagged.keys[0] in ("the", "a", "an") and len(self._sentences) == 1
        about_another = 1 in cover.left or bool(cover.request.fallback and cover.free)
        personal = self._tagged.has_any(range(self._length), WordKind.MYSELF, WordKind.POLITE)
        return opens and about_another and self._is_prose() and not personal

    def is_near_miss(self, match: Match) -> bool:
        jargon = any(self.jargon[at] for at in match.cover.explained)
        return jargon and not match.lacking and self.is_plausible(match)

    def is_negated(self, match: Match) -> bool:
        """Whether it would be a request, but for a "don't"."""
        left = match.cover.left
        negations = [at for at in left if self._tagged.has(at, WordKind.NEGATION)]
        clean = len(left) == len(negations) and not match.lacking
        return bool(negations) and clean and (self.is_about_the_game(match) or match.size > 1)

    def follows_a_refusal(self, match: Match) -> bool:
        """Whether its "don't" is about something else: "I don't want to wait, let's rush"."""
        if not self.is_negated(match):
            return False
        tagged, cover = self._tagged, match.cover
        later = range(cover.left[-1] + 1, cover.end)
        turn = next((at for at in later if tagged.is_break(at)), cover.end)
        request = range(turn, cover.end)
        return tagged.has_any(request, WordKind.POLITE) and match.cues <= tagged.features(request)

    def drops_something(self, match: Match) -> bool:
        """Whether the rest of the line has a number or a word of the game that it ignores."""
        tagged, request = self._tagged, match.cover.request
        for at in self._outside(match.cover):
            if self.jargon[at] and request.words.isdisjoint(tagged.features([at])):
                return True
            counts_story = self._weights[at + 1 : at + 2] == [Weight.STORY]
            if "<n>" in tagged.features([at]) and not counts_story:
                return True
        return False

    def stands_out(self, match: Match) -> bool:
        """Whether a request in part of the line is safe to act on, beside the rest."""
        cover, outside = match.cover, self._outside(match.cover)
        whole = self._within(cover.start, cover.end)
        same_sentence = [at for at in outside if whole[0].start <= at < whole[-1].end]
        later = [at for at in outside if at >= cover.end]
        if cover.request.looks and not same_sentence:
            return (
                self.is_about_the_game(match)
                or cover.request.fallback
                or not self._has_story(cover)
            )
        # "I don't want to wait, let's rush" has made up its mind.
        doubtful = later if self._is_an_order(cover.start, cover.end) else [*later, *same_sentence]
        if self._tagged.has_any(doubtful, WordKind.NEGATION, WordKind.HEDGE):
            return False
        if self._tagged.has_any(same_sentence, WordKind.SAYING):
            return False
        if self.is_only_background(match):
            return False
        if not (same_sentence or self._has_story(cover)):
            return True
        return self._is_strong(cover.explained) or self._is_an_order(cover.start, cover.end)

    def is_only_background(self, match: Match) -> bool:
        """In "it was on hold, please start it up", the first clause is only how things stood."""
        cover, tagged = match.cover, self._tagged
        own = tagged.keys[cover.start : cover.end]
        if "was" not in own or "_oops" in cover.request.words:
            return False
        later = range(cover.start + own.index("was"), self._length)
        asking = next((at for at in later if tagged.has(at, WordKind.POLITE)), None)
        return asking is not None and (asking >= cover.end or any(at > asking for at in cover.left))

    def _outside(self, cover: Cover) -> list[int]:
        return [*range(cover.start), *range(cover.end, self._length)]

    def _has_story(self, cover: Cover) -> bool:
        return self.tells_something(0, cover.start) or self.tells_something(cover.end, self._length)

    def _has_a_telling_word(self, match: Match) -> bool:
        """A guess needs more to go on than a "what", a "her" or a bare number."""
        tagged = self._tagged
        weak = (WordKind.LOOKING, WordKind.SOMEONE_ELSE, WordKind.WH_WORD)
        names = {at for part in match.cover.parts for at in part.values}
        return any(
            self.jargon[at]
            or (at in names and tagged.features([at]).isdisjoint(("<n>", "<word>")))
            or (
                self._weights[at]
                and not tagged.has(at, *weak)
                and not match.cues.isdisjoint(tagged.features([at]))
            )
            for at in match.cover.explained
        )

    def _is_chatter(self, match: Match, rivals: list[Match]) -> bool:
        """Whether what is left over is only talk. In a terse command, every word counts."""
        cover, tagged = match.cover, self._tagged
        filler = self._weights[cover.start : cover.end].count(Weight.NOTHING)
        if len(cover.left) > _MOST_CHATTER or filler < _FILLER_OF_CHATTER:
            return False
        named = any(
            tagged.is_capitalised(at) and at and not tagged.words[at].gap for at in cover.left
        )
        whole = (
            rival
            for rival in rivals
            if not rival.lacking and not self._leaves_something(rival.cover)
        )
        telling = set().union(*(rival.cues for rival in whole if rival.command != match.command))
        return not (named or self._tells_of_another(cover) or telling & tagged.features(cover.left))
