"""The lobby, which is also the title screen and the campaign's end."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Final

from sawa_widgets.kael import hall, stations
from sawa_widgets.kael.air import BEND_MS, Air
from sawa_widgets.kael.art import rooms, souls, things
from sawa_widgets.kael.art.palette import BLACK, FIGURES, GREY, KAEL, PALE, SKIN
from sawa_widgets.kael.host import Host
from sawa_widgets.kael.room_view import facing
from sawa_widgets.kael.station import Station
from sawa_widgets.kael.windows import ARENA, WHOLE
from sawa_widgets.lowpoly import Mesh, World
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT, Act
from sawa_widgets.shell.title import TitleScreen
from sawa_widgets.stage.easing import mix, share
from sawa_widgets.stage.glows import glow
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.shapes import Area

_STATIONS: Final = (
    stations.Altar,
    stations.Board,
    stations.Bag,
    stations.Merchant,
    stations.Gambles,
    stations.Seats,
)
_PACE: Final = 9  # Tiles a second.
_SPEECH: Final = Area(400, 72, 860, 56)


class Lobby(TitleScreen[Host]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._start = self._goal = hall.SITES["depart"].beside
        self._set_off_at = 0.0
        self._spoke_at: float | None = None

    def title(self) -> str:
        fate = self.host.campaign.fate
        return self.say(f"fate.{fate}" if fate else "game.title")

    def uncover(self) -> None:
        self.entries = self.host.title_entries()

    def backdrop(self) -> Sprite:
        return rooms.void()

    def _site(self, name: str, words: str, act: Act | None) -> Control:
        area = hall.SITES[name].area

        def paint(painter: Painter, focused: bool) -> None:
            plate = area._replace(top=area.bottom - 56, height=56)
            painter.shape(
                plate.outline(8),
                KAEL if focused and act else f"{BLACK}d0",
                KAEL if focused else SKIN.edge,
                2,
            )
            ink = SKIN.dim if not act else BLACK if focused else PALE
            SKIN.paragraph(
                painter,
                words,
                plate._replace(left=plate.left + 4, width=plate.width - 8),
                LEAST_TEXT,
                ink,
            )

        return Control(area, words, paint, act)

    def lay_out(self) -> Iterator[Control]:
        host, say = self.host, self.say
        if host.campaign.fate == "hunted":
            yield self._site("final", say("lobby.final"), partial(host.depart, True))
        if not host.campaign.fate:
            yield self._site("depart", say("lobby.depart"), partial(host.depart, False))
            if host.campaign.missing(host.kael):
                yield self._site("final", say("lobby.final_shut"), None)
            else:
                yield self._site("final", say("lobby.final"), self._ask_final)
            for each in _STATIONS:
                yield self._site(each.name, say(f"{each.name}.title"), partial(self._visit, each))
        acts = {"lobby.anew": self._ask_anew, **self.entries}
        yield from self.row_of(acts, Area(94, 644, 1092, LEAST_TARGET))

    def _visit(self, station: type[Station]) -> None:
        self.host.push(station(self.host))

    def _ask_final(self) -> None:
        answers = {"menu.back": None, "lobby.final": partial(self.host.depart, True)}
        self.host.ask("lobby.final", "lobby.final_text", answers)

    def _ask_anew(self) -> None:
        answers = {"menu.back": None, "lobby.anew": self.host.start_anew}
        self.host.ask("lobby.anew", "lobby.anew_text", answers)

    def paint(self, painter: Painter) -> None:
        say, campaign, kael = self.say, self.host.campaign, self.host.kael
        SKIN.text(
            painter, self.title(), _SPEECH.left, 38, 50, KAEL, align="left", fit=440, halo=BLACK
        )
        mood = campaign.mood(kael)
        line = (
            f"fate.{campaign.fate}_line"
            if campaign.fate
            else f"{mood}.lobby_{min(campaign.runs, 1)}"
        )
        painter.shape(_SPEECH.outline(10), f"{BLACK}d0")
        SKIN.paragraph(
            painter,
            say(line),
            _SPEECH._replace(left=_SPEECH.left + 12, width=_SPEECH.width - 24),
            22,
            align="left",
        )
        if campaign.fate in ("free", "dead"):
            note = Area(290, 320, 700, 110)
            SKIN.paint_sheet(painter, note)
            SKIN.paragraph(
                painter, say(f"fate.{campaign.fate}_note"), note._replace(left=310, width=660), 30
            )
        total = len(kael.of_type("collectible", "kael"))
        totals = say(
            "lobby.figures",
            n=len(campaign.board),
            of=total,
            coins=campaign.coins,
            runs=campaign.runs,
        )
        curses = say("lobby.curses", n=len(campaign.curses)) * bool(campaign.curses)
        SKIN.paragraph(painter, totals + curses, Area(850, 8, 410, 60), LEAST_TEXT, align="right")

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        self._draw_hall(frame.pane(ARENA), seconds)
        frame.cached(PAGE, self._version, self.paint_with_warning)

    def draw_beneath(self, frame: Frame) -> None:
        self._draw_hall(frame.pane(ARENA), 0)

    def _pieces(self) -> Iterator[tuple[str, Mesh]]:
        campaign, kael = self.host.campaign, self.host.kael
        party = sum(seat != "empty" for seat in self.host.seats)
        is_open = campaign.fate in ("hunted", "free") or not campaign.missing(kael)
        yield "depart", things.door(GREY, not campaign.fate)
        yield "final", things.door(KAEL, is_open)
        yield "board", hall.board(len(campaign.board), len(kael.of_type("collectible", "kael")))
        yield "seats", hall.seated(tuple(range(1, party)))
        yield from (
            (name, hall.furniture(name)) for name in ("altar", "bag", "merchant", "gambles")
        )

    def _draw_hall(self, painter: Painter, seconds: float) -> None:
        if seconds and self._spoke_at is None:
            self._spoke_at = seconds
        spoken = share(1000 * (seconds - (self._spoke_at or 0)), 0, BEND_MS)
        Air(WHOLE, 1000 * seconds, math.sin(math.pi * spoken) * (spoken < 1)).paint(
            painter, hall.DECOR
        )
        x, y = hall.DESK
        with World(painter, *WHOLE.origin, FIGURES) as world:
            painter.stamp(glow(f"{KAEL}70", 520, 300), *world.place(x, y))
            world.put(
                hall.kael(1 if seconds % 2 < 1 else -1),
                x,
                y - 0.9,
                stretch=1 + 0.015 * math.sin(2 * seconds),
            )
            world.put(hall.desk(), x, y)
            for name, mesh in self._pieces():
                world.put(mesh, *hall.SITES[name][:2])
            if self.host.campaign.fate != "free":
                self._put_soul(world, seconds)

    def _put_soul(self, world: World, seconds: float) -> None:
        """It goes to whichever place has the focus. Nothing waits for it to get there."""
        (left, top), (right, bottom) = self._start, self._goal
        arrives = self._set_off_at + math.dist(self._start, self._goal) / _PACE
        gone = share(seconds, self._set_off_at, arrives) if seconds else 1
        here = mix(left, right, gone), mix(top, bottom, gone)
        site = next((each for each in hall.SITES.values() if each.area == self.focus), None)
        if site and site.beside != self._goal:
            here = here if seconds else site.beside
            self._start, self._goal, self._set_off_at = here, site.beside, seconds
        stride = (1, 0, -1, 0)[int(seconds * 12) % 4] * (gone < 1)
        way = facing(right - left, bottom - top) if gone < 1 else (0, 1)
        world.put(souls.soul(0, stride), *here, facing=way)
