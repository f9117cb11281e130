"""All that stands in one room."""

import math
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from typing import Final

from sawa_core.kael import Run, moves
from sawa_core.kael.bodies import PACKS, Beast, Mark, Placed, Player, Spot, gap, touching
from sawa_core.kael.content import KEY
from sawa_core.kael.events import News
from sawa_core.kael.layout import door
from sawa_core.kit.compass import HEADINGS
from sawa_lab.texts import Texts
from sawa_widgets.kael import card
from sawa_widgets.kael.air import Air, Tear
from sawa_widgets.kael.art import departments, souls, things
from sawa_widgets.kael.art.gaits import GAITS, Stance
from sawa_widgets.kael.art.monsters import monster
from sawa_widgets.kael.art.palette import BLACK, GREY, KAEL, LOOT, PALE, SKIN, VIOLET
from sawa_widgets.kael.art.rooms import EAST, SOUTH, TILE
from sawa_widgets.kael.windows import Window, decor_of, on_floor
from sawa_widgets.lowpoly import Mesh, World
from sawa_widgets.stage.easing import ease_out, faded, share
from sawa_widgets.stage.glows import glow
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Path, ellipse, line, polygon

_LIT: Final = 3500
_UNSETTLING: Final = 4200  # A monster that is this near a person tears the picture.
_CARD_MS: Final = 1900
_SWING_MS: Final = 180


def facing(across: float, down: float) -> tuple[float, float]:
    """One of eight. A figure that goes sideways still shows its face."""
    if abs(down) * 2.4 < abs(across):
        return math.copysign(2.4, across), 1
    return math.copysign(abs(across) * 2.4 > abs(down), across), math.copysign(1, down or 1)


