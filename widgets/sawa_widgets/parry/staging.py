"""Where the duel and what surrounds it go, on a wide page or an upright one."""

from contextlib import AbstractContextManager
from typing import Final, NamedTuple

from sawa_widgets.shell import layout
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.stage.easing import mix, share
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

ZONES: Final = ("left", "parry", "right")

_SIDE: Final = 250  # What a wide page has on either side of the duel.
_CORNER_HEIGHT: Final = 80


class Staging(NamedTuple):
    """The duel is drawn in the coordinates of a wide page, and `duel_group` puts it in place."""

    page: Area

    @property
    def upright(self) -> bool:
        return self.page.height > self.page.width

    def by_height(self, short: float, tall: float) -> float:
        """A measure that grows from a tablet's upright page to the tallest phone's."""
        return round(mix(short, tall, share(self.page.height, 1000, 1600)))

    @property
    def zoom(self) -> float:
        """Any more, and a raised weapon would leave the page."""
        return 1 + 0.125 * share(self.page.height, 1000, 1300)

    @property
    def player(self) -> tuple[float, float]:
        """In the duel's coordinates. A tall page has room to stand farther from the boss."""
        return PAGE.x, 618 + self.by_height(0, 150)

    @property
    def middle(self) -> float:
        """How far down the page the middle of the duel's coordinates is."""
        if not self.upright:
            return PAGE.y
        return round(self.zones.top - (self.player[1] + 110 - PAGE.y) * self.zoom)

    def duel_group(self, painter: Painter) -> AbstractContextManager[None]:
        zoom = self.zoom
        return painter.group(self.page.x - PAGE.x * zoom, self.middle - PAGE.y * zoom, scale=zoom)

    @property
    def arena(self) -> Area:
        """The pane that is painted on every frame, so it is no larger than it must be."""
        if not self.upright:
            return Area(_SIDE, 0, PAGE.width - 2 * _SIDE, PAGE.height)
        top = max(0, round(self.middle - 400 * self.zoom))
        return Area(0, top, self.page.width, self.zones.top - top)

    @property
    def counter(self) -> Area:
        return Area(0, 0, 260, _CORNER_HEIGHT)

    @property
    def pause(self) -> Area:
        return Area(self.page.right - 240, 0, 240, _CORNER_HEIGHT)

    @property
    def keys(self) -> Area:
        return Area(0, self.page.bottom - 110, 400, 110)

    @property
    def zones(self) -> Area:
        """The strip in which the three touch zones are shown. They reach the whole way up."""
        height = self.by_height(200, 320) if self.upright else 170
        return Area(0, self.page.bottom - height, self.page.width, height)

    @property
    def panes(self) -> tuple[Area, ...]:
        return self.zones, self.arena, self.counter, self.pause, self.keys

    def zone_areas(self, by_touch: bool) -> dict[str, Area]:
        """Thirds, except that thumbs at the ends of a wide page must both reach the parry."""
        strip = self.zones
        if self.upright or not by_touch:
            return dict(zip(ZONES, layout.row(strip, 3, 0), strict=True))
        return {
            "left": strip._replace(width=_SIDE),
            "parry": strip._replace(left=_SIDE, width=strip.width - 2 * _SIDE),
            "right": strip._replace(left=strip.right - _SIDE, width=_SIDE),
        }

    def action_at(self, x: float, y: float, by_touch: bool) -> str:
        """The margin round the page belongs to the nearest zone."""
        if x >= self.pause.left and y < self.pause.bottom:
            return "pause"
        middle = self.zone_areas(by_touch)["parry"]
        return "left" if x < middle.left else "parry" if x < middle.right else "right"
