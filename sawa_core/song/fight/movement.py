"""The player's steps, and the moves that effects force."""

from sawa_core.kit.game import Input
from sawa_core.song.effects.dispatch import fire
from sawa_core.song.fight.characters import Homecoming
from sawa_core.song.fight.events import Moved, Refusal, Stepped
from sawa_core.song.fight.rhythm import judge, judgement, refuse
from sawa_core.song.fight.state import State
from sawa_core.song.fight.units import block_at, make_way
from sawa_core.song.measures import nearest_beat
from sawa_core.song.terms import STEPS


def press_step(state: State, press: Input) -> None:
    player = state.player
    if refusal := _obstacle(state, press.action) if player.waiting_step is None else "too_soon":
        refuse(state, press.action, refusal)
    elif state.time < player.next_step_at:
        player.waiting_step = press
    else:
        _step(state, press)


def take_waiting_step(state: State) -> None:
    player = state.player
    if player.waiting_step and state.time >= player.next_step_at:
        press, player.waiting_step = player.waiting_step, None
        press_step(state, press)


def _destination(state: State, direction: str) -> tuple[int, int]:
    across, down = STEPS[direction]
    return state.player.column + across, state.player.row + down


def _obstacle(state: State, direction: str) -> Refusal | None:
    if state.anchored:
        return "anchor"
    setup, (column, row) = state.setup, _destination(state, direction)
    return None if 1 <= column <= setup.player_columns and 1 <= row <= setup.rows else "wall"


def _step(state: State, press: Input) -> None:
    player, beat = state.player, nearest_beat(press.time)
    mashing = player.stepped_on_beat == beat
    if on_beat := judge(state, press.time, mashing):
        player.stepped_on_beat = beat
    player.stepped_at, player.next_step_at = state.time, state.time + state.setup.timing.step_gap
    if state.listening:
        state.events.append(Stepped(state.time, judgement(state, press.time, mashing)))
    _walk(state, press.action)
    fire(state, "move", on_beat)
    if on_beat:
        fire(state, "syncopate", on_beat)


def _walk(state: State, direction: str) -> None:
    cell = _destination(state, direction)
    if state.units:
        make_way(state, cell)
    _relocate(state, cell)


def _relocate(state: State, cell: tuple[int, int]) -> None:
    player = state.player
    if cell != (player.column, player.row):
        if state.listening:
            state.events.append(Moved(state.time, (player.column, player.row), cell))
        player.column, player.row = cell
        for slot in player.slots:
            slot.idle = False


def shove(state: State, direction: str, cells: int) -> None:
    for _ in range(cells):
        if _obstacle(state, direction):
            return
        _walk(state, direction)


def anchor(state: State, duration: int) -> None:
    state.player.anchored_until = max(state.player.anchored_until, state.time + duration)


def advance(state: State, cells: int, duration: int) -> None:
    player = state.player
    if state.anchored:
        return
    column, farthest = (
        player.column,
        min(player.column + cells, state.setup.rules.board.advance_column),
    )
    while column < farthest and not block_at(state, (column + 1, player.row)):
        column += 1
    player.homecoming = Homecoming(state.time + duration, (player.column, player.row))
    anchor(state, duration)
    _relocate(state, (column, player.row))


def come_home(state: State) -> None:
    homecoming = state.player.homecoming
    if homecoming and homecoming.time <= state.time:
        state.player.homecoming = None
        _relocate(state, homecoming.cell)
