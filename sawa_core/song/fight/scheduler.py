"""When the next instant comes at which anything can happen.

It may wake early, never late: the tests hold it against resolving every single tick.
"""

from sawa_core.song.fight.contacts import brushing_pairs, can_hit, reactive_pairs, target_column
from sawa_core.song.fight.pieces import Note
from sawa_core.song.fight.state import State
from sawa_core.song.fight.vibrato import in_the_way, wave_x
from sawa_core.song.measures import BEAT, CELL, HALF_CELL, NEVER


def next_wake(state: State) -> int:
    """Leaving the board needs no wake: a note out there is dropped before it can do anything."""
    now = state.time
    if now < state.setup.timing.opening:
        return state.setup.timing.opening
    wake = (now // BEAT + 1) * BEAT
    for queue in state.queues:
        if queue and queue[0].time < wake:
            wake = queue[0].time
    if state.player.waiting_step:
        wake = min(wake, state.player.next_step_at)
    if state.player.homecoming:
        wake = min(wake, state.player.homecoming.time)
    for unit in state.units:
        if not unit.landed:
            wake = min(wake, unit.lands_at)
    for wave in state.waves:
        x, speed = wave_x(state, wave), state.setup.speeds["vibrato"]
        for note in in_the_way(state, wave):
            wake = min(wake, now + ticks_to_meet(x - note.x, speed - note.velocity))
    for note in state.notes:
        if note.silent_until > now:
            wake = min(wake, note.silent_until)
        column = target_column(state, note)
        if column is not None and not note.harmless:
            wake = min(wake, now + _ticks_to_reach(state, note, column))
    for actor, other in (*reactive_pairs(state), *brushing_pairs(state)):
        wake = min(wake, now + ticks_to_meet(actor.x - other.x, actor.velocity - other.velocity))
    return wake


def _ticks_to_reach(state: State, note: Note, column: int) -> int:
    if note.column == column:
        shielded = note.owner == "rival" and state.player.invulnerable_until > state.time
        return 1 if shielded or can_hit(note) else NEVER
    border = column * CELL + (HALF_CELL if note.owner == "rival" else -HALF_CELL)
    return ticks_to_meet(note.x - border, note.velocity)


def ticks_to_meet(gap: int, drift: int) -> int:
    """How long until a gap that changes by `drift` each tick reaches or passes zero."""
    if gap == 0:
        return 1
    return -(gap // drift) if gap * drift < 0 else NEVER
