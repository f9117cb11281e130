"""When the next instant comes at which anything can happen.

It may wake early, never late: the tests hold it against resolving every single tick.
"""

from sawa_core.song.fight.contacts import can_hit
from sawa_core.song.fight.meetings import foresee_all, ticks_to_meet
from sawa_core.song.fight.state import State
from sawa_core.song.fight.vibrato import in_the_way, wave_x
from sawa_core.song.measures import BEAT, CELL, HALF_CELL


def next_wake(state: State) -> int:
    """Leaving the board needs no wake: a note out there is dropped before it can do anything."""
    now, player = state.time, state.player
    if now < state.setup.timing.opening:
        return state.setup.timing.opening
    if state.next_meeting <= now:
        foresee_all(state)
    wake = _next_in_a_queue(state, now - now % BEAT + BEAT)
    if state.next_meeting < wake:
        wake = state.next_meeting
    if player.waiting_step is not None:
        wake = min(wake, player.next_step_at)
    if player.homecoming is not None:
        wake = min(wake, player.homecoming.time)
    for unit in state.units:
        if not unit.landed:
            wake = min(wake, unit.lands_at)
    for wave in state.waves:
        x, speed = wave_x(state, wave), state.setup.speeds["vibrato"]
        for note in in_the_way(state, wave):
            wake = min(wake, now + ticks_to_meet(x - note.x, speed - note.velocity))
    return _next_arrival(state, wake)


def _next_in_a_queue(state: State, wake: int) -> int:
    if state.inputs and state.inputs[0].time < wake:
        wake = state.inputs[0].time
    if state.volleys and state.volleys[0].time < wake:
        wake = state.volleys[0].time
    if state.laters and state.laters[0].time < wake:
        wake = state.laters[0].time
    if state.arrivals and state.arrivals[0].time < wake:
        wake = state.arrivals[0].time
    return wake


def _next_arrival(state: State, wake: int) -> int:
    """The first of `wake`, a note reaching a character, and a silence ending.

    This is the hottest loop of a simulation, hence the locals and the lack of calls.
    """
    now, player, rival_rows = state.time, state.player, state.rival.rows
    doorstep, row = state.setup.right_edge - CELL, player.row
    front = player.column * CELL + HALF_CELL
    for note in state.notes:
        if not (speed := note.velocity) and now < note.silent_until < wake:
            wake = note.silent_until
        if note.owner == "player":
            if note.row not in rival_rows:
                continue
            gap = doorstep - note.x
        elif note.row == row and not note.harmless:
            gap, speed = note.x - front, -speed
        else:
            continue
        if gap > 0:
            if gap < speed * (wake - now):
                wake = now - (-gap // speed)
        elif gap > -CELL and (
            can_hit(note) or (note.owner == "rival" and player.invulnerable_until > now)
        ):
            return now + 1
    return wake
