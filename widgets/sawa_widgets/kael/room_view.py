"""All that moves in one room."""

import math
from collections.abc import Sequence
from typing import Final

from sawa_core.kael import Run, moves
from sawa_core.kael.bodies import (
    PACKS,
    TICK_MS,
    WIDTH,
    Beast,
    Body,
    Mark,
    Placed,
    Player,
    gap,
    touching,
)
from sawa_core.kael.content import KEY
from sawa_core.kael.events import News
from sawa_core.kael.layout import door
from sawa_lab.texts import Texts
from sawa_widgets.kael import card
from sawa_widgets.kael.art import figures, props
from sawa_widgets.kael.art.palette import BLACK, GREY, KAEL, LOOT, PALE, SKIN, VIOLET
from sawa_widgets.kael.art.props import DOORS, SCALE
from sawa_widgets.kael.windows import ARENA, Window, way_to
from sawa_widgets.stage.easing import ease_out, faded, share
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Area, box, circle, ellipse, line

_LIT: Final = 3500
_CARD_MS: Final = 1900


class RoomView:
    """For one frame. `keys` are what each seat presses to use a thing."""

    def __init__(
        self, painter: Painter, run: Run, window: Window, keys: Sequence[str], calm: bool
    ) -> None:
        self._painter, self._run, self._window, self._keys, self._calm = (
            painter,
            run,
            window,
            keys,
            calm,
        )
        self._here = [each for each in run.living if each.room == window.room]

    def _place(self, what: Placed) -> tuple[float, float]:
        window, x, y = self._window, float(what.x), float(what.y)
        if isinstance(what, Body):
            part = self._run.time % TICK_MS / TICK_MS
            x, y = x + what.across * part, y + what.down * part
        x = WIDTH - x if window.mirrored else x
        return window.left + x * SCALE * window.zoom, window.top + y * SCALE * window.zoom

    def _put(self, picture: Sprite, what: Placed, up: float = 0, alpha: float = 1) -> None:
        (x, y), zoom = self._place(what), self._window.zoom
        self._painter.stamp(picture if zoom == 1 else picture.zoomed(zoom), x, y - up * zoom, alpha)

    def _write(self, words: str, what: Placed, up: float, colour: str = PALE) -> None:
        (x, y), zoom = self._place(what), self._window.zoom
        SKIN.text(self._painter, words, x, y - up * zoom, 22, colour, halo=BLACK)

    def _ring(self, what: Placed, radius: float, colour: str, width: float = 3) -> None:
        self._painter.shape(
            circle(*self._place(what), radius * self._window.zoom), None, colour, width
        )

    def _shows(self, what: Placed) -> bool:
        lit = not self._window.dark or any(gap(each, what) < _LIT for each in self._here)
        return what.room == self._window.room and lit

    def draw(self) -> None:
        run, window = self._run, self._window
        for player in self._here if window.dark else ():
            if player.seat not in run.companions:
                self._put(props.lamp(), player)
        self._doors()
        if run.puzzle and run.puzzle.room == window.room:
            for each in run.puzzle.marks:
                self._mark(each)
        self._things()
        # Only what clings to a player may hide them.
        beasts = sorted(filter(self._shows, run.beasts), key=lambda each: each.y)
        for beast in (each for each in beasts if each.holding is None):
            self._beast(beast)
        for player in sorted(
            self._here, key=lambda each: (each.seat not in run.companions, each.y)
        ):
            self._player(player)
        for beast in (each for each in beasts if each.holding is not None):
            self._beast(beast)
        if not self._calm:
            self._ash()

    def show_drawn(self, events: Sequence[News], say: Texts) -> None:
        """A card that a person has just come by rises over them, for long enough to be read."""
        run, window = self._run, self._window
        for player in (each for each in self._here if each.seat not in run.companions):
            drawn = [
                each
                for each in events
                if each.name in ("gained", "cursed")
                and (each.seat, each.about != KEY) == (player.seat, True)
                and 0 < each.time > run.time - _CARD_MS
            ][-3:]
            (x, y), pitch = self._place(player), card.SIZE.width + 6
            half = pitch * len(drawn) / 2
            left = max(ARENA.left, min(ARENA.right - 2 * half, x - half))
            rise = card.SIZE.height / 2 + 8 + 55 * window.zoom
            y += -rise if y - rise - card.SIZE.height / 2 > ARENA.top else rise - 20
            for number, (time, _, _, name) in enumerate(drawn):
                age = run.time - time
                lift = 0 if self._calm else 24 * (1 - ease_out(share(age, 0, 200)))
                alpha = min(share(age, 0, 100), 1 - share(age, _CARD_MS - 300, _CARD_MS))
                picture = card.face(run.content, name, say)
                self._painter.stamp(picture, left + pitch * (number + 0.5), y + lift, alpha)

    def _ash(self) -> None:
        window, seconds = self._window, self._run.time / 1000
        for flake in range(9):
            x = 50 + (197 * flake + 14 * math.sin(seconds + flake)) % 800
            y = 40 + (83 * flake + (22 + 3 * flake) * seconds) % 460
            place = window.left + x * window.zoom, window.top + y * window.zoom
            self._painter.shape(circle(*place, 2 * window.zoom), "#ffffff30")

    def _doors(self) -> None:
        run, window = self._run, self._window
        for other in run.layout.beside(window.room):
            if door(window.room, other) in run.shut:
                sealed = other not in run.layout.open_rooms
                with self._painter.group(window.left, window.top, scale=window.zoom):
                    colour = VIOLET if sealed else KAEL
                    self._painter.shape(
                        DOORS[way_to(window, other)].outline(4, -3), faded(colour, 0.55), colour, 3
                    )

    def _things(self) -> None:
        run, reach = self._run, self._run.content.rules.reach
        for thing in filter(self._shows, run.things[self._window.room]):
            colour = card.colour_of(run.content, thing.card) if thing.card else KAEL
            colour = (LOOT if run.unlocked else PALE) if thing.kind == "exit" else colour
            bob = (
                0
                if self._calm or thing.kind not in PACKS
                else 3 * math.sin(run.time / 300 + thing.x)
            )
            self._put(props.thing(thing.kind, colour), thing, bob)
            if thing.card == KEY:
                self._ring(thing, 26, KAEL)
            near = (self._keys[p.seat] for p in self._here if touching(p, thing, reach))
            shut = thing.kind == "exit" and not moves.can_leave(run, *self._here)
            if (
                thing.kind not in ("card", "coins")
                and not (run.puzzle or shut)
                and (key := next(filter(None, near), ""))
            ):
                self._write(f"[{key}]", thing, -46)

    def _mark(self, mark: Mark) -> None:
        window, (x, _), zoom = self._window, self._place(mark), self._window.zoom
        floor = Area(window.left + 38 * zoom, window.top + 38 * zoom, 824 * zoom, 464 * zoom)
        half = mark.size * SCALE * zoom
        if mark.shape == "pit":
            self._painter.shape(box(x - half, floor.top, 2 * half, floor.height), BLACK, VIOLET, 2)
        elif mark.shape == "water":
            edge = floor.right if window.mirrored else floor.left
            self._painter.shape(
                box(min(x, edge), floor.top, abs(x - edge), floor.height), faded(VIOLET, 0.4)
            )
        elif mark.shape == "ring":
            with self._painter.group(clip=floor.outline(0)):
                self._ring(mark, mark.size * SCALE, VIOLET, 5)
        elif mark.shape == "ghost":
            self._put(figures.soul(mark.number, "stop", zoom == 1), mark, 14, 0.45)
            middle = floor.x
            self._painter.shape(line((middle, floor.top), (middle, floor.bottom)), None, PALE, 2)
        elif mark.shape != "hatch" or any(gap(each, mark) < mark.size for each in self._here):
            held = self._run.puzzle and self._run.puzzle.holder is not None and mark.shape != "flag"
            self._put(props.mark(mark.shape), mark, 76 if held else 0)
        if mark.number and mark.shape in ("urn", "plate", "imp", "ring"):
            self._write(str(mark.number), mark, 46 if mark.shape == "imp" else 0)

    def _player(self, player: Player) -> None:
        run, rules, time = self._run, self._run.content.rules, self._run.time
        flight = share(time, player.lands - rules.jump_ms * run.twist.jump // 100, player.lands)
        moving, zoom = bool(player.across or player.down), self._window.zoom
        lift = 44 * math.sin(math.pi * flight) + 3 * moving * abs(math.sin(time / 70))
        x, y = self._place(player)
        self._painter.shape(ellipse(x, y + 16 * zoom, 17 * zoom, 6 * zoom), "#00000066")
        if moving and (player.running or run.twist.loud) and time >= player.hushed:
            self._ring(player, 20 + 50 * (age := time % 400 / 400), faded(GREY, 0.7 - 0.7 * age), 2)
        if (age := (time - player.struck) / 180) < 1:
            self._ring(
                player, moves.strike_reach(run) * 0.6 * (0.6 + 0.4 * age), faded(PALE, 1 - age), 7
            )
        heading = (
            player.heading.translate(str.maketrans("ew", "we"))
            if self._window.mirrored
            else player.heading
        )
        fresh = time < player.hurt + rules.mercy_ms and (self._calm or time // 90 % 2)
        soul = figures.soul(player.seat, heading, zoom == 1)
        self._put(soul, player, 14 + lift, 0.4 if fresh else 1)
        if zoom < 1:  # The number on its chest would be too small to read.
            self._write(str(player.seat + 1), player, 84 + lift)
        if player.shields:
            self._ring(player, 40, "#38b6ff", 2)
        if KEY in player.cards:
            self._put(
                props.thing("card", KAEL).zoomed(0.7), player, (74 if zoom == 1 else 124) + lift
            )

    def _beast(self, beast: Beast) -> None:
        run, stunned = self._run, self._run.time < beast.stunned
        seat = beast.prey if beast.aims else beast.holding
        if seat is not None and run.players[seat].room == beast.room:
            ends = line(self._place(beast), self._place(run.players[seat]))
            self._painter.shape(ends, None, VIOLET, 1.5 if beast.aims else 5)
            self._ring(run.players[seat], 30, VIOLET, 1.5 if beast.aims else 5)
        bob = 0 if self._calm or stunned else 4 * math.sin(run.time / 220 + len(beast.name))
        self._put(figures.monster(beast.kind.look, beast.awake and not stunned), beast, 14 + bob)
        if beast.loot:
            self._put(props.thing("card", LOOT).zoomed(0.7), beast, 62)
