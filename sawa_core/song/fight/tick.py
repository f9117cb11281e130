"""What happens at one instant, in order."""

from sawa_core.song.effects.dispatch import fire, perform
from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.fight import contacts, esteem, flight, movement, pattern, plays, units, vibrato
from sawa_core.song.fight.events import Ended
from sawa_core.song.fight.pieces import Later
from sawa_core.song.fight.runaway import endless
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT
from sawa_core.song.terms import PLAYS, STEPS


def drift(state: State, time: int) -> None:
    """All that there is to an instant at which nothing happens."""
    flight.glide(state, time)
    if state.waves:
        vibrato.drop_spent_waves(state)


def resolve(state: State, time: int) -> None:
    drift(state, time)
    if time == state.setup.timing.opening:
        fire(state, "start")
    movement.come_home(state)
    if time % BEAT == 0:
        state.resumed.clear()
        if time > 0:
            esteem.pay_earworms(state)
            units.take_unit_turns(state)
            fire(state, "beat")
        pattern.take_rival_turn(state)
    _release_what_is_due(state)
    _take_inputs(state)
    if state.notes:
        _resolve_contacts(state)
    if time >= state.setup.timing.end or esteem.drained(state):
        _finish(state)
    state.performed.clear()


def _release_what_is_due(state: State) -> None:
    if state.units:
        units.land_units(state)
    while state.laters and state.laters[0].time <= state.time:
        _resume(state, state.laters.pop(0))
    while state.volleys and state.volleys[0].time <= state.time:
        plays.fire(state, state.volleys.pop(0))
    while state.arrivals and state.arrivals[0].time <= state.time:
        _, owner, source, kind, row, x = state.arrivals.pop(0)
        flight.spawn(state, owner, source, kind, row, x)


def _resume(state: State, later: Later) -> None:
    # A loop through delays of a tick or two is never deep, and need not fill the board.
    state.resumed.append(later)
    state.guard(state.resumed, "delayed actions in one beat")
    notes = {note.id: note for note in state.notes}
    occasion = Occasion(state, later.source, slot=later.slot, play=later.play, unit=later.unit)
    occasion.note = None if later.note is None else notes.get(later.note)
    occasion.other_note = None if later.other_note is None else notes.get(later.other_note)
    perform(occasion, later.action)


def _take_inputs(state: State) -> None:
    movement.take_waiting_step(state)
    while state.inputs and state.inputs[0].time <= state.time:
        press = state.inputs.pop(0)
        if press.action in STEPS:
            movement.press_step(state, press)
        else:
            plays.press_play(state, PLAYS.index(press.action))


def _resolve_contacts(state: State) -> None:
    """A contact's effects may make notes or move the player, which is a contact in its turn."""
    most = state.setup.rules.most_effect_depth
    for _ in range(most + 1):
        before = len(state.performed)
        if state.waves:
            vibrato.shake_notes(state)
        contacts.resolve_note_contacts(state)
        contacts.resolve_hits(state)
        if len(state.performed) == before:
            return
    raise endless(
        state.time, most, [(source, "on a contact") for source in state.performed[before:]]
    )


def _finish(state: State) -> None:
    fire(state, "end")
    state.over = True
    for leftovers in (state.notes, state.waves, state.units, *state.queues):
        leftovers.clear()
    state.player.earworm = state.rival.earworm = 0
    state.events.append(Ended(state.time, esteem.winning(state), esteem.marks(state)))
