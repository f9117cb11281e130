"""Results in words, for the terminal."""

from pathlib import Path

from sawa_core.song.outcome import Outcome
from sawa_lab.song.scenarios import Verdict


def describe_outcome(outcome: Outcome) -> str:
    return (
        f"esteem {outcome['player']['esteem']} to {outcome['rival']['esteem']}, "
        f"advantage {outcome['advantage']:+.2f}, marks {outcome['marks']}, "
        f"streak {outcome['player']['streak']}, notes left {len(outcome['notes'])}"
    )


def describe_verdict(path: Path, verdict: Verdict) -> str:
    status = "FAIL" if verdict.misses else "ok" if verdict.scenario.expect else "ran"
    title = "".join(c if c.isprintable() else " " for c in verdict.scenario.title)
    heading = f"{status:<5}{path}" + (f": {title}" if title else "")
    lines = [heading, describe_outcome(verdict.outcome), *verdict.misses]
    if unplayed := sum(press.beat > verdict.scenario.beats for press in verdict.scenario.inputs):
        lines.append(f"{unplayed} input(s) come after `beats`, and never happen")
    return "\n     ".join(lines)
