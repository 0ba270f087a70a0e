class RefusedError(Exception):
    """The rules or a limit forbid this. The text tells the player which, and the way on."""
