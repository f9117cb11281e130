"""Judging a press against the beat."""

from collections.abc import Iterable

from sawa_core.song.fight.events import Event, Judgement, Played, Stepped
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT, nearest_beat


def judge(state: State, pressed_at: int, mashing: bool) -> Judgement:
    """Judge an action that does happen, and update the streak."""
    offset = pressed_at - nearest_beat(pressed_at) * BEAT
    in_window = abs(offset) <= state.setup.timing.window
    on_beat = in_window and not mashing
    state.player.streak = state.player.streak + 1 if on_beat else 0
    return Judgement(offset, on_beat, in_window and mashing, state.player.streak)


def judgements(events: Iterable[Event]) -> list[Judgement]:
    return [event.judgement for event in events if isinstance(event, (Stepped, Played))]
