"""The rival's turn. It commits to each beat ahead of time, so a telegraph never lies."""

from bisect import insort

from sawa_core.song.fight.esteem import advantage
from sawa_core.song.fight.events import PhaseBegan, RivalMoved
from sawa_core.song.fight.pieces import Arrival, RivalMove
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT, CELL, ticks
from sawa_core.song.rivals import Cue, Step


def take_rival_turn(state: State) -> None:
    """On a whole beat: make the planned move, then plan what the telegraphs will show."""
    rival, lead, beat = state.rival, state.setup.rival.telegraph_beats, state.time // BEAT
    while rival.moves and rival.moves[0].time <= state.time:
        rows, rival.moves = rival.moves[0].rows, rival.moves[1:]
        if rows != rival.rows:
            state.events.append(RivalMoved(state.time, rows[0] - min(rival.rows)))
            rival.rows = rows
    _enter_phases(state)
    for planned in range(1 if beat == 0 else beat + lead, beat + lead + 1):
        _plan(state, planned)


def _enter_phases(state: State) -> None:
    """The last phase whose cue holds takes over. There is no way back to an earlier one."""
    phases = state.setup.rival.phases
    for number in range(len(phases), state.rival.phase, -1):
        if _holds(state, phases[number - 1].when):
            state.rival.phase = number
            state.events.append(PhaseBegan(state.time, number))
            return


def _holds(state: State, cue: Cue) -> bool:
    return (
        (cue.beat is None or state.time >= ticks(cue.beat))
        and (cue.player_esteem is None or state.player.esteem >= cue.player_esteem)
        and (cue.advantage_percent is None or advantage(state) * 100 >= cue.advantage_percent)
        and (not cue.finale or state.in_finale)
    )


def _plan(state: State, beat: int) -> None:
    setup, rival = state.setup, state.rival
    pattern = setup.rival.patterns[rival.phase]
    # Counted from the start of the song, so that a new phase stays in step with the bars.
    position = (beat - 1) % pattern.beats + 1
    for move in pattern.moves:
        if move.beat == position:
            rival.moves += (RivalMove(beat * BEAT, setup.rival.rows_from(move.row)),)
    for step in pattern.notes:
        if int(step.beat) == position:
            time = (beat - position) * BEAT + ticks(step.beat)
            x = (step.column or setup.rules.board.columns - 1) * CELL
            for row in _rows(state, step):
                if 1 <= row <= setup.rules.board.rows and time <= setup.timing.end:
                    arrival = Arrival(time, "rival", setup.rival_id, step, row, x)
                    insort(state.arrivals, arrival, key=lambda queued: queued.time)


def _rows(state: State, step: Step) -> tuple[int, ...]:
    rival = state.rival
    if step.rows:
        return step.rows
    if step.aim == "player":
        centre = state.player.row
    elif step.aim == "random":
        centre = 1 + rival.luck.below(state.setup.rules.board.rows)
    else:
        return own_rows(step, rival.moves[-1].rows if rival.moves else rival.rows)
    return tuple(centre + lane for lane in step.lanes or (0,))


def own_rows(step: Step, covered: tuple[int, ...]) -> tuple[int, ...]:
    """Of a step that is aimed from the rival's own place."""
    centre = covered[(len(covered) - 1) // 2]
    return tuple(centre + lane for lane in step.lanes) or covered
