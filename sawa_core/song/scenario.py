"""A scenario: who fights, on what board, with which scripted inputs, and what to expect."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from sawa_core.kit.game import Input
from sawa_core.kit.schema import Limits, Line, Problem, Record, unknown, within
from sawa_core.song.content import Song
from sawa_core.song.fight.charts import Chart
from sawa_core.song.fight.setup import Setup, Start, Timing
from sawa_core.song.gear import Artifact, Boost, Instrument
from sawa_core.song.loadout import effects_by_trigger, unit_effects
from sawa_core.song.measures import BEAT, NEVER, ticks
from sawa_core.song.memory import remembered
from sawa_core.song.notes import PlacedNote
from sawa_core.song.outcome import Expectation
from sawa_core.song.rivals import Rival
from sawa_core.song.rules import Opening, Rules, Scoring
from sawa_core.song.slots import Slot
from sawa_core.song.terms import (
    MOST_BEATS,
    Action,
    Beats,
    Column,
    Par,
    Points,
    Row,
    Rows,
    Seconds,
    SongBeats,
    Tempo,
)

# The defaults of the scenario format, which stay the same whatever the content says.
_STILL_RIVAL = Rival(bpm=120, song_beats=MOST_BEATS, par=20)


def _listed_rival(song: Song, name: str | None) -> Rival:
    return _STILL_RIVAL if name is None else song.rivals[name]


@remembered
def _charts(song: Song, name: str | None) -> tuple[Chart, ...]:
    rival = _listed_rival(song, name)
    return tuple(Chart(rival, pattern, song.rules.board.columns) for pattern in rival.patterns)


@dataclass(frozen=True, kw_only=True)
class Switches(Record):
    scoring: Scoring | None = None
    whole_notes: bool | None = None
    forte_once_per_beat: bool | None = None
    finale_seconds: Seconds | None = None
    # These two shape a championship, so they change nothing in a single fight.
    start: Opening | None = None
    win_counts_as_mark: bool | None = None

    def applied_to(self, rules: Rules) -> Rules:
        given = {key: value for key, value in vars(self).items() if value is not None}
        return replace(rules, **given) if given else rules


@dataclass(frozen=True, kw_only=True)
class PlayerSide(Record):
    column: Column | None = None
    row: Row | None = None
    esteem: Points = 0
    earworm: Points = 0
    player_class: str | None = field(default=None, metadata={"alias": "class"})
    instruments: tuple[str | Instrument, ...] = ()
    upgrades: Mapping[str, Boost] = field(default_factory=dict)  # By the instrument's id.
    artifacts: Annotated[tuple[str | Artifact, ...], Limits(max_length=200)] = ()

    def slots(self, song: Song) -> tuple[Slot, ...]:
        """Those listed, or else the class's."""
        start = song.classes[self.player_class].instruments if self.player_class else ()
        return tuple(
            Slot(held, song.instruments[held], self.upgrades.get(held, Boost()))
            if isinstance(held, str)
            else Slot(f"slot {n}", held)
            for n, held in enumerate(self.instruments or start, 1)
        )

    def upgrade_problems(self, song: Song) -> Iterator[Problem]:
        start = song.classes.get(self.player_class or "")
        held = self.instruments or (start.instruments if start else ())
        for name, boost in self.upgrades.items():
            yield from within((name,), song.boost_problems(boost))
            if name not in held:
                yield Problem((name,), "No slot holds it. List it under `instruments`.")

    def all_artifacts(self, song: Song) -> dict[str, Artifact]:
        """The class's, and those listed."""
        start = song.classes[self.player_class].artifacts if self.player_class else ()
        return dict(
            (held, song.artifacts[held]) if isinstance(held, str) else (f"artifact {n}", held)
            for n, held in enumerate((*start, *self.artifacts), 1)
        )


@dataclass(frozen=True, kw_only=True)
class RivalSide(Record):
    id: str | None = None
    rows: Annotated[Rows, Limits(min_length=1)] | None = None
    esteem: Points = 0
    earworm: Points = 0
    par: Par | None = None
    effects: Annotated[tuple[Line, ...], Limits(max_length=512)] = ()  # Beside its own.


@dataclass(frozen=True, kw_only=True)
class Press(Record):
    beat: Annotated[float, Limits(ge=-0.5, le=MOST_BEATS)]
    action: Action


