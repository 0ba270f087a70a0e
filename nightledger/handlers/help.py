"""`help` and `start`. The wording is in help.toml."""

import grammar
from grammar import commands
from nightledger import manual
from nightledger.handlers.registry import handles
from nightledger.reply import bold, code
from nightledger.turn import Turn, Valid
from rules.errors import RefusedError


@handles()
def show_help(turn: Turn, command: commands.Help) -> None:
    topic = manual.front_page() if command.topic is None else _topic(command.topic)
    turn.say(bold(topic.title))
    for text in topic.lines:
        turn.say(code(text[2:]) if text.startswith("> ") else text)
    for name in topic.see:
        turn.offer(name.title(), f"help {name}", Valid.ALWAYS)


@handles()
def welcome(turn: Turn, command: commands.Welcome) -> None:
    turn.say(bold("Welcome to Nightledger."))
    turn.say("I roll your dice, run your Projects")
    turn.say("and keep your Momentum. I ask for")
    turn.say("ratings as I need them. Try one:")
    for example in manual.FIRST_EXAMPLES:
        turn.offer(example, example, Valid.ALWAYS)


def _topic(typed: str) -> manual.Topic:
    key = grammar.fold(typed)
    topics = {word: topic for topic in manual.topics() for word in (topic.name, *topic.words)}
    first = key.split()[0]
    close = [key, first, *(word for word in topics if word.startswith(key))]
    close += grammar.nearest(first, topics)
    if found := next((topics[word] for word in close if word in topics), None):
        return found
    raise RefusedError(f"There is no help on {grammar.quote(typed)}. For the list: help topics")
