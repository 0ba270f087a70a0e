"""Setting a project up: its Scope, name, reward and pace."""

from rules import limits
from rules.character import Character
from rules.errors import RefusedError
from rules.game import Game
from rules.intents import Pool, Reward, Terms
from rules.projects import memoriam, stake
from rules.projects.project import Project
from rules.projects.time import INCREMENTS
from rules.sheet import NEVER_STAKED

MOST_SCOPE = 10
_WORTH_A_PROJECT = 3


def check(game: Game, who: Character, terms: Terms) -> None:
    limits.within("Scope", terms.scope, 1, MOST_SCOPE)
    limits.room_for("open projects", game.projects, limits.PROJECTS)
    limits.room_for("unclaimed rewards", who.unclaimed)
    if terms.name:
        _check_name(game, terms.name)
    if terms.reward:
        check_reward(game, who, terms.reward, terms.scope)
    stake.check_sources(game, who, terms.sources)
    memoriam.check(game, who, terms)


def begin(game: Game, who: Character, terms: Terms, pool: Pool) -> Project:
    game.projects_begun += 1
    remaining = INCREMENTS - memoriam.head_start(terms)
    project = Project(game.projects_begun, terms, pool.core(), remaining=remaining)
    who.projects.append(project)
    return project


def adopt(game: Game, who: Character, terms: Terms, pool: Pool, left: int | None) -> Project:
    """Takes over a project that was launched at a paper table. With no stake, it was a critical."""
    check(game, who, terms)
    project = begin(game, who, terms, pool)
    if left is not None:
        project.remaining = limits.within("The increments left", left, 1, INCREMENTS)
    project.state = "running"
    project.critical = not (terms.sources or terms.memoriam)
    if terms.sources:
        project.required = sum(dots or 0 for dots in terms.sources.values())
        project.state = "unstaked"
        stake.name(game, who, project, terms.sources)
    return project


def rename(game: Game, project: Project, name: str) -> None:
    project.terms.name = None
    _check_name(game, name)
    project.terms.name = name


def set_reward(game: Game, who: Character, project: Project, reward: Reward) -> None:
    check_reward(game, who, reward, project.terms.scope)
    project.terms.reward = reward


def set_increment(project: Project, increment: int) -> None:
    project.terms.increment = increment
    project.carried = min(project.carried, increment - 1)


def check_reward(game: Game, who: Character, reward: Reward, scope: int) -> None:
    if (kind := game.kind(who, limits.short(reward.trait))) in NEVER_STAKED:
        raise RefusedError(
            f"A project wins Background or Merit dots, not {kind}s like {reward.trait}."
        )
    if not 1 <= rating_won(who, reward, scope) <= limits.RATING or reward.to == 0:
        raise RefusedError(f"{reward.trait} must end from 1 to {limits.RATING} dots.")


def rating_won(who: Character, reward: Reward, scope: int) -> int:
    rating = who.rating(reward.trait)
    return rating + scope if reward.to is None else max(rating, reward.to)


def is_needless(game: Game, who: Character, terms: Terms) -> bool:
    """Whether the reward is a Background that ends too low to need a project."""
    if terms.reward is None or game.kind(who, terms.reward.trait) != "background":
        return False
    return rating_won(who, terms.reward, terms.scope) < _WORTH_A_PROJECT


def _check_name(game: Game, name: str) -> None:
    folded = limits.short(name).casefold()
    if folded.removeprefix("project").strip(" #").isdigit():
        raise RefusedError("A project's name can't be a number: projects have those already.")
    if any(project.name.casefold() == folded for project in game.projects):
        raise RefusedError(f"An open project is already called {name}. Choose another name.")
