"""The `sawa` command. Each command imports what it needs, so that the rest start quickly."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated, Final

import typer

from sawa_lab.errors import InputError

EXPECTATION_FAILED: Final = 1
BAD_INPUT: Final = 2
INTERRUPTED: Final = 130
# run.py sets this, since `sawa` is not on the path of someone who uses that.
PROGRAM: Final = os.environ.get("SAWA_PROGRAM", "sawa")

app = typer.Typer(
    help="Sawa: design games in notebooks, and play them live.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Content folder. Default: the nearest workspace's."),
]
Port = Annotated[
    int | None, typer.Option(min=1, max=65535, metavar="N", help="Default: the first free one.")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the address.")]
Json = Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")]


@app.command()
def play(
    game: Annotated[str, typer.Argument()] = "song",
    seed: Annotated[int | None, typer.Option(metavar="N", help="Default: a random one.")] = None,
    rival: Annotated[
        str | None, typer.Option(metavar="ID", help="One fight instead of the whole game.")
    ] = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    data: Data = None,
) -> None:
    """Play a game in the browser, as an app on 127.0.0.1."""
    from sawa_lab.design import load
    from sawa_lab.song.matches import check_run, match

    design = load(game, data)
    if rival is None:
        check_run(design, seed, "play")
    else:
        match(design.content, rival, seed=seed or 0)
    options = {key: given for key, given in (("seed", seed), ("rival", rival)) if given is not None}

    from sawa_lab.hosts.voila_app import serve_game

    serve_game(design, options, port, open_browser=not no_browser)


@app.command()
def lab(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]")] = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    data: Data = None,
) -> None:
    """Open JupyterLab on a workspace, which is made if it is missing."""
    from sawa_lab import workspace
    from sawa_lab.hosts.jupyter_lab import serve_workspace

    content = workspace.data_folder(data).resolve() if data else None
    folder = folder or workspace.nearest_workspace() or workspace.DEFAULT_WORKSPACE
    if not workspace.is_workspace(folder):
        workspace.create_workspace(folder)
        print(f"Made a workspace in {folder}.")
    serve_workspace(folder.resolve(), content, port, open_browser=not no_browser)


@app.command()
def new(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Make a workspace: your own copy of the notebooks and the content."""
    from sawa_lab.workspace import create_workspace

    create_workspace(folder)
    print(f'Made a workspace. Open it with: {PROGRAM} lab "{folder}"')


@app.command()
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


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    current: Annotated[
        bool, typer.Option("--current", help="Use today's content, not what it recorded.")
    ] = False,
    data: Data = None,
) -> None:
    """Run a recorded fight again, and say whether it ends the same."""
    from sawa_core.song import RULES_VERSION
    from sawa_core.song.fight.runaway import RunawayError
    from sawa_core.song.outcome import outcome
    from sawa_lab.design import load
    from sawa_lab.song.replays import open_replay
    from sawa_lab.song.report import describe_outcome

    recording = open_replay(file)
    if current:
        recording = recording.on(load("song", data))
    try:
        differences, ending = recording.differences(), outcome(recording.fight())
    except RunawayError as error:
        raise InputError(f"{file}: {error}") from None
    print(
        f"{file}: ends {'differently' if differences else 'the same'}: {describe_outcome(ending)}"
    )
    if differences and recording.rules_version != RULES_VERSION:
        differences.append(
            f"It was recorded on rules {recording.rules_version}, not {RULES_VERSION}."
        )
    for line in differences:
        print(f"  {line}")
    raise typer.Exit(EXPECTATION_FAILED if differences else 0)


@app.command()
def simulate(
    runs: Annotated[int, typer.Option(metavar="N", help="How many whole runs.")],
    game: Annotated[str, typer.Argument()] = "song",
    bot: Annotated[str, typer.Option(metavar="B")] = "casual",
    seed: Annotated[int, typer.Option(metavar="S", help="The first run's.")] = 0,
    jobs: Annotated[int, typer.Option(metavar="J", help="Processes. Default: all cores.")] = -1,
    changes: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="As in `tweak`.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row a run.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
    data: Data = None,
) -> None:
    """Have a bot play whole runs, and say how often it wins."""
    from sawa_core.song.fight.runaway import RunawayError
    from sawa_lab.balance import simulation
    from sawa_lab.design import load
    from sawa_lab.edits import read_setting
    from sawa_lab.song.report import summarise_runs

    design = load(game, data).tweak(dict(map(read_setting, changes or ())))
    try:
        results = simulation.simulate(
            design,
            bot,
            runs,
            seed=seed,
            jobs=jobs,
            keep_rows=bool(csv),
            progress=sys.stderr.isatty(),
        )
    except RunawayError as error:
        raise InputError(f"{design.folder}: {error}") from None
    print(json.dumps(summarise_runs(results)) if as_json else results)
    if csv:
        results.to_csv(csv)
    raise typer.Exit(INTERRUPTED if results.interrupted else 0)


odds = typer.Typer(help="Exact chances.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(odds, name="odds")


@odds.command()
def rewards(
    marks: Annotated[int, typer.Option(metavar="M", help="Earned in the fight.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
    data: Data = None,
) -> None:
    """The chance that each type shows on a run's first reward screen."""
    from sawa_lab.design import load
    from sawa_lab.song.odds import reward_odds

    found = reward_odds(load("song", data), marks)
    if as_json:
        weights, shown = ({kind: float(each[n]) for kind, each in found.items()} for n in (0, 1))
        print(json.dumps({"marks": marks, "weights": weights, "shown": shown}))
        return
    print(f"{'type':<18}{'weight':>8}{'shown':>9}")
    for kind, (weight, chance) in found.items():
        print(f"{kind:<18}{float(weight):>8g}{float(chance):>9.1%}")


def main() -> None:
    # A title may hold characters that a Windows console's encoding lacks.
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")
    try:
        app(prog_name=PROGRAM)
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)
