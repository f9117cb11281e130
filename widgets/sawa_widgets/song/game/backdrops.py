"""The still pictures behind menus, and the little that moves in front of them."""

import math
from collections.abc import Callable

from sawa_core.song.presentation import Habitat
from sawa_widgets.song.art.faces import Pose
from sawa_widgets.song.art.seabed import paint_seabed
from sawa_widgets.song.layout import SIZE
from sawa_widgets.stage.painter import Painter, sprite


@sprite(*SIZE)
def seabed(painter: Painter, habitat: Habitat) -> None:
    with painter.group(-SIZE[0] / 2, -SIZE[1] / 2):
        paint_seabed(painter, habitat)


@sprite(*SIZE)
def story(painter: Painter, paint: Callable[[Painter], None]) -> None:
    with painter.group(-SIZE[0] / 2, -SIZE[1] / 2):
        paint(painter)


def bob(seconds: float, height: float = 5, phase: float = 0) -> float:
    return -height * abs(math.sin(seconds * 2.5 + phase)) if seconds else 0


def idle_pose(seconds: float) -> Pose:
    return "blink" if 3.8 < seconds % 4 < 3.96 else "idle"
