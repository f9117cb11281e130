"""Breeding builds, while those that lead are made to prove it again."""

from collections.abc import Callable
from statistics import fmean
from typing import Final

from sawa_core.kit.streams import Stream
from sawa_lab.song.builds.arena import Arena
from sawa_lab.song.builds.build import Build, crossed, mutated, random_build

_FOUNDERS: Final = 96
_PARENTS: Final = 16
_CHILDREN: Final = 48
_FIGHTS: Final = 2  # For each build, in each generation.
_PROVEN: Final = 24  # After so many fights, a parent rests.


class Evolution:
    def __init__(self, arena: Arena, seed: int) -> None:
        self._arena, self._luck = arena, Stream.derive(seed, "builds")
        self._leads: dict[Build, list[float]] = {}
        self.generations = 0
        self._try([random_build(arena.song, self._luck) for _ in range(_FOUNDERS)])

    @property
    def tried(self) -> int:
        return len(self._leads)

    def best(self, count: int) -> list[Build]:
        """No two have the same instruments, or they would all be versions of one."""
        by_band: dict[tuple[str, ...], Build] = {}
        for build in sorted(self._leads, key=self._standing, reverse=True):
            by_band.setdefault(build.instruments, build)
        return list(by_band.values())[:count]

    def run(self, is_done: Callable[["Evolution"], bool]) -> None:
        """For at least one generation."""
        while not (self.generations and is_done(self)):
            parents = self.best(_PARENTS)
            unproven = [each for each in parents if len(self._leads[each]) < _PROVEN]
            children = (self._child(parents) for _ in range(_CHILDREN))
            self._try([*unproven, *(each for each in children if each not in self._leads)])
            self.generations += 1

    def joined(self, *others: "Evolution") -> "Evolution":
        """One population settles on one family of builds. Several, bred apart, find more."""
        for other in others:
            for build, leads in other._leads.items():
                self._leads.setdefault(build, []).extend(leads)
        return self

    def _standing(self, build: Build) -> float:
        """Its mean lead, less a little while that may be luck."""
        lead = fmean(leads := self._leads[build])
        return lead - abs(lead) / (2 * len(leads) + 4)

    def _child(self, parents: list[Build]) -> Build:
        song, luck = self._arena.song, self._luck
        one, other = (parents[min(map(luck.below, [len(parents)] * 2))] for _ in range(2))
        child = crossed(song, one, other, luck) if luck.below(3) == 0 else one
        for _ in range(luck.between(1, 2)):
            child = mutated(song, child, luck)
        return child

    def _try(self, builds: list[Build]) -> None:
        if builds := list(dict.fromkeys(builds)):
            for build, leads in zip(builds, self._arena.leads(builds, _FIGHTS), strict=True):
                self._leads.setdefault(build, []).extend(leads)
