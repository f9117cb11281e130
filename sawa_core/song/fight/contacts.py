"""What happens when a note meets another note or a character."""

from operator import attrgetter
from typing import Final

from sawa_core.song.effects.dispatch import fire_for_note, perform
from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.fight.esteem import score
from sawa_core.song.fight.events import Hit, NoteAccompanied, NotesClashed, NoteWornDown
from sawa_core.song.fight.flight import destroy, remove
from sawa_core.song.fight.meetings import brushes, near, reacts, touching
from sawa_core.song.fight.pieces import Note
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT, CELL, HALF_CELL

_HARM: Final = attrgetter("rank", "earworm")


def resolve_meetings(state: State) -> None:
    if state.setup.minds_touches:
        _announce_touches(state)
    for actor in state.notes.copy():
        if actor.acts:
            for other in near(actor, state.notes):
                if touching(actor, other) and reacts(actor, other):
                    _meet(state, actor, other)


def _announce_touches(state: State) -> None:
    rivals = [note for note in state.notes if note.owner == "rival"]
    rows = {note.row for note in rivals}
    for mine in [note for note in state.notes if note.row in rows and note.owner == "player"]:
        for theirs in near(mine, rivals):
            if touching(mine, theirs) and brushes(mine, theirs):
                mine.brushed |= {theirs.id}
                fire_for_note(state, "touch", mine, theirs)


def _meet(state: State, actor: Note, other: Note) -> None:
    if actor.owner == other.owner:
        _accompany(state, actor, other)
    elif "forte" in other.keywords:
        _clash(state, actor, other)
    elif actor.forte_ready_at <= state.time:
        _smash(state, actor, other)


def _accompany(state: State, carrier: Note, note: Note) -> None:
    carrier.met |= {note.id}
    if state.listening:
        state.events.append(NoteAccompanied(state.time, note.glimpse(), carrier.glimpse()))
    now = Occasion(state, carrier.source)
    now.note = note
    for gift in carrier.accompaniment:
        perform(now, state.setup.vocabulary.carried(gift))


def _clash(state: State, one: Note, other: Note) -> None:
    one.met |= {other.id}
    other.met |= {one.id}
    if state.listening:
        state.events.append(NotesClashed(state.time, one.glimpse(), other.glimpse()))
    _wear_down(state, one)
    _wear_down(state, other)


def _smash(state: State, forte: Note, victim: Note) -> None:
    if state.setup.rules.forte_once_per_beat:
        forte.forte_ready_at = state.time + BEAT
    destroy(state, victim, forte.source)
    _wear_down(state, forte)
    fire_for_note(state, "destroy" if forte.owner == "player" else "rival_destroy", forte)


def _wear_down(state: State, note: Note) -> None:
    before = note.glimpse() if state.listening else None
    if note.rank:
        note.rank -= 1
    else:
        remove(state, note)
    if before:
        state.events.append(NoteWornDown(state.time, before, None if note.gone else note.figure))


def can_hit(note: Note) -> bool:
    return not (note.gone or note.harmless or "piano" in note.keywords)


def resolve_hits(state: State) -> None:
    """A note on a border is in the cell that it is entering, as `Note.column` has it."""
    doorstep, rows = state.setup.right_edge - CELL, state.rival.rows
    for note in state.notes:
        if note.x >= doorstep and note.owner == "player" and note.row in rows and can_hit(note):
            _hit(state, note)
    row, front = state.player.row, state.player.column * CELL + HALF_CELL
    for note in state.notes:
        if note.x <= front and note.row == row and _is_arriving(note, front):
            arrived = [n for n in state.notes if n.row == row and _is_arriving(n, front)]
            _reach_the_player(state, arrived)
            break


def _is_arriving(note: Note, front: int) -> bool:
    return note.owner == "rival" and front - CELL < note.x <= front


def _reach_the_player(state: State, arrived: list[Note]) -> None:
    """Only the worst of them hits, and the rest can do so no more."""
    shielded = state.time < state.player.invulnerable_until
    threats = [] if shielded else [note for note in arrived if can_hit(note)]
    if shielded or threats:
        for note in arrived:
            note.harmless = True
    if threats:
        state.player.invulnerable_until = state.time + state.setup.timing.invulnerable
        _hit(state, max(threats, key=_HARM))


def _hit(state: State, note: Note) -> None:
    remove(state, note)
    is_mine = note.owner == "player"
    points = score(state, note.owner, state.setup.points[note.rank])
    state.character("rival" if is_mine else "player").earworm += note.earworm
    state.player.hits_taken += 0 if is_mine else 1
    if state.listening:
        state.events.append(Hit(state.time, note.owner, points, note.glimpse(), note.earworm))
    fire_for_note(state, "hit" if is_mine else "hurt", note)
