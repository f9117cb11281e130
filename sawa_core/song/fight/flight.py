"""The life of a note: appearing, changing, flying and leaving."""

from collections.abc import Iterable

from sawa_core.song.fight.events import NoteAppeared
from sawa_core.song.fight.runaway import flood
from sawa_core.song.fight.state import Note, State
from sawa_core.song.measures import HALF_CELL, ticks
from sawa_core.song.notes import NoteKind
from sawa_core.song.terms import FIGURES, Keyword, Side


def spawn(state: State, owner: Side, source: str, kind: NoteKind, row: int, x: int) -> None:
    """Put a note on the board. One that falls outside it is lost."""
    setup = state.setup
    if not (1 <= row <= setup.rules.board.rows and HALF_CELL < x < setup.right_edge):
        return
    rank = FIGURES.index(setup.capped(kind.figure))
    note = Note(state.notes_made, owner, source, rank, row, x, x)
    state.notes_made += 1
    note.keywords = with_keywords(note.keywords, kind.keywords)
    note.earworm = kind.earworm
    note.accompaniment = kind.accompaniment
    if kind.silence:
        note.silent_until = state.time + ticks(kind.silence)
    set_velocity(state, note)
    state.notes.append(note)
    if len(state.notes) > setup.rules.most_notes:
        sources = (each.source for each in state.notes)
        raise flood(state.time, "notes on the board", setup.rules.most_notes, sources)
    state.events.append(NoteAppeared(state.time, note.glimpse()))


def with_keywords(keywords: frozenset[Keyword], added: Iterable[Keyword]) -> frozenset[Keyword]:
    for keyword in added:
        keywords |= {keyword}
        if "adagio" in keywords and "allegro" in keywords:
            keywords -= {"adagio", "allegro"}
    return keywords


def set_velocity(state: State, note: Note) -> None:
    if note.silent_until > state.time:
        note.velocity = 0
        return
    keywords = note.keywords
    pace = "allegro" if "allegro" in keywords else "adagio" if "adagio" in keywords else "plain"
    speed = state.setup.speeds[pace]
    note.velocity = speed if note.owner == "player" else -speed


def remove(state: State, note: Note) -> None:
    note.gone = True
    state.notes = [other for other in state.notes if other is not note]


def glide(state: State, time: int) -> None:
    """Carry the notes to `time`. The scheduler sees to it that no speed changes on the way."""
    elapsed, state.time = time - state.time, time
    right_edge = state.setup.right_edge
    for note in state.notes:
        note.x += note.velocity * elapsed
        note.previous_x = note.x - note.velocity
        if not HALF_CELL < note.x < right_edge:
            remove(state, note)
        elif note.silent_until == time:
            set_velocity(state, note)
