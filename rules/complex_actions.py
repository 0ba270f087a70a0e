"""Complex actions: so many milestones, in so many attempts."""

from rules import limits, momentum
from rules.character import Character, ComplexAction
from rules.errors import RefusedError
from rules.events import Attempted, Event
from rules.game import Game
from rules.words import count

EXTENSION_COST = 1


def begin(who: Character, name: str, milestones: int, attempts: int) -> None:
    limits.within("Milestones", milestones, 1, limits.OTHERS)
    limits.within("Attempts", attempts, 1, limits.OTHERS)
    if name in who.complex_actions:
        raise RefusedError(f"{name} is already under way. To drop it: unset {name}")
    limits.room_for("complex actions", who.complex_actions)
    who.complex_actions[limits.short(name)] = ComplexAction(milestones, attempts)


def check_attempt(who: Character, name: str) -> None:
    if not who.complex_actions[name].attempts:
        raise RefusedError(f"{name} has no attempts left. For 1 Momentum: extend {name}")


def attempt(who: Character, name: str, *, won: bool) -> Attempted:
    action = who.complex_actions[name]
    action.attempts -= 1
    action.reached += won
    if action.reached == action.milestones:
        del who.complex_actions[name]
    return Attempted(name, action.reached, action.milestones, action.attempts)


def extend(game: Game, who: Character, name: str) -> list[Event]:
    action = who.complex_actions[name]
    if action.attempts:
        left = count(action.attempts, "attempt")
        raise RefusedError(f"Momentum buys an attempt once they run out. {name} has {left} left.")
    action.attempts = 1
    return [momentum.spend(game, EXTENSION_COST, f"another attempt at {name}")]
