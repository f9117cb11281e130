"""The house style: tones worked out from one colour, and soft outlined forms."""

import colorsys
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Final

from sawa_widgets.song.art.palette import INK, WHITE
from sawa_widgets.stage.painter import Gradient, Painter
from sawa_widgets.stage.shapes import Path, Step, circle, ellipse, path, polygon

Point = tuple[float, float]
Outline = Path | str

PEN: Final = 3.0
SIDES: Final = (-1, 1)
GLEAM: Final = "#ffffffb0"


def _channels(colour: str) -> list[float]:
    return [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]


def _colour(channels: Iterable[float]) -> str:
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(_channels(first), _channels(second), strict=True)
    return _colour(a + (b - a) * share for a, b in pairs)


def lighter(colour: str, share: float = 0.4) -> str:
    return mix(colour, WHITE, share)


def darker(colour: str, drop: float = 0.08) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    # Yellows turn olive when darkened, unless they lean towards orange.
    hue -= drop * 0.16 if 0.06 < hue < 0.18 else 0
    return _colour(colorsys.hls_to_rgb(hue, max(lightness - drop, 0), saturation * (1 - drop)))


def edge(colour: str) -> str:
    """The outline for a fill: about equally dark whatever the fill, but of its hue."""
    lightness = colorsys.rgb_to_hls(*_channels(colour))[1]
    return mix(darker(colour, max(lightness - 0.38, 0.15)), INK, 0.5)


def _read(outline: Outline) -> Path:
    return path(outline) if isinstance(outline, str) else outline


def _points(step: Step) -> list[Point]:
    return list(zip(step[1][::2], step[1][1::2], strict=True))


def symmetric(right_half: str) -> Path:
    """Close a line that starts and ends on x = 0 with its mirror image."""
    steps = path(right_half)
    back: list[Step] = []
    for before, step in zip(steps[-2::-1], steps[:0:-1], strict=True):
        points = [*reversed(_points(step)[:-1]), _points(before)[-1]]
        back.append((step[0], tuple(n for x, y in points for n in (-x, y))))
    return (*steps, *back, ("Z", ()))


def polar(reach: float, angle: float) -> Point:
    """The point at `angle`, clockwise from straight up."""
    return reach * math.sin(angle), -reach * math.cos(angle)


def dots(radius: float, *centres: Point) -> Path:
    return tuple(step for x, y in centres for step in circle(x, y, radius))


def taper(spine: str, first: float, last: float) -> Path:
    """A round-ended limb along a chain of cubic curves, its radius going from first to last."""
    steps = path(spine)
    centres = _points(steps[0])
    for step in steps[1:]:
        controls = [centres[-1], *_points(step)]
        centres += [_on_curve(controls, i / 20) for i in range(1, 21)]
    end = len(centres) - 1
    rim: list[Point] = []
    for facing, order in ((0.0, range(end + 1)), (math.pi, range(end, -1, -1))):
        for i in order:
            (ax, ay), (bx, by) = centres[max(i - 1, 0)], centres[min(i + 1, end)]
            heading = math.atan2(by - ay, bx - ax) + facing
            for turn in range(10 if i == order[-1] else 1):
                dx, dy = polar(first + (last - first) * i / end, heading + turn * math.pi / 10)
                rim.append((centres[i][0] + dx, centres[i][1] + dy))
    return polygon(rim)


def _on_curve(controls: list[Point], t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    x, y = (sum(w * c[axis] for w, c in zip(weights, controls, strict=True)) for axis in (0, 1))
    return x, y


def fill(p: Painter, outline: Outline, colour: str | Gradient) -> None:
    p.shape(_read(outline), colour)


def stroke(p: Painter, outline: Outline, colour: str, width: float = 2.2) -> None:
    p.shape(_read(outline), stroke=colour, width=width)


def solid(p: Painter, outline: Outline, colour: str, pen: float = PEN) -> None:
    p.shape(_read(outline), colour, edge(colour), pen)


def tube(p: Painter, spine: Outline, colour: str, width: float, pen: float = PEN) -> None:
    stroke(p, spine, edge(colour), width + 2 * pen)
    stroke(p, spine, colour, width)


@contextmanager
def painted(p: Painter, outline: Outline, colour: str, depth: float = 6) -> Iterator[None]:
    """A rounded form lit from above. What is drawn inside stays within it, as markings.

    Overlapping parts that wind the same way (clockwise, like the stock shapes) fuse into one.
    """
    form = _read(outline)
    p.shape(form, stroke=edge(colour), width=2 * PEN)
    p.shape(form, darker(colour, 0.07))
    with p.group(clip=form):
        with p.group(-depth * 0.4, -depth):
            p.shape(form, colour)
        yield


def plump(p: Painter, outline: Outline, colour: str, depth: float = 4) -> None:
    with painted(p, outline, colour, depth):
        pass


def glow(p: Painter, x: float, y: float, radius: float, colour: str, strength: str = "cc") -> None:
    fade = Gradient((x, y), (x + radius, y), (colour + strength, colour + "00"), radial=True)
    p.shape(circle(x, y, radius), fade)


def gleam(p: Painter, x: float, y: float, size: float, angle: float = -0.6) -> None:
    with p.group(x, y, scale=size, angle=angle):
        p.shape(ellipse(0, 0, 1, 0.45) + circle(1.6, 0.1, 0.28), GLEAM)
