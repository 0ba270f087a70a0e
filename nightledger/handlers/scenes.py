"""`momentum`, `new scene` and `new session`."""

from grammar import commands
from nightledger import telling
from nightledger.handlers.registry import handles
from nightledger.turn import Turn
from nightledger.views import steps, text
from rules import momentum


@handles()
def show_momentum(turn: Turn, command: commands.ShowMomentum) -> None:
    turn.say(text.momentum_line(turn.game))
    turn.say(f"Up to {momentum.spendable(turn.game)} can go on your next roll.")
    steps.for_open_roll(turn)


@handles(changes=True)
def change_momentum(turn: Turn, command: commands.ChangeMomentum) -> None:
    before = turn.game.momentum
    momentum.set_to(turn.game, command.amount + (before if command.relative else 0))
    turn.say(f"{text.momentum_line(turn.game)} (was {before})")


@handles(changes=True)
def new_scene(turn: Turn, command: commands.NewScene) -> None:
    game = turn.game
    telling.tell(turn, momentum.new_scene(game, command.title, session=command.session))
    session = f"Session {game.session} · " if command.session else ""
    turn.book.write(turn.entry("scene", session + text.scene_line(game)), undoable=True)