class RoomView:
    """For one frame. `keys` are what each seat presses to use a thing."""

    def __init__(
        self, painter: Painter, run: Run, window: Window, keys: Sequence[str], calm: bool
    ) -> None:
        self._painter, self._run, self._window, self._keys = painter, run, window, keys
        self._time = 0 if calm else run.time  # For what only decorates.
        self._calm, self._air = calm, Air(window)
        self._here = [each for each in run.living if each.room == window.room]
        self._world = World(painter, *window.origin, window.view)
        self.behind = World(painter, *window.origin, window.view)
        self._labels: list[tuple[str, float, float, str]] = []

    def _at(self, what: Placed) -> tuple[float, float]:
        x, y = on_floor(what, self._run.time, self._window.mirrored)
        return x + self._air.sway(self._world.place(x, y)[1]) / self._window.view.scale, y

    def place(self, what: Placed, up: float = 0) -> tuple[float, float]:
        return self._world.place(*self._at(what), up)

    def _put(self, mesh: Mesh, what: Placed, up: float = 0, alpha: float = 1) -> None:
        self._world.put(mesh, *self._at(what), up, alpha=alpha)

    def _write(self, words: str, what: Placed, up: float, colour: str = PALE) -> None:
        self._labels.append((words, *self.place(what, up), colour))

    def _ring(self, what: Placed, tiles: float) -> Path:
        view = self._window.view
        return ellipse(
            *self.place(what), tiles * view.scale, tiles * view.scale * math.sin(view.tilt)
        )

    def _glow(self, what: Placed, colour: str, width: int) -> None:
        pool = glow(colour, width, width * 3 // 5).zoomed(self._window.zoom)
        self._painter.stamp(pool, *self.place(what))

    def _shows(self, what: Placed) -> bool:
        lit = not self._window.dark or any(gap(each, what) < _LIT for each in self._here)
        return what.room == self._window.room and lit

    def draw(self, bend: float, say: Texts, labelled: bool) -> None:
        run, window, painter = self._run, self._window, self._painter
        decor = decor_of(run, window, say)
        if not self._calm:
            self._air = Air(window, run.time, bend, list(self._tears()))
        with painter.group(clip=window.area.outline(0)) if window.zoom < 1 else nullcontext():
            self._air.paint(painter, decor)
            for player in self._here if window.dark else ():
                if player.seat not in run.companions:
                    self._glow(player, "#ffffff70", 620)
            with self._world, self.behind:
                self._scenery(decor.department)
                for each in (
                    run.puzzle.marks if run.puzzle and run.puzzle.room == window.room else ()
                ):
                    self._mark(each)
                self._things()
                for player in self._here:
                    self._player(player)
                for beast in filter(self._shows, run.beasts):
                    self._beast(beast)
            for words, x, y, colour in self._labels * labelled:
                SKIN.text(painter, words, x, y, 22, colour, halo=BLACK)

    def _tears(self) -> Iterator[Tear]:
        people = [each for each in self._here if each.seat in self._window.seats]
        beasts = (each for each in self._run.beasts if each.awake and self._shows(each))
        near = [
            (min((gap(beast, p) for p in people), default=_UNSETTLING), beast) for beast in beasts
        ]
        for distance, beast in sorted(near, key=lambda each: each[0])[:2]:
            if distance < _UNSETTLING:
                yield Tear(*self.place(beast), share(-distance, -_UNSETTLING, -1200))

    def show_drawn(self, events: Sequence[News], say: Texts) -> None:
        """A card that a person has just come by rises over them, for long enough to be read."""
        run, area = self._run, self._window.area
        for player in (each for each in self._here if each.seat not in run.companions):
            drawn = [
                each
                for each in events
                if each.name in ("gained", "cursed")
                and (each.seat, each.about != KEY) == (player.seat, True)
                and 0 < each.time > run.time - _CARD_MS
            ][-3:]
            (x, y), pitch = self.place(player, souls.HEIGHT), card.SIZE.width + 6
            half = pitch * len(drawn) / 2
            left = max(area.left, min(area.right - 2 * half, x - half))
            rise = card.SIZE.height / 2 + 24
            y = y - rise if y - rise > 150 else self.place(player)[1] + rise
            for number, (time, _, _, name) in enumerate(drawn):
                age = run.time - time
                lift = 0 if self._calm else 24 * (1 - ease_out(share(age, 0, 200)))
                alpha = min(share(age, 0, 100), 1 - share(age, _CARD_MS - 300, _CARD_MS))
                picture = card.face(run.content, name, say)
                self._painter.stamp(picture, left + pitch * (number + 0.5), y + lift, alpha)

    def _scenery(self, name: departments.Name) -> None:
        run, window = self._run, self._window
        for x, y in run.layout.pillars[window.room]:
            # It turns to glass when it would hide somebody, or something.
            beasts = (each for each in run.beasts if each.room == window.room)
            bodies: list[Placed] = [*self._here, *beasts, *run.things[window.room]]
            hides = any(abs(each.x - x) < 900 and 0 < y - each.y < 2200 for each in bodies)
            mesh = departments.pillar(name, window.dark)
            self._put(mesh, Spot(window.room, x, y), alpha=0.55 if hides else 1)
        for other in run.layout.beside(window.room):
            if door(window.room, other) in run.shut:
                east, south = window.way_to(other)
                bars = things.bars(KAEL if other in run.layout.open_rooms else VIOLET, bool(east))
                self._world.put(bars, east * (EAST + 0.1), south * (SOUTH + 0.1))

    def _things(self) -> None:
        run, reach = self._run, self._run.content.rules.reach
        for thing in filter(self._shows, run.things[self._window.room]):
            colour = card.colour_of(run.content, thing.card) if thing.card else PALE
            colour = "#ffffff" if thing.kind == "exit" and run.unlocked else colour
            floats = thing.kind in PACKS or thing.kind == "card"
            if thing.kind != "coins":
                own = things.PACK_COLOURS.get(thing.kind) or (
                    KAEL if thing.kind == "sigil" else colour
                )
                self._glow(thing, f"{own}90", 170 if floats else 280)
            mesh = things.key() if thing.card == KEY else things.thing(thing.kind, colour)
            if thing.kind == "sigil":
                self._world.lay(mesh, *self._at(thing))
            else:
                self._put(mesh, thing, floats * (0.2 + 0.06 * math.sin(self._time / 300 + thing.x)))
            near = (self._keys[p.seat] for p in self._here if touching(p, thing, reach))
            shut = thing.kind == "exit" and not moves.can_leave(run, *self._here)
            if (
                thing.kind not in ("card", "coins")
                and not (run.puzzle or shut)
                and (key := next(filter(None, near), ""))
            ):
                self._write(f"[{key}]", thing, -0.6)

    def _band(self, left: float, right: float) -> Path:
        """Of the floor, from its far wall to its near one."""
        left, right = (max(-EAST, min(EAST, x)) for x in (left, right))
        corners = ((left, -SOUTH), (right, -SOUTH), (right, SOUTH), (left, SOUTH))
        return polygon(self._world.place(*each) for each in corners)

    def _mark(self, mark: Mark) -> None:
        painter, (x, y), size = self._painter, self._at(mark), mark.size / TILE
        if mark.shape == "pit":
            painter.shape(self._band(x - size, x + size), BLACK, VIOLET, 2)
        elif mark.shape == "water":
            edge = EAST if self._window.mirrored else -EAST
            painter.shape(self._band(x, edge), faded(VIOLET, 0.35), faded(PALE, 0.5), 3)
        elif mark.shape == "ring":
            with painter.group(clip=self._band(-EAST, EAST)):
                painter.shape(self._ring(mark, size), faded(PALE, 0.07), VIOLET, 5)
        elif mark.shape == "ghost":
            self._put(souls.soul(mark.number), mark, alpha=0.45)
            painter.shape(self._band(-0.05, 0.05), faded(PALE, 0.6))
        elif mark.shape == "plate":
            self._world.lay(things.mark("plate"), x, y)
        elif mark.shape != "hatch" or any(gap(each, mark) < mark.size for each in self._here):
            held = self._run.puzzle and self._run.puzzle.holder is not None and mark.shape != "flag"
            if mark.shape == "flag":
                painter.shape(self._ring(mark, 0.9), faded(PALE, 0.15), PALE, 2)
            spin = self._time / 60 if mark.shape == "saw" else 0
            hop = 0.2 * abs(math.sin(self._time / 110)) * (mark.shape in ("hare", "imp"))
            up = souls.HEIGHT if held else hop
            self._world.put(
                things.mark(mark.shape), x, y, up, facing=(math.sin(spin), math.cos(spin))
            )
        if mark.number and mark.shape in ("urn", "plate", "imp", "ring"):
            self._write(str(mark.number), mark, 1.5 if mark.shape in ("imp", "urn") else 0.1)

    def _player(self, player: Player) -> None:
        run, rules, time = self._run, self._run.content.rules, self._run.time
        flight = share(time, player.lands - rules.jump_ms * run.twist.jump // 100, player.lands)
        moving, swing = bool(player.across or player.down), (time - player.struck) / _SWING_MS
        stride = (1, 0, -1, 0)[time // (75 if player.running else 110) % 4] * moving
        lift = 0.9 * math.sin(math.pi * flight) + 0.05 * (moving and not stride and not self._calm)
        self._rings_round(player, moving, swing)
        east, south = HEADINGS[player.heading]
        is_reaching = 0 < flight < 1 or player.carrying or player.tied
        arms: souls.Arms = "out" if swing < 1 else "up" if is_reaching else "down"
        fresh = time < player.hurt + rules.mercy_ms and (self._calm or time // 90 % 2)
        mesh = souls.soul(player.seat, stride * (arms == "down"), arms)
        way = facing(-east if self._window.mirrored else east, south)
        self._world_for(player).put(
            mesh, *self._at(player), lift, facing=way, alpha=0.4 if fresh else 1
        )
        top = souls.HEIGHT + lift + 0.3 / self._window.zoom
        if len(run.players) > 1 and player.seat not in run.companions:
            self._write(str(player.seat + 1), player, top + 0.1)
            top += 0.35 / self._window.zoom
        if KEY in player.cards:
            self._world.put(things.key(), *self._at(player), top, shadow=False)

    def _world_for(self, player: Player) -> World:
        """A companion who would hide a person is drawn before everyone else."""
        people = (each for each in self._here if each.seat in self._window.seats)
        hides = any(
            abs(player.x - each.x) < 1300 and 0 <= player.y - each.y < 2400 for each in people
        )
        return self.behind if hides and player.seat in self._run.companions else self._world

    def _rings_round(self, player: Player, moving: bool, swing: float) -> None:
        run, painter = self._run, self._painter
        if player.seat not in run.companions:
            painter.shape(self._ring(player, 0.5), None, faded(PALE, 0.5), 2)
        if moving and (player.running or run.twist.loud) and run.time >= player.hushed:
            age = 0.5 if self._calm else run.time % 400 / 400
            painter.shape(self._ring(player, 0.5 + age), None, faded(GREY, 0.8 - 0.8 * age), 2)
        if swing < 1:
            reach = moves.strike_reach(run) / 100 * (0.6 + 0.4 * swing)
            painter.shape(self._ring(player, reach), None, faded(PALE, 1 - swing), 7)
        if player.shields:
            painter.shape(self._ring(player, 0.7), "#38b6ff30", "#38b6ff", 3)

    def _beast(self, beast: Beast) -> None:
        run, look, (x, y) = self._run, beast.kind.look, self._at(beast)
        is_lively = beast.awake and run.time >= beast.stunned
        seat = beast.prey if beast.aims else beast.holding
        if seat is not None and (held := run.players[seat]).room == beast.room:
            rope = line(self.place(beast, 1.3), self.place(held, 0.6)) + self._ring(held, 0.45)
            self._painter.shape(rope, None, VIOLET, 2 if beast.aims else 6)
        if is_lively:
            self._glow(beast, f"{KAEL if look in ('kael', 'shadow') else VIOLET}a0", 220)
        is_astir = is_lively or beast.across or beast.down
        stance = GAITS[look].at(run.time) if is_astir and not self._calm else Stance()
        way = facing(-beast.across if self._window.mirrored else beast.across, beast.down)
        is_riding = seat is not None and not beast.aims and not run.players[seat].tied
        self._world.put(
            monster(look, stance.beat, is_lively),
            x,
            y + 0.01,
            stance.up + 1.2 * is_riding,
            facing=way if stance.spin is None else (math.sin(stance.spin), math.cos(stance.spin)),
            stretch=stance.stretch,
            lean=stance.lean,
            alpha=0.8 if look == "echo" else 1,
        )
        if beast.loot:
            self._world.put(things.thing("card", LOOT), x, y + 0.02, 2, shadow=False)
