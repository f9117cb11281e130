"""The canvases behind one view. All of ipycanvas's private names on this side are here."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ipycanvas import Canvas
from ipycanvas.canvas import LinearGradient, RadialGradient, _CanvasManager
from ipywidgets import Layout, Widget

from sawa_widgets.stage.canvas_painter import CanvasPainter, Raster
from sawa_widgets.stage.painter import Gradient, Painter, Sprite


class Surface:
    """A still layer, a moving layer over it, and the sprites, at one pixel density.

    It is made only once a view has said hello, and has a command queue of its own. So nothing is
    drawn before the browser listens, and no other canvas in the kernel can disturb a game.
    """

    def __init__(self, size: tuple[int, int], scale: float) -> None:
        self._size, self._scale = size, scale
        self._manager = _CanvasManager(caching=True)
        self._layout = Layout()
        self._widgets: list[Widget] = [self._manager, self._layout]
        self._rasters: dict[Sprite, Raster] = {}
        self._gradients: dict[Gradient, Widget] = {}
        width, height = (round(side * scale) for side in size)
        self._still, self._moving = self._canvas(width, height), self._canvas(width, height)
        self._backdrop: Sprite | None = None

    @property
    def layer_ids(self) -> list[str]:
        return [self._still.model_id, self._moving.model_id]

    @contextmanager
    def frame(self, backdrop: Sprite) -> Iterator[Painter]:
        """Everything drawn inside reaches the browser as one message."""
        if backdrop != self._backdrop:
            self._backdrop = backdrop
            self._still.clear()
            painter = self._painter(self._still, (0, 0))
            with painter.group(self._size[0] / 2, self._size[1] / 2):
                backdrop.paint(painter)
        self._moving.reset_transform()
        self._moving.clear()
        yield self._painter(self._moving, (0, 0))
        self._moving.flush()

    def raster(self, sprite: Sprite) -> Raster:
        if sprite not in self._rasters:
            density = sprite.zoom * self._scale
            width, height = math.ceil(sprite.width * density), math.ceil(sprite.height * density)
            canvas = self._canvas(width, height)
            sprite.paint(self._painter(canvas, (width / 2, height / 2)))
            self._rasters[sprite] = Raster(canvas, width, height)
        return self._rasters[sprite]

    def close(self) -> None:
        for widget in reversed(self._widgets):
            widget.close()

    def _painter(self, canvas: Canvas, origin: tuple[float, float]) -> CanvasPainter:
        return CanvasPainter(canvas, self._scale, origin, self.raster, self._gradient)

    def _canvas(self, width: int, height: int) -> Canvas:
        return self._own(
            Canvas,
            width=width,
            height=height,
            layout=self._layout,
            _canvas_manager=self._manager,
            _send_client_ready_event=False,
        )

    def _gradient(self, gradient: Gradient) -> Widget:
        if gradient not in self._gradients:
            start, end, stops = gradient.start, gradient.end, gradient.stops
            self._gradients[gradient] = (
                self._own(RadialGradient, *start, 0, *start, math.dist(start, end), stops)
                if gradient.radial
                else self._own(LinearGradient, *start, *end, stops)
            )
        return self._gradients[gradient]

    def _own(self, make: Callable[..., Widget], *arguments: Any, **traits: Any) -> Widget:
        self._widgets.append(make(*arguments, **traits))
        return self._widgets[-1]
