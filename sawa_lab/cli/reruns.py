"""Commands that run a scenario or a replay from its file."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from sawa_lab.cli.common import (
    EXPECTATION_FAILED,
    Data,
    Json,
)
from sawa_lab.errors import InputError
from sawa_lab.hosts.ending import BAD_INPUT


def scenario(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")],
    as_json: Json = False,
    data: Data = None,
) -> None:
    """Run scenario files and check what they expect."""
    from sawa_lab.design import load
    from sawa_lab.song.report import describe_verdict
    from sawa_lab.song.scenarios import check_scenario

    song, status = load("song", data).content, 0
    for path in files:
        try:
            verdict = check_scenario(path, song)
        except InputError as error:
            print(error, file=sys.stderr)
            status = BAD_INPUT
            continue
        if as_json:
            print(json.dumps({"file": str(path), **verdict.outcome}))
            for miss in verdict.misses:
                print(f"{path}: {miss}", file=sys.stderr)
        else:
            print(describe_verdict(path, verdict))
        if verdict.misses:
            status = max(status, EXPECTATION_FAILED)
    raise typer.Exit(status)


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    current: Annotated[
        bool, typer.Option("--current", help="Use today's content, not what it recorded.")
    ] = False,
    data: Data = None,
) -> None:
    """Run a recording again, and say whether it ends the same."""
    from sawa_core.kit.runaway import RunawayError
    from sawa_lab.design import load
    from sawa_lab.replays import open_replay

    recording = open_replay(file, data=data)
    game = recording.design.game
    if current:
        recording = recording.on(load(game.name, data))
    try:
        ending, differences = recording.review()
    except RunawayError as error:
        raise InputError(f"{file}: {error}") from None
    print(f"{file}: ends {'differently' if differences else 'the same'}: {ending}")
    if differences and recording.rules_version != game.rules_version:
        differences.append(
            f"It was recorded on rules {recording.rules_version}, not {game.rules_version}."
        )
    for line in differences:
        print(f"  {line}")
    raise typer.Exit(EXPECTATION_FAILED if differences else 0)
