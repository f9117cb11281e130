"""How a fight stands, as plain data, and how that compares with what a scenario expects."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Final

from sawa_core.kit.schema import Limits, Record
from sawa_core.song.fight.esteem import advantage, marks
from sawa_core.song.fight.state import State
from sawa_core.song.measures import CELL
from sawa_core.song.terms import Figure, Side

Outcome = dict[str, Any]

_COLUMN_TOLERANCE: Final = 0.05
# Lets a file say 0.333 for a third.
_ADVANTAGE_TOLERANCE: Final = 0.0005
_FLOAT_NOISE: Final = 1e-9


def outcome(state: State) -> Outcome:
    """The result as if the fight ended now."""
    player, rival = state.player, state.rival
    return {
        "advantage": float(advantage(state)),
        "marks": marks(state),
        "player": {
            "esteem": player.esteem,
            "earworm": player.earworm,
            "column": player.column,
            "row": player.row,
            "streak": player.streak,
        },
        "rival": {"esteem": rival.esteem, "earworm": rival.earworm},
        "notes": [
            {"owner": n.owner, "figure": n.figure, "row": n.row, "column": round(n.x / CELL, 4)}
            for n in state.notes
        ],
    }


@dataclass(frozen=True, kw_only=True)
class ExpectedRival(Record):
    esteem: int | None = None
    earworm: int | None = None


@dataclass(frozen=True, kw_only=True)
class ExpectedPlayer(ExpectedRival):
    column: int | None = None
    row: int | None = None
    streak: int | None = None


@dataclass(frozen=True, kw_only=True)
class ExpectedNote(Record):
    owner: Side | None = None
    figure: Figure | None = None
    row: int | None = None
    column: float | None = None

    def describes(self, note: Outcome) -> bool:
        return all(
            abs(note[key] - value) <= _COLUMN_TOLERANCE + _FLOAT_NOISE
            if key == "column"
            else note[key] == value
            for key, value in _given(self).items()
        )


@dataclass(frozen=True, kw_only=True)
class Expectation(Record):
    advantage: float | None = None
    marks: int | None = None
    player: ExpectedPlayer | None = None
    rival: ExpectedRival | None = None
    notes: Annotated[tuple[ExpectedNote, ...], Limits(max_length=500)] | None = None

    def misses(self, result: Outcome) -> Iterator[str]:
        """A line for each thing that turned out otherwise."""
        found = result["advantage"]
        if self.advantage is not None and abs(self.advantage - found) > _ADVANTAGE_TOLERANCE:
            yield f"advantage: expected {self.advantage}, got {found:.4g}"
        if self.marks is not None and self.marks != result["marks"]:
            yield f"marks: expected {self.marks}, got {result['marks']}"
        for side, expected in (("player", self.player), ("rival", self.rival)):
            for key, value in (_given(expected) if expected else {}).items():
                if result[side][key] != value:
                    yield f"{side}.{key}: expected {value}, got {result[side][key]}"
        if self.notes is not None:
            yield from _note_misses(self.notes, result["notes"])


def _given(expected: ExpectedRival | ExpectedNote) -> Outcome:
    return {key: value for key, value in asdict(expected).items() if value is not None}


def _note_misses(expected: Sequence[ExpectedNote], found: Sequence[Outcome]) -> Iterator[str]:
    """Pair them off. A loose description gives up its note if another needs it more."""
    fits = [[i for i, note in enumerate(found) if wanted.describes(note)] for wanted in expected]
    claims: dict[int, int] = {}

    def claim(wanted: int, tried: set[int]) -> bool:
        for index in sorted(fits[wanted], key=claims.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in claims or claim(claims[index], tried):
                    claims[index] = wanted
                    return True
        return False

    for position, wanted in enumerate(expected):
        if not claim(position, set()):
            yield f"notes: missing {_listed(_given(wanted))}"
    for index, note in enumerate(found):
        if index not in claims:
            yield f"notes: unexpected {_listed(note)}"


def _listed(note: Outcome) -> str:
    return ", ".join(f"{key} {value}" for key, value in note.items())
