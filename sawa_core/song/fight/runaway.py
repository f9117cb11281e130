"""The errors for content that would loop for ever or flood the board."""

from collections import Counter
from collections.abc import Iterable

from sawa_core.kit.runaway import RunawayError, code_failed
from sawa_core.song.measures import BEAT


def flood(time: int, what: str, most: int, sources: Iterable[str]) -> RunawayError:
    return _too_many(time, f"more than {most} {what}", sources, "most_notes")


def overworked(time: int, most: int, sources: Iterable[str]) -> RunawayError:
    return _too_many(time, f"more than {most} actions at once", sources, "most_actions_at_once")


def _too_many(time: int, what: str, sources: Iterable[str], rule: str) -> RunawayError:
    culprit, share = Counter(sources).most_common(1)[0]
    return RunawayError(
        f"At beat {time / BEAT:.4g} there are {what}, {share} of them from {culprit!r}. "
        f"Make it produce fewer, or raise rules.{rule}."
    )


def endless(time: int, most: int, chain: Iterable[tuple[str, str]]) -> RunawayError:
    links = ", ".join(dict.fromkeys(f"{source!r} ({action})" for source, action in chain))
    return RunawayError(
        f"At beat {time / BEAT:.4g} effects set each other off more than {most} deep: {links}. "
        "Break the loop with a condition, such as 'once per 1'."
    )


def failed(time: int, source: str, action: str, error: Exception) -> RunawayError:
    return code_failed(f"beat {time / BEAT:.4g}", f"the action {action!r} of {source!r}", error)
