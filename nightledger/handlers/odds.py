"""`odds` and `advise`."""

from msgspec.structs import replace

import grammar
from grammar import commands
from nightledger.handlers import project_rolls, rolls
from nightledger.handlers.registry import handles
from nightledger.reading import pools
from nightledger.reading.names import names_in
from nightledger.reply import bold
from nightledger.turn import Turn
from nightledger.views import advice, dice, facts, projects, steps
from nightledger.views import odds as odds_view
from rules import open_roll, sheet
from rules.errors import RefusedError
from rules.intents import Check, Goal, Intent, Launch
from rules.odds.projects import prospects
from rules.odds.roll import odds_of
from rules.words import count, shares


@handles()
def odds(turn: Turn, command: commands.Odds) -> None:
    intent = _intent(turn, command)
    _keep_answers(turn, intent)
    plan = open_roll.plan(turn.game, turn.who, intent)
    chances = odds_of(plan)
    turn.reply.facts["odds"] = facts.odds(chances)
    turn.say(bold(f"Odds · {count(plan.hand.total, 'die')} vs {dice.against(plan)}"))
    turn.show(dice.pool_lines(plan) + odds_view.outcomes(chances))
    if isinstance(intent, Launch):
        turn.show(odds_view.stakes(turn.who, intent.terms, chances))
    elif not isinstance(intent, Check):
        project = turn.who.project(intent.project)
        turn.reply.facts["project"] = facts.project(project)
        if isinstance(intent, Goal):
            turn.show(odds_view.goal(turn.who, project, chances))
            turn.offer("Rush or wait?", projects.command(turn, "advise", project))
        else:
            agreed = replace(project.terms, sources=intent.sources or project.terms.sources)
            turn.show(odds_view.stakes(turn.who, agreed, chances))
    typed = grammar.uncommented(turn.script.lines[turn.at])[len("odds") :].lstrip(" ,:")
    turn.offer(
        "Roll it", typed if grammar.opens_with_command(typed, names_in(turn)) else f"roll {typed}"
    )
    if isinstance(intent, Goal):
        steps.for_waiting(turn)


@handles()
def advise(turn: Turn, command: commands.Advise) -> None:
    intent = project_rolls.read_goal(turn, command)
    if intent.pool.spend or intent.pool.trick or command.pool.rolled:
        raise RefusedError("Advice is about roll after roll, so leave out spends and faces.")
    _keep_answers(turn, intent)
    who = replace(turn.who, lesson=0)
    project, plan = who.project(intent.project), open_roll.plan(turn.game, who, intent)
    outlook = prospects(who, project, plan)
    turn.reply.facts |= {"project": facts.project(project), "odds": facts.odds(odds_of(plan))}
    turn.reply.facts["advice"] = advice.as_facts(outlook)
    turn.show(advice.recommendation(project, outlook))
    turn.reply.files.append(advice.chart(project, plan, outlook))
    if wait := advice.wait_command(project, outlook):
        turn.offer(wait.capitalize(), wait)
    steps.for_project(turn, project)


def _intent(turn: Turn, command: commands.Odds) -> Intent:
    of = command.of
    if of is None:
        raise RefusedError("The odds of what? Try: odds roll 6 diff 3, or: odds goal")
    if not isinstance(of, commands.Total) and of.pool.rolled:
        raise RefusedError("Odds are for dice not yet rolled. Leave out “rolled”.")
    match of:
        case commands.Launch():
            return project_rolls.read_launch(turn, of)
        case commands.Relaunch():
            return project_rolls.read_relaunch(turn, of)
        case commands.Restart():
            return project_rolls.read_restart(turn, of)
        case commands.Goal():
            return project_rolls.read_goal(turn, of)
        case commands.Again() if isinstance(check := rolls.repeated(turn, of), Check):
            return pools.rated(turn, check, turn.game)
        case commands.Roll() if isinstance(check := pools.read_roll(turn, of), Check):
            return pools.rated(turn, check, turn.game)
    raise RefusedError("A total neither wins nor fails, so it has no odds.")


def _keep_answers(turn: Turn, intent: Intent) -> None:
    """Saves the ratings that were asked for, so that the roll itself need not ask again."""
    asked = {
        n: d for n, d in intent.pool.ratings.items() if f"{turn.at}:{n}" in turn.script.answers
    }
    if asked.keys() - turn.who.traits.keys():
        turn.begin_change()
        saved = sheet.rate_new(turn.who, asked)
        turn.say(f"Saved: {shares(saved)}")
