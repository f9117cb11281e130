"""What happens when a note meets another note or a character."""

from sawa_core.song.effects.dispatch import fire_for_note, perform
from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.fight.esteem import score
from sawa_core.song.fight.events import Hit, NoteAccompanied, NotesClashed, NoteWornDown
from sawa_core.song.fight.flight import destroy, remove
from sawa_core.song.fight.meetings import brushing_pairs, reactive_pairs, touching
from sawa_core.song.fight.pieces import Note
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT, CELL


def resolve_meetings(state: State) -> None:
    if state.setup.minds_touches:
        for mine, theirs in brushing_pairs(state):
            if touching(mine, theirs):
                mine.brushed |= {theirs.id}
                fire_for_note(state, "touch", mine, theirs)
    for actor, other in reactive_pairs(state):
        if not touching(actor, other):
            continue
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
    if forte.owner == "player":
        fire_for_note(state, "destroy", forte)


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
    doorstep = state.setup.right_edge - CELL
    for note in state.notes:
        at_the_door = note.x >= doorstep and note.owner == "player"
        if at_the_door and state.rival.covers(note.row) and can_hit(note):
            _hit(state, note)
    row, column = state.player.row, state.player.column
    arrived = [n for n in state.notes if n.row == row and n.owner == "rival" and n.column == column]
    if arrived:
        _reach_the_player(state, arrived)


def _reach_the_player(state: State, arrived: list[Note]) -> None:
    """Only the worst of them hits, and the rest can do so no more."""
    shielded = state.time < state.player.invulnerable_until
    threats = [] if shielded else [note for note in arrived if can_hit(note)]
    if shielded or threats:
        for note in arrived:
            note.harmless = True
    if threats:
        state.player.invulnerable_until = state.time + state.setup.timing.invulnerable
        _hit(state, max(threats, key=lambda note: (note.rank, note.earworm)))


def _hit(state: State, note: Note) -> None:
    remove(state, note)
    is_mine = note.owner == "player"
    points = score(state, note.owner, state.setup.points[note.rank])
    state.character("rival" if is_mine else "player").earworm += note.earworm
    state.player.hits_taken += 0 if is_mine else 1
    if state.listening:
        state.events.append(Hit(state.time, note.owner, points, note.glimpse(), note.earworm))
    fire_for_note(state, "hit" if is_mine else "hurt", note)
