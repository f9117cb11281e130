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
    setup = state.setup
    drift(state, time)
    if time == setup.timing.opening:
        fire(state, "start")
    if state.player.homecoming is not None:
        movement.come_home(state)
    if time % BEAT == 0:
        _take_turns(state)
    _release_what_is_due(state)
    if state.inputs or state.player.waiting_step is not None:
        _take_inputs(state)
    if state.notes:
        _resolve_contacts(state)
    if time >= setup.timing.end or (setup.drains and esteem.drained(state)):
        _finish(state)
    if state.performed:
        state.performed.clear()


def _take_turns(state: State) -> None:
    state.resumed.clear()
    if state.time > 0:
        esteem.pay_earworms(state)
        if state.units:
            units.take_unit_turns(state)
        fire(state, "beat")
    pattern.take_rival_turn(state)


def _release_what_is_due(state: State) -> None:
    if state.units:
        units.land_units(state)
    while state.laters and state.laters[0].time <= state.time:
        _resume(state, state.laters.pop(0))
    while state.volleys and state.volleys[0].time <= state.time:
        volley = state.volleys.pop(0)
        plays.let_fly(state, volley.play, volley.notes)
    while state.arrivals and state.arrivals[0].time <= state.time:
        due = state.arrivals.pop(0)
        flight.spawn(state, due.owner, due.source, due.kind, due.row, due.x)


def _resume(state: State, later: Later) -> None:
    # A loop through delays of a tick or two is never deep, and need not fill the board.
    state.resumed.append(later)
    state.guard(state.resumed, "delayed actions in one beat")
    now = Occasion(state, later.source)
    now.slot, now.play, now.unit, now.side = later.slot, later.play, later.unit, later.side
    for note in state.notes:
        if note.id == later.note:
            now.note = note
        if note.id == later.other_note:
            now.other_note = note
    perform(now, later.action)


def _take_inputs(state: State) -> None:
    if state.player.waiting_step is not None:
        movement.take_waiting_step(state)
    while state.inputs and state.inputs[0].time <= state.time:
        press = state.inputs.pop(0)
        if press.action in STEPS:
            movement.press_step(state, press)
        else:
            plays.press_play(state, PLAYS.index(press.action))


def _resolve_contacts(state: State) -> None:
    """A contact's effects may make notes or move the player, which is a contact in its turn."""
    most, before = state.setup.most_depth, 0
    for _ in range(most + 1):
        before = len(state.performed)
        if state.waves:
            vibrato.shake_notes(state)
        if state.next_meeting <= state.time:
            contacts.resolve_meetings(state)
        contacts.resolve_hits(state)
        if len(state.performed) == before:
            return
    raise endless(
        state.time, most, [(source, "on a contact") for source in state.performed[before:]]
    )


def _finish(state: State) -> None:
    fire(state, "end")
    state.over = True
    state.notes, state.waves, state.units = [], [], []
    state.inputs, state.volleys, state.laters, state.arrivals = [], [], [], []
    state.player.earworm = state.rival.earworm = 0
    if state.listening:
        state.events.append(Ended(state.time, esteem.winning(state), esteem.marks(state)))
