"""Granting an item before a fight of a run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

from sawa_core.kit.bots import Bot
from sawa_core.song import Song
from sawa_core.song.bots.bot import begin_run, play_run
from sawa_core.song.bots.shopping import worth
from sawa_core.song.run.choices import with_ware
from sawa_core.song.run.state import Run, Upgrade, Ware
from sawa_core.song.run.upgrades import fitting_slots
from sawa_core.song.terms import PLAYS

Fork = Callable[[Sequence[str]], tuple[list[str], bool]]

TABLES: Final = ("artifacts", "instruments", "upgrades")


def granted(song: Song, run: Run, ware: Ware) -> Run | None:
    """In the place that a bot would give it. None if the run has it, or nothing that it fits."""
    slots: Sequence[int | None] = [None]
    if isinstance(ware, Upgrade):
        slots = fitting_slots(song, run, ware)
    elif ware in song.instruments and len(run.instruments) == len(PLAYS):
        slots = range(len(PLAYS))
    ways = [] if run.owns(ware) else [with_ware(song, run, ware, slot) for slot in slots]
    return max(ways, key=partial(worth, song), default=None)


@dataclass(frozen=True)
class BeforeAFight:
    table: str

    @property
    def at_once(self) -> int:
        """One instrument or upgrade would push out another."""
        return 5 if self.table == "artifacts" else 1

    def run(self, content: Song, bot: Bot, seed: int) -> tuple[bool, Sequence[Fork | None]]:
        fights = list(play_run(content, begin_run(content, seed, bot), bot, listening=False))
        forks = [partial(self._fork, content, bot, before) for before, _, _ in fights]
        end = fights[-1][2]
        return end.phase == "victory", [*forks, *[None] * (len(end.bracket) - len(forks))]

    def _fork(self, song: Song, bot: Bot, run: Run, names: Sequence[str]) -> tuple[list[str], bool]:
        taken: list[str] = []
        for name in names:
            if richer := granted(song, run, Upgrade(name) if self.table == "upgrades" else name):
                run, taken = richer, [*taken, name]
        fights = list(play_run(song, run, bot, listening=False)) if taken else []
        return taken, bool(fights) and fights[-1][2].phase == "victory"
