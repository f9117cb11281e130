"""Everything that fixes a fight apart from its inputs. Clones share it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from sawa_core.kit.streams import Stream
from sawa_core.song.effects.phrases import Held
from sawa_core.song.effects.triggers import MIRRORED, TRIGGERS
from sawa_core.song.effects.vocabulary import Vocabulary
from sawa_core.song.fight.charts import Chart
from sawa_core.song.gear import Artifact, Genre, UnitDesign
from sawa_core.song.measures import CELL, HALF_CELL, ticks, ticks_from_ms, units_per_tick
from sawa_core.song.notes import PlacedNote
from sawa_core.song.presentation import Outfit
from sawa_core.song.rivals import Rival
from sawa_core.song.rules import Rules
from sawa_core.song.slots import Slot
from sawa_core.song.terms import FIGURES

_NONE: Final[list[Held]] = []


class Start(NamedTuple):
    esteem: int
    earworm: int


class Timing:
    """The rules' durations in ticks, at one tempo."""

    def __init__(self, rules: Rules, bpm: float, end: int) -> None:
        self.window = min(ticks_from_ms(rules.window_ms, bpm), ticks(rules.window_most_beats))
        # The first instant for an input: beat 0 has a window like any other.
        self.opening = -self.window
        self.step_gap = ticks_from_ms(rules.step_gap_ms, bpm)
        self.mash = ticks(rules.mash_beats)
        self.invulnerable = ticks(rules.invulnerable_beats)
        self.volley = ticks(rules.volley_beats)
        self.finale = end - ticks_from_ms(rules.finale_seconds * 1000, bpm)
        self.end = end


class Printed:
    """A slot as each of its plays begins."""

    def __init__(self, slot: Slot, rules: Rules) -> None:
        instrument = slot.instrument
        self.id, self.count = slot.id, instrument.count
        self.draft = slot.draft()
        self.kind = self.draft.clone()
        self.kind.clamp(rules.top_rank, self.count)
        one_row = instrument.placement == "sequence"
        self.lanes: tuple[int, ...] = instrument.lanes or ((0,) if one_row else rules.spread_lanes)


@dataclass(kw_only=True, eq=False)
class Setup:
    song: Any = field(repr=False)  # Content imports the rules, so it is not named.
    rules: Rules
    timing: Timing
    seed: int
    rival_id: str
    rival: Rival
    charts: tuple[Chart, ...]  # The rival's patterns, by phase.
    rival_rows: tuple[int, ...]
    rival_start: Start
    column: int
    row: int
    player_start: Start
    outfit: Outfit
    picture: str | None  # The class's own.
    slots: tuple[Slot, ...]
    artifacts: Mapping[str, Artifact]
    notes: tuple[PlacedNote, ...]
    vocabulary: Vocabulary
    effects: dict[str, list[Held]]  # By trigger.
    genres: Mapping[str, Genre]
    units: Mapping[str, UnitDesign]
    unit_effects: Mapping[str, tuple[Held, ...]]

    def __post_init__(self) -> None:
        """What the rules read at every instant, which compiled code finds sooner here."""
        rules, board = self.rules, self.rules.board
        self.rows, self.player_columns = board.rows, board.player_columns
        self.right_edge = board.columns * CELL + HALF_CELL
        self.top_rank = rules.top_rank
        self.points: list[int] = [getattr(rules.points, figure) for figure in FIGURES]
        self.speeds = {pace: units_per_tick(speed) for pace, speed in vars(rules.speeds).items()}
        self.drains = rules.scoring == "drain"
        self.most_notes = rules.most_notes
        self.most_depth, self.most_actions = rules.most_effect_depth, rules.most_actions_at_once
        self.printed = [Printed(slot, rules) for slot in self.slots]
        self.tricks = [self._tricks(phase) for phase in range(len(self.rival.patterns))]
        self.minds_touches = any("touch" in each for each in (self.effects, *self.tricks))
        self.luck = Stream.derive(self.seed, "effects")
        self.rival_luck = Stream.derive(self.seed, "rival")
        self._hearers: dict[str, dict[str, list[Held]]] = {each: {} for each in self.effects}

    def _tricks(self, phase: int) -> dict[str, list[Held]]:
        """The rival's effects. Its own keep their tallies from one phase to the next."""
        own = self.rival.effects
        found: dict[str, list[Held]] = {}
        for number, line in enumerate(
            own + (self.rival.phases[phase - 1].effects if phase else ())
        ):
            effect = self.vocabulary.effect(line, "rival")
            key = -2 - number - (0 if number < len(own) else phase << 16)
            held = Held(effect, key, self.rival_id, None, "rival")
            found.setdefault(MIRRORED.get(effect.trigger, effect.trigger), []).append(held)
        return found

    def hearers(self, trigger: str, cause: str) -> list[Held]:
        """The effects that answer to a trigger. `cause` is the source of its play, note or unit."""
        by_cause = self._hearers.get(trigger)
        if by_cause is None:
            return _NONE
        heard = by_cause.get(cause)
        if heard is None:
            heard = by_cause[cause] = [one for one in self.effects[trigger] if _hears(one, cause)]
        return heard


def _hears(held: Held, cause: str) -> bool:
    return held.slot is None or held.source == cause or not TRIGGERS[held.effect.trigger].own
