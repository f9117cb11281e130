"""Playing many seeds on many cores. Rows arrive in order, so no result depends on how many."""

import gc
import sys
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from typing import Any, Final

from sawa_core.kit.bots import Lineup
from sawa_lab import signals
from sawa_lab.balance.cache import RowCache, caches_for
from sawa_lab.balance.freshness import Fresh, freshened, parts_of
from sawa_lab.balance.parcels import Parcel, packed
from sawa_lab.balance.results import Arm, Results
from sawa_lab.balance.workers import in_workers, is_worth_workers
from sawa_lab.compiling.loading import core_in_use, is_whole
from sawa_lab.compiling.offering import current_build, start_building
from sawa_lab.games import Row

Job = tuple[int, int]  # Which arm, and the seed.
Timed = tuple[Row, float, str]  # With the seconds that it took, and the core that made it.

MOST_RUNS: Final = 10_000_000

_BATCH_COST: Final = 2000
_WORTH_WORKERS: Final = 3 * _BATCH_COST  # Less is done sooner than they would start.
_WORTH_COMPILING: Final = 50 * _BATCH_COST
_CACHED: Final = 0.0, "cached"
_CHECK_EVERY: Final = 50  # Seeds between two looks at whether the error is small enough.


def play_arms(
    arms: Sequence[Arm],
    seeds: range,
    *,
    jobs: int = -1,
    enough: Callable[[Sequence[Results]], bool] | None = None,
    keep_rows: bool = True,
    cache: bool = False,
    progress: bool = True,
    memory: dict[str, dict[int, Row]] | None = None,
    is_part: bool = False,
) -> list[Results]:
    """Every arm on every seed, a seed at a time, so that an interrupt leaves the arms paired.

    `memory` keeps rows from one call to the next. With `is_part`, more seeds are to come.
    """
    from tqdm.auto import tqdm

    fresh = freshened(arms)
    results = [Results(arm, keep_rows) for arm in fresh.arms]
    caches = caches_for(fresh, cache, memory)
    wanted = _Wanted(fresh.arms, seeds, caches)
    cost = len(seeds) * sum(wanted.costs)
    jobs = jobs if is_worth_workers(jobs, little_work=cost <= _WORTH_WORKERS) else 1
    if wanted.build and cost >= _WORTH_COMPILING and fresh.arms[0].design.game.compiles:
        start_building(wanted.build)
    total = None if enough and len(seeds) == MOST_RUNS else len(seeds) * len(arms)
    bar = tqdm(total=total, disable=not progress, leave=False, delay=1)
    try:
        with _played(fresh, wanted, jobs) as rows:
            for done, seed in enumerate(seeds, 1):
                played = [(c.old[seed], *_CACHED) if seed in c.old else next(rows) for c in caches]
                with signals.held():
                    for result, kept, timed in zip(results, caches, played, strict=True):
                        result.add(timed[0])
                        result._charge(*timed[1:])
                        kept.add(timed[0])
                bar.update(len(arms))
                if enough and done % _CHECK_EVERY == 0 and enough(results):
                    break
            else:
                if enough and not (is_part or enough(results)):
                    print("The seeds ran out before the error was small enough.", file=sys.stderr)
    except KeyboardInterrupt:
        if not results[-1].runs:
            raise
        for result in results:
            result.interrupted = True
        print(f"Interrupted after {results[-1].runs} seed(s).", file=sys.stderr)
    finally:
        bar.close()
    for kept in caches:
        kept.save()
    return results


def _effort(bot: Any) -> float:
    """Roughly, against a bot that does not search."""
    members = bot.members if isinstance(bot, Lineup) else [bot]
    return 1 + sum(getattr(each, "playouts", 0) for each in members) / 20


class _Wanted:
    def __init__(self, arms: Sequence[Arm], seeds: range, caches: Sequence[RowCache]) -> None:
        self._seeds, self._caches = seeds, caches
        self.costs = [arm.trial.cost(arm.design.content) * _effort(arm.bot) for arm in arms]
        self.stopped, self.build = False, current_build()

    @property
    def is_built(self) -> bool:
        return self.build is not None and is_whole(self.build)

    def batches(self) -> Iterator[list[Job]]:
        batch: list[Job] = []
        load = 0.0
        for seed in self._seeds:
            for index, kept in enumerate(self._caches):
                if self.stopped:
                    return
                if seed not in kept.old:
                    batch.append((index, seed))
                    load += self.costs[index]
                if load >= _BATCH_COST:
                    yield batch
                    batch, load = [], 0
        self.stopped = True
        if batch:
            yield batch


@contextmanager
def _played(fresh: Fresh, wanted: _Wanted, jobs: int) -> Iterator[Iterator[Timed]]:
    if jobs == 1:
        parts = list(map(parts_of, fresh.arms))
        yield (_play(parts[index], seed) for batch in wanted.batches() for index, seed in batch)
        return
    with packed(fresh) as parcel, closing(_from_workers(parcel, wanted, jobs)) as rows:
        yield rows
        # Batches under way are waited for: abandoning them would cost the pool its workers.
        wanted.stopped = True
        for _ in rows:
            pass


def _from_workers(parcel: Parcel, wanted: _Wanted, jobs: int) -> Generator[Timed, None, None]:
    """When a build of the rules lands, new workers take over."""
    batches = wanted.batches()

    def tasks(was_built: bool) -> Iterator[tuple[Parcel, list[Job]]]:
        for batch in batches:
            yield parcel.only(dict(batch)), batch
            if not was_built and wanted.is_built:
                return

    while not wanted.stopped:
        is_built = wanted.is_built
        with in_workers(_play_batch, tasks(is_built), jobs, version=is_built) as played:
            yield from (each for batch in played for each in batch)


def _play_batch(parcel: Parcel, batch: Sequence[Job]) -> list[Timed]:
    with parcel.opened() as parts:
        return [_play(parts[index], seed) for index, seed in batch]


def _play(parts: tuple[Any, ...], seed: int) -> Timed:
    game, content, bot, trial = parts
    began = time.thread_time()
    with _no_collections() if game.compiles else nullcontext():
        row = trial.play(content, bot, seed)
    return row, time.thread_time() - began, core_in_use() if game.compiles else "plain"


@contextmanager
def _no_collections() -> Iterator[None]:
    """Those rules make no cycles, so looking for some in the middle of a run only takes time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def seconds_for(arm: Arm, seeds: int) -> float:
    """A rough forecast, from playing a few."""
    from joblib import cpu_count

    timed = [_play(parts_of(arm), seed)[1] for seed in range(3)]
    return seeds * sum(timed) / len(timed) / int(cpu_count())
