"""Judging a press against the beat."""

from collections.abc import Iterable

from sawa_core.song.fight.events import Event, Judgement, Played, Refusal, Refused, Stepped
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT, nearest_beat


def judge(state: State, pressed_at: int, mashing: bool) -> bool:
    """Whether an action that does happen is on the beat. It updates the streak."""
    player, on_beat = state.player, not mashing and _in_window(state, pressed_at)
    player.presses += 1
    if on_beat:
        player.on_beat += 1
        player.streak += 1
        player.best_streak = max(player.best_streak, player.streak)
    else:
        player.streak = 0
    return on_beat


def _offset(time: int) -> int:
    return time - nearest_beat(time) * BEAT


def _in_window(state: State, time: int) -> bool:
    return -state.setup.timing.window <= _offset(time) <= state.setup.timing.window


def judgement(state: State, pressed_at: int, mashing: bool) -> Judgement:
    """Of the press that has just been judged, for its event."""
    streak, mashed = state.player.streak, mashing and _in_window(state, pressed_at)
    return Judgement(_offset(pressed_at), streak > 0, mashed, streak)


def refuse(state: State, action: str, reason: Refusal) -> None:
    if state.listening:
        state.events.append(Refused(state.time, action, reason))


def judgements(events: Iterable[Event]) -> list[Judgement]:
    return [event.judgement for event in events if isinstance(event, (Stepped, Played))]
