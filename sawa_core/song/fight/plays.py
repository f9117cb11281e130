"""Playing an instrument."""

from bisect import insort

from sawa_core.song.fight.events import Played, Refused
from sawa_core.song.fight.flight import spawn
from sawa_core.song.fight.rhythm import judge
from sawa_core.song.fight.state import SlotState, State, Volley
from sawa_core.song.gear import Instrument
from sawa_core.song.measures import BEAT, CELL, nearest_beat
from sawa_core.song.rules import Rules
from sawa_core.song.terms import PLAYS


def press_play(state: State, slot: int) -> None:
    slots, timing, now = state.player.slots, state.setup.timing, state.time
    if slot >= len(slots):
        state.events.append(Refused(now, PLAYS[slot], "empty_slot"))
        return
    before = slots[slot]
    if now < before.ready_at:
        slots[slot] = before._replace(pressed_at=now)
        state.events.append(Refused(now, PLAYS[slot], "cooldown"))
        return
    judgement = judge(state, now, mashing=now - before.pressed_at < timing.mash)
    state.events.append(Played(now, slot, judgement))
    source, instrument = state.setup.slots[slot]
    due = (nearest_beat(now) + instrument.cooldown) * BEAT
    slots[slot] = SlotState(played_at=now, ready_at=due - timing.window, pressed_at=now)
    _send_notes(state, source, instrument)


def lanes_of(instrument: Instrument, rules: Rules) -> tuple[int, ...]:
    """The rows that one volley fills, relative to the player's, in order."""
    return instrument.lanes or ((0,) if instrument.placement == "sequence" else rules.spread_lanes)


def _send_notes(state: State, source: str, instrument: Instrument) -> None:
    lanes = lanes_of(instrument, state.setup.rules)
    for number, sent in enumerate(range(0, instrument.count, len(lanes))):
        time = state.time + number * state.setup.timing.volley
        volley = Volley(time, source, instrument, lanes[: instrument.count - sent])
        if number:
            insort(state.volleys, volley, key=lambda queued: queued.time)
        else:
            fire(state, volley)


def fire(state: State, volley: Volley) -> None:
    column, row = state.player.column + 1, state.player.row
    for lane in volley.lanes:
        spawn(state, "player", volley.source, volley.kind, row + lane, column * CELL)
