"""What every study gets: items by their names, and the options `error` and `jobs`."""

import math
from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import Any, Final

from sawa_lab.balance.charts import Finding
from sawa_lab.balance.naming import showing_names
from sawa_lab.balance.pacing import Pace, current_pace, paced
from sawa_lab.balance.simulation import seeds_for
from sawa_lab.design import as_design
from sawa_lab.errors import InputError

MOST_SEEDS: Final = 100_000

_ADDED: Final = [
    Parameter("error", Parameter.KEYWORD_ONLY, default=None),
    Parameter("jobs", Parameter.KEYWORD_ONLY, default=-1),
]


def study(ask: Callable[..., Finding]) -> Callable[..., Finding]:
    """With `error`, its `size` is only a start: it goes on until every interval is that close."""
    own = signature(ask)

    @wraps(ask)
    def run(*given: Any, error: float | None = None, jobs: int = -1, **options: Any) -> Finding:
        (call := own.bind(*given, **options)).apply_defaults()
        call.arguments["design"] = design = as_design(call.arguments["design"], ask.__name__)
        seeds_for(1, 0, None, jobs)
        if error is not None and not (isinstance(error, int | float) and error > 0):
            raise InputError(f"error: Found {error!r}. Write more than 0, in the chart's units.")
        with showing_names(design.content), paced(current_pace() or Pace()) as pace:
            pace.jobs = pace.jobs if jobs == -1 else jobs
            while True:
                finding, size = ask(*call.args, **call.kwargs), call.arguments.get("size")
                is_cut = pace.held_back or pace.interrupt
                if not (error and size) or is_cut or (excess := _widest(finding) / error) <= 1:
                    return finding
                if size >= MOST_SEEDS:
                    finding.conclusion += f"\n{size:,} seeds did not bring the error to {error:g}."
                    return finding
                # An interval narrows with the root of the seeds.
                growth = min(8, 1.1 * excess**2)
                call.arguments["size"] = min(MOST_SEEDS, math.ceil(size * growth))

    if "size" in own.parameters:
        vars(run)["__signature__"] = own.replace(parameters=[*own.parameters.values(), *_ADDED])
    return run


def _widest(finding: Finding) -> float:
    rows = finding.table[finding.table.n > 0]
    return float(max([0, *(rows.high - rows.value), *(rows.value - rows.low)]))
