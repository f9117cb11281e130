"""Meshes on a ground. Each is drawn once for each way that it faces, and stamped after that."""

import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache, partial
from typing import Final, NamedTuple, Protocol, Self

from sawa_widgets.lowpoly import shading
from sawa_widgets.lowpoly.meshes import Mesh
from sawa_widgets.lowpoly.shading import Flat, View
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Path

FACINGS: Final = 16
MOST_SIDE: Final = 2048  # Of one mesh's picture, in the stage's units.

_USUAL: Final = View()
_MARGIN: Final = 4


class Stamper(Protocol):
    """The part of a painter that a world needs."""

    def stamp(self, sprite: Sprite, x: float, y: float, alpha: float = 1) -> None: ...

    def group(
        self, x: float, y: float, *, scale: tuple[float, float], angle: float
    ) -> AbstractContextManager[None]: ...


class Cutout(NamedTuple):
    """A sprite, and where its middle is from the mesh's origin."""

    sprite: Sprite
    x: int
    y: int


def paint_mesh(painter: Painter, mesh: Mesh, view: View, facing: float = 0) -> None:
    """Shape by shape, round the painter's origin. That suits what is painted only once."""
    facets = shading.facets(mesh, view, facing)
    if view.outline:
        # Each facet's, since a rough solid has dents. The facets then cover the inner lines.
        edges = tuple(step for each in facets for step in each.outline)
        painter.shape(edges, None, view.outline, view.scale / 18)
    for outline, colour in facets:
        painter.shape(outline, colour, colour, 0.7)  # The stroke closes the seams.


def paint_shadow(painter: Painter, mesh: Mesh, view: View, facing: float = 0) -> None:
    painter.shape(shading.shadow(mesh, view, facing), f"{view.shade}66")


def _shifted(
    painter: Painter, paint: Callable[..., None], x: int, y: int, *arguments: object
) -> None:
    with painter.group(-x, -y):
        paint(painter, *arguments)


def _cut(
    outline: Path, paint: Callable[..., None], mesh: Mesh, view: View, facing: float
) -> Cutout:
    across, down = zip(*[point for _, point in outline if point] or [(0, 0)], strict=True)
    x, y = round((min(across) + max(across)) / 2), round((min(down) + max(down)) / 2)
    margin = _MARGIN + view.scale / 18
    width, height = (2 * math.ceil((max(n) - min(n) + margin) / 2) for n in (across, down))
    if max(width, height) > MOST_SIDE:
        raise ValueError(
            f"A mesh would be drawn {max(width, height):,} across, and the limit is {MOST_SIDE:,}. "
            f"One of its units is {view.scale:g} of the stage's: shrink it, or lower the scale."
        )
    return Cutout(Sprite(_shifted, (paint, x, y, mesh, view, facing), width, height), x, y)


@lru_cache(maxsize=2048)
def cutout(mesh: Mesh, view: View, facing: float = 0) -> Cutout:
    return _cut(shading.silhouette(mesh, view, facing), paint_mesh, mesh, view, facing)


@lru_cache(maxsize=2048)
def shadow_cutout(mesh: Mesh, view: View, facing: float = 0) -> Cutout:
    return _cut(shading.shadow(mesh, view, facing), paint_shadow, mesh, view, facing)


def nearest_facing(way: Sequence[float], count: int = FACINGS) -> float:
    """The angle of an (x, y) direction, to the nearest of so many."""
    return round(math.atan2(way[0], way[1]) / math.tau * count) % count * math.tau / count


class World:
    """It gathers what is put in it. When the `with` ends, it draws all of that from the back.

        with World(painter, 320, 200) as world:
            world.lay(lawn)
            world.put(hero, game.x, game.y, facing=(game.dx, game.dy))

    (`x`, `y`) is where its origin is on the stage. Move that to follow a player.
    """

    def __init__(self, painter: Stamper, x: float, y: float, view: View = _USUAL) -> None:
        self._painter, self._x, self._y, self._view = painter, x, y, view
        self._shadows: list[Callable[[], None]] = []
        self._standing: list[tuple[float, Callable[[], object]]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self._standing.sort(key=lambda each: each[0])
        for draw in () if kind else (*self._shadows, *(draw for _, draw in self._standing)):
            draw()
        self._shadows, self._standing = [], []

    def place(self, x: float, y: float, z: float = 0) -> Flat:
        """Where a point is on the stage, for a label or a region.

        painter.text("Ana", *world.place(game.x, game.y, 2), 12, "#ffffff")
        """
        across, down = self._view.place(x, y, z)
        return self._x + across, self._y + down

    def lay(self, mesh: Mesh, x: float = 0, y: float = 0, z: float = 0) -> None:
        """Draw ground: at once, and so under all that is put, and with no shadow.

        world.lay(box(12, 9, 0.5, "#4f9a68"), z=-0.5)
        """
        self._stamp(cutout(mesh, self._view), self.place(x, y, z), 1, 0, 1)

    def put(
        self,
        mesh: Mesh,
        x: float,
        y: float,
        z: float = 0,
        *,
        facing: Sequence[float] = (0, 1),
        stretch: float = 1,
        lean: float = 0,
        alpha: float = 1,
        shadow: bool = True,
    ) -> None:
        """`facing` is a direction on the ground. A `stretch` under 1 squashes it, and widens it.

        world.put(hero, game.x, game.y, facing=(1, 0), stretch=1.1)
        """
        view, angle, (left, top) = self._view, nearest_facing(facing), self.place(x, y)
        if shadow:
            cast = shadow_cutout(mesh, view, angle)
            self._shadows.append(partial(self._stamp, cast, (left, top), 1, 0, alpha))
        place = (left, top - z * view.scale * math.cos(view.tilt))
        draw = partial(self._stamp, cutout(mesh, view, angle), place, stretch, lean, alpha)
        self._standing.append((top + z / 1000, draw))

    def among(self, x: float, y: float, draw: Callable[[], object]) -> None:
        """Call `draw` in that place's turn, so that a flat drawing is hidden as a mesh is.

        world.among(2, 1, lambda: painter.picture("sign.png", *world.place(2, 1)))
        """
        self._standing.append((self.place(x, y)[1], draw))

    def _stamp(self, cut: Cutout, place: Flat, stretch: float, lean: float, alpha: float) -> None:
        if stretch == 1 and not lean:
            self._painter.stamp(cut.sprite, place[0] + cut.x, place[1] + cut.y, alpha)
        elif stretch > 0:
            with self._painter.group(*place, scale=(stretch**-0.5, stretch), angle=lean):
                self._painter.stamp(cut.sprite, cut.x, cut.y, alpha)
