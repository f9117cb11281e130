"""The painter that writes commands for a canvas."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from types import TracebackType
from typing import Final, NamedTuple

from sawa_lab.art import Picture
from sawa_widgets.stage.lettering import ROUND, Face, baseline, fitted_size
from sawa_widgets.stage.painter import Align, Gradient, Sprite
from sawa_widgets.stage.shapes import Area, Path
from sawa_widgets.stage.transport import Command

Matrix = tuple[float, float, float, float, float, float]

_IDENTITY: Final[Matrix] = (1, 0, 0, 1, 0, 0)
_PATH_COMMANDS: Final = {
    "M": "moveTo",
    "L": "lineTo",
    "Q": "quadraticCurveTo",
    "C": "bezierCurveTo",
    "Z": "closePath",
}


def command(name: str, *arguments: object) -> Command:
    return name, arguments


def transformed(
    matrix: Matrix, x: float, y: float, scale: float | tuple[float, float], angle: float
) -> Matrix:
    across, down = scale if isinstance(scale, tuple) else (scale, scale)
    a, b, c, d, e, f = matrix
    cos, sin = math.cos(angle), math.sin(angle)
    return (
        (a * cos + c * sin) * across,
        (b * cos + d * sin) * across,
        (c * cos - a * sin) * down,
        (d * cos - b * sin) * down,
        a * x + c * y + e,
        b * x + d * y + f,
    )


class Raster(NamedTuple):
    reference: str
    width: int
    height: int


class CanvasPainter(AbstractContextManager[None]):
    """It keeps the transform and the styles itself, and sends each only when it changes."""

    def __init__(
        self,
        scale: float,
        origin: tuple[float, float],
        raster: Callable[[Sprite], Raster],
        gradient: Callable[[Gradient], str],
        image: Callable[[Picture], str],
    ) -> None:
        self.commands: list[Command] = []
        self._scale, self._raster, self._gradient = scale, raster, gradient
        self._image = image
        self._matrix: Matrix = (scale, 0, 0, scale, *origin)
        self._alpha = 1.0
        self._outer: list[tuple[Matrix, float, bool]] = []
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
            self._set("fillStyle", self._gradient(fill) if isinstance(fill, Gradient) else fill)
            self.commands.append(command("fill"))
        if stroke:
            self._pen(stroke, width)
            self.commands.append(command("stroke"))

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
        face: Face = ROUND,
    ) -> None:
        size = fitted_size(text, size, fit, face)
        self._place(self._matrix)
        self._set("font", f'{size:.1f}px "{face.family}", sans-serif')
        self._set("textAlign", align)
        if halo:
            self._pen(halo, size / 4)
            self.commands.append(command("strokeText", text, x, baseline(y, size)))
        self._set("fillStyle", colour)
        self.commands.append(command("fillText", text, x, baseline(y, size)))

    def stamp(self, sprite: Sprite, x: float, y: float, alpha: float = 1) -> None:
        source, width, height = self._raster(sprite)
        a, b, c, d, e, f = self._matrix
        scale = self._scale
        place: tuple[float, ...]
        if a == d == scale and b == c == 0:
            # On whole pixels an image is copied, not resampled: sharper, and much cheaper.
            self._place(_IDENTITY, alpha)
            place = round(x * scale + e - width / 2), round(y * scale + f - height / 2)
        else:
            self._place(self._matrix, alpha)
            across, down = width / scale, height / scale
            place = x - across / 2, y - down / 2, across, down
        self.commands.append(command("drawImage", source, *place))

    def image(self, picture: Picture, area: Area, pixelated: bool = False) -> None:
        self._place(self._matrix)
        self._set("imageSmoothingEnabled", not pixelated)
        self.commands.append(command("drawImage", self._image(picture), *area))

    def group(
        self,
        x: float = 0,
        y: float = 0,
        *,
        scale: float | tuple[float, float] = 1,
        angle: float = 0,
        alpha: float = 1,
        clip: Path | None = None,
    ) -> AbstractContextManager[None]:
        self._outer.append((self._matrix, self._alpha, bool(clip)))
        self._matrix = transformed(self._matrix, x, y, scale, angle)
        self._alpha *= alpha
        if clip:
            self.commands.append(command("save"))
            self._trace(clip)
            self.commands.append(command("clip"))
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self._matrix, self._alpha, clipped = self._outer.pop()
        if clipped:
            self.commands.append(command("restore"))
            self._sent.clear()

    def _trace(self, outline: Path) -> None:
        self._place(self._matrix)
        self.commands.append(command("beginPath"))
        self.commands += [(_PATH_COMMANDS[letter], numbers) for letter, numbers in outline]

    def _place(self, matrix: Matrix, alpha: float = 1) -> None:
        if self._sent.get("matrix") != matrix:
            self._sent["matrix"] = matrix
            self.commands.append(command("setTransform", *matrix))
        # A canvas ignores an alpha outside 0 to 1 and keeps the one before.
        alpha *= self._alpha
        self._set("globalAlpha", 1 if alpha >= 1 else max(0, round(alpha, 2)))

    def _pen(self, colour: str, width: float) -> None:
        self._set("strokeStyle", colour)
        self._set("lineWidth", width)
        self._set("lineCap", "round")
        self._set("lineJoin", "round")

    def _set(self, attribute: str, value: object) -> None:
        if self._sent.get(attribute) != value:
            self._sent[attribute] = value
            self.commands.append((attribute, (value,)))
