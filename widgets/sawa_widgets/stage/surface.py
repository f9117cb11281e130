"""The canvases behind one view. All of ipycanvas's private names on this side are here."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Final

from ipycanvas import Canvas
from ipycanvas.canvas import LinearGradient, RadialGradient, _CanvasManager
from ipycanvas.utils import commands_to_buffer
from ipywidgets import Image, Layout, Widget, widget_serialization

from sawa_lab.art import Picture
from sawa_widgets.stage.canvas_painter import CanvasPainter, Command, Raster, command
from sawa_widgets.stage.painter import Frame, Gradient, Painter, Sprite
from sawa_widgets.stage.shapes import Area

# Of sprites, at one device pixel to a unit. It is several screens' worth, in every game.
MOST_PIXELS: Final = 20_000_000


@dataclass
class _Pane:
    canvas: Canvas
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

    It is made only once a view has said hello, and has a command queue of its own. So nothing is
    drawn before the browser listens, and no other canvas in the kernel can disturb a game.
    """

    def __init__(
        self, size: tuple[int, int], panes: Sequence[Area], scale: float, covered: bool = False
    ) -> None:
        """If the first pane is `covered` on every frame, it is never cleared."""
        self._scale = scale
        self._manager = _CanvasManager()
        self._layout = Layout()
        self._widgets: list[Widget] = [self._manager, self._layout]
        self._rasters: dict[Sprite, tuple[Raster, Canvas]] = {}  # The least lately used first.
        self._pixels = 0
        self._retired: list[Canvas] = []
        self._gradients: dict[Gradient, str] = {}
        self._images: dict[Picture, str] = {}
        self._queue: list[Command] = []
        self._backdrop: Sprite | None = None
        self._still = self._pane(Area(0, 0, *size))
        self._panes = {area: self._pane(area) for area in panes}
        self._uncleared = self._panes[panes[0]].canvas if covered else None

    @property
    def layers(self) -> list[dict[str, object]]:
        return [
            {"id": pane.canvas.model_id, "left": pane.left, "top": pane.top}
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

    def send(self, frame_messages: Sequence[object]) -> None:
        """One message, with the stage's own riding along: each costs three processes some work."""
        commands = self._queue or [command("switchCanvas", _reference(self._still.canvas))]
        self._queue = []
        metadata, payload = commands_to_buffer(commands)
        self._manager.send({**metadata, "frame_messages": frame_messages}, [payload])
        self._retire_sprites()

    def _retire_sprites(self) -> None:
        """Each is closed one retirement late, when the browser is long done with its commands."""
        if self._pixels <= (most := MOST_PIXELS * self._scale**2):
            return
        while self._retired:
            self._widgets.remove(canvas := self._retired.pop())
            canvas.close()
        while self._pixels > 0.9 * most:
            raster, canvas = self._rasters.pop(next(iter(self._rasters)))
            self._pixels -= raster.width * raster.height
            self._retired.append(canvas)

    def raster(self, sprite: Sprite) -> Raster:
        if not (held := self._rasters.pop(sprite, None)):
            density = sprite.zoom * self._scale
            width, height = math.ceil(sprite.width * density), math.ceil(sprite.height * density)
            canvas = self._canvas(width, height)
            self._paint(canvas, sprite)
            held = Raster(_reference(canvas), width, height), canvas
            self._pixels += width * height
        self._rasters[sprite] = held
        return held[0]

    def close(self) -> None:
        for widget in reversed(self._widgets):
            widget.close()

    def _pane(self, area: Area) -> _Pane:
        left, top, width, height = (round(measure * self._scale) for measure in area)
        return _Pane(self._canvas(width, height), left, top, [])

    def _paint(self, canvas: Canvas, sprite: Sprite) -> None:
        painter = self._painter((canvas.width / 2, canvas.height / 2))
        sprite.paint(painter)
        self._repaint(canvas, painter)

    def _repaint(self, canvas: Canvas, painter: CanvasPainter) -> None:
        self._queue += [
            command("switchCanvas", _reference(canvas)),
            command("resetTransform"),
            *[command("clear")] * (canvas is not self._uncleared),
            *painter.commands,
        ]

    def _painter(self, origin: tuple[float, float]) -> CanvasPainter:
        return CanvasPainter(self._scale, origin, self.raster, self._gradient, self._image)

    def _canvas(self, width: int, height: int) -> Canvas:
        return self._own(
            Canvas,
            width=width,
            height=height,
            layout=self._layout,
            _canvas_manager=self._manager,
            _send_client_ready_event=False,
        )

    def _gradient(self, gradient: Gradient) -> str:
        if gradient not in self._gradients:
            start, end, stops = gradient.start, gradient.end, gradient.stops
            self._gradients[gradient] = _reference(
                self._own(RadialGradient, *start, 0, *start, math.dist(start, end), stops)
                if gradient.radial
                else self._own(LinearGradient, *start, *end, stops)
            )
        return self._gradients[gradient]

    def _image(self, picture: Picture) -> str:
        if picture not in self._images:
            made = self._own(Image, value=picture.data, format=picture.format, layout=self._layout)
            self._images[picture] = _reference(made)
        return self._images[picture]

    def _own(self, make: Callable[..., Widget], *arguments: Any, **traits: Any) -> Widget:
        self._widgets.append(make(*arguments, **traits))
        return self._widgets[-1]


def _reference(widget: Widget) -> str:
    return str(widget_serialization["to_json"](widget, None))
