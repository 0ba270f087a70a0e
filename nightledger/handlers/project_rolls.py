"""`launch`, `relaunch`, `restart` and `goal`."""

from msgspec.structs import replace

from grammar import commands
from nightledger.handlers import rolls
from nightledger.handlers.registry import handles
from nightledger.reading import pools, terms, things, traits
from nightledger.turn import Turn
from rules.errors import RefusedError
from rules.intents import Goal, Launch, Pool, Relaunch
from rules.projects import countdown, loss

_SCOPE_SETS_IT = "A Launch is against its Scope + 2."


@handles(changes=True)
def launch(turn: Turn, command: commands.Launch) -> None:
    rolls.play(turn, read_launch(turn, command), command.pool.rolled)


@handles(changes=True)
def relaunch(turn: Turn, command: commands.Relaunch) -> None:
    rolls.play(turn, read_relaunch(turn, command), command.pool.rolled)


@handles(changes=True)
def restart(turn: Turn, command: commands.Restart) -> None:
    rolls.play(turn, read_restart(turn, command), command.pool.rolled)


@handles(changes=True)
def goal(turn: Turn, command: commands.Goal) -> None:
    rolls.play(turn, read_goal(turn, command), command.pool.rolled)


def read_launch(turn: Turn, command: commands.Launch) -> Launch:
    loss.check_nothing_owed(turn.who)
    typed, details = command.pool, command.details
    pools.refuse_opposition(typed, _SCOPE_SETS_IT)
    if details.scope is None and not (details.reward and details.reward.to):
        typed, scope = pools.last_number(turn, typed, "Scope")
        details = replace(details, scope=scope)
    pool = pools.read(turn, typed, project=True)
    listed = traits.shares(turn, details.stakes) | traits.shares(turn, details.memoriam)
    if not typed.whole and any(turn.game.kind(turn.who, name) == "skill" for name in listed):
        raise RefusedError("A pool that follows a list needs “with” before it.")
    pools.require(pool, project=True)
    agreed = terms.read(turn, details, pool)
    return pools.rated(turn, Launch(pool, agreed), turn.game, agreed.memoriam)


def read_relaunch(turn: Turn, command: commands.Relaunch) -> Relaunch:
    loss.check_nothing_owed(turn.who)
    pools.refuse_opposition(command.pool, _SCOPE_SETS_IT)
    project = things.project(turn, command.project, lambda each: each.state == "failed")
    pool = pools.read(turn, command.pool, project.pool, project=True)
    intent = Relaunch(pool, project.number, terms.sources(turn, command.details, pool))
    return pools.rated(turn, intent, turn.game, project.terms.memoriam)


def read_restart(turn: Turn, command: commands.Restart) -> Launch:
    loss.check_nothing_owed(turn.who)
    pools.refuse_opposition(command.pool, _SCOPE_SETS_IT)
    project = things.stopped_project(turn, command.project)
    pool = _pool(turn, command.pool, project.pool)
    # A Background may have left the sheet since.
    sources = {t: dots for t, dots in project.terms.sources.items() if t in turn.who.traits}
    agreed = terms.read(turn, command.details, pool, replace(project.terms, sources=sources))
    return pools.rated(turn, Launch(pool, agreed), turn.game, agreed.memoriam)


def read_goal(turn: Turn, command: commands.Goal | commands.Advise) -> Goal:
    loss.check_nothing_owed(turn.who)
    pools.refuse_opposition(command.pool, "A Goal roll is against the increments left.")
    project = things.project(turn, command.project, lambda each: each.state == "running")
    countdown.check_running(project)
    intent = Goal(_pool(turn, command.pool, project.pool), project.number)
    return pools.rated(turn, intent, turn.game, project.terms.memoriam)


def _pool(turn: Turn, typed: commands.Pool, kept: Pool) -> Pool:
    pool = pools.read(turn, typed, kept, project=True)
    pools.require(pool, project=True)
    return pool
