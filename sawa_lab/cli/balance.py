"""Commands of the balance lab."""

import json
import sys
from pathlib import Path
from typing import Annotated, Final

import typer

from sawa_lab import signals
from sawa_lab.cli.common import (
    INTERRUPTED,
    Data,
    Json,
    With,
    pairs,
    prints_aside,
)
from sawa_lab.errors import InputError
from sawa_lab.outputs import check_file

_OTHER_FORMATS: Final = (".toml", ".py", ".ipynb", ".json", ".md", ".xlsx", ".ods")


def simulate(
    runs: Annotated[int, typer.Option(metavar="N", help="How many whole runs.")],
    game: Annotated[str, typer.Argument()] = "song",
    bot: Annotated[str, typer.Option(metavar="B", help="Or one for each seat, as A,B.")] = "casual",
    seed: Annotated[int, typer.Option(metavar="S", help="The first run's.")] = 0,
    jobs: Annotated[int, typer.Option(metavar="J", help="Processes. Default: all cores.")] = -1,
    changes: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="As in `tweak`.")
    ] = None,
    options: With = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row a run.")] = None,
    as_json: Json = False,
    data: Data = None,
) -> None:
    """Have a bot play whole runs, and say how often it wins."""
    from sawa_core.kit.runaway import RunawayError
    from sawa_lab.balance import simulation
    from sawa_lab.balance.trials import trial_for
    from sawa_lab.design import load

    if csv:
        check_file(csv)
        if csv.suffix.lower() in _OTHER_FORMATS:
            raise InputError(f"--csv: {csv} names another kind of file. End its name in .csv.")
    with prints_aside():
        design = load(game, data).tweak(pairs(changes, "--set"))
        trial_for(design, what := pairs(options, "--with"))
    with signals.interruptible():
        try:
            with prints_aside():
                results = simulation.simulate(
                    design,
                    bot,
                    runs,
                    seed=seed,
                    jobs=jobs,
                    keep_rows=bool(csv),
                    progress=sys.stderr.isatty(),
                    **what,
                )
                said = json.dumps(results.summary()) if as_json else repr(results)
        except RunawayError as error:
            raise InputError(f"{design.game.folder or design.folder}: {error}") from None
        # If one of the two cannot be written, the other still is.
        with signals.held():
            try:
                print(said)
            finally:
                if csv:
                    results.to_csv(csv)
    raise typer.Exit(INTERRUPTED if results.interrupted else 0)


def compile_rules() -> None:
    """Compile the rules of Sawa's Song, for speed."""
    from sawa_lab.compiling.building import build

    print("Compiling the rules, unless that is done. It takes a minute or two.", file=sys.stderr)
    with signals.interruptible():
        print(f"The compiled rules are in {build()}. Python uses them from its next start.")


def rewards(
    marks: Annotated[int, typer.Option(metavar="M", help="Earned in the fight.")],
    as_json: Json = False,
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
