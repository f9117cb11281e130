"""Flat, outlined figures, from SVG path notation."""

from sawa_widgets.stage.painter import Gradient, Painter
from sawa_widgets.stage.shapes import circle, ellipse, mirrored, path


class Brush:
    """With `twice`, a thing is also drawn mirrored, so half of an outline makes a whole."""

    def __init__(self, painter: Painter, ink: str, width: float) -> None:
        self.painter, self._ink, self._width = painter, ink, width

    def part(self, outline: str, fill: str, twice: bool = False) -> None:
        shape = path(outline)
        self.painter.shape(mirrored(shape) if twice else shape, fill, self._ink, self._width)

    def patch(self, outline: str, fill: str, twice: bool = False) -> None:
        """With no outline."""
        self.painter.shape(mirrored(path(outline)) if twice else path(outline), fill)

    def line(self, outline: str, colour: str = "", width: float = 0, twice: bool = False) -> None:
        shape = mirrored(path(outline)) if twice else path(outline)
        self.painter.shape(shape, None, colour or self._ink, width or self._width)

    def limb(self, outline: str, colour: str, width: float, twice: bool = False) -> None:
        self.line(outline, self._ink, width + 2 * self._width, twice)
        self.line(outline, colour, width, twice)

    def ball(
        self, x: float, y: float, rx: float, ry: float, fill: str, twice: bool = False
    ) -> None:
        for across in (x, -x)[: 1 + twice]:
            self.painter.shape(ellipse(across, y, rx, ry), fill, self._ink, self._width)

    def dot(self, x: float, y: float, radius: float, fill: str = "", twice: bool = False) -> None:
        for across in (x, -x)[: 1 + twice]:
            self.painter.shape(circle(across, y, radius), fill or self._ink)

    def glow(self, x: float, y: float, radius: float, colour: str) -> None:
        """For sprites only, as any gradient is."""
        fading = Gradient((x, y), (x + radius, y), (colour, f"{colour[:7]}00"), radial=True)
        self.painter.shape(circle(x, y, radius), fading)
