"""Commands that check and change content."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from sawa_lab import signals
from sawa_lab.cli.common import (
    Data,
    GameName,
    Json,
    prints_aside,
)
from sawa_lab.hosts.ending import BAD_INPUT
from sawa_lab.outputs import check_file

Table = Annotated[str, typer.Argument(metavar="TABLE", help="Such as instruments, or rules.")]
Sheet = Annotated[
    Path, typer.Argument(metavar="FILE", help="A .csv or .xlsx file, or .ods to import.")
]


def check(
    game: Annotated[str | None, typer.Argument(help="Default: each that has content.")] = None,
    as_json: Json = False,
    data: Data = None,
) -> None:
    """List every mistake in a game's content and rules. It also warns of what looks unmeant."""
    from sawa_lab.content import checking
    from sawa_lab.finding.registry import game_names
    from sawa_lab.workspace import data_folder, games_folder

    homes = data_folder(data), games_folder(data_folder(data))
    present = [name for name in game_names(data) if any((home / name).is_dir() for home in homes)]
    with prints_aside():
        names = [game] if game else present or ["song"]
        reports = [checking.check(name, data) for name in names]
    if as_json:
        kinds = ("errors", "warnings")
        # A file that games share, such as bots.toml, is in the report of each.
        lines = {k: {line: k for each in reports for line in getattr(each, k)} for k in kinds}
        print(json.dumps({kind: list(found) for kind, found in lines.items()}))
    else:
        print(*reports, sep="\n", file=sys.stdout if all(reports) else sys.stderr)
    raise typer.Exit(0 if all(reports) else BAD_INPUT)


def schema(game: Annotated[str, typer.Argument()] = "song", data: Data = None) -> None:
    """Print the JSON Schema of the content files."""
    from sawa_lab.content.shapes import json_schema
    from sawa_lab.finding.registry import game_named

    with prints_aside():
        found = game_named(game, data)
    print(json.dumps(json_schema(found), separators=(",", ":")))


def export_sheet(table: Table, file: Sheet, game: GameName = "song", data: Data = None) -> None:
    """Write a table of the content to a spreadsheet."""
    from sawa_lab.design import load
    from sawa_lab.sheets import exchange

    check_file(file.expanduser())
    design = load(game, data)
    with signals.held():
        written = exchange.export_sheet(table, file, design)
        print(f"Wrote {written}, from {design.folder}.", flush=True)


def import_sheet(
    table: Table,
    file: Sheet,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the changes.")] = False,
    game: GameName = "song",
    data: Data = None,
) -> None:
    """Save a spreadsheet's changes to the content: all of them, or none."""
    from sawa_lab.design import load
    from sawa_lab.sheets import exchange

    design = load(game, data)
    with signals.held():
        print(exchange.import_sheet(table, file, design, dry_run=dry_run), flush=True)
