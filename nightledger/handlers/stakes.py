"""`stake`, `lose`, `restore`, `penalty` and `claim`."""

from grammar import commands
from nightledger import questions, telling
from nightledger.handlers.registry import handles
from nightledger.reading import things, traits
from nightledger.reading.names import spelled
from nightledger.turn import Turn
from nightledger.views import facts, projects, steps
from rules import limits, sheet
from rules.errors import RefusedError
from rules.projects import ending, launch, loss, stake
from rules.words import count, shares

_COMMON_REWARDS = ("Haven", "Resources", "Allies", "Contacts", "Herd", "Influence")


@handles(changes=True)
def name_stake(turn: Turn, command: commands.Stake) -> None:
    # A project that waits for its stake comes before one whose stake could still be moved.
    waiting = command.project is None and any(p.state == "unstaked" for p in turn.who.projects)
    project = things.project(
        turn, command.project, lambda p: p.state == "unstaked" if waiting else p.stake_movable
    )
    stake.check_can_be_named(project)
    if not command.shares:
        project.staked = {}
        choices = map(projects.listing, projects.stake_choices(turn.who, project))
        questions.clause(f"Stake {count(project.required, 'dot')} of what?", "", choices)
    named = traits.shares(turn, command.shares)
    stake.name(turn.game, turn.who, project, named)
    turn.say(projects.title(project))
    turn.show([*projects.stake(turn, project), projects.progress(project)])
    _say_spared(turn, named, project.staked)
    turn.record(f"Staked {shares(project.staked)} on {project.name}.")
    telling.about(turn, project)


@handles(changes=True)
def lose(turn: Turn, command: commands.Lose) -> None:
    who = turn.who
    if who.owed and not command.shares:
        prompt = f"You owe {count(who.owed, 'dot')}. Lose which?"
        questions.clause(prompt, "", map(spelled, sheet.free_backgrounds(who)))
    named = traits.shares(turn, command.shares)
    paid = loss.pay(turn.game, who, named)
    turn.say(f"Lost: {shares(paid)}")
    _say_spared(turn, named, paid)
    turn.say(f"You still owe {count(who.owed, 'dot')}." if who.owed else "Nothing more is owed.")
    turn.record(f"Lost {shares(paid)}.")
    if who.owed:
        steps.for_debts(turn)


@handles(changes=True)
def restore(turn: Turn, command: commands.Restore) -> None:
    restored = loss.restore(turn.who, traits.shares(turn, command.shares))
    turn.say(f"Restored: {shares(restored)}")
    if not command.shares and any(project.penalties for project in turn.who.projects):
        turn.say("A penalty dot returns when its project completes.")
    turn.record(f"Won back {shares(restored)}.")


@handles(changes=True)
def penalty(turn: Turn, command: commands.Penalty) -> None:
    game, who, share = turn.game, turn.who, command.share
    project = things.project(turn, command.project, lambda each: each.penalty_offered)
    launch.check_penalty(project)
    if share is None:
        if command.flaw:
            questions.clause("What is the new Flaw called?", "", ["Enemy", "Adversary", "Debt"])
        prompt = "Which penalty: a Background dot until the project completes, or a Flaw?"
        questions.clause(prompt, "", [*map(spelled, sheet.free_backgrounds(who)), "flaw"])
    if command.flaw:
        name = traits.trait(turn, share.name, fits=lambda kind: kind == "flaw")
        launch.take_flaw(game, who, project, name, 1 if share.dots is None else share.dots)
        turn.say(f"Flaw: {name} {who.rating(name)}")
        turn.record(f"The failure of {project.name} brought a Flaw: {name}.")
    else:
        name = traits.dotted(turn, share.name)
        if share.dots not in (None, 1):
            raise RefusedError(f"The penalty is one dot. Type: penalty {name}")
        launch.forfeit_dot(game, who, project, name)
        turn.say(f"1 dot of {name} is lost until {project.name} completes.")
        turn.record(f"The failure of {project.name} cost a dot of {name}.")
    telling.about(turn, project)


@handles(changes=True)
def claim(turn: Turn, command: commands.Claim) -> None:
    who = turn.who
    if not who.unclaimed:
        raise RefusedError("There is nothing to claim. A completed project leaves its dots here.")
    prizes = {prize.project: prize for prize in who.unclaimed}
    names = {number: prize.name for number, prize in prizes.items()}
    prize = prizes[things.pick(turn, "completed project", command.project, names)]
    if command.share is None:
        prompt = f"Which Background or Merit gets {count(prize.dots, 'dot')}?"
        questions.clause(prompt, "", likely_rewards(turn, prize.dots))
    name = traits.dotted(turn, command.share.name)
    dots = ending.claim(turn.game, who, prize, name, command.share.dots)
    turn.say(f"{name} {who.rating(name) - dots} → {who.rating(name)}, from {prize.name}")
    turn.record(f"{prize.name} brought {name} to {who.rating(name)}.")
    closed = turn.book.closed(turn.seat_number)
    if project := next((each for each in closed if each.number == prize.project), None):
        turn.reply.facts["project"] = facts.project(project)
    steps.for_debts(turn)


def _say_spared(turn: Turn, named: stake.Sources, taken: dict[str, int]) -> None:
    if spared := [name for name in named if name not in taken]:
        turn.say(f"Not needed: {', '.join(spared)}. To split the dots, give a number for each.")


def likely_rewards(turn: Turn, dots: int) -> list[str]:
    game, who = turn.game, turn.who
    own = [name for name in who.traits if game.kind(who, name) in ("background", "merit")]
    names = dict.fromkeys([*own, *_COMMON_REWARDS] if turn.message.private else _COMMON_REWARDS)
    return [spelled(name) for name in names if who.rating(name) + dots <= limits.RATING][:8]
