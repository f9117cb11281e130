"""Everything that fixes a fight apart from its inputs. Clones share it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from sawa_core.song.effects.phrases import Held
from sawa_core.song.effects.vocabulary import Vocabulary
from sawa_core.song.gear import Artifact, Genre, UnitDesign
from sawa_core.song.measures import (
    CELL,
    HALF_CELL,
    ticks,
    ticks_from_ms,
    units_per_tick,
)
from sawa_core.song.notes import NoteKind
from sawa_core.song.presentation import Outfit
from sawa_core.song.rivals import Rival
from sawa_core.song.rules import Rules
from sawa_core.song.slots import Slot
from sawa_core.song.terms import FIGURES, Beats, Figure, Row, Side


@dataclass(frozen=True, kw_only=True)
class PlacedNote(NoteKind):
    owner: Side
    column: float
    row: Row
    beat: Beats = 0


class Start(NamedTuple):
    esteem: int
    earworm: int


@dataclass(frozen=True, slots=True)
class Timing:
    """The rules' durations in ticks, at one tempo."""

    window: int
    step_gap: int
    mash: int
    invulnerable: int
    volley: int
    finale: int
    end: int

    @staticmethod
    def of(rules: Rules, bpm: float, end: int) -> "Timing":
        return Timing(
            window=min(ticks_from_ms(rules.window_ms, bpm), ticks(rules.window_most_beats)),
            step_gap=ticks_from_ms(rules.step_gap_ms, bpm),
            mash=ticks(rules.mash_beats),
            invulnerable=ticks(rules.invulnerable_beats),
            volley=ticks(rules.volley_beats),
            finale=end - ticks_from_ms(rules.finale_seconds * 1000, bpm),
            end=end,
        )

    @property
    def opening(self) -> int:
        """The first instant for an input: beat 0 has a window like any other."""
        return -self.window


@dataclass(frozen=True, kw_only=True)
class Setup:
    song: Any = field(compare=False, repr=False)  # Content imports the rules, so it is not named.
    rules: Rules
    timing: Timing
    seed: int
    rival_id: str
    rival: Rival
    rival_rows: tuple[int, ...]
    rival_start: Start
    column: int
    row: int
    player_start: Start
    outfit: Outfit
    slots: tuple[Slot, ...]
    artifacts: Mapping[str, Artifact]
    notes: tuple[PlacedNote, ...]
    vocabulary: Vocabulary
    effects: Mapping[str, tuple[Held, ...]]  # By trigger.
    genres: Mapping[str, Genre]
    units: Mapping[str, UnitDesign]
    unit_effects: Mapping[str, tuple[Held, ...]]

    @cached_property
    def speeds(self) -> dict[str, int]:
        return {pace: units_per_tick(speed) for pace, speed in vars(self.rules.speeds).items()}

    @cached_property
    def hearers(self) -> dict[tuple[str, str | None], list[Held]]:
        """Which effects answer to a trigger from a source, filled in as each is first met."""
        return {}

    def capped(self, figure: Figure) -> Figure:
        return FIGURES[self.rules.clamped(FIGURES.index(figure))]

    @cached_property
    def right_edge(self) -> int:
        return self.rules.board.columns * CELL + HALF_CELL
