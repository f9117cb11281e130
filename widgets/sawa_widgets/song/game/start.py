"""The start of a run: a class, or a draft."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final, get_args

from sawa_core.song.rules import Opening
from sawa_core.song.run.choices import Choice
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT
from sawa_widgets.song import portraits
from sawa_widgets.song.art.palette import TEAL
from sawa_widgets.song.art.skin import PAPER_SKIN, SKIN
from sawa_widgets.song.card import IN_GAME
from sawa_widgets.song.game import backdrops
from sawa_widgets.song.game.browsing import Browsing, Exhibit
from sawa_widgets.song.game.encores import Encores
from sawa_widgets.song.game.run_screen import BAR_BUTTONS, BODY
from sawa_widgets.song.game.screen import Host
from sawa_widgets.song.game.seed_pad import SeedPad
from sawa_widgets.song.game.tags import OVERHANG, Tag, card_tile
from sawa_widgets.song.glossary import Entry
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_PER_PAGE: Final = 4
_TABS: Final = layout.row(BAR_BUTTONS[0]._replace(left=566, width=272), 2, 12)
_SEED: Final = BAR_BUTTONS[0]._replace(left=850, width=BAR_BUTTONS[0].right - 850)
_ENCORE: Final = BAR_BUTTONS[0]._replace(left=404, width=150)
_CLASSES: Final = BODY._replace(height=168)
_MORE_CLASSES: Final = Area(BODY.right - LEAST_TARGET, BODY.top, LEAST_TARGET, 168 - OVERHANG)
_GEAR: Final = Area(BODY.left, 274, BODY.width, 286)
_DRAFT: Final = BODY._replace(height=322)
_GIFT: Final = Area(BODY.left, 434, 400, 256)


class Start(Browsing):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._first_class = 0

    @property
    def _is_draft(self) -> bool:
        return self.run.start == "draft"

    @property
    def definitions_area(self) -> Area:
        if not self._is_draft:
            return Area(BODY.left, 572, BODY.width, 118)
        left = _GIFT.right + 16 if self.run.artifacts else BODY.left
        return Area(left, _GIFT.top, BODY.right - left, _GIFT.height - OVERHANG)

    def title(self) -> str:
        return self.say(f"start.{self.run.start}_title")

    def escape(self) -> None:
        self.host.show_pause()

    def back(self) -> None:
        self.host.show_title()

    def _options(self) -> dict[Area, str]:
        names = [str(choice.what) for choice in self.host.session.choices]
        if self._is_draft:
            return dict(zip(layout.centred(_DRAFT, len(names), 400), names, strict=True))
        shown = names[self._first_class :][:_PER_PAGE]
        room = _CLASSES._replace(width=_CLASSES.width - 80 * (len(names) > _PER_PAGE))
        return dict(zip(layout.centred(room, len(shown), 330, 12), shown, strict=True))

    def exhibits(self) -> Iterator[Exhibit]:
        for area, name in self._options().items():
            act = partial(self.choose, Choice("start", name), "menu_prize")
            if self._is_draft:
                tile = card_tile(area, self.cards.ware(name), act, self.tag(area, "offer.take"))
                yield Exhibit(tile, self._terms_of(name, *self.run.artifacts))
            else:
                words = self.cards.card(self.song.classes[name]).words
                tile = Control(area, words, partial(self._paint_class, area, name), act)
                yield Exhibit(tile, self._about_class(name))

    def _terms_of(self, *wares: str) -> list[Entry]:
        return list(dict.fromkeys(each for ware in wares for each in self.glossary.of_ware(ware)))

    def _about_class(self, name: str) -> list[Entry]:
        start, say = self.song.classes[name], self.say
        esteem = say("term.esteem"), say("card.esteem", number=start.esteem)
        return [
            *self.glossary.of_sets(start.instruments),
            *[esteem] * bool(start.esteem),
            *self._terms_of(*start.instruments, *start.artifacts),
        ]

    def buttons(self) -> Iterator[Control]:
        say, host = self.say, self.host
        if not self._is_draft and len(self.song.classes) > _PER_PAGE:
            yield replace(SKIN.button(_MORE_CLASSES, ">", self._turn), repeats=True)
        for area, start in zip(_TABS, get_args(Opening), strict=True):
            act = partial(host.session.begin, self.run.seed, start)
            yield SKIN.button(area, say(f"start.{start}"), act, main=start == self.run.start)
        seed = say("seed.shown", seed=self.run.seed)
        yield SKIN.button(_SEED, seed, lambda: host.push(SeedPad(host)))
        if host.session.unlocked:
            key = "encore.numbered" if self.run.encore else "encore.none"
            words = say(key, number=self.run.encore)
            yield SKIN.button(_ENCORE, words, lambda: host.push(Encores(host)))
        yield self.menu_button()

    def _turn(self) -> None:
        onward = self._first_class + _PER_PAGE
        self._first_class = onward if onward < len(self.song.classes) else 0

    def _paint_class(self, area: Area, name: str, painter: Painter, focused: bool) -> None:
        start, language = self.song.classes[name], self.say.language
        face = area._replace(height=area.height - OVERHANG)
        text = Area(face.left + 118, face.top + 48, face.width - 126, 82)
        PAPER_SKIN.paint_tile(painter, face, focused)
        painter.text(start.name.say(language), text.x, face.top + 28, 28, TEAL, fit=text.width)
        SKIN.paragraph(painter, start.hint.say(language) if start.hint else "", text, LEAST_TEXT)
        if area == self.shown:
            self.tag(area, "start.choose").paint(painter, face)

    def paint(self, painter: Painter) -> None:
        self.paint_bar(painter, purse=False, room=340 if self.host.session.unlocked else 520)
        if self._is_draft:
            for name in self.run.artifacts:
                yours = Tag(self.say("start.yours"), available=False)
                card_tile(_GIFT, self.cards.ware(name), None, yours).paint(painter, False)
        elif self.shown:
            start = self.song.classes[self._options()[self.shown]]
            gear = (*start.instruments, *start.artifacts)
            for area, name in zip(layout.centred(_GEAR, len(gear), 400), gear, strict=True):
                self.cards.ware(name).paint(painter, area, IN_GAME)

    def animate(self, painter: Painter, seconds: float) -> None:
        for area, name in () if self._is_draft else self._options().items():
            chosen, start = area == self.shown, self.song.classes[name]
            hero = portraits.of_hero(self.song, start, "happy" if chosen else "idle").zoomed(0.6)
            painter.stamp(hero, area.left + 62, area.top + 74 + chosen * backdrops.bob(seconds))
