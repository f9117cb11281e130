"""Blocks and generators: things that stand on the board and play by themselves."""

from sawa_core.song.effects import dispatch
from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import Held
from sawa_core.song.fight.draft import Kind
from sawa_core.song.fight.pieces import Cell, Unit
from sawa_core.song.fight.state import State
from sawa_core.song.measures import ticks
from sawa_core.song.terms import STEPS


def place(state: State, name: str, source: str, kind: Kind, origin: Cell, cell: Cell) -> None:
    """A block takes the first free cell from `cell` on. A unit with nowhere to stand is lost."""
    design, (column, row) = state.setup.units[name], cell
    if design.block:
        state.units = [unit for unit in state.units if (unit.name, unit.source) != (name, source)]
        while _taken(state, (column, row)):
            column += 1
    else:
        column = min(column, state.setup.rules.board.columns - 1)
    if not _on_the_floor(state, (column, row)):
        return
    lands_at = state.time + ticks(design.flight_beats)
    unit = Unit(state.new_id(), name, source, kind, origin, lands_at)
    state.units.append(unit.at((column, row), False, 0))
    state.guard(state.units, "units on the board")
    land_units(state)


def _on_the_floor(state: State, cell: Cell) -> bool:
    board = state.setup.rules.board
    return 1 <= cell[0] < board.columns and 1 <= cell[1] <= board.rows


def _taken(state: State, cell: Cell) -> bool:
    player = state.player
    home = player.homecoming and player.homecoming.cell
    return cell in ((player.column, player.row), home) or block_at(state, cell) is not None


def block_at(state: State, cell: Cell) -> Unit | None:
    for unit in state.units:
        if (unit.column, unit.row) == cell and state.setup.units[unit.name].block:
            return unit
    return None


def make_way(state: State, cell: Cell) -> None:
    """The player is walking into `cell`. A block there is pushed on, or else swaps with them."""
    if block := block_at(state, cell):
        here = state.player.column, state.player.row
        beyond = 2 * cell[0] - here[0], 2 * cell[1] - here[1]
        is_free = _on_the_floor(state, beyond) and not _taken(state, beyond)
        _update(state, block.at(beyond if is_free else here, block.landed, block.age))


def _update(state: State, unit: Unit) -> Unit:
    state.units = [unit if other.id == unit.id else other for other in state.units]
    return unit


def _current(state: State, unit: Unit) -> Unit | None:
    """Another unit's effects may have moved or replaced this one."""
    return next((other for other in state.units if other.id == unit.id), None)


def land_units(state: State) -> None:
    for earlier in state.units.copy():
        is_due = not earlier.landed and earlier.lands_at <= state.time
        if is_due and (unit := _current(state, earlier)) and not unit.landed:
            landed = unit.at((unit.column, unit.row), True, unit.age)
            _announce(state, _update(state, landed), "land")


def take_unit_turns(state: State) -> None:
    """On a whole beat, each unit that was already standing walks, plays, and may expire."""
    for earlier in state.units.copy():
        if not ((unit := _current(state, earlier)) and unit.landed):
            continue
        unit = _update(state, unit.at(_walked(state, unit), True, unit.age + 1))
        _own_effects(state, unit, "beat")
        if unit.age >= state.setup.units[unit.name].beats and _current(state, unit):
            state.units = [other for other in state.units if other.id != unit.id]
            _announce(state, unit, "expire")


def _walked(state: State, unit: Unit) -> Cell:
    design, here = state.setup.units[unit.name], (unit.column, unit.row)
    if not design.walks:
        return here
    across, down = STEPS[design.walks[unit.age % len(design.walks)]]
    cell = unit.column + across, unit.row + down
    is_blocked = not _on_the_floor(state, cell) or (design.block and _taken(state, cell))
    return here if is_blocked else cell


def _announce(state: State, unit: Unit, trigger: str) -> None:
    _own_effects(state, unit, trigger)
    _apply(state, unit, state.setup.hearers(trigger, unit.source))


def _own_effects(state: State, unit: Unit, trigger: str) -> None:
    # Each unit keeps tallies of its own, and scores in the name of whatever made it.
    first_key = (unit.id + 1) << 16
    heard = [
        Held(each.effect, first_key + each.key, unit.source, None)
        for each in state.setup.unit_effects[unit.name]
        if each.effect.trigger == trigger
    ]
    _apply(state, unit, heard)


def _apply(state: State, unit: Unit, heard: list[Held]) -> None:
    now = Occasion(state)
    now.unit = unit
    dispatch.apply(now, heard)
