"""The actions that make things happen on the board, and the vocabulary's whole list."""

from typing import Final

from sawa_core.song.effects.changes import CHANGES
from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import Phrase
from sawa_core.song.effects.words import Word
from sawa_core.song.fight import esteem, flight, movement, pattern, plays, units, vibrato
from sawa_core.song.fight.draft import Draft, Kind
from sawa_core.song.fight.events import EsteemGranted, NoteSteered
from sawa_core.song.fight.pieces import Later, Note
from sawa_core.song.measures import BEAT, CELL
from sawa_core.song.notes import NoteKind, with_keyword
from sawa_core.song.terms import FIGURES

_PLAIN: Final = {figure: Kind(NoteKind(figure=figure)) for figure in FIGURES}


def _own_note(now: Occasion) -> Kind:
    """What a bare `emit` makes: the unit's note, this play's, or the instrument's as printed."""
    if now.unit is not None:
        return now.unit.kind
    if now.side == "rival":
        return _PLAIN["quarter"]
    if now.play is not None:
        return now.play.kind
    return _PLAIN["quarter"] if now.slot is None else now.fight.setup.printed[now.slot].kind


def _emit(now: Occasion, said: Phrase) -> None:
    kind = _PLAIN[said.figure] if said.figure else _own_note(now)
    if said.keyword:
        kind = Draft(kind)
        kind.keywords = with_keyword(frozenset(kind.keywords), said.keyword)
    (column, row), lanes = now.locate(said.cell), now.fight.setup.rules.spread_lanes
    for index in range(said.number or 1):
        lane = lanes[index % len(lanes)]
        if now.side == "player":
            flight.spawn(now.fight, "player", now.source, kind, row + lane, column * CELL)
        else:
            _announce(now, kind, row + lane, said.cell.column)


def _announce(now: Occasion, kind: Kind, row: int, column: int | None) -> None:
    """A rival's note is telegraphed like any other, and appears in front of it."""
    fight, setup = now.fight, now.fight.setup
    time, x = (
        fight.time + setup.rival.telegraph_beats * BEAT,
        column or setup.rules.board.columns - 1,
    )
    (signed := Draft(kind)).changed_by = (now.source,)
    pattern.telegraph(fight, time, signed, row, x * CELL)
    fight.guard([each for each in fight.arrivals if each.kind.changed_by], "notes on their way")


def _sign(now: Occasion, note: Note) -> None:
    """So that the player can see which notes a rival has steered, or has plans for."""
    if now.side == "rival" and now.source not in note.changed_by:
        note.changed_by += (now.source,)


def _steer(now: Occasion, said: Phrase) -> None:
    fight = now.fight
    for note in now.find(said.target):
        if isinstance(note, Note) and not note.gone:
            row = note.row
            rows = fight.rival.rows if note.owner == "player" else (fight.player.row,)
            note.row += 1 if row < min(rows) else -1 if row > max(rows) else 0
            flight.settle(fight, note)
            _sign(now, note)
            if fight.listening and note.row != row:
                fight.events.append(NoteSteered(fight.time, note.glimpse(), row))


def _spawn(now: Occasion, said: Phrase) -> None:
    units.place(now.fight, said.unit, now.source, _own_note(now), now.origin, now.locate(said.cell))


def _destroy(now: Occasion, said: Phrase) -> None:
    for each in now.find(said.target):
        if isinstance(each, Note):
            flight.destroy(now.fight, each, now.source)


def _vibrato(now: Occasion, said: Phrase) -> None:
    vibrato.launch(now.fight, now.source, now.origin[1])


def _shove(now: Occasion, said: Phrase) -> None:
    movement.shove(now.fight, said.word.name, said.number)


def _advance(now: Occasion, said: Phrase) -> None:
    movement.advance(now.fight, said.number, said.ticks)


def _anchor(now: Occasion, said: Phrase) -> None:
    movement.anchor(now.fight, said.ticks)


def _chosen_slots(now: Occasion, slots: str) -> list[int]:
    return [
        slot
        for slot in range(len(now.fight.player.slots))
        if slots in ("all slots", "this slot" if slot == now.slot else "other slots")
        or slots == f"slot {slot + 1}"
    ]


def _recharge(now: Occasion, said: Phrase) -> None:
    for slot in _chosen_slots(now, said.slots):
        plays.shift_cooldown(now.fight, slot, -(said.number * BEAT) if said.number else None)


def _delay(now: Occasion, said: Phrase) -> None:
    for slot in _chosen_slots(now, said.slots):
        plays.shift_cooldown(now.fight, slot, said.number * BEAT)


def _raise(now: Occasion, said: Phrase) -> None:
    counters = now.fight.counters
    counters[said.counter] = counters.get(said.counter, 0) + (said.number or 1)


def _set(now: Occasion, said: Phrase) -> None:
    now.fight.counters[said.counter] = said.amount


def _gain_esteem(now: Occasion, said: Phrase) -> None:
    points = esteem.score(now.fight, now.side, said.number)
    if now.fight.listening:
        now.fight.events.append(EsteemGranted(now.fight.time, now.side, points, now.source))


def _gain_shells(now: Occasion, said: Phrase) -> None:
    now.fight.shells += said.number


def _prices(now: Occasion, said: Phrase) -> None:
    now.fight.price_percent += said.shift


def _after(now: Occasion, said: Phrase) -> None:
    assert said.action, "Its pattern requires one."
    note, other = [None if note is None else note.id for note in (now.note, now.other_note)]
    time = now.fight.time + said.ticks
    later = Later(
        time, now.source, said.action, now.slot, now.play, note, other, now.unit, now.side
    )
    if now.note is not None:
        _sign(now, now.note)
    now.fight.enqueue(now.fight.laters, later, "delayed actions")


def _repeat(now: Occasion, said: Phrase) -> None:
    assert now.play, "The reader allows `repeat` only where there is a play."
    plays.send(now.fight, now.play)


ACTIONS: Final = (
    *CHANGES,
    Word("destroy", "destroy {notes}", _destroy),
    Word("emit", "emit [{number}] [{keyword}] [{figure}] [at {cell}]", _emit, order=1),
    Word("spawn", "spawn {unit} [at {cell}]", _spawn, order=1),
    Word("steer", "steer {notes}", _steer),
    Word("vibrato", "vibrato", _vibrato),
    Word("up", "up {number}", _shove),
    Word("down", "down {number}", _shove),
    Word("advance", "advance {number} for {beats} [beats]", _advance),
    Word("anchor", "anchor {beats}", _anchor),
    Word("recharge", "recharge {slots} [by {number}]", _recharge, order=1),
    Word("delay", "delay {slots} by {number}", _delay, order=1),
    Word("raise", "raise {counter} [by {number}]", _raise),
    Word("set", "set {counter} to {amount}", _set),
    Word("esteem", "gain {number} esteem", _gain_esteem),
    Word("shells", "gain {number} shells", _gain_shells, needs=()),
    Word("prices", "prices {shift}", _prices, needs=("shop",)),
    Word("after", "after {beats} [beats] {action}", _after, order=1),
    Word("repeat", "repeat", _repeat, needs=("play",), order=1),
)
