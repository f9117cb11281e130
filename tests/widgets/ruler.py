"""Finds text that leaves the stage, runs into other text, or is shrunk too far."""

from contextlib import contextmanager
from functools import cache
from itertools import combinations

from sawa_widgets.stage.lettering import ROUND, fitted_size, text_width
from sawa_widgets.stage.shapes import Area

SMALLEST = 11.5


@cache
def _texts_in(sprite):
    sprite.paint(ruler := Ruler())
    return [(text, size) for text, size, _ in ruler.texts] + ruler.stamped


class Ruler:
    """A painter that only measures text."""

    def __init__(self):
        self.texts, self._place = [], (0, 0, 1)
        self.stamped = []  # Each text that is part of a sprite, and its size.

    def text(self, text, x, y, size, colour, align="center", fit=None, halo=None, face=ROUND):
        left, top, zoom = self._place
        size = fitted_size(text, size, fit, face) * zoom
        width = text_width(text, size, face)
        x = left + x * zoom - width * {"left": 0, "center": 0.5, "right": 1}[align]
        if text:
            self.texts.append((text, size, Area(x, top + y * zoom - size * 0.4, width, size * 0.8)))

    @contextmanager
    def group(self, x=0, y=0, scale=1, **_):
        left, top, zoom = outer = self._place
        self._place = (
            left + x * zoom,
            top + y * zoom,
            zoom * (1 if isinstance(scale, tuple) else scale),
        )
        yield
        self._place = outer

    def shape(self, *_, **__):
        pass

    image = shape

    def stamp(self, sprite, x, y, alpha=1):
        self.stamped += [(text, size * self._place[2]) for text, size in _texts_in(sprite)]

    def pane(self, area):
        return self

    def cached(self, area, version, paint):
        paint(self)

    def faults(self, room, smallest=SMALLEST):
        for text, size, area in self.texts:
            if size < smallest:
                yield f"{text!r} is {size:.1f} px"
            if not (room.contains(area.left, area.top) and room.contains(area.right, area.bottom)):
                yield f"{text!r} is out of bounds"
            if "{" in text:
                yield f"{text!r} has a blank"
        for (first, _, a), (second, _, b) in combinations(self.texts, 2):
            if (
                abs(a.x - b.x) < (a.width + b.width) / 2 - 1
                and abs(a.y - b.y) < (a.height + b.height) / 2
            ):
                yield f"{first!r} runs into {second!r}"
