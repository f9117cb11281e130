"""All that a picture of a fight is drawn from. Animation keeps no state besides this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from sawa_core.song.fight.events import Event
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT, ms_from_ticks
from sawa_lab.texts import Texts
from sawa_widgets.song.layout import DESK, Grid, Layout

_E = TypeVar("_E", bound=Event)


@dataclass(frozen=True)
class Moment:
    fight: State
    events: Sequence[Event]
    time: float  # Ticks. It runs on after the fight has ended.
    music_time: float  # Behind `time` during a count-in, while the board stands still.
    say: Texts
    calm: bool = False  # Nothing moves that the game can be played without.
    layout: Layout = DESK

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.fight.setup.rules.board, self.layout.board)

    @property
    def beat_phase(self) -> float:
        return self.music_time / BEAT % 1

    @property
    def pulse(self) -> float:
        """1 on each beat, falling away to 0."""
        return max(0.0, 1 - self.beat_phase * 2.5) ** 2

    def ms(self, ticks: float) -> float:
        return ms_from_ticks(ticks, self.fight.setup.rival.bpm)

    def within(self, kind: type[_E], ms: float) -> Iterator[tuple[_E, float]]:
        """The events of the last `ms`, newest first, each with its age from 0 to 1."""
        span = ms / self.ms(1)
        for event in reversed(self.events):
            age = (self.time - event.time) / span
            if age >= 1:
                return
            if isinstance(event, kind):
                yield event, max(0.0, age)


def ease_out(share: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


def fade(age: float) -> float:
    """Opaque for most of an animation, and gone at its end."""
    return min(1.0, 3 * (1 - age))
