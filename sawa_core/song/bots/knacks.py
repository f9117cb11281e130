"""What a player comes to know of an instrument by trying it.

A bot learns by playing it in an empty fight, so one that a designer invents needs no teaching.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Final, NamedTuple

from sawa_core.kit.game import Input
from sawa_core.song.content import Song
from sawa_core.song.fight import events
from sawa_core.song.fight.fight import Fight
from sawa_core.song.fight.plays import usual_play
from sawa_core.song.fight.setup import Setup
from sawa_core.song.loadout import effects_by_trigger
from sawa_core.song.measures import BEAT
from sawa_core.song.notes import PlacedNote
from sawa_core.song.scenario import RivalSide, Scenario, Switches
from sawa_core.song.slots import Slot

_TRIAL_BEATS: Final = 14
_TRIAL_STEPS: Final = 4
_TRIAL_STREAK: Final = 8


class Knack(NamedTuple):
    lanes: tuple[tuple[int, int], ...]  # The points that one play sends down each lane.
    cooldown: int | float
    shove: int  # Rows that it moves the player down.
    jump: int  # Columns that it carries the player forward.
    holds: int  # Ticks for which it anchors.
    defends: bool  # It gets rid of a note that is coming down the row.
    scatters: bool  # It shakes the player's own notes out of the row too.
    step_points: float  # What an on-beat step scores through it.


@dataclass(frozen=True)
class _Lesson:
    """Equal whenever the result must be, even across copies of the content."""

    slot: Slot
    depends_on: tuple[object, ...]
    song: Song = field(compare=False)


def knack_of(song: Song, slot: Slot) -> Knack:
    return _learn(_Lesson(slot, (song.rules, *song.units.items(), *song.actions), song))


@lru_cache(maxsize=4096)
def _learn(lesson: _Lesson) -> Knack:
    setup = _alone(lesson.song, lesson.slot)
    fight = _played_once(setup)
    column, row = fight.player.column, fight.player.row
    fight.advance(0)
    jump, shove = fight.player.column - column, fight.player.row - row
    scatters = bool(fight.waves)
    holds = max(0, fight.player.anchored_until)
    lanes = _points_by_row(fight.advance(_TRIAL_BEATS * BEAT))
    for step in range(1, _TRIAL_STEPS + 1):
        fight.act(Input((_TRIAL_BEATS + step) * BEAT, 0, "left" if step % 2 else "right"))
    stepping = _points_by_row(fight.advance(2 * _TRIAL_BEATS * BEAT))
    return Knack(
        lanes=tuple((hit - row, points) for hit, points in sorted(lanes.items())),
        cooldown=usual_play(fight.setup, 0).cooldown,
        shove=shove,
        jump=jump,
        holds=holds,
        defends=not (jump or shove) and _defends(setup),
        scatters=scatters,
        step_points=stepping.total() / _TRIAL_STEPS,
    )


def _alone(song: Song, slot: Slot) -> Setup:
    """Against a rival who fills every row. It keeps its id, so that an error names it."""
    rival = RivalSide(rows=tuple(range(1, song.rules.board.rows + 1)))
    setup = Scenario(beats=0, rules=Switches(scoring="gain"), rival=rival).setup(song)
    slots = (Slot(slot.id, slot.upgraded(song.rules)),)
    return replace(setup, slots=slots, effects=effects_by_trigger(song, slots, {}))


def _played_once(setup: Setup) -> Fight:
    """On the beat, and on a streak."""
    fight = Fight(setup)
    fight.player.streak = _TRIAL_STREAK
    fight.advance(-1)
    fight.act(Input(0, 0, "play1"))
    return fight


def _points_by_row(log: list[events.Event]) -> Counter[int]:
    points: Counter[int] = Counter()
    for event in log:
        if isinstance(event, events.Hit) and event.side == "player":
            # An earworm goes on to pay about twice its stacks.
            points[event.note.row] += event.points + max(0, 2 * event.earworm - 1)
    return points


def _defends(setup: Setup) -> bool:
    board = setup.rules.board
    coming = PlacedNote(owner="rival", column=board.columns - 1, row=board.start_row, beat=0)
    fight = _played_once(replace(setup, notes=(coming,)))
    # A beat late, when the note is certainly there to be aimed at.
    fight.inputs[0] = Input(BEAT, 0, "play1")
    fight.advance(_TRIAL_BEATS * BEAT)
    return not fight.rival.esteem
