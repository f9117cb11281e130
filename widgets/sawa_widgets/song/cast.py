"""Sawa and her rival on the board."""

import math

from sawa_core.song.fight import events
from sawa_core.song.fight.esteem import winning
from sawa_core.song.fight.setup import Setup
from sawa_core.song.measures import BEAT
from sawa_core.song.terms import Side
from sawa_widgets.song import portraits
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.faces import Pose
from sawa_widgets.song.art.palette import BERRY, GOLD
from sawa_widgets.song.layout import Grid
from sawa_widgets.song.moment import Moment, ease_out
from sawa_widgets.stage.painter import Painter, Sprite


def hero_sprite(setup: Setup, pose: Pose, grid: Grid) -> Sprite:
    return portraits.of_hero(setup.song, setup, pose).zoomed(0.6 * grid.zoom)


def rival_sprite(setup: Setup, pose: Pose, grid: Grid) -> Sprite:
    zoom = min(1.25, 0.24 + 0.38 * len(setup.rival_rows)) * grid.zoom
    return portraits.of_rival(setup.song, setup.rival, pose).zoomed(zoom)


def pose_of(moment: Moment, side: Side) -> Pose:
    if moment.fight.over:
        return "happy" if winning(moment.fight) == (side == "player") else "sad"
    for event, _ in moment.within(events.Event, 320):
        match event:
            case events.Hit() if event.side != side:
                return "hurt"
            case events.Played() if side == "player":
                return "sing"
            case events.NoteAppeared(note=note) if note.owner == side == "rival":
                return "sing"
    blink_at = 5.5 if side == "player" else 2.5
    return "blink" if 0 <= moment.time / BEAT % 7 - blink_at < 0.22 else "idle"


def draw_hero(painter: Painter, moment: Moment) -> None:
    player, grid = moment.fight.player, moment.grid
    x, y = grid.centre(player.column, player.row)
    for move, age in moment.within(events.Moved, 110):
        # The step is instant. The picture only trails it, and starts well on its way.
        behind = 0.6 * (1 - ease_out(age))
        x += (move.origin[0] - move.cell[0]) * grid.cell_width * behind
        y += (move.origin[1] - move.cell[1]) * grid.cell_height * behind
    for event, age in moment.within(events.Event, 260):
        if isinstance(event, events.Stepped | events.Played) and event.judgement.on_beat:
            with painter.group(x, y, scale=1.1 if moment.calm else 0.8 + 0.7 * ease_out(age)):
                painter.stamp(trim.ring(GOLD), 0, 0, 1 - age)
            break
    painter.stamp(trim.shadow().zoomed(grid.zoom), x, y + 36 * grid.zoom)
    sprite = hero_sprite(moment.fight.setup, pose_of(moment, "player"), grid)
    _perform(painter, moment, "player", sprite, (x, y - 16 * grid.zoom))


def draw_rival(painter: Painter, moment: Moment) -> None:
    fight, grid = moment.fight, moment.grid
    rows, column = fight.rival.rows, grid.board.columns
    for row in rows:
        painter.stamp(trim.lit_tile(grid, "#ffb7ce", "#f58fb4"), *grid.centre(column, row))
    for move in fight.rival.moves[:1]:
        for row in set(move.rows) - set(rows):
            painter.stamp(trim.chevron(BERRY, row > rows[0]), *grid.centre(column, row), 0.8)
    middle = sum(rows) / len(rows)
    for moved, age in moment.within(events.RivalMoved, 160):
        middle -= moved.rows_down * (1 - ease_out(age))
    x, y = grid.centre(column, middle)
    sprite = rival_sprite(fight.setup, pose_of(moment, "rival"), grid)
    overhang = max(0.0, sprite.width * sprite.zoom - grid.cell_width) * 0.2
    if moment.layout.for_thumbs:
        overhang = -overhang  # Away from the instruments' buttons.
    _perform(painter, moment, "rival", sprite, (x + overhang, y - 6))


def _perform(
    painter: Painter,
    moment: Moment,
    side: Side,
    sprite: Sprite,
    place: tuple[float, float],
) -> None:
    """Characters land on each beat and shudder when hit."""
    x, y = place
    if moment.calm:
        painter.stamp(sprite, x, y)
        return
    y -= 7 * math.sin(math.pi * moment.beat_phase)
    for hit, age in moment.within(events.Hit, 260):
        if hit.side != side:
            x += 8 * math.sin(age * 18) * (1 - age)
            break
    painter.stamp(sprite, x, y)
