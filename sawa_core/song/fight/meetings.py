"""Which notes would do something if they met, and when they will."""

from collections.abc import Iterator

from sawa_core.song.fight.pieces import Note
from sawa_core.song.fight.state import State
from sawa_core.song.measures import NEVER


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


def reactive_pairs(state: State) -> Iterator[tuple[Note, Note]]:
    """Each `(actor, other)` in one row for which a touch could do something."""
    for actor in state.notes.copy():
        if actor.accompaniment or "forte" in actor.keywords:
            row, owner, carries = actor.row, actor.owner, bool(actor.accompaniment)
            for other in [n for n in state.notes if n.row == row and (carries or n.owner != owner)]:
                if reacts(actor, other):
                    yield actor, other


def brushing_pairs(state: State) -> Iterator[tuple[Note, Note]]:
    rival_rows = {note.row for note in state.notes if note.owner == "rival"}
    for mine in [n for n in state.notes if n.row in rival_rows and n.owner == "player"]:
        row = mine.row
        for theirs in [note for note in state.notes if note.row == row and note.owner == "rival"]:
            if brushes(mine, theirs):
                yield mine, theirs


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
    state.next_meeting = NEVER
    for one, other in reactive_pairs(state):
        _expect(state, one, other)
    if state.setup.minds_touches:
        for one, other in brushing_pairs(state):
            _expect(state, one, other)


def foresee(state: State, note: Note) -> None:
    """Allow for a new note, which may be touching another already."""
    if state.next_meeting <= state.time:
        return
    row, minds_touches = note.row, state.setup.minds_touches
    for other in state.notes:
        if other.row == row and (
            reacts(note, other)
            or reacts(other, note)
            or (minds_touches and (brushes(note, other) or brushes(other, note)))
        ):
            if touching(note, other):
                state.next_meeting = state.time
            _expect(state, note, other)


def _expect(state: State, one: Note, other: Note) -> None:
    time = state.time + ticks_to_meet(one.x - other.x, one.velocity - other.velocity)
    state.next_meeting = min(state.next_meeting, time)
