"""The signs of attacks. Each kind has a shape of its own, as well as a colour."""

from sawa_core.parry.content import Kind, Way
from sawa_widgets.parry.art.palette import BLACK, SIGNS
from sawa_widgets.stage.easing import faded, mix
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Path, circle, line, polygon


def outline_of(kind: Kind, x: float, y: float, radius: float) -> Path:
    """Every side is `radius` from the middle, so all three close at one speed."""
    if kind == "normal":
        return circle(x, y, radius)
    if kind == "unblockable":
        half = radius * 1.732
        return polygon([(x, y - 2 * radius), (x + half, y + radius), (x - half, y + radius)])
    reach = radius * 1.414
    corners = [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)]
    # Its sides are broken in the middle: it is hollow in every sense.
    return tuple(
        step
        for index, corner in enumerate(corners)
        for step in line(
            _toward(corner, corners[index - 1]), corner, _toward(corner, corners[(index + 1) % 4])
        )
    )


def _toward(start: tuple[float, float], end: tuple[float, float]) -> tuple[float, float]:
    return mix(start[0], end[0], 0.36), mix(start[1], end[1], 0.36)


def draw_sign(
    painter: Painter, kind: Kind, x: float, y: float, radius: float, alpha: float, width: float = 6
) -> None:
    outline = outline_of(kind, x, y, radius)
    painter.shape(outline, None, faded(BLACK, alpha * 0.7), width + 5)
    painter.shape(outline, None, faded(SIGNS[kind], alpha), width)


def draw_arrows(painter: Painter, kind: Kind, way: Way, x: float, y: float, alpha: float) -> None:
    """Toward where it is safe."""
    side = {"left": -1, "right": 1}.get(way)
    if side:
        tips = (x + side * reach for reach in (112, 142, 172))
        arrows = tuple(
            step
            for tip in tips
            for step in line((tip - side * 20, y - 24), (tip, y), (tip - side * 20, y + 24))
        )
        painter.shape(arrows, None, faded(BLACK, alpha * 0.7), 14)
        painter.shape(arrows, None, faded(SIGNS[kind], alpha), 8)
