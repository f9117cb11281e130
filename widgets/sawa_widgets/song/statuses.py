"""What effects leave on show: units, vibratos, and the statuses of the two characters."""

import math

from sawa_core.song.fight.pieces import Unit
from sawa_core.song.fight.setup import Setup
from sawa_core.song.fight.vibrato import wave_x
from sawa_core.song.measures import ticks
from sawa_widgets.song.art import traits, trim
from sawa_widgets.song.art.artifacts import artifact_icon
from sawa_widgets.song.art.palette import GOLD, TEAL
from sawa_widgets.song.art.units import unit as unit_sprite
from sawa_widgets.song.moment import Moment
from sawa_widgets.stage.painter import Painter


def draw_units(painter: Painter, moment: Moment) -> None:
    fight, grid = moment.fight, moment.grid
    if fight.player.homecoming:
        painter.stamp(traits.home().zoomed(grid.zoom), *grid.centre(*fight.player.homecoming.cell))
    for unit in fight.units:
        _draw_unit(painter, moment, unit)
    for wave in fight.waves:
        place = grid.position(wave_x(fight, wave), wave.row)
        painter.stamp(traits.wave().zoomed(grid.zoom), *place)


def _draw_unit(painter: Painter, moment: Moment, unit: Unit) -> None:
    design, grid = moment.fight.setup.units[unit.name], moment.grid
    sprite = unit_sprite(design.look).zoomed(0.8 * grid.zoom)
    x, y = grid.centre(unit.column, unit.row)
    if unit.landed:
        painter.stamp(sprite, x, y - 6 - 5 * moment.pulse)
        painter.stamp(trim.pips(min(8, design.beats - unit.age), TEAL), x, y + 39 * grid.zoom)
        return
    painter.stamp(trim.ring(GOLD).zoomed(0.7 * grid.zoom), x, y)
    to_go = (unit.lands_at - moment.time) / ticks(design.flight_beats)
    from_x, from_y = grid.centre(*unit.thrown_from)
    height = 50 * math.sin(math.pi * to_go)
    painter.stamp(sprite, x + (from_x - x) * to_go, y + (from_y - y) * to_go - height)


def draw_statuses(painter: Painter, moment: Moment) -> None:
    fight, grid = moment.fight, moment.grid
    if fight.over:
        return
    x, y = grid.centre(fight.player.column, fight.player.row)
    if fight.player.invulnerable_until > fight.time:
        painter.stamp(traits.shield().zoomed(grid.zoom), x, y - 8)
    if fight.anchored:
        painter.stamp(artifact_icon("anchor").zoomed(0.5), x - 46, y + 20)
    if any(slot.idle for slot in fight.player.slots) and _idling_matters(fight.setup):
        painter.stamp(traits.idle(), x + 58, y - 8)
    if fight.next_play:
        painter.stamp(traits.promise(), x - 48, y - 38)
    rival_x, rival_y = grid.centre(grid.board.columns, max(fight.rival.rows))
    for sufferer, place in (
        (fight.player, (x + 44, y + 30)),
        (fight.rival, (rival_x - 38, rival_y + 32)),
    ):
        if sufferer.earworm:
            painter.stamp(traits.earworm(min(99, sufferer.earworm)).zoomed(1.1), *place)


def _idling_matters(setup: Setup) -> bool:
    effects = (each.effect for held in setup.effects.values() for each in held)
    return any(asked.word.name == "idle" for effect in effects for asked in effect.conditions)
