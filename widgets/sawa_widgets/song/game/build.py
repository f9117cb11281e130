"""The current build, with every word on its cards explained, and the whole glossary."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from sawa_core.song.loadout import genre_sets
from sawa_core.song.run.upgrades import slot_of
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TARGET
from sawa_widgets.song.art.skin import PAPER_SKIN, SKIN
from sawa_widgets.song.card import Card
from sawa_widgets.song.game.browsing import Browsing, Exhibit
from sawa_widgets.song.game.definitions import Definitions
from sawa_widgets.song.game.run_screen import BAR_BUTTONS, BODY, RunScreen
from sawa_widgets.song.game.screen import Host
from sawa_widgets.song.game.tags import card_tile
from sawa_widgets.song.glossary import TERMS, Entry
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_INSTRUMENTS: Final = BODY._replace(height=380)
_CHARMS: Final = Area(BODY.left, 622, BODY.width, LEAST_TARGET)


def build_button(host: Host) -> Control:
    return SKIN.button(BAR_BUTTONS[0], host.say("build.button"), lambda: host.push(Build(host)))


class Build(Browsing):
    definitions_area = Area(BODY.left, 490, BODY.width, 120)

    def title(self) -> str:
        return self.say("build.title")

    def _charms(self) -> Iterator[tuple[Card, list[Entry]]]:
        song, glossary = self.song, self.glossary
        sets = genre_sets([slot_of(song, held) for held in self.run.instruments])
        for name, count in sets.items():
            genre, card = song.genres[name], self.cards.card(song.genres[name])
            card.subtitle = self.say("build.genre", number=count)
            terms = glossary.of_effects((*genre.two, *genre.three))
            yield card, terms + glossary.entries(["genre"])
        for name in self.run.artifacts:
            yield self.cards.ware(name), glossary.of_ware(name)

    def exhibits(self) -> Iterator[Exhibit]:
        held, charms = self.run.instruments, list(self._charms())
        for area, each in zip(layout.centred(_INSTRUMENTS, len(held), 400), held, strict=True):
            tile = card_tile(area, self.cards.equipped(each), None)
            yield Exhibit(tile, self.glossary.of_equipped(each))
        areas = layout.centred(_CHARMS, len(charms), 76, 12)
        for area, (card, terms) in zip(areas, charms, strict=True):
            tile = PAPER_SKIN.framed(area, card.words, partial(_paint_icon, area, card), None)
            yield Exhibit(tile, [(card.title, f"{card.subtitle}. {card.details}"), *terms])

    def buttons(self) -> Iterator[Control]:
        host, (glossary, back) = self.host, BAR_BUTTONS
        yield SKIN.button(glossary, self.say("build.glossary"), lambda: host.push(Words(host)))
        yield SKIN.button(back, self.say("menu.back"), self.back)

    def paint(self, painter: Painter) -> None:
        self.paint_bar(painter)


def _paint_icon(area: Area, card: Card, painter: Painter) -> None:
    painter.stamp(card.icon.zoomed(round(min(area[2:]) / 120, 2)), area.x, area.y)


class Words(RunScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._page = 0
        self._terms = Definitions(self.glossary.entries(TERMS), BODY._replace(height=592), 22, 46)

    def title(self) -> str:
        return f"{self.say('build.glossary')} {self._page + 1}/{len(self._terms.pages)}"

    def lay_out(self) -> Iterator[Control]:
        yield replace(SKIN.button(BAR_BUTTONS[0], self.say("build.next"), self._turn), repeats=True)
        yield SKIN.button(BAR_BUTTONS[1], self.say("menu.back"), self.back)
        words = self._terms.words(self._page)
        yield Control(self._terms.area, words, self._paint_terms, self._turn, repeats=True)

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(self._terms.pages)

    def _paint_terms(self, painter: Painter, focused: bool) -> None:
        self._terms.paint(painter, self._page, focused)

    def paint(self, painter: Painter) -> None:
        self.paint_bar(painter, purse=False)
