"""What commands share: exit statuses and options."""

import os
import sys
import tomllib
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path
from typing import Annotated, Any, Final

import typer

from sawa_lab.errors import InputError

EXPECTATION_FAILED: Final = 1
INTERRUPTED: Final = 130
# run.py sets this, since `sawa` is not on the path of someone who uses that.
PROGRAM: Final = os.environ.get("SAWA_PROGRAM", "sawa")

GameName = Annotated[str, typer.Option(metavar="GAME")]
Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Content folder. Default: the nearest workspace's."),
]
Port = Annotated[
    int | None, typer.Option(min=1, max=65535, metavar="N", help="Default: the first free one.")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the address.")]
Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
With = Annotated[
    list[str] | None,
    typer.Option("--with", metavar="KEY=VALUE", help="An option of the game's, as boss=widow."),
]


def prints_aside() -> AbstractContextManager[object]:
    """What a designer's code prints goes to standard error, and so stays out of any JSON."""
    return redirect_stdout(sys.stderr)


def pairs(settings: list[str] | None, flag: str) -> dict[str, Any]:
    """Each is `KEY=VALUE`, where the value is as in TOML, or else is text."""
    found = {}
    for setting in settings or ():
        key, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise InputError(f"{flag}: {setting!r} has no value. Write it as KEY=VALUE.")
        try:
            found[key] = tomllib.loads(f"value = {value}")["value"]
        except (ValueError, RecursionError):
            found[key] = value
    return found
