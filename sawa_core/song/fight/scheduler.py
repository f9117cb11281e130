"""When the next instant comes at which anything can happen.

It may wake early, never late: the tests hold it against resolving every single tick.
"""

from sawa_core.song.fight.contacts import brushing_pairs, can_hit, reactive_pairs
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
    wake = _next_arrival(state, wake)
    for actor, other in reactive_pairs(state):
        wake = min(wake, now + ticks_to_meet(actor.x - other.x, actor.velocity - other.velocity))
    for mine, theirs in brushing_pairs(state) if "touch" in state.setup.effects else ():
        wake = min(wake, now + ticks_to_meet(mine.x - theirs.x, mine.velocity - theirs.velocity))
    return wake


def _next_arrival(state: State, wake: int) -> int:
    """The first of `wake`, a note reaching a character, and a silence ending.

    This is the hottest loop of a simulation, hence the locals and the lack of calls.
    """
    now, player, rival_rows = state.time, state.player, state.rival.rows
    doorstep, row = state.setup.right_edge - CELL, player.row
    front = player.column * CELL + HALF_CELL
    for note in state.notes:
        if now < note.silent_until < wake:
            wake = note.silent_until
        if note.owner == "player":
            if note.row not in rival_rows:
                continue
            gap = doorstep - note.x
        else:
            if note.row != row or note.harmless:
                continue
            gap = note.x - front
        if gap > 0:
            if note.velocity and (reaches := now - (-gap // abs(note.velocity))) < wake:
                wake = reaches
        elif gap > -CELL and (
            can_hit(note) or (note.owner == "rival" and player.invulnerable_until > now)
        ):
            return now + 1
    return wake


def ticks_to_meet(gap: int, drift: int) -> int:
    """How long until a gap that changes by `drift` each tick reaches or passes zero."""
    if gap == 0:
        return 1
    return -(gap // drift) if gap * drift < 0 else NEVER
