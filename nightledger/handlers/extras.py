"""Tricks, Conditions and complex actions."""

from collections.abc import Collection

from grammar import commands, quote
from nightledger import questions, telling
from nightledger.handlers.registry import handles
from nightledger.reading import things, traits
from nightledger.reading.names import new_name, spelled
from nightledger.reply import code
from nightledger.turn import Turn
from nightledger.views import sheet
from rules import complex_actions, conditions, tricks
from rules.character import Condition, Trick
from rules.errors import RefusedError


@handles(changes=True)
def add_trick(turn: Turn, command: commands.AddTrick) -> None:
    who = turn.who
    name = new_name(turn, command.title, who.tricks)
    skill = traits.trait(turn, command.skill) if command.skill else None
    if skill and skill not in who.traits and turn.game.kind(who, skill) == "custom":
        raise RefusedError(f"{quote(skill)} is no Skill of yours. Add it: set skill {skill} 1")
    trick = Trick(skill, command.cost, command.dice, command.target, command.scale, command.stunt)
    tricks.add(who, name, trick)
    turn.say(f"Trick · {sheet.trick(name, trick)}")
    turn.say("Use it in a pool with ", code(f"+{spelled(name)}"))


@handles(changes=True)
def add_condition(turn: Turn, command: commands.AddCondition) -> None:
    name = new_name(turn, command.title, turn.who.conditions)
    condition = Condition(command.complication, command.enhancement, command.dice)
    conditions.add(turn.who, name, condition)
    turn.say(f"Condition · {sheet.condition(name, condition)}")
    turn.say("When it bears on a roll: ", code(f"+{spelled(name)}"))
    turn.record(f"Gained a Condition: {name}.")


@handles(changes=True)
def setback(turn: Turn, command: commands.Setback) -> None:
    hindering = [name for name, each in turn.who.conditions.items() if not each.only_helps]
    name = _condition(turn, command.condition, hindering)
    telling.tell(turn, conditions.setback(turn.game, turn.who, name))
    turn.record(f"{name} caused a setback.")


@handles(changes=True)
def resolve(turn: Turn, command: commands.Resolve) -> None:
    name = _condition(turn, command.condition)
    del turn.who.conditions[name]
    turn.say(f"{name} is resolved.")
    turn.record(f"{name} was resolved.")


@handles(changes=True)
def add_complex(turn: Turn, command: commands.AddComplex) -> None:
    name = new_name(turn, command.title, turn.who.complex_actions)
    if command.milestones is None:
        questions.clause("How many milestones has it?", "milestones", "12345")
    if command.attempts is None:
        questions.clause("And how many attempts?", "attempts", "123456")
    complex_actions.begin(turn.who, name, command.milestones, command.attempts)
    turn.say(sheet.complex_action(turn.who, name))
    turn.say("To attempt it: ", code(f"roll 6 diff 2 for {spelled(name)}"))
    turn.record(f"Set about {name}.")


@handles(changes=True)
def extend(turn: Turn, command: commands.Extend) -> None:
    actions = turn.who.complex_actions
    stalled = [name for name, action in actions.items() if not action.attempts]
    among = stalled if stalled and command.action is None else actions
    example = 'complex "Vault" milestones 3 attempts 4'
    name = things.thing(turn, "complex action", command.action, among, example)
    telling.tell(turn, complex_actions.extend(turn.game, turn.who, name))
    turn.say(sheet.complex_action(turn.who, name))


def _condition(turn: Turn, ref: commands.Ref | None, likely: Collection[str] = ()) -> str:
    among = likely if likely and ref is None else turn.who.conditions
    return things.thing(turn, "Condition", ref, among, "condition Guilty")
