"""The errors for content that would loop for ever or flood the board."""

from collections import Counter
from collections.abc import Iterable

from sawa_core.song.measures import BEAT


class RunawayError(Exception):
    """Content ran past a limit of the rules. The fight cannot go on."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this instead of a traceback, which would only bury the message."""
        return [str(self)]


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


class ActionError(RunawayError):
    """A designer's own action or bot raised an exception."""


def failed(time: int, source: str, action: str, error: Exception) -> ActionError:
    return _failed(time / BEAT, f"the action {action!r} of {source!r}", error)


def bot_failed(name: str, beat: float, error: Exception) -> ActionError:
    return _failed(beat, f"the bot {name!r}", error)


def _failed(beat: float, what: str, error: Exception) -> ActionError:
    inside = error.__traceback__ and error.__traceback__.tb_next
    line = f", on line {inside.tb_lineno}" if inside else ""
    return ActionError(f"At beat {beat:.4g} {what} failed{line}: {type(error).__name__}: {error}")
