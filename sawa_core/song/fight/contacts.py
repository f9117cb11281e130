"""What happens when a note meets another note or a character."""

from collections.abc import Iterator

from sawa_core.song.fight.esteem import score
from sawa_core.song.fight.events import Hit, NoteAccompanied, NoteDestroyed, NotesClashed
from sawa_core.song.fight.flight import remove, set_velocity, with_keywords
from sawa_core.song.fight.state import Note, State
from sawa_core.song.measures import BEAT
from sawa_core.song.terms import opponent


def reactive_pairs(state: State) -> Iterator[tuple[Note, Note]]:
    """Each `(actor, other)` in one row for which a touch could do something."""
    for actor in state.notes:
        if actor.accompaniment or "forte" in actor.keywords:
            for other in state.notes:
                if other.row == actor.row and _reacts(actor, other):
                    yield actor, other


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
    note.keywords = with_keywords(note.keywords, carrier.accompaniment)
    set_velocity(state, note)
    state.events.append(NoteAccompanied(state.time, note.glimpse(), carrier.glimpse()))


def _clash(state: State, one: Note, other: Note) -> None:
    one.met |= {other.id}
    other.met |= {one.id}
    state.events.append(NotesClashed(state.time, one.glimpse(), other.glimpse()))
    _wear_down(state, one)
    _wear_down(state, other)


def _smash(state: State, forte: Note, victim: Note) -> None:
    if state.setup.rules.forte_once_per_beat:
        forte.forte_ready_at = state.time + BEAT
    state.events.append(NoteDestroyed(state.time, victim.glimpse(), forte.source))
    remove(state, victim)
    _wear_down(state, forte)


def _wear_down(state: State, note: Note) -> None:
    if note.rank:
        note.rank -= 1
    else:
        remove(state, note)


def target_column(state: State, note: Note) -> int | None:
    """The column of the opposing character, if it stands in the note's row."""
    if note.owner == "player":
        return state.setup.rules.board.columns if note.row in state.rival.rows else None
    return state.player.column if note.row == state.player.row else None


def can_hit(note: Note) -> bool:
    return not (note.gone or note.harmless or "piano" in note.keywords)


def resolve_hits(state: State) -> None:
    arrived = [note for note in state.notes if target_column(state, note) == note.column]
    if not arrived:
        return
    for note in arrived:
        if note.owner == "player" and can_hit(note):
            _hit(state, note)
    player = state.player
    at_player = [note for note in arrived if note.owner == "rival"]
    threats = [note for note in at_player if can_hit(note)]
    if threats and state.time >= player.invulnerable_until:
        player.invulnerable_until = state.time + state.setup.timing.invulnerable
        _hit(state, max(threats, key=lambda note: (note.rank, note.earworm)))
    elif state.time >= player.invulnerable_until:
        return
    for note in at_player:
        note.harmless = True


def _hit(state: State, note: Note) -> None:
    remove(state, note)
    points = score(state, note.owner, getattr(state.setup.rules.points, note.figure))
    state.character(opponent(note.owner)).earworm += note.earworm
    state.events.append(Hit(state.time, note.owner, points, note.glimpse(), note.earworm))
