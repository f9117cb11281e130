"""The error for content that would flood the board."""

from collections import Counter
from collections.abc import Iterable

from sawa_core.song.measures import BEAT


class RunawayError(Exception):
    """Content ran past a limit of the rules. The fight cannot go on."""


def flood(time: int, what: str, most: int, sources: Iterable[str]) -> RunawayError:
    culprit, share = Counter(sources).most_common(1)[0]
    return RunawayError(
        f"At beat {time / BEAT:.4g} there are more than {most} {what}, {share} of them from "
        f"{culprit!r}. Make it produce fewer, or raise rules.most_notes."
    )
