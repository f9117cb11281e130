"""A study, drawn again each time that it has more seeds."""

import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Final, NamedTuple

from sawa_lab.balance.pacing import Pace, paced

if TYPE_CHECKING:
    from sawa_lab.balance.charts import Finding

_FIRST_SEEDS: Final = 2
_STEP_SECONDS: Final = 2  # Stop is heard between two steps.


class Step(NamedTuple):
    finding: "Finding | None"  # None while there are too few seeds to draw.
    pace: Pace


def in_steps(ask: Callable[[], "Finding"], gradually: bool) -> Iterator[Step]:
    """Until nothing is held back. No seed is played twice, and the last step is the whole study."""
    pace, more, budget = Pace(limit=_FIRST_SEEDS if gradually else None), _FIRST_SEEDS, 0.0
    while True:
        began, pace.held_back, finding = time.monotonic(), None, None
        try:
            with paced(pace):
                finding = ask()
        except Exception:
            if not pace.held_back or pace.interrupt:
                raise
        yield Step(finding, pace)
        if pace.interrupt or not (pace.held_back and pace.limit):
            return
        # The first step is nearly all drawing, which should not take most of the time.
        seconds = time.monotonic() - began
        budget = budget or max(_STEP_SECONDS, 3 * seconds)
        more *= 4 if seconds < budget / 2 else 2 if seconds < budget else 1
        pace.limit += more
