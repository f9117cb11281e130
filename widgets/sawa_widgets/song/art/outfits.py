"""Sawa dressed for each class."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Final

from sawa_core.song.presentation import Outfit
from sawa_widgets.song.art.brush import (
    SIDES,
    dots,
    painted,
    plump,
    solid,
    stroke,
    symmetric,
    tube,
)
from sawa_widgets.song.art.faces import EYE, Pose
from sawa_widgets.song.art.instruments import rock
from sawa_widgets.song.art.otter import head_place, otter
from sawa_widgets.song.art.palette import GOLD, INK, LILAC, SOFT_INK, WHITE
from sawa_widgets.song.art.trinkets import bow
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, circle, ellipse, path, star

_ROSE: Final = "#ff7fa3"
_NAVY: Final = "#6f8fe0"


def _on_head(p: Painter, pose: Pose) -> AbstractContextManager[None]:
    x, y, angle = head_place(pose)
    return p.group(x + 2, y, angle=angle)


def _bow_tie(p: Painter, pose: Pose) -> None:
    bow(p, 14, 14, 30, _ROSE)
    with _on_head(p, pose), p.group(16, -40, angle=0.2):
        with painted(p, "M-19 0 L-22 -31 Q0 -37 22 -31 L19 0 Z", SOFT_INK, 3):
            solid(p, box(-26, -13, 52, 10), _ROSE, 2)
        solid(p, "M-33 -5 Q0 1 33 -5 C35 10 -35 10 -33 -5 Z", SOFT_INK)


def _shades(p: Painter, pose: Pose) -> None:
    with _on_head(p, pose):
        quiff = (
            "M-14 -36 Q-22 -54 -6 -66 L-4 -57 Q6 -73 28 -73 L20 -61 Q34 -64 45 -55 "
            "Q30 -52 27 -38 Q16 -36 4 -26 Q0 -36 -14 -36 Z"
        )
        with painted(p, quiff, _ROSE, 3):
            stroke(p, "M-4 -42 Q0 -54 12 -62 M8 -40 Q14 -50 26 -55", "#ffc9dc", 2.6)
        with p.group(4, -7):
            stroke(p, "M-58 -9 L-44 -8 M-12 -6 Q0 -11 12 -6 M44 -8 L52 -9", EYE, 4.4)
            for side in SIDES:
                with p.group(side * 29, 0):
                    p.shape(path("M-20 -12 L20 -12 C24 22 -24 22 -20 -12 Z"), INK, EYE, 4)
                    stroke(p, "M-10 3 L-2 -7 M-1 5 L8 -7", LILAC, 3)
    # Clipped to leave out the ornaments that float around the icon.
    with (
        p.group(26, 44, angle=0.5),
        p.group(clip=path("M-60 22 L22 -60 L60 -30 L-10 60 L-60 60 Z")),
    ):
        rock.guitar(p)


def _ribbon(p: Painter, pose: Pose) -> None:
    for colour, y, reach in ((LILAC, 60, 50), ("#ffd0e0", 53, 42)):
        frills = dots(12, *((10 + reach * i / 3, y + 6 - i * i) for i in range(-3, 4)))
        plump(p, frills + ellipse(10, y - 3, reach, 10), colour, 3)
    tube(p, "M-28 41 Q10 50 48 41", _ROSE, 5, 2.2)
    with _on_head(p, pose):
        bow(p, 26, -46, 34, _ROSE, 0.3)


def _sailor_hat(p: Painter, pose: Pose) -> None:
    with _on_head(p, pose), p.group(12, -36, angle=0.14):
        solid(p, "M28 -4 L56 -6 L51 2 L58 9 Z", _NAVY, 2.6)
        plump(p, symmetric("M0 -35 C24 -35 46 -28 44 -18 Q42 -10 30 -6 L0 -6"), WHITE)
        solid(p, "M-32 -11 Q0 -17 32 -11 L31 2 Q0 -3 -31 2 Z", _NAVY)
        solid(p, star(0, -12, 10, 5.4), GOLD, 2)
    with p.group(62, 56, angle=0.7):
        p.shape(circle(0, 0, 22), stroke=SOFT_INK, width=21)
        p.shape(circle(0, 0, 22), stroke=WHITE, width=15)
        for quarter in range(4):
            with p.group(angle=quarter * 1.571):
                solid(p, "M-6 -14 L-10 -28 Q0 -32 10 -28 L6 -14 Q0 -16 -6 -14 Z", _ROSE, 1.8)


_OUTFITS: Final[Mapping[Outfit, Callable[[Painter, Pose], None]]] = {
    "bow_tie": _bow_tie,
    "shades": _shades,
    "ribbon": _ribbon,
    "sailor_hat": _sailor_hat,
}


@sprite(200, 200)
def dressed_otter(p: Painter, outfit: Outfit, pose: Pose) -> None:
    # A little smaller and lower than the bare otter, to make room for hats.
    with p.group(0, 12, scale=0.93):
        otter(pose).paint(p)
        if outfit != "plain":
            _OUTFITS[outfit](p, pose)
