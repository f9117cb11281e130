"""The life of a note: appearing, changing, flying and leaving."""

from sawa_core.song.effects.dispatch import fire_for_note
from sawa_core.song.fight.draft import Kind, Traits
from sawa_core.song.fight.events import NoteAppeared, NoteDestroyed
from sawa_core.song.fight.meetings import foresee
from sawa_core.song.fight.pieces import Note
from sawa_core.song.fight.setup import Setup
from sawa_core.song.fight.state import State
from sawa_core.song.measures import HALF_CELL
from sawa_core.song.terms import Side


def spawn(state: State, owner: Side, source: str, kind: Kind, row: int, x: int) -> None:
    """Put a note on the board. One that falls outside it is lost."""
    if not _on_the_board(state.setup, row, x):
        return
    note = Note(state.new_id(), owner, source, kind, row, x)
    note.silent_until = state.time + kind.silence
    note.clamp_figure(state.setup.top_rank)
    _set_velocity(state, note)
    foresee(state, note)
    state.notes.append(note)
    if len(state.notes) > state.setup.most_notes:
        state.guard(state.notes, "notes on the board")
    if state.listening:
        state.events.append(NoteAppeared(state.time, note.glimpse()))
    fire_for_note(state, "spawn" if owner == "player" else "rival_spawn", note)


def _on_the_board(setup: Setup, row: int, x: int) -> bool:
    return 1 <= row <= setup.rows and HALF_CELL < x < setup.right_edge


def settle(state: State, note: Note) -> None:
    """Bring a note that has been changed back within the rules."""
    note.clamp_figure(state.setup.top_rank)
    _set_velocity(state, note)
    foresee(state, note)
    if not _on_the_board(state.setup, note.row, note.x):
        remove(state, note)


def _set_velocity(state: State, note: Note) -> None:
    speed = 0 if note.silent_until > state.time else speed_of(state.setup, note)
    note.velocity = speed if note.owner == "player" else -speed


def speed_of(setup: Setup, note: Traits) -> int:
    if not (keywords := note.keywords):
        return setup.speeds["plain"]
    pace = "allegro" if "allegro" in keywords else "adagio" if "adagio" in keywords else "plain"
    return setup.speeds[pace]


def remove(state: State, note: Note) -> None:
    """Into a new list, so that a loop over the old one is not disturbed."""
    note.gone = True
    state.notes = [other for other in state.notes if not other.gone]


def destroy(state: State, note: Note, by: str) -> None:
    if not note.gone:
        if state.listening:
            state.events.append(NoteDestroyed(state.time, note.glimpse(), by))
        remove(state, note)


def glide(state: State, time: int) -> None:
    """Carry the notes to `time`. The scheduler sees to it that no speed changes on the way."""
    elapsed, state.time = time - state.time, time
    left_edge, right_edge = HALF_CELL, state.setup.right_edge
    for note in state.notes:
        # Compiled code multiplies quickly only what is not negative.
        if (velocity := note.velocity) > 0:
            note.x = x = note.x + velocity * elapsed
        else:
            note.x = x = note.x - -velocity * elapsed
        note.previous_x = x - velocity
        if x >= right_edge or x <= left_edge:
            remove(state, note)
        elif note.silent_until == time:
            _set_velocity(state, note)
            state.next_meeting = time
