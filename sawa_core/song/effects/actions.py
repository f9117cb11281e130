"""The actions that make things happen on the board, and the vocabulary's whole list."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Final

from sawa_core.song.effects.changes import CHANGES
from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import Cell, Phrase, Word
from sawa_core.song.fight import esteem, flight, movement, plays, units, vibrato
from sawa_core.song.fight.draft import Play
from sawa_core.song.fight.events import EsteemGranted
from sawa_core.song.fight.pieces import Later, Note
from sawa_core.song.measures import BEAT, CELL, ticks
from sawa_core.song.notes import NoteKind
from sawa_core.song.terms import FIGURES, Figure, Keyword

_AHEAD: Final = Cell()
_PLAIN: Final = {figure: NoteKind(figure=figure) for figure in FIGURES}


@lru_cache(maxsize=1024)
def _with_keyword(kind: NoteKind, keyword: Keyword) -> NoteKind:
    return replace(kind, keywords=(*kind.keywords, keyword))


def _own_note(now: Occasion) -> NoteKind:
    """What a bare `emit` makes: the unit's note, this play's, or the instrument's as printed."""
    if maker := now.unit or now.play:
        return maker.kind
    setup = now.fight.setup
    return NoteKind() if now.slot is None else setup.slots[now.slot].upgraded(setup.rules)


def _emit(
    now: Occasion,
    number: int = 1,
    keyword: Keyword | None = None,
    figure: Figure | None = None,
    cell: Cell = _AHEAD,
) -> None:
    kind = _PLAIN[figure] if figure else _own_note(now)
    if keyword:
        kind = _with_keyword(kind, keyword)
    (column, row), lanes = now.locate(cell), now.fight.setup.rules.spread_lanes
    for index in range(number):
        lane = lanes[index % len(lanes)]
        flight.spawn(now.fight, "player", now.source, kind, row + lane, column * CELL)


def _spawn(now: Occasion, unit: str, cell: Cell = _AHEAD) -> None:
    units.place(now.fight, unit, now.source, _own_note(now), now.origin, now.locate(cell))


def _destroy(now: Occasion, notes: Sequence[Note]) -> None:
    for note in notes:
        flight.destroy(now.fight, note, now.source)


def _chosen_slots(now: Occasion, slots: str) -> list[int]:
    def chosen(slot: int) -> bool:
        own = "this slot" if slot == now.slot else "other slots"
        return slots in ("all slots", own, f"slot {slot + 1}")

    return list(filter(chosen, range(len(now.fight.player.slots))))


def _recharge(now: Occasion, slots: str, number: int | None = None) -> None:
    for slot in _chosen_slots(now, slots):
        plays.shift_cooldown(now.fight, slot, None if number is None else -number * BEAT)


def _delay(now: Occasion, slots: str, number: int) -> None:
    for slot in _chosen_slots(now, slots):
        plays.shift_cooldown(now.fight, slot, number * BEAT)


def _raise(now: Occasion, counter: str, number: int = 1) -> None:
    now.fight.counters[counter] = now.fight.counters.get(counter, 0) + number


def _set(now: Occasion, counter: str, amount: int) -> None:
    now.fight.counters[counter] = amount


def _gain_esteem(now: Occasion, number: int) -> None:
    points = esteem.score(now.fight, "player", number)
    now.fight.events.append(EsteemGranted(now.fight.time, "player", points, now.source))


def _gain_shells(now: Occasion, number: int) -> None:
    now.fight.shells += number


def _prices(now: Occasion, shift: int) -> None:
    now.fight.price_percent += shift


def _after(now: Occasion, beats: float, action: Phrase) -> None:
    note, other = (None if note is None else note.id for note in (now.note, now.other_note))
    time = now.fight.time + ticks(beats)
    later = Later(time, now.source, action, now.slot, now.play, note, other, now.unit)
    now.fight.enqueue(now.fight.laters, later, "delayed actions")


def _repeat(now: Occasion) -> None:
    assert isinstance(now.play, Play), "The reader allows `repeat` only where there is a play."
    plays.send(now.fight, now.play)


ACTIONS: Final = (
    *CHANGES,
    Word("destroy", "destroy {notes}", _destroy),
    Word("emit", "emit [{number}] [{keyword}] [{figure}] [at {cell}]", _emit, order=1),
    Word("spawn", "spawn {unit} [at {cell}]", _spawn, order=1),
    Word("vibrato", "vibrato", lambda now: vibrato.launch(now.fight, now.source, now.origin[1])),
    Word("up", "up {number}", lambda now, number: movement.shove(now.fight, "up", number)),
    Word("down", "down {number}", lambda now, number: movement.shove(now.fight, "down", number)),
    Word(
        "advance",
        "advance {number} for {beats} [beats]",
        lambda now, number, beats: movement.advance(now.fight, number, ticks(beats)),
    ),
    Word("anchor", "anchor {beats}", lambda now, beats: movement.anchor(now.fight, ticks(beats))),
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
