"""The game. A rule changes the game it is given, returns what happened, or raises `RefusedError`.

There is no I/O, clock or global randomness here. After a refusal the caller drops its copy.
"""
