"""The shell's menus over a world that is measured in CSS pixels."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Final

from sawa_widgets.refuges.art.palette import CORAL, CREAM, GOLD, NIGHT, SLATE
from sawa_widgets.refuges.world_view import BAND_HEIGHT
from sawa_widgets.shell.screens import PAGE, motion_in
from sawa_widgets.shell.skin import Skin
from sawa_widgets.stage.lettering import ROUND
from sawa_widgets.stage.painter import Frame, Painter
from sawa_widgets.stage.shapes import Area

_UPRIGHT_HEIGHT: Final = 1000  # The list of keys needs this much, in one column.


class ToySkin(Skin):
    """The pills and hard shadows of `page.css`."""

    def paint_tile(self, painter: Painter, area: Area, focused: bool, main: bool = False) -> str:
        painter.shape(area._replace(top=area.top + 4).outline(self.radius), "#0a0d18")
        edge, width = (self.accent, 5) if focused else (self.edge, 2)
        painter.shape(area.outline(self.radius), CORAL if main else self.tile, edge, width)
        return NIGHT if main else self.ink


SKIN: Final = ToySkin(
    face=ROUND,
    ink=CREAM,
    dim="#b9c1d9",
    accent=GOLD,
    paper=NIGHT,
    tile=SLATE,
    edge=CREAM,
    radius=20,
)


@dataclass(frozen=True)
class Overlay:
    """For a room of this many CSS pixels."""

    width: int
    height: int

    @property
    def zoom(self) -> float:
        """CSS pixels to one of the shell's units."""
        is_wide = self.width > self.height
        across, down = (PAGE.width, PAGE.height) if is_wide else (PAGE.height, _UPRIGHT_HEIGHT)
        return min(1, self.width / across, self.height / down)

    @property
    def page(self) -> Area:
        return Area(0, 0, self.width / self.zoom, self.height / self.zoom)

    @property
    def panes(self) -> tuple[Area, Area]:
        """The menu's, which leaves the event band undimmed, and one for what moves over it."""
        below_band = Area(0, BAND_HEIGHT, self.width, self.height - BAND_HEIGHT)
        return below_band, motion_in(Area(0, 0, self.width, self.height))

    def to_units(self, x: float, y: float) -> tuple[float, float]:
        return x / self.zoom, y / self.zoom

    def to_pixels(self, area: Area) -> Area:
        return Area(*(measure * self.zoom for measure in area))

    @contextmanager
    def scaled(self, frame: Frame) -> Iterator[Frame]:
        """A frame on which a screen of the shell draws in its own units."""
        with ExitStack() as groups:
            yield _ScaledFrame(frame, self, groups)


class _ScaledFrame:
    def __init__(self, frame: Frame, overlay: Overlay, groups: ExitStack) -> None:
        self._frame, self._overlay, self._groups = frame, overlay, groups
        self._moving: Painter | None = None

    def pane(self, area: Area) -> Painter:
        if self._moving is None:
            self._moving = self._frame.pane(self._overlay.panes[1])
            self._groups.enter_context(self._moving.group(scale=self._overlay.zoom))
        return self._moving

    def cached(self, area: Area, version: object, paint: Callable[[Painter], None]) -> None:
        def scaled(painter: Painter) -> None:
            with painter.group(scale=self._overlay.zoom):
                paint(painter)

        self._frame.cached(self._overlay.panes[0], version, scaled)
