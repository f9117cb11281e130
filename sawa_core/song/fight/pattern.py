"""The rival's turn. It commits to each beat ahead of time, so a telegraph never lies."""

from bisect import insort

from sawa_core.song.fight.charts import Shot
from sawa_core.song.fight.draft import Kind
from sawa_core.song.fight.esteem import lead
from sawa_core.song.fight.events import PhaseBegan, RivalMoved
from sawa_core.song.fight.pieces import Arrival, RivalMove
from sawa_core.song.fight.state import BY_TIME, State
from sawa_core.song.measures import BEAT, ticks
from sawa_core.song.rivals import Cue


def take_rival_turn(state: State) -> None:
    """On a whole beat: make the planned move, then plan what the telegraphs will show."""
    rival, beat = state.rival, state.time // BEAT
    while rival.moves and rival.moves[0].time <= state.time:
        rows = rival.moves.pop(0).rows
        if rows != rival.rows:
            if state.listening:
                state.events.append(RivalMoved(state.time, rows[0] - min(rival.rows)))
            rival.rows = rows
    _enter_phases(state)
    shown = beat + state.setup.charts[rival.phase].lead
    for planned in range(1 if beat == 0 else shown, shown + 1):
        _plan(state, planned)


def _enter_phases(state: State) -> None:
    """The last phase whose cue holds takes over. There is no way back to an earlier one."""
    for number in range(len(state.setup.charts) - 1, state.rival.phase, -1):
        if _holds(state, state.setup.rival.phases[number - 1].when):
            state.rival.phase, state.tricks = number, state.setup.tricks[number]
            if state.listening:
                state.events.append(PhaseBegan(state.time, number))
            return


def _holds(state: State, cue: Cue) -> bool:
    points, out_of = lead(state)
    return (
        (cue.beat is None or state.time >= ticks(cue.beat))
        and (cue.player_esteem is None or state.player.esteem >= cue.player_esteem)
        and (cue.advantage_percent is None or points * 100 >= cue.advantage_percent * out_of)
        and (not cue.finale or state.in_finale)
    )


def _plan(state: State, beat: int) -> None:
    chart = state.setup.charts[state.rival.phase]
    # Counted from the start of the song, so that a new phase stays in step with the bars.
    position = (beat - 1) % chart.beats
    for rows in chart.moves[position]:
        state.rival.moves.append(RivalMove(beat * BEAT, rows))
    for shot in chart.shots[position]:
        time = beat * BEAT + shot.delay
        for row in _rows(state, shot):
            telegraph(state, time, shot.kind, row, shot.x)


def telegraph(state: State, time: int, kind: Kind, row: int, x: int) -> None:
    """Commit to a note of the rival's."""
    setup = state.setup
    if 1 <= row <= setup.rows and time <= setup.timing.end:
        arrival = Arrival(time, "rival", setup.rival_id, kind, row, x)
        if state.arrivals and time < state.arrivals[-1].time:
            insort(state.arrivals, arrival, key=BY_TIME)
        else:
            state.arrivals.append(arrival)


def _rows(state: State, shot: Shot) -> tuple[int, ...]:
    rival = state.rival
    if shot.rows:
        return shot.rows
    if shot.aim == "player":
        centre = state.player.row
    elif shot.aim == "random":
        centre = 1 + rival.luck.below(state.setup.rows)
    else:
        return own_rows(shot.lanes, rival.moves[-1].rows if rival.moves else rival.rows)
    return tuple(centre + lane for lane in shot.lanes) or (centre,)


def own_rows(lanes: tuple[int, ...], covered: tuple[int, ...]) -> tuple[int, ...]:
    """Of a step that is aimed from the rival's own place."""
    centre = covered[(len(covered) - 1) // 2]
    return tuple(centre + lane for lane in lanes) or covered
