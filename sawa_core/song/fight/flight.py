"""The life of a note: appearing, changing, flying and leaving."""

from sawa_core.song.effects.dispatch import fire
from sawa_core.song.fight.draft import PlayedKind
from sawa_core.song.fight.events import NoteAppeared, NoteDestroyed
from sawa_core.song.fight.pieces import Note
from sawa_core.song.fight.setup import Setup
from sawa_core.song.fight.state import State
from sawa_core.song.measures import HALF_CELL, ticks
from sawa_core.song.notes import NoteKind, keyword_set
from sawa_core.song.terms import FIGURES, Keyword, Side


def spawn(state: State, owner: Side, source: str, kind: NoteKind, row: int, x: int) -> None:
    """Put a note on the board. One that falls outside it is lost."""
    if not _on_the_board(state, row, x):
        return
    note = Note(
        id=state.new_id(),
        owner=owner,
        source=source,
        row=row,
        x=x,
        previous_x=x,
        rank=FIGURES.index(kind.figure),
        keywords=keyword_set(kind.keywords),
        earworm=kind.earworm,
        accompaniment=kind.accompaniment,
        changed_by=kind.changed_by if isinstance(kind, PlayedKind) else (),
        silent_until=state.time + ticks(kind.silence),
    )
    note.rank = state.setup.rules.clamped(note.rank)
    _set_velocity(state, note)
    state.notes.append(note)
    state.guard(state.notes, "notes on the board")
    state.events.append(NoteAppeared(state.time, note.glimpse()))
    fire(state, "spawn" if owner == "player" else "rival_spawn", source, note=note)


def _on_the_board(state: State, row: int, x: int) -> bool:
    return 1 <= row <= state.setup.rules.board.rows and HALF_CELL < x < state.setup.right_edge


def settle(state: State, note: Note) -> None:
    """Bring a note that has been changed back within the rules."""
    note.rank = state.setup.rules.clamped(note.rank)
    _set_velocity(state, note)
    if not _on_the_board(state, note.row, note.x):
        remove(state, note)


def _set_velocity(state: State, note: Note) -> None:
    if note.silent_until > state.time:
        note.velocity = 0
        return
    speed = speed_of(state.setup, note.keywords)
    note.velocity = speed if note.owner == "player" else -speed


def speed_of(setup: Setup, keywords: frozenset[Keyword]) -> int:
    pace = "allegro" if "allegro" in keywords else "adagio" if "adagio" in keywords else "plain"
    return setup.speeds[pace]


def remove(state: State, note: Note) -> None:
    """Into a new list, so that a loop over the old one is not disturbed."""
    note.gone = True
    state.notes = [other for other in state.notes if not other.gone]


def destroy(state: State, note: Note, by: str) -> None:
    if not note.gone:
        state.events.append(NoteDestroyed(state.time, note.glimpse(), by))
        remove(state, note)


def glide(state: State, time: int) -> None:
    """Carry the notes to `time`. The scheduler sees to it that no speed changes on the way."""
    elapsed, state.time = time - state.time, time
    right_edge = state.setup.right_edge
    for note in state.notes:
        velocity = note.velocity
        note.x = x = note.x + velocity * elapsed
        note.previous_x = x - velocity
        if not HALF_CELL < x < right_edge:
            remove(state, note)
        elif note.silent_until == time:
            _set_velocity(state, note)
