"""Matches the words of a command to the things in a game, and asks where it cannot."""
