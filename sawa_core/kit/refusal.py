"""What a rule raises when a player asks for something that cannot be done."""


class RefusedError(Exception):
    """Its argument is the key of the text that says why."""
