"""The current build, with every word on its cards explained, and the whole glossary."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from sawa_core.song.loadout import genre_sets
from sawa_core.song.run.upgrades import slot_of
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.song.art.skin import SKIN
from sawa_widgets.song.card import Card
from sawa_widgets.song.game import parts
from sawa_widgets.song.game.run_screen import BAR_BUTTONS, BODY, RunScreen
from sawa_widgets.song.game.screen import Host
from sawa_widgets.song.glossary import TERMS, Entry
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_INSTRUMENTS: Final = BODY._replace(height=280)
_CHARMS: Final = Area(BODY.left, 390, BODY.width, 72)
_DETAIL: Final = Area(BODY.left, 480, BODY.width, 214)
_TERMS_A_PAGE: Final = 12


def build_button(host: Host) -> Control:
    return SKIN.button(BAR_BUTTONS[0], host.say("build.button"), lambda: host.push(Build(host)))


class Build(RunScreen):
    def title(self) -> str:
        return self.say("build.title")

    def _instruments(self) -> dict[Area, tuple[Card, list[Entry]]]:
        held = self.run.instruments
        items = ((self.cards.equipped(each), self.glossary.of_equipped(each)) for each in held)
        return dict(zip(layout.centred(_INSTRUMENTS, len(held), 400, 20), items, strict=True))

    def _charms(self) -> dict[Area, tuple[Card, list[Entry]]]:
        song, glossary, items = self.song, self.glossary, []
        for name, count in genre_sets(
            [slot_of(song, held) for held in self.run.instruments]
        ).items():
            genre, card = song.genres[name], self.cards.card(song.genres[name])
            card.subtitle = self.say("build.genre", number=count)
            items.append(
                (
                    card,
                    glossary.of_effects((*genre.two, *genre.three)) + glossary.entries(["genre"]),
                )
            )
        items += [(self.cards.ware(name), glossary.of_ware(name)) for name in self.run.artifacts]
        return dict(zip(layout.centred(_CHARMS, len(items), 72, 14), items, strict=True))

    def lay_out(self) -> Iterator[Control]:
        host = self.host
        for area, (card, _) in self._instruments().items():
            yield parts.card_tile(area, card, None)
        for area, (card, _) in self._charms().items():
            yield parts.tile(area, card.words, partial(_paint_icon, area, card), None)
        yield SKIN.button(
            BAR_BUTTONS[0], self.say("build.glossary"), lambda: host.push(Words(host))
        )
        yield SKIN.button(BAR_BUTTONS[1], self.say("menu.back"), self.back)

    def paint(self, painter: Painter) -> None:
        self.paint_bar(painter)
        instruments, charms = self._instruments(), self._charms()
        if self.focus in instruments:
            parts.definitions(painter, instruments[self.focus][1], _DETAIL)
        elif self.focus in charms:
            card, entries = charms[self.focus]
            card.paint(painter, _DETAIL._replace(width=500), 1.15)
            words = _DETAIL._replace(left=_DETAIL.left + 520, width=_DETAIL.width - 520)
            parts.definitions(painter, entries, words, 1)


def _paint_icon(area: Area, card: Card, painter: Painter) -> None:
    painter.stamp(card.icon.zoomed(round(area.width / 120, 2)), area.x, area.y)


class Words(RunScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._page = 0
        self._pages = -(-len(TERMS) // _TERMS_A_PAGE)

    def title(self) -> str:
        return f"{self.say('build.glossary')} {self._page + 1}/{self._pages}"

    def lay_out(self) -> Iterator[Control]:
        yield SKIN.button(BAR_BUTTONS[0], self.say("build.next"), self._turn)
        yield SKIN.button(BAR_BUTTONS[1], self.say("menu.back"), self.back)

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages

    def paint(self, painter: Painter) -> None:
        self.paint_bar(painter, purse=False)
        entries = self.glossary.entries(TERMS[self._page * _TERMS_A_PAGE :][:_TERMS_A_PAGE])
        parts.definitions(painter, entries, BODY._replace(height=602), 1)
