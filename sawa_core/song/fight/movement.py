"""The player's steps."""

from sawa_core.kit.game import Input
from sawa_core.song.fight.events import Moved, Refusal, Refused, Stepped
from sawa_core.song.fight.rhythm import judge
from sawa_core.song.fight.state import State
from sawa_core.song.measures import nearest_beat
from sawa_core.song.terms import STEPS


def press_step(state: State, press: Input) -> None:
    player = state.player
    refusal = "too_soon" if player.waiting_step else _obstacle(state, press)
    if refusal:
        state.events.append(Refused(state.time, press.action, refusal))
    elif state.time < player.next_step_at:
        player.waiting_step = press
    else:
        _step(state, press)


def take_waiting_step(state: State) -> None:
    player = state.player
    if player.waiting_step and state.time >= player.next_step_at:
        press, player.waiting_step = player.waiting_step, None
        press_step(state, press)


def _destination(state: State, press: Input) -> tuple[int, int]:
    across, down = STEPS[press.action]
    return state.player.column + across, state.player.row + down


def _obstacle(state: State, press: Input) -> Refusal | None:
    board = state.setup.rules.board
    column, row = _destination(state, press)
    return None if 1 <= column <= board.player_columns and 1 <= row <= board.rows else "wall"


def _step(state: State, press: Input) -> None:
    player, beat = state.player, nearest_beat(press.time)
    judgement = judge(state, press.time, mashing=player.stepped_on_beat == beat)
    if judgement.on_beat:
        player.stepped_on_beat = beat
    player.next_step_at = state.time + state.setup.timing.step_gap
    state.events.append(Stepped(state.time, judgement))
    _relocate(state, _destination(state, press))


def _relocate(state: State, cell: tuple[int, int]) -> None:
    player = state.player
    state.events.append(Moved(state.time, (player.column, player.row), cell))
    player.column, player.row = cell
