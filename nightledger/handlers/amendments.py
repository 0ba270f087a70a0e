"""Changes to the open roll: a spend, a forgotten bonus, a reroll, a Consolation."""

import re

from msgspec.structs import replace

import grammar
from grammar import commands
from nightledger import questions, telling
from nightledger.handlers.registry import handles
from nightledger.reading import pools
from nightledger.reply import italic
from nightledger.turn import Turn
from rules import open_roll
from rules.dice import SYSTEMS
from rules.errors import RefusedError
from rules.events import Event
from rules.game import Game, OpenRoll
from rules.intents import Check, Intent, Launch, Pool
from rules.judging import ENHANCEMENT
from rules.vampire import willpower

_LESSON = re.compile(r"(an? )?(minor )?(\+ )?(1 )?enhancement( (\+ )?1)?|\+ 1")
_CONSOLATIONS = (ENHANCEMENT, "information", "a good impression", "a twist of fate")


@handles()
def amend(turn: Turn, command: commands.Amend) -> None:
    opened, typed = _opened(turn), command.pool
    if replace(typed, rolled=None) == commands.Pool():
        raise RefusedError("Faces go with their roll, as in: roll 3 rolled 8 7 2")
    if typed.willpower and "rerolls" in SYSTEMS[turn.game.system].options:
        if replace(typed, rolled=None, willpower=False) == commands.Pool():
            return reroll(turn, commands.Reroll((), typed.rolled))
    intent = opened.intent
    if isinstance(intent, Check):
        intent = pools.read_check(turn, typed, intent)
        last = turn.ledger.last_rolls.get(turn.seat_number)
        # After an undo, the open roll is not the one that `again` repeats.
        if isinstance(last, Check) and _grew_from(opened.intent.pool, last.pool):
            last.difficulty, last.opposing = intent.difficulty, intent.opposing
    else:
        pools.refuse_opposition(typed, "The project sets what its rolls are against.")
        intent = replace(intent, pool=pools.read(turn, typed, intent.pool, project=True))
    intent = pools.rated(turn, intent, opened.before, _earned(opened))
    return _replay(turn, opened, intent, typed.rolled)


@handles()
def ask_spend(turn: Turn, command: commands.AskSpend) -> None:
    most = open_roll.dice_for_sale(_opened(turn))
    if not most:
        raise RefusedError("No Momentum can be spent on this roll.")
    questions.clause("How much Momentum? Each buys a die.", "", map(str, range(1, most + 1)))


@handles()
def reroll(turn: Turn, command: commands.Reroll) -> None:
    opened = _opened(turn)
    intent, rolled = opened.intent, open_roll.verdict(opened)
    if rolled.plan.purpose == "check" and "rerolls" in rolled.plan.system.options:
        dice = willpower.choose_rerolls(rolled.plan.hand, rolled.throw, command.faces)
        pool = replace(intent.pool, rerolls=dice)
    elif command.faces and rolled.plan.purpose == "check":
        raise RefusedError(f"Willpower rerolls are not part of {rolled.plan.system.title} dice.")
    else:
        pool = pools.read(turn, commands.Pool(willpower=True), intent.pool, project=False)
    _replay(turn, opened, replace(intent, pool=pool), command.rolled)


@handles()
def consolation(turn: Turn, command: commands.Consolation) -> None:
    opened = _opened(turn)
    text = command.text or ""
    chosen = ENHANCEMENT if _LESSON.fullmatch(grammar.fold(grammar.uncommented(text))) else text
    game, events = open_roll.console(opened, chosen, pools.sides(turn, None))
    if not chosen:
        prompt = "What do you get in place of the failure's Momentum? Pick, or type your own."
        questions.clause(prompt, "", _CONSOLATIONS)
    pool = replace(opened.intent.pool, consolation=chosen)
    _settle(turn, opened, replace(opened.intent, pool=pool), game, events)


def _opened(turn: Turn) -> OpenRoll:
    turn.check_no_proposal()
    return open_roll.of(turn.game, turn.seat_number)


def _grew_from(pool: Pool, first: Pool) -> bool:
    return pool.dice == first.dice and pool.traits[: len(first.traits)] == first.traits


def _earned(opened: OpenRoll) -> dict[str, int]:
    intent = opened.intent
    if isinstance(intent, Check):
        return {}
    if isinstance(intent, Launch):
        return intent.terms.memoriam
    return opened.before.seat(opened.seat).character.project(intent.project).terms.memoriam


def _replay(turn: Turn, opened: OpenRoll, intent: Intent, faces: commands.Faces | None) -> None:
    _settle(turn, opened, intent, *open_roll.amend(opened, intent, pools.sides(turn, faces)))


def _settle(turn: Turn, opened: OpenRoll, intent: Intent, game: Game, events: list[Event]) -> None:
    spent_before = turn.spent
    if turn.game.momentum == opened.before.momentum:
        turn.say(italic("Same dice, judged afresh."))
    else:
        turn.say(italic(f"Same dice, judged afresh from Momentum {opened.before.momentum}."))
    turn.begin_change()
    turn.ledger.game = game
    telling.tell_roll(turn, intent, events, amended=True)
    # The table has already agreed to what this roll spent before.
    turn.spent = spent_before or intent.pool.spend != opened.intent.pool.spend
