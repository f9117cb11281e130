"""The narrow interface through which every scene draws, live or as a still picture."""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Concatenate, Literal, ParamSpec, Protocol

from sawa_lab.art import Picture
from sawa_widgets.stage.lettering import ROUND, Face
from sawa_widgets.stage.shapes import Area, Path

Align = Literal["left", "center", "right"]


@dataclass(frozen=True)
class Gradient:
    """Colours spread evenly from one point to another. For sprites: each one is a widget."""

    start: tuple[float, float]
    end: tuple[float, float]
    colours: tuple[str, ...]
    radial: bool = False  # `start` is then the centre, and `end` lies on the rim.

    @property
    def stops(self) -> list[tuple[float, str]]:
        return [(i / (len(self.colours) - 1), colour) for i, colour in enumerate(self.colours)]


@dataclass(frozen=True)
class Sprite:
    """A drawing centred on the origin, rasterised once and then stamped."""

    draw: Callable[..., None]
    arguments: tuple[Hashable, ...]
    width: float
    height: float
    zoom: float = 1

    def zoomed(self, zoom: float) -> "Sprite":
        """The same drawing rasterised at another size, so that it stays crisp there."""
        return replace(self, zoom=self.zoom * zoom)

    def paint(self, painter: "Painter") -> None:
        with painter.group(scale=self.zoom):
            self.draw(painter, *self.arguments)


class Painter(Protocol):
    """Colours are `#rrggbb` or `#rrggbbaa`; angles are radians, clockwise; strokes are round."""

    def shape(
        self,
        outline: Path,
        fill: str | Gradient | None = None,
        stroke: str | None = None,
        width: float = 1,
    ) -> None: ...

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
        """One line, centred on `y`, shrunk if it would be wider than `fit`."""

    def stamp(self, sprite: Sprite, x: float, y: float, alpha: float = 1) -> None: ...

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
        """Move, turn, scale, fade and clip (in the new coordinates) what is drawn inside."""


class PicturePainter(Painter, Protocol):
    """What paints a sprite can also paint a designer's file."""

    def image(self, picture: Picture, area: Area, pixelated: bool = False) -> None: ...


class Frame(Protocol):
    def pane(self, area: Area) -> Painter:
        """A painter for one of the scene's panes, in the scene's coordinates."""

    def cached(self, area: Area, version: object, paint: Callable[[Painter], None]) -> None:
        """Paint a whole pane, unless it shows this version already."""


_P = ParamSpec("_P")


def sprite(
    width: float, height: float
) -> Callable[[Callable[Concatenate[Painter, _P], None]], Callable[_P, Sprite]]:
    """Turn `draw(painter, *arguments)` into a function from those arguments to a sprite."""

    def decorate(draw: Callable[Concatenate[Painter, _P], None]) -> Callable[_P, Sprite]:
        def make(*arguments: _P.args, **keywords: _P.kwargs) -> Sprite:
            if keywords:
                raise TypeError(f"Pass the arguments of {draw.__name__} by position.")
            return Sprite(draw, arguments, width, height)

        return make

    return decorate
