"""The island and all that is on it, from back to front."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Final

from sawa_core.kit.compass import HEADINGS
from sawa_core.refuges import Refuges, island
from sawa_core.refuges.content import Danger
from sawa_core.refuges.herd import Brainrot
from sawa_core.refuges.island import Shelter
from sawa_lab.refuges.snapshots import Figure, Snapshot
from sawa_lab.texts import Texts
from sawa_widgets.lowpoly import Mesh, World, ball
from sawa_widgets.lowpoly.world import cutout, nearest_facing
from sawa_widgets.refuges import weather
from sawa_widgets.refuges.art import buildings, creatures, ground
from sawa_widgets.refuges.art.palette import CORAL, CREAM, MINT, NIGHT, SLATE, VIEW
from sawa_widgets.refuges.camera import PULLED_BACK, Camera
from sawa_widgets.stage.easing import share
from sawa_widgets.stage.glows import glow
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import box, path

BAND_HEIGHT: Final = 6

_OTHERS: Final = ("#6f9bff", "#f28fc0", "#e8c26a", "#9aa7c7")
_RED: Final = "#ff2d3d"
_ARROW: Final = path("M 16 0 L -10 -12 L -4 0 L -10 12 Z")
_IDLE: Final = Figure(-1, "", 0, 0, "stop", 1, False, False)
_DUST: Final = ball(0.24, "#b9c1d9", 5)
_MASCOT_FACINGS: Final = 60
_NARROW: Final = 600  # As in `page.css`.
_TAG_WIDTH: Final = 96
_TAG_HEIGHT: Final = 20


@lru_cache(maxsize=2)
def pieces(seed: int, radius_cm: int) -> list[tuple[Sprite, float, float]]:
    return list(ground.pieces(seed, radius_cm))


def sign_of(content: Refuges, kind: str, say: Texts) -> Sprite:
    covers = content.shelters[kind].covers
    dangers = tuple((each.look, name in covers) for name, each in content.dangers.items())
    return buildings.sign(content.shelters[kind].name.say(say.language), dangers)


def mesh_of(content: Refuges, species: str) -> Mesh:
    return creatures.brainrot(content.brainrots[species].crest, content.grade_of(species).colour)


def _metres(thing: Shelter | Brainrot | Figure) -> tuple[float, float]:
    return thing.x / 1000, thing.y / 1000


def stacked(tags: Iterable[tuple[float, float]]) -> dict[tuple[float, float], float]:
    """How far each tag rises to clear those below it, so that a huddle can be read."""
    tops: dict[tuple[float, float], float] = {}
    for x, y in sorted(tags, key=lambda each: -each[1]):
        near = [top for (left, _), top in tops.items() if abs(left - x) < _TAG_WIDTH]
        tops[x, y] = min([y, *(top - _TAG_HEIGHT for top in near)])
    return {(x, y): y - top for (x, y), top in tops.items()}


class WorldView:
    """For one frame."""

    def __init__(
        self,
        painter: Painter,
        camera: Camera,
        content: Refuges,
        seen: Snapshot,
        say: Texts,
        calm: bool,
    ) -> None:
        self._painter, self._camera, self._content = painter, camera, content
        self._seen, self._say, self._calm = seen, say, calm
        self._seconds = 0 if calm else seen.time / 1000

    def draw(self, seed: int) -> None:
        painter, camera, seen = self._painter, self._camera, self._seen
        danger = self._content.dangers.get(seen.danger or "")
        if not island.within(*camera.farthest, self._content.island.radius_cm):
            painter.shape(box(0, 0, camera.width, camera.height), NIGHT)
        # While the zoom changes, the whole is scaled, so that no sprite is made for each step.
        scale = 1 if camera.pull in (1, PULLED_BACK) else camera.pull
        self._camera = replace(camera, pull=camera.pull / scale)
        with painter.group(
            camera.width / 2 * (1 - scale), camera.height / 2 * (1 - scale), scale=scale
        ):
            self._draw_island(seed, danger, (1 / scale - 1) * max(camera.width, camera.height) / 2)
        self._camera = camera
        if danger and seen.phase == "event":
            weather.draw_sky(painter, camera, seen, danger, self._calm)
        self._pointers()
        self._band()

    def _draw_island(self, seed: int, danger: Danger | None, margin: float) -> None:
        painter, camera, seen, me = self._painter, self._camera, self._seen, self._seen.me
        for piece, *where in pieces(seed, self._content.island.radius_cm):
            place = camera.place(*where)
            if camera.shows(*place, ground.PIECE / 2 * camera.zoom + margin):
                camera.put(painter, piece, *place)
        standing = list(self._standing())
        for y, x, thing in standing:
            if isinstance(thing, Shelter):
                self._floor(thing, x, y)
        if me and seen.purse and seen.purse.unplaced:
            self._site(me)
        if danger:
            weather.draw_marks(painter, camera, seen, danger)
        rises = stacked((x, y) for y, x, thing in standing if isinstance(thing, Brainrot))
        with camera.world(painter) as world:
            for y, x, thing in standing:
                match thing:
                    case Shelter():
                        self._shelter(world, thing, x, y)
                    case Brainrot():
                        self._brainrot(world, thing, x, y, rises[x, y])
                    case Figure():
                        self._figure(world, thing, x, y)

    def draw_mascot(self) -> None:
        """On the landing page, a legendary one floats and looks about behind the game's name."""
        content, camera = self._content, self._camera
        star = next(name for name, each in content.brainrots.items() if each.rarity == "legendary")
        is_narrow = camera.width <= _NARROW
        x, y, size = (
            (camera.width - 70, camera.height - 290, 75)
            if is_narrow
            else (440, camera.height + 30, min(150, camera.height // 4))
        )
        y += round(8 * math.sin(self._seconds * 1.5))
        halo = glow(f"{content.grade_of(star).colour}b0", 4 * size, 4 * size)
        self._painter.stamp(halo, x, y - size * 0.7, 0.85 + 0.15 * math.sin(3 * self._seconds))
        turn = nearest_facing((math.sin(self._seconds), 1), _MASCOT_FACINGS)
        picture = cutout(mesh_of(content, star), VIEW._replace(scale=size, tilt=0.4), turn)
        self._painter.stamp(picture.sprite, x + picture.x, y + picture.y)

    def _standing(self) -> Iterator[tuple[float, float, Shelter | Brainrot | Figure]]:
        seen, things = self._seen, list[Shelter | Brainrot | Figure]()
        things += (*seen.shelters, *seen.brainrots, *seen.figures, *[_IDLE] * (seen.me is None))
        for thing in things:
            x, y = self._camera.place(thing.x, thing.y)
            if self._camera.shows(x, y, 250 if isinstance(thing, Shelter) else 130):
                yield y, x, thing

    def _floor(self, shelter: Shelter, x: float, y: float) -> None:
        danger = self._seen.danger
        safe = danger in self._content.shelters[shelter.kind].covers
        colour = MINT if safe else CORAL if danger else "#8f9ab8"
        ring = buildings.floor(self._content.island.shelter_cm, colour, safe)
        self._camera.put(self._painter, ring, x, y)

    def _site(self, me: Figure) -> None:
        """Where a bought shelter would stand, and whether it may."""
        fits = island.has_room(self._content, self._seen.shelters, me.x, me.y)
        x, y = self._camera.place(me.x, me.y)
        ring = self._camera.ring(x, y, self._content.island.shelter_cm)
        self._painter.shape(ring, None, f"{CREAM if fits else CORAL}90", 2)
        if not self._seen.danger:
            words = self._say("place.fits" if fits else "place.crowded")
            self._painter.stamp(creatures.tag(words, CREAM if fits else CORAL, 15), x, y + 72)

    def _shelter(self, world: World, shelter: Shelter, x: float, y: float) -> None:
        """It turns to glass when it would hide somebody."""
        size, look = self._content.island.shelter_cm, self._content.shelters[shelter.kind].look
        hiding = any(
            island.within(each.x - shelter.x, each.y - shelter.y + 1200, size + 150)
            for each in self._seen.figures
        )
        world.put(buildings.building(look), *_metres(shelter), alpha=0.42 if hiding else 1)
        small: list[Figure | Brainrot] = [*self._seen.figures, *self._seen.brainrots]
        behind = any(
            abs(each.x - shelter.x) < 2400 and 2600 < shelter.y - each.y < 7600 for each in small
        )
        sign, alpha = sign_of(self._content, shelter.kind, self._say), 0.55 if behind else 1
        world.among(
            *_metres(shelter), lambda: self._camera.put(self._painter, sign, x, y, alpha, 142)
        )

    def _brainrot(
        self, world: World, brainrot: Brainrot, x: float, y: float, tag_rise: float
    ) -> None:
        """It springs up out of nothing, and then hops where it is, with an eye on the player."""
        painter, camera, content, me = self._painter, self._camera, self._content, self._seen.me
        grade, beat = content.grade_of(brainrot.species), math.pi * self._seconds + brainrot.x
        hop = 0 if self._calm else math.sin(2 * beat)
        age = 1 if self._calm else share(self._seen.time, brainrot.born, brainrot.born + 500)
        stretch = 1 + 0.16 * hop - 0.75 * (1 - age) ** 2 * math.cos(11 * age)
        gap = (me.x if me else 0) - brainrot.x
        way = (math.copysign(0.4, gap) * (abs(gap) > 1500), 1.0)
        if content.brainrots[brainrot.species].rarity == "legendary":
            pulse = 0.75 + 0.25 * math.sin(5 * self._seconds)
            camera.put(painter, glow(f"{grade.colour}e0", 170, 150), x, y, pulse, 26)
            way = math.sin(3 * self._seconds), math.cos(3 * self._seconds)
        mesh = mesh_of(content, brainrot.species)
        world.put(
            mesh,
            *_metres(brainrot),
            0.4 * max(0, hop),
            facing=way,
            stretch=stretch,
            alpha=share(age, 0, 0.15),
        )
        tag = creatures.tag(
            "\u200a".join(grade.name.say(self._say.language).upper()), grade.colour, 13
        )
        top = y - (104 + 4 * math.sin(beat)) * camera.zoom - tag_rise
        world.among(*_metres(brainrot), lambda: painter.stamp(tag, x, top))

    def _figure(self, world: World, figure: Figure, x: float, y: float) -> None:
        painter, camera, (left, top) = self._painter, self._camera, _metres(figure)
        mine, (east, south) = figure.seat in (self._seen.seat, _IDLE.seat), HEADINGS[figure.heading]
        moving = figure.heading != "stop"
        stride = (0, 1, 0, -1)[self._seen.time // 90 % 4] * moving
        colour = CORAL if mine else _OTHERS[figure.seat % len(_OTHERS)]
        if figure.graced and self._seen.phase == "event":
            camera.put(painter, glow(f"{MINT}b0", 150, 150), x, y, up=34)
        for puff in (0, 0.5) if moving and not self._calm else ():
            age = (self._seconds * 3 + puff) % 1
            behind = (0.5 + age) / 1000
            world.put(
                _DUST,
                left - east * behind,
                top - south * behind - 0.05,
                0.3 * age,
                alpha=0.6 - 0.6 * age,
                shadow=False,
            )
        world.put(
            creatures.runner(colour, stride),
            left,
            top + 0.02 * mine,  # Among others on the same spot, one's own is in front.
            0.1 * abs(stride),
            facing=(east, south + 400 * (not south)),
            stretch=1 if moving else 1 + 0.03 * math.sin(2.5 * self._seconds),
        )
        if not mine:
            name = creatures.tag(figure.name, CREAM, 15)
            world.among(left, top, lambda: painter.stamp(name, x, y - 98 * camera.zoom))

    def _pointers(self) -> None:
        """Toward the nearest safe shelter, and what the event has brought."""
        seen, me = self._seen, self._seen.me
        if not (me and seen.danger):
            return
        goals = [
            (b.x, b.y, self._content.grade_of(b.species).colour, 0.7)
            for b in seen.brainrots
            if b.fleeting
        ]
        if not me.covered:
            safe = island.safe_from(self._content, seen.shelters, seen.danger)
            goals.append((*island.nearest(safe, me.x, me.y)[1:], MINT, 1.5))
        (left, top), zoom = self._camera.place(me.x, me.y), self._camera.zoom
        for across, down, colour, size in goals:
            x, y = self._camera.place(across, down)
            angle = math.atan2(y - top, x - left)
            x, y = left + 84 * zoom * math.cos(angle), top + zoom * (84 * math.sin(angle) - 20)
            with self._painter.group(x, y, angle=angle, scale=size):
                self._painter.shape(_ARROW, colour, NIGHT, 2)

    def _band(self) -> None:
        seen, cycle, width = self._seen, self._content.cycle, self._camera.width
        until_warning = seen.starts - cycle.warning_ms - seen.time
        last = seen.starts - cycle.every_ms * (seen.phase != "event")
        blinking = 0 < until_warning <= cycle.blink_ms and (self._calm or seen.time // 250 % 2 == 0)
        colour = _RED if blinking or seen.phase == "warning" else CORAL
        self._painter.shape(box(0, 0, width, BAND_HEIGHT), SLATE)
        self._painter.shape(
            box(0, 0, width * share(seen.time, last, last + cycle.every_ms), BAND_HEIGHT), colour
        )