@dataclass(frozen=True, kw_only=True)
class Scenario(Record):
    title: Line = ""
    beats: Beats
    bpm: Tempo | None = None
    song_beats: SongBeats | None = None
    seed: Annotated[int, Limits(ge=-(2**63), le=2**63 - 1)] = 0
    rules: Switches = field(default_factory=Switches)
    player: PlayerSide = field(default_factory=PlayerSide)
    rival: RivalSide = field(default_factory=RivalSide)
    notes: Annotated[tuple[PlacedNote, ...], Limits(max_length=2000)] = ()
    inputs: Annotated[tuple[Press, ...], Limits(max_length=20_000)] = ()
    expect: Expectation | None = None

    def script(self) -> list[Input]:
        return [Input(ticks(press.beat), 0, press.action) for press in self.inputs]

    def setup(self, song: Song) -> Setup:
        rules = self.rules.applied_to(song.rules)
        rival = self._rival(song)
        player, drain = self.player, rules.scoring == "drain"
        end = NEVER if self.song_beats is None else self.song_beats * BEAT
        slots, artifacts = player.slots(song), player.all_artifacts(song)
        start = song.classes[player.player_class] if player.player_class else None
        head_start = start.esteem if start else 0
        return Setup(
            song=song,
            rules=rules,
            timing=Timing(rules, rival.bpm, end),
            seed=self.seed,
            rival_id=self.rival.id or "rival",
            rival=rival,
            charts=_charts(song, self.rival.id),
            rival_rows=self.rival.rows or rival.starting_rows(rules.board),
            rival_start=Start(
                self.rival.esteem or ((rival.pool or rival.par) if drain else 0), self.rival.earworm
            ),
            column=player.column or rules.board.start_column,
            row=player.row or rules.board.start_row,
            player_start=Start(
                (player.esteem or (rules.player_pool if drain else 0)) + head_start, player.earworm
            ),
            outfit=start.outfit if start else "plain",
            picture=start.picture if start else None,
            slots=slots,
            artifacts=artifacts,
            notes=self.notes,
            vocabulary=song.vocabulary,
            effects=effects_by_trigger(song, slots, artifacts),
            genres=song.genres,
            units=song.units,
            unit_effects=unit_effects(song),
        )

    def _rival(self, song: Song) -> Rival:
        rival = _listed_rival(song, self.rival.id)
        if not (self.bpm or self.rival.par or self.rival.effects):
            return rival
        bpm, par = self.bpm or rival.bpm, self.rival.par or rival.par
        return replace(rival, bpm=bpm, par=par, effects=rival.effects + self.rival.effects)

    def problems(self, song: Song) -> Iterator[Problem]:
        """What the types alone cannot catch."""
        player = self.player
        yield from within(("player",), song.loadout_problems(player.instruments, player.artifacts))
        yield from within(("player", "upgrades"), player.upgrade_problems(song))
        if player.player_class is not None:
            yield from unknown(("player", "class"), "class", player.player_class, song.classes)
        yield from self._board_problems(song)
        yield from within(("rival",), song.trick_problems(self.rival.effects))
        if self.rival.id is not None and self.rival.id not in song.rivals:
            yield from unknown(("rival", "id"), "rival", self.rival.id, song.rivals)
            return
        rival, rows = self._rival(song), self.rival.rows
        if self.rival.id and rows and tuple(sorted(rows)) != rival.rows_from(min(rows)):
            fix = f"List {rival.height} neighbouring row(s), as tall as this rival."
            yield Problem(("rival", "rows"), fix)
        opening = Timing(song.rules, rival.bpm, NEVER).opening
        for index, press in enumerate(self.inputs):
            if ticks(press.beat) < opening:
                fix = f"The fight opens at beat {opening / BEAT:.3g}. Press no earlier."
                yield Problem(("inputs", index, "beat"), fix)

    def _board_problems(self, song: Song) -> Iterator[Problem]:
        board = song.rules.board
        rows = f"Rows run from 1 to {board.rows}. Use one of those."
        if (self.player.column or 1) > board.player_columns:
            fix = f"The player's zone is columns 1 to {board.player_columns}. Use one of those."
            yield Problem(("player", "column"), fix)
        if (self.player.row or 1) > board.rows:
            yield Problem(("player", "row"), rows)
        if max(self.rival.rows or (1,)) > board.rows:
            yield Problem(("rival", "rows"), rows)
        for index, note in enumerate(self.notes):
            yield from within(("notes", index), song.note_problems(note))
            if note.row > board.rows:
                yield Problem(("notes", index, "row"), rows)
            if not 0.5 < note.column < board.columns + 0.5:
                fix = f"That is off the board. Use more than 0.5 and less than {board.columns}.5."
                yield Problem(("notes", index, "column"), fix)
