"""How much of a build a run gets, when it seeks nothing else."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from sawa_core.kit.bots import Bot
from sawa_core.song import Song
from sawa_core.song.bots.bot import begin_run, make_choices
from sawa_core.song.bots.builds import assume_win
from sawa_core.song.run.choices import Choice, with_ware
from sawa_core.song.run.state import Run, table_of
from sawa_lab.balance.estimates import Estimate, mean, wilson
from sawa_lab.song.builds.build import Build

_RUNS: Final = 200


class Reach(NamedTuple):
    band: Estimate  # The share of runs that get all its instruments.
    items: Estimate  # The share that get those and all its artifacts.
    held: Estimate  # How many of its instruments and artifacts a run gets.


def reach_of(song: Song, bot: Bot, build: Build, rival: str) -> Reach:
    """By the fight with `rival`, or else the last. Each fight is taken as won with one mark."""
    seeker, ends = replace(bot, choose=partial(_seek, build)), []
    start = max(song.classes, key=lambda name: _class_worth(song, build, name))
    marks = min(1, len(song.rules.marks_percent))
    for seed in range(_RUNS):
        run = begin_run(song, seed, seeker, start if song.rules.start == "class" else None)
        while run.fixture.rival != rival and len(run.bouts) + 1 < len(run.bracket):
            run = make_choices(song, assume_win(song, run, marks), seeker)
        ends.append({name for name in build.items if run.owns(name)})
    return Reach(
        wilson(sum(each >= {*build.instruments} for each in ends), _RUNS),
        wilson(sum(each >= {*build.items} for each in ends), _RUNS),
        mean(map(len, ends)),
    )


def _class_worth(song: Song, build: Build, name: str) -> int:
    start = song.classes[name]
    return len({*start.instruments, *start.artifacts} & {*build.items})


def _seek(build: Build, song: Song, run: Run, options: Sequence[Choice]) -> Choice:
    def held(state: Run) -> int:
        return sum(map(state.owns, build.items))

    def appeal(choice: Choice) -> float:
        verb, what, slot = choice
        if verb in ("take", "start"):
            gain = held(with_ware(song, run, what, slot)) - held(run)
            return gain or -1
        offers = run.spoils.offers if run.spoils else ()
        if verb == "fan":
            lacking = {
                table: sum(not run.owns(name) for name in getattr(build, table))
                for table in ("instruments", "artifacts")
            }
            kinds = [each.kind for each in offers if each.fan == what and each.kind != "shells"]
            return 2 + sum(lacking.get(table_of(kind), 0) for kind in kinds)
        if verb == "open":
            is_new = any(each.kind == what and each.stock is None for each in offers)
            return 1 + (what == "shells") / 2 if is_new else -1
        return -1 if verb == "sell" else 0

    return max(options, key=appeal)
