"""Making a game's creator at a terminal. A password is never an argument: others can see those."""

import sys
from getpass import getpass

from sawa_lab import signals
from sawa_lab.errors import InputError
from sawa_lab.games import Game


def ask_and_make(game: Game, name: str) -> None:
    # Ending at once would leave the terminal without its echo.
    with signals.interruptible():
        if not sys.stdin.isatty():
            password = sys.stdin.readline().rstrip("\r\n")
        elif (password := getpass("Password: ")) != getpass("Again: "):
            raise InputError("creator: The two passwords differ. Run it again.")
        game.make_creator(name, password)
    print(f"{name} is the creator now, with that password.")
