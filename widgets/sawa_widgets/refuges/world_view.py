"""The island and all that is on it, from back to front."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from sawa_core.refuges import Refuges, island
from sawa_core.refuges.herd import Brainrot
from sawa_core.refuges.island import Shelter
from sawa_lab.refuges.snapshots import Figure, Snapshot
from sawa_lab.texts import Texts
from sawa_widgets.refuges import weather
from sawa_widgets.refuges.art import buildings, creatures, ground
from sawa_widgets.refuges.art.palette import CORAL, CREAM, MINT, NIGHT, SLATE
from sawa_widgets.refuges.camera import Camera
from sawa_widgets.stage.easing import share
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import box, path

BAND_HEIGHT: Final = 6

_OTHERS: Final = ("#6f9bff", "#f28fc0", "#e8c26a", "#9aa7c7")
_RED: Final = "#ff2d3d"
_ARROW: Final = path("M 16 0 L -10 -12 L -4 0 L -10 12 Z")
_IDLE: Final = Figure(-1, "", 0, 0, "stop", 1, False, False)
_TAG_WIDTH: Final = 96
_TAG_HEIGHT: Final = 20


@lru_cache(maxsize=2)
def pieces(seed: int, radius_cm: int) -> list[tuple[Sprite, float, float]]:
    return list(ground.pieces(seed, radius_cm))


def sign_of(content: Refuges, kind: str, say: Texts) -> Sprite:
    covers = content.shelters[kind].covers
    dangers = tuple((each.look, name in covers) for name, each in content.dangers.items())
    return buildings.sign(content.shelters[kind].name.say(say.language), dangers)


def picture_of(content: Refuges, species: str) -> Sprite:
    return creatures.brainrot(content.brainrots[species].crest, content.grade_of(species).colour)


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
        for piece, *where in pieces(seed, self._content.island.radius_cm):
            if camera.shows(*(place := camera.place(*where)), ground.PIECE / 2 * camera.zoom):
                camera.put(painter, piece, *place)
        # Among others on the same spot, the player's own figure is in front.
        me = seen.me
        standing = sorted(self._standing(), key=lambda each: each[0] + 20 * (each[2] is me))
        for y, x, thing in standing:
            if isinstance(thing, Shelter):
                self._floor(thing, x, y)
        if me and seen.purse and seen.purse.unplaced:
            self._site(me)
        if danger:
            weather.draw_marks(painter, camera, seen, danger)
        rises = stacked((x, y) for y, x, thing in standing if isinstance(thing, Brainrot))
        for y, x, thing in standing:
            match thing:
                case Shelter():
                    self._shelter(thing, x, y)
                case Brainrot():
                    self._brainrot(thing, x, y, rises[x, y])
                case Figure():
                    self._figure(thing, x, y)
        if danger and seen.phase == "event":
            weather.draw_sky(painter, camera, seen, danger, self._calm)
        self._pointers()
        self._band()

    def _standing(self) -> Iterator[tuple[float, float, Shelter | Brainrot | Figure]]:
        seen, things = self._seen, list[Shelter | Brainrot | Figure]()
        things += (*seen.shelters, *seen.brainrots, *seen.figures, *[_IDLE] * (seen.me is None))
        for thing in things:
            x, y = self._camera.place(thing.x, thing.y)
            if self._camera.shows(x, y, 190 if isinstance(thing, Shelter) else 60):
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

    def _shelter(self, shelter: Shelter, x: float, y: float) -> None:
        """It turns to glass when it would hide somebody."""
        size, look = self._content.island.shelter_cm, self._content.shelters[shelter.kind].look
        hiding = any(
            island.within(each.x - shelter.x, each.y - shelter.y + 1200, size + 150)
            for each in self._seen.figures
        )
        self._camera.put(self._painter, buildings.building(look), x, y, 0.42 if hiding else 1)
        small: list[Figure | Brainrot] = [*self._seen.figures, *self._seen.brainrots]
        behind = any(
            abs(each.x - shelter.x) < 2400 and 2600 < shelter.y - each.y < 7600 for each in small
        )
        sign = sign_of(self._content, shelter.kind, self._say)
        self._camera.put(self._painter, sign, x, y, 0.55 if behind else 1, 138)

    def _brainrot(self, brainrot: Brainrot, x: float, y: float, tag_rise: float) -> None:
        painter, camera, content = self._painter, self._camera, self._content
        grade, picture = content.grade_of(brainrot.species), picture_of(content, brainrot.species)
        bob = 4 * math.sin(math.pi * self._seconds + brainrot.x)
        age = 1 if self._calm else share(self._seen.time, brainrot.born, brainrot.born + 500)
        wobble = (1 - age) ** 2 * math.cos(11 * age)
        across = 1 - wobble
        camera.put(painter, creatures.shadow(), x, y)
        if content.brainrots[brainrot.species].rarity == "legendary":
            glow = 0.75 + 0.25 * math.sin(5 * self._seconds)
            camera.put(painter, creatures.halo(grade.colour), x, y, glow, 26)
            turn = math.cos(2.4 * self._seconds)
            across *= math.copysign(max(0.6, abs(turn)), turn)
        if across == 1:
            camera.put(painter, picture, x, y, up=26 + bob)
        else:
            with painter.group(
                x, y, scale=(across or 0.01, 1 + wobble * (0.6 if age > 0.1 else -1) or 0.01)
            ):
                camera.put(painter, picture, 0, 0, up=26 + bob)
        words = "\u200a".join(grade.name.say(self._say.language).upper())
        top = y - (74 + bob) * camera.zoom - tag_rise
        painter.stamp(creatures.tag(words, grade.colour, 13), x, top)

    def _figure(self, figure: Figure, x: float, y: float) -> None:
        painter, camera = self._painter, self._camera
        mine = figure.seat in (self._seen.seat, _IDLE.seat)
        moving = figure.heading != "stop"
        stride = (0, 1, 0, -1)[self._seen.time // 90 % 4] * moving
        colour = CORAL if mine else _OTHERS[figure.seat % len(_OTHERS)]
        breath = 2 * abs(stride) if moving else 1.5 * math.sin(2.5 * self._seconds)
        camera.put(painter, creatures.shadow(), x, y)
        if figure.graced and self._seen.phase == "event":
            camera.put(painter, creatures.halo(MINT), x, y, 0.7, 30)
        camera.put(painter, creatures.runner(colour, figure.heading, stride), x, y, up=31 + breath)
        if not mine:
            painter.text(figure.name, x, y - 82 * camera.zoom, 15, CREAM, halo=NIGHT)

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
