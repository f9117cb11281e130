"""What the screens of a run share: a bar above with the shells, and the loadout below."""

from collections.abc import Iterator
from typing import Final

from sawa_core.song.terms import PLAYS
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT
from sawa_widgets.song import portraits
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.faces import Pose
from sawa_widgets.song.art.palette import INK, SOFT_INK, TEAL
from sawa_widgets.song.art.prizes import shell
from sawa_widgets.song.art.skin import SKIN
from sawa_widgets.song.card import Card
from sawa_widgets.song.game.screen import Screen
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Area

BAR: Final = Area(24, 6, 1232, 82)
BAR_BUTTONS: Final = layout.row(Area(948, 12, 300, LEAST_TARGET), 2, 12)
BODY: Final = Area(24, 100, 1232, 506)
LOADOUT: Final = Area(24, 618, 964, 72)
ONWARD: Final = Area(1000, 618, 256, 72)
HELD: Final = layout.row(LOADOUT._replace(width=744), len(PLAYS), 12)


class RunScreen(Screen):
    def hero(self, pose: Pose) -> Sprite:
        start = self.song.classes.get(self.run.player_class or "")
        return portraits.of_hero(self.song, start, pose)

    def status(self) -> str:
        return f"{self.say('run.shells', number=self.run.shells)} | {super().status()}"

    def menu_button(self) -> Control:
        return SKIN.button(BAR_BUTTONS[1], self.say("run.menu"), self.host.show_pause)

    def paint_bar(self, painter: Painter, purse: bool = True, room: float = 520) -> None:
        trim.panel(painter, BAR.outline(24))
        painter.text(self.title(), BAR.left + 26, BAR.y, 30, TEAL, align="left", fit=room)
        if purse:
            seed = self.say("seed.shown", seed=self.run.seed)
            painter.text(seed, 790, BAR.y, LEAST_TEXT, SOFT_INK, align="right", fit=200)
            painter.stamp(shell().zoomed(0.8), 826, BAR.y)
            painter.text(str(self.run.shells), 852, BAR.y, 27, INK, align="left", fit=80)

    def held_cards(self) -> Iterator[tuple[Area, Card]]:
        return zip(HELD, map(self.cards.equipped, self.run.instruments), strict=False)

    def paint_loadout(self, painter: Painter, instruments: bool = True) -> None:
        for area, card in self.held_cards() if instruments else ():
            trim.panel(painter, area.outline(20))
            paint_held(painter, area, card, card.family)
        for area in HELD[len(self.run.instruments) :]:
            trim.panel(painter, area.outline(20), "#fffdf890")
            painter.text(self.say("hud.empty_slot"), area.x, area.y, LEAST_TEXT, SOFT_INK)
        shelf = Area(HELD[-1].right + 12, LOADOUT.top, LOADOUT.right - HELD[-1].right - 12, 72)
        if self.run.artifacts:
            trim.panel(painter, shelf.outline(20))
            paint_artifacts(painter, self, shelf)


def paint_held(painter: Painter, area: Area, card: Card, note: str) -> None:
    painter.stamp(card.icon.zoomed(0.56), area.left + 38, area.y)
    if card.badge:
        painter.stamp(card.badge[0].zoomed(0.3), area.left + 17, area.top + 17)
    room = area.width - 82
    painter.text(card.title, area.left + 74, area.y - 13, 22, INK, align="left", fit=room)
    painter.text(note, area.left + 74, area.y + 14, LEAST_TEXT, card.colour, align="left", fit=room)


def paint_artifacts(painter: Painter, screen: Screen, shelf: Area) -> None:
    owned = screen.run.artifacts
    pitch = min(52, (shelf.width - 64) / max(1, len(owned) - 1))
    for number, name in enumerate(owned):
        icon = portraits.of_gear(screen.song, screen.song.artifacts[name]).zoomed(0.5)
        painter.stamp(icon, shelf.x + pitch * (number - (len(owned) - 1) / 2), shelf.y)
