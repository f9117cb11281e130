"""The canvases behind one view."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Final

from sawa_widgets.stage.canvas_painter import CanvasPainter, Raster, command
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.shapes import Area
from sawa_widgets.stage.transport import Canvases, Command, Message

# Of sprites, at one device pixel to a unit. It is several screens' worth, in every game.
MOST_PIXELS: Final = 20_000_000


@dataclass
class _Pane:
    canvas: Raster
    left: int
    top: int
    shown: list[Command]
    version: object = None


class _Frame:
    def __init__(self, panes: dict[Area, _Pane], painters: dict[Area, CanvasPainter]) -> None:
        self._panes, self._painters = panes, painters
        self.versions: dict[Area, object] = {}

    def pane(self, area: Area) -> Painter:
        return self._painters[area]

    def cached(self, area: Area, version: object, paint: Callable[[Painter], None]) -> None:
        self.versions[area] = version
        if self._panes[area].version == version:
            self._painters[area].commands = self._panes[area].shown
        else:
            paint(self._painters[area])


class Surface:
    """A backdrop, the panes over it, and the sprites, at one pixel density.

    It is made only once a view has said hello, so nothing is drawn before the browser listens.
    """

    def __init__(
        self,
        canvases: Canvases,
        size: tuple[int, int],
        panes: Sequence[Area],
        scale: float,
        covered: bool = False,
    ) -> None:
        """If the first pane is `covered` on every frame, it is never cleared."""
        self._canvases, self._scale = canvases, scale
        self._rasters: dict[Sprite, Raster] = {}  # The least lately used first.
        self._pixels = 0
        self._retired: list[Raster] = []
        self._gradient, self._image = cache(canvases.gradient), cache(canvases.image)
        self._queue: list[Command] = []
        self._backdrop: Sprite | None = None
        self._still = self._pane(Area(0, 0, *size))
        self._panes = {area: self._pane(area) for area in panes}
        self._uncleared = self._panes[panes[0]].canvas if covered else None

    @property
    def layers(self) -> list[dict[str, object]]:
        return [
            {"id": pane.canvas.reference, "left": pane.left, "top": pane.top}
            for pane in (self._still, *self._panes.values())
        ]

    @property
    def blank_layers(self) -> list[int]:
        return [index for index, pane in enumerate(self._panes.values(), 1) if not pane.shown]

    @contextmanager
    def frame(self, backdrop: Sprite) -> Iterator[Frame]:
        """What is drawn inside waits for `send`."""
        if backdrop != self._backdrop:
            self._backdrop = backdrop
            self._paint(self._still.canvas, backdrop)
        painters = {area: self._painter((-p.left, -p.top)) for area, p in self._panes.items()}
        yield (frame := _Frame(self._panes, painters))
        for area, pane in self._panes.items():
            pane.version = frame.versions.get(area)
            if painters[area].commands != pane.shown:
                pane.shown = painters[area].commands
                self._repaint(pane.canvas, painters[area])

    def send(self, frame_messages: Sequence[Message]) -> None:
        """One message, with the stage's own riding along: each costs three processes some work."""
        commands = self._queue or [command("switchCanvas", self._still.canvas.reference)]
        self._queue = []
        self._canvases.send(commands, frame_messages)
        self._retire_sprites()

    def _retire_sprites(self) -> None:
        """Each is dropped one retirement late, when the browser is long done with its commands."""
        if self._pixels <= (most := MOST_PIXELS * self._scale**2):
            return
        while self._retired:
            self._canvases.drop(self._retired.pop().reference)
        while self._pixels > 0.9 * most:
            self._retired.append(raster := self._rasters.pop(next(iter(self._rasters))))
            self._pixels -= raster.width * raster.height

    def raster(self, sprite: Sprite) -> Raster:
        if not (held := self._rasters.pop(sprite, None)):
            density = sprite.zoom * self._scale
            width, height = math.ceil(sprite.width * density), math.ceil(sprite.height * density)
            self._paint(held := self._canvas(width, height), sprite)
            self._pixels += width * height
        self._rasters[sprite] = held
        return held

    def close(self) -> None:
        self._canvases.close()

    def _pane(self, area: Area) -> _Pane:
        left, top, width, height = (round(measure * self._scale) for measure in area)
        return _Pane(self._canvas(width, height), left, top, [])

    def _paint(self, canvas: Raster, sprite: Sprite) -> None:
        painter = self._painter((canvas.width / 2, canvas.height / 2))
        sprite.paint(painter)
        self._repaint(canvas, painter)

    def _repaint(self, canvas: Raster, painter: CanvasPainter) -> None:
        self._queue += [
            command("switchCanvas", canvas.reference),
            command("resetTransform"),
            *[command("clear")] * (canvas is not self._uncleared),
            *painter.commands,
        ]

    def _painter(self, origin: tuple[float, float]) -> CanvasPainter:
        return CanvasPainter(self._scale, origin, self.raster, self._gradient, self._image)

    def _canvas(self, width: int, height: int) -> Raster:
        return Raster(self._canvases.canvas(width, height), width, height)
