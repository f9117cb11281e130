"""`simulate` and `compare`."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final, TypeVar

from sawa_core.kit.streams import MOST_SEED
from sawa_lab.balance.batches import MOST_RUNS, play_arms
from sawa_lab.balance.estimates import Estimate
from sawa_lab.balance.pacing import Progress, current_pace
from sawa_lab.balance.results import Arm, Results
from sawa_lab.balance.trials import trial_for
from sawa_lab.bots import find_bot
from sawa_lab.design import Design, as_design, warn_of_tweaks
from sawa_lab.errors import InputError

if TYPE_CHECKING:
    from pandas import DataFrame

    from sawa_lab.balance.charts import Finding

_Key = TypeVar("_Key", bound=Hashable)

_USUAL_RUNS: Final = 200


def arm_for(given: object, bot: object, what: dict[str, Any], loadout: object = None) -> Arm:
    design = as_design(given, "simulate")
    if not isinstance(loadout, Mapping | None):
        raise InputError(
            f'loadout: Found {loadout!r}. Write a dict, as {{"artifacts": ["pearl"]}}.'
        )
    what = {**what, **(loadout or {})}
    return Arm(design, find_bot(bot, design), trial_for(design, what))


def seeds_for(runs: int | None, seed: int, error: float | None = None, jobs: int = -1) -> range:
    """Checks what every simulation takes."""
    runs = (MOST_RUNS if error else _USUAL_RUNS) if runs is None else runs
    for name, value, least, most in (
        ("runs", runs, 1, MOST_RUNS),
        ("seed", seed, 0, MOST_SEED - MOST_RUNS),
        ("jobs", jobs or None, -1, 1024),
    ):
        if type(value) is not int or not least <= value <= most:
            usage = "-1 for every core, or 1" if name == "jobs" else least
            raise InputError(f"{name}: Write a whole number: {usage} to {most:,}.")
    if error is not None and not 0.001 <= error < 1:
        raise InputError(f"error: Found {error!r}. Write a share from 0.001, as 0.03 for 3 points.")
    return range(seed, seed + runs)


def play_seeds(arms: Sequence[Arm], seeds: range, **options: Any) -> list[Results]:
    """As `play_arms`, at the pace of the study that is under way."""
    if not (pace := current_pace()):
        return play_arms(arms, seeds, **options)
    now = pace.shortened(seeds)
    if options.get("jobs", -1) == -1:
        options["jobs"] = pace.jobs
    if pace.limit:
        options["progress"] = False
    memory = pace.rows if options.get("keep_rows", True) else None
    results = play_arms(arms, now, memory=memory, is_part=now != seeds, **options)
    done = Progress(min(each.runs for each in results), len(seeds) % MOST_RUNS)
    if any(each.interrupted for each in results):
        pace.interrupt = done
    elif now != seeds and done.played == pace.limit:
        pace.held_back = max(pace.held_back or done, done)
    return results


def play_cases(cases: Mapping[_Key, Arm], size: int, cache: bool = False) -> dict[_Key, Results]:
    if type(size) is not int or size < 1:
        raise InputError(f"size: Found {size!r}. Write a whole number, from 1.")
    results = play_seeds(list(cases.values()), seeds_for(size, 0), cache=cache)
    return dict(zip(cases, results, strict=True))


def simulate(
    design: Design[Any] | str,
    bot: object = "casual",
    runs: int | None = None,
    *,
    seed: int = 0,
    error: float | None = None,
    jobs: int = -1,
    keep_rows: bool = True,
    cache: bool = False,
    progress: bool = True,
    **what: Any,
) -> Results:
    """Have a bot play `runs` seeds, from `seed` on: whole runs, unless `what` says otherwise.

        simulate("pig", "expert,random", runs=1000).wins_by_seat

    `bot` may be a list, with one for each seat.
    `what` is the game's own: a `boss` to parry, say, or a `rival` to sing against, or `of="fights"`
    for single fights from sampled builds. `columns` adds figures of your own to each row.
    With `error`, it stops once the win rate is known to within that.
    An interrupt keeps what is done.
    """

    def enough(results: Sequence[Results]) -> bool:
        return results[0].win_rate.error <= (error or 0)

    arm, seeds = arm_for(design, bot, what), seeds_for(runs, seed, error, jobs)
    warn_of_tweaks(arm.design)
    return play_seeds(
        [arm],
        seeds,
        jobs=jobs,
        enough=enough if error else None,
        keep_rows=keep_rows,
        cache=cache,
        progress=progress,
    )[0]


@dataclass(repr=False)
class Comparison:
    before: Results
    after: Results

    @property
    def difference(self) -> Estimate:
        """In win rate, after less before."""
        return self.after.minus(self.before)

    @property
    def table(self) -> "DataFrame":
        return self.finding().table

    def finding(self) -> "Finding":
        from sawa_lab.balance.contrasts import side_by_side

        return side_by_side(self.before, self.after)

    def __repr__(self) -> str:
        cut = ", interrupted" * self.after.interrupted
        return f"Change in win rate{cut}: {self.difference.verdict('+.1%')}"

    def _repr_html_(self) -> str:
        return self.finding()._repr_html_()


def compare(
    before: Design[Any] | str,
    after: Design[Any] | str,
    bot: object = "casual",
    runs: int | None = None,
    *,
    seed: int = 0,
    error: float | None = None,
    jobs: int = -1,
    cache: bool = False,
    progress: bool = True,
    **what: Any,
) -> Comparison:
    """Two versions on the same seeds, as in `simulate`. `bot` may be a pair, one for each version.

        compare(song, song.tweak({"instruments.flute.cooldown": 1}), runs=200)

    For a bot in each seat, write "expert,random". `loadouts` is a pair of dicts, with more of
    `what` for each version, such as its `instruments`.
    """

    def enough(results: Sequence[Results]) -> bool:
        return results[1].minus(results[0]).error <= (error or 0)

    first, second = bot if isinstance(bot, tuple | list) and len(bot) == 2 else (bot, bot)
    own = what.pop("loadouts", ({}, {}))
    if not isinstance(own, list | tuple) or len(own) != 2:
        raise InputError("compare: loadouts: Give two, one for each version.")
    arms = [arm_for(before, first, what, own[0]), arm_for(after, second, what, own[1])]
    if arms[0].design.game.name != arms[1].design.game.name:
        raise InputError("compare: These are two different games. Pass two versions of one.")
    seeds = seeds_for(runs, seed, error, jobs)
    warn_of_tweaks(arms[1].design)
    return Comparison(
        *play_seeds(
            arms, seeds, jobs=jobs, enough=enough if error else None, cache=cache, progress=progress
        )
    )
