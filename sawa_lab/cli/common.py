"""What commands share: exit statuses and options."""

import os
from pathlib import Path
from typing import Annotated, Final

import typer

EXPECTATION_FAILED: Final = 1
BAD_INPUT: Final = 2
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
