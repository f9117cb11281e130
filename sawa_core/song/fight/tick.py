"""What happens at one instant, in order."""

from sawa_core.song.fight import contacts, esteem, flight, movement, pattern, plays
from sawa_core.song.fight.events import Ended
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT
from sawa_core.song.terms import PLAYS, STEPS


def resolve(state: State, time: int) -> None:
    flight.glide(state, time)
    if time % BEAT == 0:
        if time > 0:
            esteem.pay_earworms(state)
        pattern.take_rival_turn(state)
    _release_due_notes(state)
    _take_inputs(state)
    contacts.resolve_note_contacts(state)
    contacts.resolve_hits(state)
    if time >= state.setup.timing.end or esteem.drained(state):
        _finish(state)


def _release_due_notes(state: State) -> None:
    while state.volleys and state.volleys[0].time <= state.time:
        plays.fire(state, state.volleys.pop(0))
    while state.arrivals and state.arrivals[0].time <= state.time:
        _, owner, source, kind, row, x = state.arrivals.pop(0)
        flight.spawn(state, owner, source, kind, row, x)


def _take_inputs(state: State) -> None:
    movement.take_waiting_step(state)
    while state.inputs and state.inputs[0].time <= state.time:
        press = state.inputs.pop(0)
        if press.action in STEPS:
            movement.press_step(state, press)
        else:
            plays.press_play(state, PLAYS.index(press.action))


def _finish(state: State) -> None:
    state.over = True
    state.notes, state.volleys, state.arrivals, state.inputs = [], [], [], []
    state.player.earworm = state.rival.earworm = 0
    state.events.append(Ended(state.time, esteem.winning(state), esteem.marks(state)))
