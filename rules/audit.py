"""Checks that a game from outside, such as a backup, is one that play could have reached."""

from collections.abc import Collection, Iterable

from rules import house, limits, momentum, sheet
from rules.character import Character
from rules.dice import SYSTEMS
from rules.errors import RefusedError
from rules.game import Game, HouseRules
from rules.intents import Check, Pool, Total
from rules.projects.project import Project
from rules.projects.terms import MOST_SCOPE
from rules.projects.time import INCREMENTS

_MOST_COUNTED = 10**9
_LONGEST_TITLE = 10_000
_MOST_PROJECTS_EVER = 100_000


def check_solo_game(game: Game) -> None:
    _require("its seats", [seat.number for seat in game.seats] == [1] and not game.table)
    _require("its open roll", game.open_roll is None)
    _require("its rules", game.system in SYSTEMS and _is_house_legal(game.house))
    _require("its Momentum", 0 <= game.momentum <= momentum.cap(game))
    _require("its calendar", _within((game.scene - 1, game.session - 1, game.day), _MOST_COUNTED))
    _require("its count of projects", 0 <= game.projects_begun <= _MOST_PROJECTS_EVER)
    _require("its scene", len(game.scene_title or "") <= _LONGEST_TITLE)
    _check_names([game.seats[0].nickname or None])
    who = game.seats[0].character
    _check_sheet(who)
    _check_extras(who)
    numbers = [project.number for project in who.projects]
    _require("its projects", len(set(numbers)) == len(numbers) <= limits.PROJECTS)
    for project in who.projects:
        _check_project(game, project)
        held = (*project.staked, *project.penalties)
        _require("a stake", project.is_open and all(name in who.traits for name in held))


def check_closed(game: Game, project: Project) -> None:
    _check_project(game, project)
    _require("a closed project", not project.is_open)


def check_roll(roll: Check | Total) -> None:
    """The rest of a saved roll is checked when it is rolled."""
    if isinstance(roll, Total):
        _require("a saved roll", all(number >= 0 for number, _ in roll.dice))
    else:
        _check_pool(roll.pool)
        _check_names([roll.toward])


def _check_sheet(who: Character) -> None:
    _require("its number of traits", len(who.traits) <= limits.TRAITS)
    _check_names([who.name, *who.traits, *who.specialties, *sheet.specialties(who)])
    for name, trait in who.traits.items():
        _require(name, who.forfeited(name) <= trait.lost and who.free(name) >= 0)
        _require(name, _within([trait.rating, trait.lost], limits.RATING))
    _require("its Hunger", _within([who.hunger], limits.HUNGER))
    _require("its Blood Potency", _within([who.blood_potency, who.lesson], limits.RATING))
    _require("its Willpower", _within([who.willpower or 0], 2 * limits.RATING))
    _require("its debts", _within([who.owed], sum(sheet.free_backgrounds(who).values())))


def _check_extras(who: Character) -> None:
    lists: tuple[Collection[str], ...] = (
        who.conditions,
        who.tricks,
        who.complex_actions,
        who.counters,
        who.saved_rolls,
    )
    _require("a list's length", max(map(len, (*lists, sheet.specialties(who)))) <= limits.OTHERS)
    _require("its rewards", len(who.unclaimed) <= limits.OTHERS + limits.PROJECTS)
    _check_names([*(name for names in lists for name in names), *(p.name for p in who.unclaimed)])
    _require("a reward", _within([prize.dots - 1 for prize in who.unclaimed], MOST_SCOPE - 1))
    for c in who.conditions.values():
        _require(
            "a Condition", _within([c.complication, c.enhancement, abs(c.dice)], limits.RATING)
        )
    for trick in who.tricks.values():
        _check_names([trick.skill])
        _require("a Stunt", len(trick.stunt) <= limits.STUNT)
        _require(
            "a Trick", _within([trick.cost, trick.dice, trick.target, trick.scale], limits.RATING)
        )
    for action in who.complex_actions.values():
        to_go = action.milestones - action.reached - 1
        _require(
            "a complex action", _within([to_go, action.reached, action.attempts], limits.OTHERS)
        )
    for counter in who.counters.values():
        _require(
            "a counter", 0 <= counter.value <= (counter.most or _MOST_COUNTED) <= _MOST_COUNTED
        )
    for roll in who.saved_rolls.values():
        check_roll(roll)


def _check_project(game: Game, project: Project) -> None:
    terms, reward = project.terms, project.terms.reward
    _check_names([terms.name, reward.trait if reward else None, *terms.sources, *terms.memoriam])
    _check_pool(project.pool)
    _require("a project's pool", project.pool == project.pool.core())
    _require("a project's number", 1 <= project.number <= game.projects_begun)
    _require("a Scope", 1 <= terms.scope <= MOST_SCOPE)
    _require("a countdown", project.is_open <= project.remaining <= INCREMENTS)
    _require("a project's pace", 0 <= project.carried < project.increment <= _MOST_COUNTED)
    dots = [*project.staked.values(), *terms.memoriam.values()]
    dots += [n for n in (*terms.sources.values(), reward.to if reward else None) if n is not None]
    _require("a project's dots", _within([number - 1 for number in dots], limits.RATING - 1))
    _require("a Memoriam", sum(terms.memoriam.values()) < INCREMENTS)
    _require("a Launch", _within([project.required, project.failures], _MOST_COUNTED))
    backed = project.critical or project.stake > 0
    _require("a stake", backed or project.state not in ("running", "unstaked"))


def _check_pool(pool: Pool) -> None:
    _check_names([*pool.traits, *pool.conditions, pool.specialty, pool.trick])
    numbers = [pool.dice or 0, pool.boons, pool.helpers, pool.spend, len(pool.traits)]
    numbers += [pool.enhancement, pool.complication, pool.scale, abs(pool.modifier)]
    _require("a pool", _within(numbers, limits.TRAITS) and pool.again in (None, 8, 9, 10, 11))
    _require("a pool", not (pool.rerolls or pool.ratings) and pool.consolation is None)


def _is_house_legal(rules: HouseRules) -> bool:
    return all(getattr(rules, r.field) in r.settings.values() for r in house.HOUSE_RULES.values())


def _check_names(names: Iterable[str | None]) -> None:
    _require(
        "a name",
        all(name is None or 0 < len(name.strip()) <= len(name) <= limits.NAME for name in names),
    )


def _within(numbers: Iterable[int], most: int) -> bool:
    return all(0 <= number <= most for number in numbers)


def _require(what: str, holds: bool) -> None:
    if not holds:
        raise RefusedError(f"That backup has been altered: something is wrong with {what}.")
