"""What happens when a note meets another note or a character."""

from collections.abc import Iterator

from sawa_core.song.effects.dispatch import fire, perform
from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.fight.esteem import score
from sawa_core.song.fight.events import Hit, NoteAccompanied, NotesClashed, NoteWornDown
from sawa_core.song.fight.flight import destroy, remove
from sawa_core.song.fight.pieces import Note
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT, CELL
from sawa_core.song.terms import opponent


def reactive_pairs(state: State) -> Iterator[tuple[Note, Note]]:
    """Each `(actor, other)` in one row for which a touch could do something."""
    for actor in state.notes.copy():
        if actor.accompaniment or "forte" in actor.keywords:
            row, owner, carries = actor.row, actor.owner, actor.accompaniment
            for other in [n for n in state.notes if n.row == row and (carries or n.owner != owner)]:
                if _reacts(actor, other):
                    yield actor, other


def brushing_pairs(state: State) -> Iterator[tuple[Note, Note]]:
    """Each `(mine, theirs)` in one row that an "on touch" effect has yet to hear of."""
    rival_rows = {note.row for note in state.notes if note.owner == "rival"}
    for mine in [n for n in state.notes if n.row in rival_rows and n.owner == "player"]:
        row = mine.row
        for theirs in [note for note in state.notes if note.row == row and note.owner == "rival"]:
            if theirs.id not in mine.brushed and not (mine.gone or theirs.gone):
                yield mine, theirs


def _reacts(actor: Note, other: Note) -> bool:
    if other is actor or actor.gone or other.gone or other.id in actor.met:
        return False
    if actor.owner == other.owner:
        return bool(actor.accompaniment)
    return "forte" in actor.keywords and "piano" not in actor.keywords | other.keywords


def touching(one: Note, other: Note) -> bool:
    gap = one.x - other.x
    return gap == 0 or gap * (one.previous_x - other.previous_x) < 0


def resolve_note_contacts(state: State) -> None:
    for mine, theirs in brushing_pairs(state) if "touch" in state.setup.effects else ():
        if touching(mine, theirs):
            mine.brushed |= {theirs.id}
            fire(state, "touch", mine.source, note=mine, other_note=theirs)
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
    state.events.append(NoteAccompanied(state.time, note.glimpse(), carrier.glimpse()))
    for gift in carrier.accompaniment:
        perform(Occasion(state, carrier.source, note=note), state.setup.vocabulary.carried(gift))


def _clash(state: State, one: Note, other: Note) -> None:
    one.met |= {other.id}
    other.met |= {one.id}
    state.events.append(NotesClashed(state.time, one.glimpse(), other.glimpse()))
    _wear_down(state, one)
    _wear_down(state, other)


def _smash(state: State, forte: Note, victim: Note) -> None:
    if state.setup.rules.forte_once_per_beat:
        forte.forte_ready_at = state.time + BEAT
    destroy(state, victim, forte.source)
    _wear_down(state, forte)
    if forte.owner == "player":
        fire(state, "destroy", forte.source, note=forte)


def _wear_down(state: State, note: Note) -> None:
    before = note.glimpse()
    if note.rank:
        note.rank -= 1
    else:
        remove(state, note)
    state.events.append(NoteWornDown(state.time, before, None if note.gone else note.figure))


def can_hit(note: Note) -> bool:
    return not (note.gone or note.harmless or "piano" in note.keywords)


def resolve_hits(state: State) -> None:
    """A note on a border is in the cell that it is entering, as `Note.column` has it."""
    rows, doorstep = state.rival.rows, state.setup.right_edge - CELL
    for note in state.notes.copy():
        if note.x >= doorstep and note.owner == "player" and note.row in rows and can_hit(note):
            _hit(state, note)
    player = state.player
    row, column = player.row, player.column
    arrived = [n for n in state.notes if n.row == row and n.owner == "rival" and n.column == column]
    if not arrived:
        return
    shielded = state.time < player.invulnerable_until
    threats = [] if shielded else list(filter(can_hit, arrived))
    if shielded or threats:
        for note in arrived:
            note.harmless = True
    if threats:
        player.invulnerable_until = state.time + state.setup.timing.invulnerable
        _hit(state, max(threats, key=lambda note: (note.rank, note.earworm)))


def _hit(state: State, note: Note) -> None:
    remove(state, note)
    points = score(state, note.owner, getattr(state.setup.rules.points, note.figure))
    state.character(opponent(note.owner)).earworm += note.earworm
    state.events.append(Hit(state.time, note.owner, points, note.glimpse(), note.earworm))
    fire(state, "hit" if note.owner == "player" else "hurt", note.source, note=note)
