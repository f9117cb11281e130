"""A whole picture of a fight: the still backdrop, and the moment over it."""

from collections.abc import Iterator, Sequence
from typing import get_args

from sawa_core.song.fight.setup import Setup
from sawa_core.song.terms import FIGURES
from sawa_lab.texts import Texts
from sawa_widgets.song import beat_indicator, board, cast, hud
from sawa_widgets.song.art import notes
from sawa_widgets.song.art.faces import Pose
from sawa_widgets.song.art.seabed import paint_seabed
from sawa_widgets.song.layout import SIZE, Grid
from sawa_widgets.song.moment import Moment
from sawa_widgets.stage.painter import Painter, Sprite


def backdrop(setup: Setup, say: Texts, key_labels: Sequence[str]) -> Sprite:
    def draw(painter: Painter) -> None:
        with painter.group(-SIZE[0] / 2, -SIZE[1] / 2):
            paint_seabed(painter, setup.rival.habitat)
            board.paint_tiles(painter, Grid(setup.rules.board))
            hud.paint_panels(painter, setup, say, key_labels)
            beat_indicator.paint_lane(painter, setup, say)

    return Sprite(draw, (), *SIZE)


def draw_moment(painter: Painter, moment: Moment) -> None:
    hud.draw_score(painter, moment)
    hud.draw_clock(painter, moment)
    hud.draw_slots(painter, moment)
    beat_indicator.draw_beat(painter, moment)
    board.draw_ground(painter, moment)
    cast.draw_rival(painter, moment)
    cast.draw_hero(painter, moment)
    board.draw_notes(painter, moment)
    board.draw_effects(painter, moment)


def costly_sprites(setup: Setup) -> Iterator[Sprite]:
    """The ones whose first drawing would be felt as a hitch."""
    zoom = Grid(setup.rules.board).zoom
    for pose in get_args(Pose):
        yield cast.hero_sprite(setup, pose)
        yield cast.rival_sprite(setup, pose)
    for figure in FIGURES:
        yield notes.note("player", figure).zoomed(zoom)
        yield notes.note("rival", figure).zoomed(zoom)
        yield notes.telegraph(figure).zoomed(zoom)
