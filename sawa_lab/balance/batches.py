"""Playing many seeds on many cores. Rows arrive in order, so no result depends on how many."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Final

from sawa_lab.balance.cache import RowCache
from sawa_lab.balance.results import Arm, Results, Row, Trial

Job = tuple[Any, Any, Trial, int]  # Content, bot, trial, seed.

MOST_RUNS: Final = 10_000_000

_BATCH_COST: Final = 2000
_WORTH_WORKERS: Final = 3 * _BATCH_COST  # Less is done sooner than they would start.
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
) -> list[Results]:
    """Every arm on every seed, a seed at a time, so that an interrupt leaves the arms paired."""
    from joblib import Parallel, delayed
    from tqdm.auto import tqdm

    results = [Results(arm, keep_rows) for arm in arms]
    caches = [RowCache(arm, cache) for arm in arms]
    wanted = _Wanted(arms, seeds, caches)
    cost = len(seeds) * sum(arm.trial.cost(arm.design.content) for arm in arms)
    jobs = 1 if jobs == -1 and cost <= _WORTH_WORKERS else jobs
    parallel = Parallel(n_jobs=jobs, batch_size=1, return_as="generator")
    total = None if enough and len(seeds) == MOST_RUNS else len(seeds) * len(arms)
    bar = tqdm(total=total, disable=not progress, leave=False, delay=1)
    try:
        batches = parallel(delayed(_play_batch)(batch) for batch in wanted.batches())
        fresh = (each for batch in batches for each in batch)
        for done, seed in enumerate(seeds, 1):
            for result, kept in zip(results, caches, strict=True):
                row, seconds = (kept.old[seed], 0.0) if seed in kept.old else next(fresh)
                result.add(row)
                result.cpu_seconds += seconds
                kept.add(row)
                bar.update()
            if enough and done % _CHECK_EVERY == 0 and enough(results):
                break
        else:
            if enough and not enough(results):
                print("The seeds ran out before the error was small enough.", file=sys.stderr)
        # Batches under way are waited for: abandoning them would cost the pool its workers.
        wanted.stopped = True
        for _ in fresh:
            pass
    except KeyboardInterrupt:
        wanted.stopped = True
        if not results[-1].runs:
            raise
        for result in results:
            result.interrupted = True
        print(f"Interrupted. What follows is from {results[-1].runs} seed(s).", file=sys.stderr)
    finally:
        bar.close()
    for kept in caches:
        kept.save()
    return results


class _Wanted:
    def __init__(self, arms: Sequence[Arm], seeds: range, caches: Sequence[RowCache]) -> None:
        self._arms, self._seeds, self._caches = arms, seeds, caches
        self.stopped = False

    def batches(self) -> Iterator[list[Job]]:
        # A fresh copy leaves behind what the content has cached, which is slow to send.
        bare = {id(arm.design.content): replace(arm.design.content) for arm in self._arms}
        costs = [arm.trial.cost(arm.design.content) for arm in self._arms]
        batch: list[Job] = []
        load = 0.0
        for seed in self._seeds:
            for arm, cost, kept in zip(self._arms, costs, self._caches, strict=True):
                if self.stopped:
                    return
                if seed not in kept.old:
                    batch.append((bare[id(arm.design.content)], arm.bot, arm.trial, seed))
                    load += cost
                if load >= _BATCH_COST:
                    yield batch
                    batch, load = [], 0
        if batch:
            yield batch


def _play_batch(batch: Sequence[Job]) -> list[tuple[Row, float]]:
    rows = []
    for content, bot, trial, seed in batch:
        began = time.thread_time()
        rows.append((trial.play(content, bot, seed), time.thread_time() - began))
    return rows


def seconds_for(arm: Arm, seeds: int) -> float:
    """A rough forecast, from playing a few."""
    from joblib import cpu_count

    job = arm.design.content, arm.bot, arm.trial
    timed = [seconds for _, seconds in _play_batch([(*job, seed) for seed in range(3)])]
    return seeds * sum(timed) / len(timed) / int(cpu_count())
