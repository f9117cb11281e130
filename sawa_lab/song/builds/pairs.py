"""Which two items of a build are worth more together than apart."""

from itertools import combinations
from typing import Final

from sawa_lab.balance.estimates import Estimate, mean
from sawa_lab.song.builds.arena import Arena
from sawa_lab.song.builds.build import Build

_FIGHTS: Final = 30
_RISK: Final = 0.05


def synergies(arena: Arena, build: Build) -> dict[tuple[str, str], Estimate]:
    """What both add to the rest of the build, less what each adds alone, in points a beat.

    The largest is first. The intervals are widened, so that all of them hold 19 times in 20.
    """
    pairs = list(combinations(build.items, 2))
    missing = [(), *((name,) for name in build.items), *pairs]
    played = arena.leads([build.without(*names) for names in missing], _FIGHTS)
    leads, found = dict(zip(missing, played, strict=True)), {}
    for one, other in pairs:
        fights = zip(leads[()], leads[one,], leads[other,], leads[one, other], strict=True)
        extra = [both - first - second + neither for both, first, second, neither in fights]
        found[one, other] = mean(extra, 1 - _RISK / len(pairs))
    return dict(sorted(found.items(), key=lambda each: -each[1].value))
