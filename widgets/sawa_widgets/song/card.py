"""How a card is laid out, at whatever size it is given."""

from dataclasses import dataclass, field
from typing import ClassVar, Final, NamedTuple

from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import INK, SOFT_INK
from sawa_widgets.stage.lettering import text_width, wrap
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Area, box, circle

WIDTH: Final = 300

_HEAD: Final = 104
_BADGE: Final = 26
_CHANGED: Final = "#ffe9a8"


class Lettering(NamedTuple):
    """The sizes of a card's text. Its body grows from `text` to `roomy` where there is room."""

    title: int
    subtitle: int
    text: int
    roomy: int
    leading: float
    gap: int  # Between paragraphs.
    narrowest: int  # A narrower card is scaled down.


IN_NOTEBOOK: Final = Lettering(23, 14, 15, 19, 4 / 3, 7, 285)
IN_GAME: Final = Lettering(26, LEAST_TEXT, LEAST_TEXT, 24, 1.22, 5, 345)


@dataclass
class Card:
    title: str
    subtitle: str
    colour: str
    icon: Sprite
    paragraphs: list[str]
    stats: tuple[Sprite, str] | None = None
    charts: list[tuple[str, Sprite]] = field(default_factory=list)
    badge: tuple[Sprite, str] | None = None

    width: ClassVar[float] = WIDTH

    @property
    def family(self) -> str:
        """The first part of its subtitle, such as an instrument's genre."""
        return self.subtitle.partition(" · ")[0]

    @property
    def details(self) -> str:
        extras = (f"{each[1]}." for each in (self.stats, self.badge) if each)
        return " ".join([*extras, *self.paragraphs])

    @property
    def words(self) -> str:
        return f"{self.title}. {self.details}".rstrip()

    def height(self, width: float = WIDTH, lettering: Lettering = IN_NOTEBOOK) -> float:
        size = lettering.text
        lines = sum(len(wrap(each, size, width - 40)) for each in self.paragraphs)
        text = lines * size * lettering.leading + len(self.paragraphs) * lettering.gap
        charts = sum(chart.height + 28 for _, chart in self.charts)
        return _HEAD + _BADGE * bool(self.badge) + text + charts + 12

    def paint(
        self,
        painter: Painter,
        area: Area,
        lettering: Lettering = IN_NOTEBOOK,
        before: "Card | None" = None,
    ) -> None:
        """It is scaled down only if it does not fit. What differs from `before` is highlighted."""
        zoom = min(1, round(area.width / lettering.narrowest, 2))
        while zoom > 0.3 and self.height(area.width / zoom, lettering) * zoom > area.height + 0.01:
            zoom = round(zoom - 0.05, 2)
        width = area.width / zoom
        larger = (lettering._replace(text=n) for n in range(lettering.roomy, lettering.text, -1))
        roomy = (each for each in larger if (self.height(width, each) + 12) * zoom <= area.height)
        size = next(roomy, lettering).text
        trim.panel(painter, area.outline(20), "#fffaf1")
        painter.shape(area.outline(20), None, f"{self.colour}80", 2.5)
        with painter.group(area.left, area.top, scale=zoom):
            self._paint_head(painter, width, zoom, lettering, before or self)
            self._paint_body(painter, width, zoom, lettering, size, before or self)

    def _paint_head(
        self, painter: Painter, width: float, zoom: float, lettering: Lettering, before: "Card"
    ) -> None:
        painter.shape(circle(54, 52, 42), f"{self.colour}22")
        _stamp(painter, self.icon.zoomed(80 / self.icon.width), 54, 52, zoom)
        top = 26 if self.stats else 40
        painter.text(self.title, 106, top, lettering.title, INK, align="left", fit=width - 120)
        size = lettering.subtitle
        painter.text(self.subtitle, 106, top + 24, size, self.colour, align="left", fit=width - 120)
        if self.stats:
            if self.stats != before.stats:
                painter.shape(box(104, 63, width - 116, 34, 12), _CHANGED)
            _stamp(painter, self.stats[0].zoomed(0.42), 124, 80, zoom)
            painter.text(self.stats[1], 157, 80, lettering.text, INK, align="left", fit=width - 167)

    def _paint_body(
        self,
        painter: Painter,
        width: float,
        zoom: float,
        lettering: Lettering,
        size: int,
        before: "Card",
    ) -> None:
        pitch = size * lettering.leading
        y = _HEAD + pitch / 2 + 2
        if self.badge:
            _stamp(painter, self.badge[0].zoomed(0.26), 31, y, zoom)
            painter.text(
                self.badge[1], 48, y, lettering.text, "#a86a00", align="left", fit=width - 68
            )
            y += _BADGE
        for paragraph in self.paragraphs:
            for text in wrap(paragraph, size, width - 40):
                if paragraph not in before.paragraphs:
                    length = min(width - 40, text_width(text, size)) + 12
                    painter.shape(box(14, y - pitch / 2, length, pitch + 1, 7), _CHANGED)
                painter.text(text, 20, y, size, INK, align="left", fit=width - 40)
                y += pitch
            y += lettering.gap
        for label, chart in self.charts:
            painter.text(label, 20, y, 13, SOFT_INK, align="left", fit=width - 40)
            _stamp(painter, chart, width / 2, y + 12 + chart.height / 2, zoom)
            y += chart.height + 28


def _stamp(painter: Painter, sprite: Sprite, x: float, y: float, zoom: float) -> None:
    """Rasterised at the size that it ends up at, so that it is sharp."""
    with painter.group(x, y, scale=1 / zoom):
        painter.stamp(sprite.zoomed(zoom), 0, 0)
