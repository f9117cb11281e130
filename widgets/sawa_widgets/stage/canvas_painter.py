"""The painter over ipycanvas."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from ipycanvas import Canvas

from sawa_widgets.stage.lettering import baseline, fitted_size
from sawa_widgets.stage.painter import FONT_FAMILY, Align, Gradient, Sprite
from sawa_widgets.stage.shapes import Path

Matrix = tuple[float, float, float, float, float, float]

_IDENTITY: Final[Matrix] = (1, 0, 0, 1, 0, 0)
_METHODS: Final = {
    "M": "move_to",
    "L": "line_to",
    "Q": "quadratic_curve_to",
    "C": "bezier_curve_to",
    "Z": "close_path",
}


class Raster(NamedTuple):
    canvas: Canvas
    width: int
    height: int


class CanvasPainter:
    """It keeps the transform and the styles itself, and sends each only when it changes."""

    def __init__(
        self,
        canvas: Canvas,
        scale: float,
        origin: tuple[float, float],
        raster: Callable[[Sprite], Raster],
        gradient: Callable[[Gradient], object],
    ) -> None:
        self._canvas, self._scale, self._raster, self._gradient = canvas, scale, raster, gradient
        self._matrix: Matrix = (scale, 0, 0, scale, *origin)
        self._alpha = 1.0
        self._sent: dict[str, object] = {}

    def shape(
        self,
        outline: Path,
        fill: str | Gradient | None = None,
        stroke: str | None = None,
        width: float = 1,
    ) -> None:
        self._trace(outline)
        if fill:
            self._set("fill_style", self._gradient(fill) if isinstance(fill, Gradient) else fill)
            self._canvas.fill()
        if stroke:
            self._pen(stroke, width)
            self._canvas.stroke()

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str,
        *,
        align: Align = "center",
        fit: float | None = None,
        halo: str | None = None,
    ) -> None:
        size = fitted_size(text, size, fit)
        self._place(self._matrix)
        self._set("font", f'{size:.1f}px "{FONT_FAMILY}", sans-serif')
        self._set("text_align", align)
        if halo:
            self._pen(halo, size / 4)
            self._canvas.stroke_text(text, x, baseline(y, size))
        self._set("fill_style", colour)
        self._canvas.fill_text(text, x, baseline(y, size))

    def stamp(self, sprite: Sprite, x: float, y: float, alpha: float = 1) -> None:
        source, width, height = self._raster(sprite)
        a, b, c, d, e, f = self._matrix
        scale = self._scale
        if a == d == scale and b == c == 0:
            # On whole pixels an image is copied, not resampled: sharper, and much cheaper.
            self._place(_IDENTITY, alpha)
            left, top = round(x * scale + e - width / 2), round(y * scale + f - height / 2)
            self._canvas.draw_image(source, left, top)
        else:
            self._place(self._matrix, alpha)
            across, down = width / scale, height / scale
            self._canvas.draw_image(source, x - across / 2, y - down / 2, across, down)

    @contextmanager
    def group(
        self,
        x: float = 0,
        y: float = 0,
        *,
        scale: float | tuple[float, float] = 1,
        angle: float = 0,
        alpha: float = 1,
        clip: Path | None = None,
    ) -> Iterator[None]:
        outer = self._matrix, self._alpha
        across, down = scale if isinstance(scale, tuple) else (scale, scale)
        a, b, c, d, e, f = self._matrix
        cos, sin = math.cos(angle), math.sin(angle)
        self._matrix = (
            (a * cos + c * sin) * across,
            (b * cos + d * sin) * across,
            (c * cos - a * sin) * down,
            (d * cos - b * sin) * down,
            a * x + c * y + e,
            b * x + d * y + f,
        )
        self._alpha *= alpha
        if clip:
            self._canvas.save()
            self._trace(clip)
            self._canvas.clip()
        yield
        if clip:
            self._canvas.restore()
            self._sent.clear()
        self._matrix, self._alpha = outer

    def _trace(self, outline: Path) -> None:
        self._place(self._matrix)
        self._canvas.begin_path()
        for command, numbers in outline:
            getattr(self._canvas, _METHODS[command])(*[round(number, 2) for number in numbers])

    def _place(self, matrix: Matrix, alpha: float = 1) -> None:
        if self._sent.get("matrix") != matrix:
            self._sent["matrix"] = matrix
            self._canvas.set_transform(*matrix)
        # A canvas ignores an alpha outside 0 to 1 and keeps the one before.
        self._set("global_alpha", round(min(1.0, max(0.0, self._alpha * alpha)), 2))

    def _pen(self, colour: str, width: float) -> None:
        self._set("stroke_style", colour)
        self._set("line_width", width)
        self._set("line_cap", "round")
        self._set("line_join", "round")

    def _set(self, attribute: str, value: object) -> None:
        if self._sent.get(attribute) != value:
            self._sent[attribute] = value
            setattr(self._canvas, attribute, value)
