"""Which notes would do something if they met, and when they will."""

from typing import Final

from sawa_core.song.fight.pieces import Note
from sawa_core.song.fight.state import State
from sawa_core.song.measures import NEVER, units_per_tick
from sawa_core.song.rules import MOST_SPEED

_REACH: Final = 2 * units_per_tick(MOST_SPEED)


def reacts(actor: Note, other: Note) -> bool:
    if actor.owner == other.owner:
        acts = bool(actor.accompaniment) and other is not actor
    else:
        mine, theirs = actor.keywords, other.keywords
        acts = "forte" in mine and "piano" not in mine and "piano" not in theirs
    return acts and not (actor.gone or other.gone or other.id in actor.met)


def brushes(mine: Note, theirs: Note) -> bool:
    """Whether "on touch" has yet to hear of these two."""
    is_pair = mine.owner == "player" and theirs.owner == "rival"
    return is_pair and not (mine.gone or theirs.gone or theirs.id in mine.brushed)


def near(note: Note, others: list[Note]) -> list[Note]:
    """Those that it could have crossed in the last tick, at any speed."""
    row, least, most = note.row, note.x - _REACH, note.x + _REACH
    return [n for n in others if least <= n.x <= most and n.row == row and n is not note]


def touching(one: Note, other: Note) -> bool:
    gap, before = one.x - other.x, one.previous_x - other.previous_x
    return gap == 0 or (before < 0 if gap > 0 else before > 0)


def ticks_to_meet(gap: int, drift: int) -> int:
    """How long until a gap that changes by `drift` each tick reaches or passes zero."""
    if gap == 0:
        return 1
    return -(gap // drift) if (drift < 0 if gap > 0 else drift > 0) else NEVER


def foresee_all(state: State) -> None:
    """Find the next meeting after this instant."""
    state.next_meeting, minds_touches = NEVER, state.setup.minds_touches
    for one in state.notes:
        if one.acts or (minds_touches and one.owner == "rival"):
            row, x, velocity = one.row, one.x, one.velocity
            for other in state.notes:
                if other.row != row or other is one:
                    continue
                is_closing = other.velocity < velocity if other.x > x else other.velocity > velocity
                if is_closing or other.x == x:
                    _expect(state, one, other)


def foresee(state: State, note: Note) -> None:
    """Allow for a note that is new or has changed, which may be touching another already."""
    note.acts = bool(note.accompaniment) or "forte" in note.keywords
    if state.next_meeting <= state.time:
        return
    row, with_any = note.row, note.acts or state.setup.minds_touches
    for other in state.notes:
        if other.row != row or not (with_any or other.acts):
            continue
        if other.owner != note.owner or note.accompaniment or other.accompaniment:
            if touching(note, other) and _would_meet(state, note, other):
                state.next_meeting = state.time
            _expect(state, note, other)


def _expect(state: State, one: Note, other: Note) -> None:
    time = state.time + ticks_to_meet(one.x - other.x, one.velocity - other.velocity)
    if time < state.next_meeting and _would_meet(state, one, other):
        state.next_meeting = time


def _would_meet(state: State, one: Note, other: Note) -> bool:
    if reacts(one, other) or reacts(other, one):
        return True
    return state.setup.minds_touches and (brushes(one, other) or brushes(other, one))
