"""Figures that the goals of Sawa's Song can name, beyond the columns of a run."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Final

from sawa_core.song.run.fights import draw_bracket
from sawa_lab.answers.look import Look
from sawa_lab.balance.estimates import Estimate, wilson
from sawa_lab.balance.naming import names_in
from sawa_lab.errors import InputError
from sawa_lab.games import Row
from sawa_lab.song.builds.build import Build
from sawa_lab.song.builds.searching import strongest
from sawa_lab.song.studies.rhythm import by_instrument

Figure = tuple[Estimate, str, str]  # With its format, and what it is in words.

_LEAST_GAIN: Final = 0.03  # In points a beat.


def _extreme(found: Mapping[str, Estimate], pick: Callable[..., float]) -> tuple[Estimate, str]:
    """The least or the most of them, and whose it is."""
    if not found:
        raise InputError("figure: This content has nothing to measure for it. Drop the goal.")
    known = {name: each for name, each in found.items() if each.n}
    low, high = (pick(getattr(each, end) for each in found.values()) for end in ("low", "high"))
    value = pick((each.value for each in known.values()), default=(low + high) / 2)
    name = next((name for name, each in known.items() if each.value == value), "none yet")
    return Estimate(value, low, high, min(each.n for each in found.values())), name


def _less(one: Estimate, other: Estimate) -> Estimate:
    """Each interval reaches its own way, and the two reaches add as independent errors do."""
    if not (one.n and other.n):
        return Estimate(0, -1, 1, 0)
    gap, n = one.value - other.value, min(one.n, other.n)
    below = ((one.value - one.low) ** 2 + (other.high - other.value) ** 2) ** 0.5
    above = ((one.high - one.value) ** 2 + (other.value - other.low) ** 2) ** 0.5
    return Estimate(gap, gap - below, gap + above, n)


def _leagues(look: Look) -> dict[str, list[int]]:
    """The numbers of each one's fights, from 1. The last is its boss."""
    song, found = look.design.content, dict[str, list[int]]()
    for number, fixture in enumerate(draw_bracket(song, 0), 1):
        found.setdefault(song.leagues[fixture.league].name.en, []).append(number)
    return found


def _losses(rows: Sequence[Row], numbers: Iterable[int], risk: float) -> Estimate:
    won = [row["fights"][n - 1]["won"] for n in numbers for row in rows if len(row["fights"]) >= n]
    return wilson(won.count(False), len(won), 1 - risk)


def _worst_rival(look: Look) -> Figure:
    song = look.design.content
    ends, names = Counter(row["lost_to"] for row in look.rows() if not row["won"]), names_in(song)
    level = 1 - look.risk / len(song.rivals)
    shares = {names[each]: wilson(ends[each], ends.total(), level) for each in song.rivals}
    found, name = _extreme(shares, max)
    return found, ".0%", f"The largest share of lost runs that one rival ends, {name}'s,"


def _easiest_fight(look: Look) -> Figure:
    rows, late = look.rows(), [n for each in list(_leagues(look).values())[1:] for n in each]
    rates = {f"fight {n}": _losses(rows, [n], look.risk / len(late)) for n in late}
    found, name = _extreme(rates, min)
    return found, ".1%", f"After the first league, the lowest loss rate, in {name},"


def _league_step(look: Look) -> Figure:
    rows, leagues = look.rows(), _leagues(look)
    rates = {n: _losses(rows, each, look.risk / len(leagues)) for n, each in leagues.items()}
    found, name = _extreme({b: _less(rates[b], rates[a]) for a, b in pairwise(rates)}, min)
    return found, "+.1%", f"The smallest rise in the loss rate, into the {name},"


def _boss_step(look: Look) -> Figure:
    rows, leagues = look.rows(), _leagues(look).values()
    pairs = [(each[-1], other) for each in leagues for other in each[:-1]]
    rates = {n: _losses(rows, [n], look.risk / max(1, len(pairs))) for e in leagues for n in e}
    steps = {f"fight {b} over fight {a}": _less(rates[b], rates[a]) for b, a in pairs}
    found, name = _extreme(steps, min)
    return found, "+.1%", f"The smallest lead of a boss in the loss rate, {name},"


def _encore_step(look: Look) -> Figure:
    if not (count := len(look.design.content.encores)):
        raise InputError("figure: There are no encores. Add some, or drop this goal.")
    wins = [[row["won"] for row in look.rows(encore=n)] for n in range(count + 1)]
    rates = [wilson(sum(each), len(each), 1 - look.risk / max(1, count)) for each in wins]
    steps = {f"encore {n}": _less(*pair) for n, pair in enumerate(pairwise(rates), 1)}
    found, name = _extreme(steps, min)
    shown = ", ".join(f"{each.value:.0%}" for each in rates)
    return found, "+.1%", f"From no encore on, wins are {shown}. The smallest drop, at {name},"


def _counted(count: int, words: str) -> Figure:
    return Estimate(count, count, count, 1), ".0f", words


def _on_the_beat(look: Look) -> set[str]:
    if "beat" not in look.memory:
        gains = by_instrument(look.design, look.bot, jobs=look.jobs).table
        look.memory["beat"] = set(gains.instrument[gains.low > _LEAST_GAIN])
    return set(look.memory["beat"])


def _instruments_on_the_beat(look: Look) -> Figure:
    return _counted(len(_on_the_beat(look)), "The number that score more on the beat, alone,")


def _classes_off_the_beat(look: Look) -> Figure:
    bands = (each.instruments for each in look.design.content.classes.values())
    count = sum(map(_on_the_beat(look).isdisjoint, bands))
    return _counted(count, "The number of classes that start with no such instrument")


def _strongest(look: Look) -> list[Build]:
    if "builds" not in look.memory:
        look.memory["builds"] = strongest(look.design, look.bot, look.jobs)
    return list(look.memory["builds"])


def _build_genres(look: Look) -> Figure:
    every, builds = look.design.content.instruments, _strongest(look)
    genres = {every[name].genre for build in builds for name in build.instruments} - {None}
    return _counted(
        len(genres), f"The number of genres in the {len(builds)} strongest builds found"
    )


def _commonest_item(look: Look) -> Figure:
    builds = _strongest(look)
    ((item, count),) = Counter(name for build in builds for name in build.items).most_common(1)
    name = names_in(look.design.content)[item]
    return _counted(count, f"Of the {len(builds)} strongest builds found, the number with {name}")


FIGURES: Final[dict[str, Callable[[Look], Figure]]] = {
    "worst_rival": _worst_rival,
    "easiest_fight": _easiest_fight,
    "league_step": _league_step,
    "boss_step": _boss_step,
    "encore_step": _encore_step,
    "instruments_on_the_beat": _instruments_on_the_beat,
    "classes_off_the_beat": _classes_off_the_beat,
    "build_genres": _build_genres,
    "commonest_item": _commonest_item,
}
