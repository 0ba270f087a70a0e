"""What there is to say of each character, person, project and rival, as the game stands."""

import re
from collections.abc import Iterator

from nightledger.chat.reply import Span
from nightledger.engine.time_wording import duration, long_date
from nightledger.features.sheet.wording import sheet_lines
from nightledger.features.story.files.pens import Pen
from nightledger.features.story.files.subjects import Subject, Subjects
from rules.time import passing
from rules.time.countdown import Countdown
from rules.words import shares
from rules.world import rivals
from rules.world.world import Boon, Rival

_NUMBERED = re.compile(r"\d+\. ")
_STATES = {
    "failed": "Never got off the ground",
    "unstaked": "Launched, and waiting for a stake",
    "running": "Under way",
    "paused": "Put aside for now",
}


class Profiles:
    """Each method gives Markdown: a sentence, or several."""

    def __init__(self, subjects: Subjects, pen: Pen) -> None:
        self._subjects, self._game, self._pen = subjects, subjects.game, pen

    def sheet(self, character: Subject) -> str:
        """As a list, without the heading and the hints that a reply has."""
        items = []
        for line in sheet_lines(self._game, self._subjects.characters[character].character)[1:]:
            if not line or any(span.style == "code" for span in line):
                continue
            if numbered := _NUMBERED.match(line[0].text):
                text = "".join(span.text for span in line)
                items.append(f"  - {self._pen.text(text[numbered.end() :])}")
            else:
                items.append(f"- {' '.join(map(self._styled, line))}")
        return "\n".join(items)

    def person(self, person: Subject) -> Iterator[str]:
        """Their details, and how they stand with the players."""
        for detail in self._subjects.people[person].details:
            yield self._pen.text(_sentence(detail))
        for character, seat in self._subjects.characters.items():
            if person.name in seat.character.touchstones:
                note = seat.character.touchstones[person.name]
                why = f": {self._pen.text(_stopped(note))}" if note else "."
                yield f"Touchstone of {self._pen.name(character)}{why}"
        for boon in (boon for boon in self._game.world.boons if boon.who == person.name):
            yield _sentence(self._debt(boon))
        if any(rival.who == person.name for rival in self._game.world.rivals):
            yield "A rival."

    def boon(self, boon: Boon) -> str:
        return f"{self._pen.name(self._subjects.person(boon.who))} {self._debt(boon)}."

    def rival(self, rival: Rival) -> str:
        who = self._pen.name(self._subjects.person(rival.who))
        target = rivals.target_of(self._game, rival)
        against = f" against {self._pen.name(Subjects.project(target))}" if target else ""
        return f"{who} is scheming{against}: “{self._pen.text(rival.name)}”, {self._due(rival)}."

    def project(self, subject: Subject) -> Iterator[str]:
        project = self._subjects.projects[subject]
        state = _STATES.get(project.state, project.state.capitalize())
        yield f"{state}, {self._due(project)}." if project.state == "running" else f"{state}."
        owner = self._subjects.owners[project.number]
        whose = f" of {self._pen.name(owner)}" if owner else ""
        reward = project.terms.reward
        aim = f", for {self._pen.text(reward.trait)}" if reward else ""
        yield f"A Scope {project.terms.scope} project{whose}{aim}."
        if project.is_open and (staked := project.terms.memoriam or project.staked):
            yield f"At stake: {self._pen.text(shares(staked))}."

    def _debt(self, boon: Boon) -> str:
        first = next(iter(self._subjects.characters))
        player = "the coterie" if self._game.table else self._pen.name(first)
        owed = f"a {boon.level} boon"
        return f"owes {player} {owed}" if boon.held else f"is owed {owed} by {player}"

    def _due(self, countdown: Countdown) -> str:
        due = passing.due(self._game, countdown.days_until(0))
        return f"due on {long_date(due)}" if due else f"with {duration(countdown.time_left)} to go"

    def _styled(self, span: Span) -> str:
        text = self._pen.text(span.text)
        return f"**{text}**" if span.style == "bold" else text


def _sentence(words: str) -> str:
    return _stopped(words[:1].upper() + words[1:])


def _stopped(words: str) -> str:
    return words if words.endswith((".", "!", "?", "…", "”", '"')) else f"{words}."
