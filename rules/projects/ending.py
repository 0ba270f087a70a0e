"""How a project ends, and its reward."""

from typing import Literal

from rules import limits, sheet
from rules.character import Character, Unclaimed
from rules.errors import RefusedError
from rules.events import Ended
from rules.game import Game
from rules.intents import Reward
from rules.projects import terms
from rules.projects.project import Project
from rules.words import count


def end(
    who: Character, project: Project, how: Literal["completed", "collapsed", "abandoned"]
) -> Ended:
    """Frees the stake. A penalty dot is now an ordinary lost dot."""
    ended = Ended(project, project.staked)
    project.state, project.staked, project.penalties = how, {}, []
    project.stake_movable = project.penalty_offered = False
    who.projects.remove(project)
    return ended


def complete(who: Character, project: Project) -> Ended:
    penalties = project.penalties
    ended = end(who, project, "completed")
    project.carried = 0
    for trait in penalties:
        who.traits[trait].lost -= 1
    ended.returned = penalties

    reward, scope = project.terms.reward, project.terms.scope
    ended.unclaimed = scope
    if reward and (reward.trait in who.traits or len(who.traits) < limits.TRAITS):
        won = terms.rating_won(who, reward, scope)
        ended.raised = who.rating(reward.trait), min(won, limits.RATING)
        ended.unclaimed = max(0, won - limits.RATING)
        sheet.rate(who, reward.trait, ended.raised[1])
    if ended.unclaimed:
        who.unclaimed.append(Unclaimed(project.number, project.name, ended.unclaimed))
    return ended


def claim(game: Game, who: Character, prize: Unclaimed, trait: str, dots: int | None) -> int:
    """Puts waiting dots on the sheet, and returns how many."""
    dots = prize.dots if dots is None else dots
    if not 1 <= dots <= prize.dots:
        raise RefusedError(f"{prize.name} has {count(prize.dots, 'dot')} to claim.")
    terms.check_reward(game, who, Reward(trait), dots)
    sheet.rate(who, trait, who.rating(trait) + dots)
    prize.dots -= dots
    if not prize.dots:
        who.unclaimed.remove(prize)
    return dots
