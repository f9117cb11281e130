"""`builds`: the search, and then its winners on seeds that they were not chosen on."""

import math
import time
from typing import Any, Final

from sawa_core.kit.streams import Stream
from sawa_core.song import Song
from sawa_lab.balance.estimates import Estimate
from sawa_lab.balance.results import Results
from sawa_lab.balance.simulation import seeds_for
from sawa_lab.bots import find_bot
from sawa_lab.design import Design, as_design
from sawa_lab.errors import InputError
from sawa_lab.song.builds.arena import Arena
from sawa_lab.song.builds.build import Build, random_build
from sawa_lab.song.builds.evolution import Evolution
from sawa_lab.song.builds.pairs import synergies
from sawa_lab.song.builds.reach import reach_of
from sawa_lab.song.builds.telling import Builds, Search, told

_MOST_MINUTES: Final = 24 * 60
_SHOWN: Final = 10
_FIGHTS: Final = 100  # That confirm a build.
_FINALISTS: Final = 4  # Of those that an exploit's search found.
_RANDOM_BUILDS: Final = 101
_OWN_SHARE: Final = 0.5  # Of the time. The exploits share the rest.
_EXPLOITERS: Final = {"statue": 0.35, "masher": 0.15}
_GOAL_GENERATIONS: Final = 40
_MOST_POPULATIONS: Final = 6
_GOAL_SEED: Final = 2_000_000


def builds(
    design: Design[Any] | str = "song",
    bot: object = "casual",
    *,
    minutes: float = 3,
    rival: str | None = None,
    seed: int = 0,
    jobs: int = -1,
) -> Builds:
    """Search for the strongest builds against a rival, by default the last boss, and for exploits.

        found = builds("song", minutes=1)
        play("song", rival="coda", **found.best[0])

    `minutes` is for the search. Confirming what it found takes about 5,000 fights more.
    """
    design, rival = _checked(design, rival)
    seeds_for(1, seed, None, jobs)
    if not (isinstance(minutes, int | float) and 0 < minutes <= _MOST_MINUTES):
        raise InputError(f"minutes: Found {minutes!r}. Write more than 0, up to {_MOST_MINUTES}.")

    def evolved(arena: Arena, share: float, number: int = 0) -> Evolution:
        end = time.monotonic() + 60 * minutes * share
        (evolution := Evolution(arena, seed + number)).run(lambda _: time.monotonic() >= end)
        return evolution

    arena = Arena(design, find_bot(bot, design), rival, jobs)
    others = {name: Arena(design, find_bot(name, design), rival, jobs) for name in _EXPLOITERS}
    count = min(math.ceil(minutes), _MOST_POPULATIONS)
    evolution = Evolution.joined(*(evolved(arena, _OWN_SHARE / count, n) for n in range(count)))
    found = evolution.best(_SHOWN)
    confirmed = zip(found, arena.confirm(found, _FIGHTS), strict=True)
    best = dict(sorted(confirmed, key=lambda each: -each[1].estimate("lead").value))
    first, song = next(iter(best)), design.content
    search = Search(
        rival=rival,
        tried=evolution.tried,
        best=best,
        median=_median(arena, seed),
        pairs=synergies(arena, first),
        reach={each: reach_of(song, arena.bot, each, rival) for each in best if song.championship},
        exploits={n: _exploit(each, evolved(each, _EXPLOITERS[n])) for n, each in others.items()},
        cpu_seconds=sum(each.cpu_seconds for each in (arena, *others.values())),
    )
    return told(design, search)


def _for_a_goal(design: Design[Song], bot: str, jobs: int) -> tuple[Arena, Evolution]:
    """It breeds for a set number of generations, so that its verdict repeats."""
    arena = Arena(design, find_bot(bot, design), _checked(design, None)[1], jobs)
    populations = [Evolution(arena, _GOAL_SEED + number) for number in range(_MOST_POPULATIONS)]
    for population in populations:
        population.run(lambda each: each.generations >= _GOAL_GENERATIONS)
    return arena, Evolution.joined(*populations)


def best_exploit(design: Design[Song], bot: str, jobs: int) -> tuple[str, Estimate]:
    build, results = _exploit(*_for_a_goal(design, bot, jobs), 4 * _FIGHTS)
    return build.words(design.content), results.win_rate


def strongest(design: Design[Song], bot: str, jobs: int) -> list[Build]:
    return _for_a_goal(design, bot, jobs)[1].best(_SHOWN)


def _checked(given: Design[Any] | str, rival: str | None) -> tuple[Design[Song], str]:
    design = as_design(given, "builds")
    if not isinstance(song := design.content, Song):
        raise InputError(
            f"builds: {design.game.name} has no builds to search. Ask `worth` about its items."
        )
    if not song.instruments:
        raise InputError("builds: instruments: There are none. Add one.")
    bosses = [league.boss for league in song.leagues.values()]
    return design, rival or (bosses[-1] if bosses else song.live.rival)


def _median(arena: Arena, seed: int) -> tuple[Build, Results]:
    luck = Stream.derive(seed, "random builds")
    drawn = [random_build(arena.song, luck) for _ in range(_RANDOM_BUILDS)]
    ranked = sorted(zip(map(sum, arena.leads(drawn, 4)), range(len(drawn)), strict=True))
    middle = drawn[ranked[len(ranked) // 2][1]]
    return middle, arena.confirm([middle], _FIGHTS)[0]


def _exploit(arena: Arena, evolution: Evolution, fights: int = _FIGHTS) -> tuple[Build, Results]:
    finalists = evolution.best(_FINALISTS)
    scores = [(sum(lead > 0 for lead in each), sum(each)) for each in arena.leads(finalists, 25)]
    winner = finalists[scores.index(max(scores))]
    return winner, arena.confirm([winner], fights)[0]
