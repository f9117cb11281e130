"""Commands that end in a verdict."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from sawa_lab import signals
from sawa_lab.cli.common import EXPECTATION_FAILED, Data, GameName, Json, pairs, prints_aside
from sawa_lab.errors import InputError
from sawa_lab.outputs import check_file

Bot = Annotated[str, typer.Option(metavar="B")]
Jobs = Annotated[int, typer.Option(metavar="J", help="Processes. Default: all cores.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write an HTML report.")]
Changes = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="As in `tweak`.")
]


def worth(
    table: Annotated[str, typer.Argument(help="Such as artifacts.")],
    game: GameName = "song",
    error: Annotated[float, typer.Option(metavar="E", help="Stop there; 0.02 is 2 points.")] = 0.02,
    margin: Annotated[float, typer.Option(metavar="M", help="Less is negligible.")] = 0.03,
    bot: Bot = "casual",
    jobs: Jobs = -1,
    changes: Changes = None,
    report: Report = None,
    as_json: Json = False,
    data: Data = None,
) -> None:
    """Say what each item adds to the chance of winning."""
    from sawa_lab.answers.worth import worth as measure

    def ask(design: Any) -> Any:
        shown = sys.stderr.isatty()
        return measure(design, table, bot, error=error, margin=margin, jobs=jobs, progress=shown)

    _answer(ask, game, data, changes, f"what its {table} are worth", report, as_json)


def balance(
    game: Annotated[str, typer.Argument()] = "song",
    against: Annotated[
        str | None, typer.Option(metavar="REV", help="Say what moved since a git revision.")
    ] = None,
    jobs: Jobs = -1,
    changes: Changes = None,
    report: Report = None,
    as_json: Json = False,
    data: Data = None,
) -> None:
    """Check the game's goals. Exit with 1 if one is missed."""
    from sawa_lab.answers.balance import check_goals

    def ask(design: Any) -> Any:
        return check_goals(design, against=against, jobs=jobs, progress=sys.stderr.isatty())

    if _answer(ask, game, data, changes, "its balance", report, as_json).missed:
        raise typer.Exit(EXPECTATION_FAILED)


def builds(
    game: Annotated[str, typer.Argument()] = "song",
    minutes: Annotated[float, typer.Option(metavar="M", help="To search for.")] = 3,
    rival: Annotated[str | None, typer.Option(metavar="ID", help="Default: the last.")] = None,
    bot: Bot = "casual",
    jobs: Jobs = -1,
    changes: Changes = None,
    report: Report = None,
    as_json: Json = False,
    data: Data = None,
) -> None:
    """Search for the strongest builds, and for exploits."""
    from sawa_lab.song.builds.searching import builds as search

    def ask(design: Any) -> Any:
        return search(design, bot, minutes=minutes, rival=rival, jobs=jobs)

    _answer(ask, game, data, changes, "its strongest builds", report, as_json)


def _answer(
    ask: Callable[[Any], Any],
    game: str,
    data: Path | None,
    changes: list[str] | None,
    subject: str,
    report: Path | None,
    as_json: bool,
) -> Any:
    from sawa_core.kit.runaway import RunawayError
    from sawa_lab.answers.report import write_report
    from sawa_lab.design import load

    if report:
        check_file(report)
        if report.suffix.lower() not in (".html", ".htm"):
            raise InputError(f"--report: {report} names another kind of file. End it in .html.")
    with signals.interruptible(), prints_aside():
        design = load(game, data).tweak(pairs(changes, "--set"))
        try:
            found = ask(design)
        except RunawayError as error:
            raise InputError(f"{design.game.folder or design.folder}: {error}") from None
    with signals.held():
        try:
            print(json.dumps(found.summary()) if as_json else found.conclusion)
        finally:
            if report:
                write_report(report, design, subject, found)
    if signals.interrupts:
        raise typer.Exit(128 + signals.interrupts[0])
    return found
