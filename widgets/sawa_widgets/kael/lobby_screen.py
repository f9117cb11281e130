"""The lobby, which is also the title screen and the campaign's end."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Final

from sawa_widgets.kael import stations
from sawa_widgets.kael.art import figures, props
from sawa_widgets.kael.art.palette import BLACK, GOLD, KAEL, LOOT, SKIN, VIOLET
from sawa_widgets.kael.host import Host
from sawa_widgets.kael.station import Station
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.shell.skin import LEAST_TARGET, Act
from sawa_widgets.shell.title import TitleScreen
from sawa_widgets.stage.painter import Painter, Sprite, sprite
from sawa_widgets.stage.shapes import Area

_STATIONS: Final = {
    stations.Altar: props.thing("sigil", VIOLET),
    stations.Board: props.thing("card", GOLD).zoomed(1.5),
    stations.Bag: props.thing("pack", ""),
    stations.Merchant: figures.monster("mask", True).zoomed(0.8),
    stations.Gambles: props.thing("coins", "").zoomed(1.8),
    stations.Seats: figures.soul(1, "stop", True),
}


@sprite(PAGE.width, PAGE.height)
def _hall(painter: Painter) -> None:
    with painter.group(-PAGE.x, -PAGE.y - 24, scale=PAGE.width / props.ROOM.width):
        props.paint_room(painter, props.Decor(None, (), (), False, False, ""))
        painter.shape(props.ROOM.outline(0), f"{BLACK}a0")


class Lobby(TitleScreen[Host]):
    def title(self) -> str:
        fate = self.host.campaign.fate
        return self.say(f"fate.{fate}" if fate else "game.title")

    def uncover(self) -> None:
        self.entries = self.host.title_entries()

    def backdrop(self) -> Sprite:
        return _hall()

    def _tile(self, area: Area, words: str, picture: Sprite, act: Act | None) -> Control:
        def contents(painter: Painter) -> None:
            painter.stamp(picture, area.x, area.top + 62, 1 if act else 0.35)
            below = Area(area.left + 6, area.bottom - 62, area.width - 12, 58)
            SKIN.paragraph(painter, words, below, 22, None if act else SKIN.dim)

        return SKIN.framed(area, words, contents, act)

    def lay_out(self) -> Iterator[Control]:
        host, say = self.host, self.say
        if host.campaign.fate == "hunted":
            door, enter = props.thing("exit", KAEL), partial(host.depart, True)
            yield self._tile(Area(653, 300, 350, 170), say("lobby.final"), door, enter)
        if not host.campaign.fate:
            ready = not host.campaign.missing(host.kael)
            yield self._tile(
                Area(470, 250, 350, 170),
                say("lobby.depart"),
                props.thing("exit", LOOT),
                lambda: host.depart(False),
            )
            words = say("lobby.final" if ready else "lobby.final_shut")
            yield self._tile(
                Area(836, 250, 350, 170),
                words,
                props.thing("exit", KAEL),
                self._ask_final if ready else None,
            )
            areas = layout.row(Area(94, 436, 1092, 164), len(_STATIONS))
            for area, (station, picture) in zip(areas, _STATIONS.items(), strict=True):
                yield self._tile(
                    area, say(f"{station.name}.title"), picture, partial(self._visit, station)
                )
        acts = {"lobby.anew": self._ask_anew, **self.entries}
        yield from self.row_of(acts, Area(94, 616, 1092, LEAST_TARGET))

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
        SKIN.text(painter, self.title(), 828, 76, 60, KAEL, fit=716)
        mood = campaign.mood(kael)
        line = (
            f"fate.{campaign.fate}_line"
            if campaign.fate
            else f"{mood}.lobby_{min(campaign.runs, 1)}"
        )
        SKIN.paragraph(painter, say(line), Area(470, 116, 716, 84), 22)
        if campaign.fate in ("free", "dead"):
            SKIN.paragraph(painter, say(f"fate.{campaign.fate}_note"), Area(470, 300, 716, 120), 30)
        total = len(kael.of_type("collectible", "kael"))
        totals = say(
            "lobby.figures",
            n=len(campaign.board),
            of=total,
            coins=campaign.coins,
            runs=campaign.runs,
        )
        curses = say("lobby.curses", n=len(campaign.curses)) * bool(campaign.curses)
        SKIN.text(painter, totals + curses, 828, 222, 22, GOLD, fit=716)

    def animate(self, painter: Painter, seconds: float) -> None:
        painter.stamp(
            figures.monster("kael", True).zoomed(3), 270, 260 + 6 * math.sin(1.5 * seconds)
        )
