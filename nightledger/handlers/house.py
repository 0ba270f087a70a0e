"""`rules`, `rule` and `system`."""

from grammar import commands, fold, quote
from nightledger.handlers.registry import handles
from nightledger.reply import bold, code
from nightledger.turn import Turn
from rules import house
from rules.dice import SYSTEMS
from rules.errors import RefusedError
from rules.words import listed


@handles()
def show_rules(turn: Turn, command: commands.ShowRules) -> None:
    turn.say(bold("This game's rules"))
    turn.say(code(f"system {turn.game.system}"))
    turn.say(f"  The dice: {listed(SYSTEMS, 'or')}")
    for name, rule in house.HOUSE_RULES.items():
        turn.say(code(f"rule {name} {house.setting(turn.game, name)}"))
        turn.say(f"  {rule.meaning}: {listed(rule.settings, 'or')}")


@handles(changes=True)
def set_rule(turn: Turn, command: commands.SetRule) -> None:
    typed = fold(command.text)
    name = next((n for n in house.HOUSE_RULES if f"{typed} ".startswith(f"{fold(n)} ")), None)
    if name is None:
        known = listed(house.HOUSE_RULES)
        raise RefusedError(f"There is no rule {quote(command.text)}. The rules are {known}.")
    word = typed.removeprefix(fold(name)).strip()
    house.set_rule(turn.game, name, word)
    turn.say(f"{house.HOUSE_RULES[name].meaning}: {word}")


@handles(changes=True)
def set_system(turn: Turn, command: commands.SetSystem) -> None:
    name = fold(command.name).replace(" ", "")
    house.set_system(turn.game, name)
    turn.say(f"This game now rolls {SYSTEMS[name].title} dice.")
    turn.say("Your sheet and projects are kept.")
