"""The start of a run: a class, or a draft."""

from collections.abc import Iterator
from functools import partial
from typing import Final, get_args

from sawa_core.song.rules import Opening
from sawa_core.song.run.choices import Choice
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.song.art.outfits import dressed_otter
from sawa_widgets.song.art.palette import SOFT_INK, TEAL
from sawa_widgets.song.art.skin import SKIN
from sawa_widgets.song.game import backdrops, parts
from sawa_widgets.song.game.run_screen import BAR_BUTTONS, BODY, RunScreen
from sawa_widgets.song.game.screen import Host
from sawa_widgets.song.game.seed_pad import SeedPad
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_PER_PAGE: Final = 4
_TABS: Final = layout.row(Area(566, 22, 280, 44), 2, 14)
_SEED: Final = Area(866, 22, BAR_BUTTONS[0].right - 866, 44)
_CLASSES: Final = BODY._replace(height=204)
_GEAR: Final = Area(BODY.left, 314, BODY.width, 232)
_WORDS: Final = Area(BODY.left, 562, BODY.width, 132)
_DRAFT: Final = Area(BODY.left, 150, BODY.width, 340)


class Start(RunScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._page = 0
        self._shown = ""

    def title(self) -> str:
        return self.say(f"start.{self.run.start}_title")

    def escape(self) -> None:
        self.host.show_pause()

    def back(self) -> None:
        self.host.show_title()

    def _options(self) -> list[tuple[Area, Choice]]:
        choices = self.host.session.choices
        if self.run.start == "draft":
            gifts = len(self.run.artifacts)
            return list(
                zip(layout.centred(_DRAFT, gifts + len(choices), 330)[gifts:], choices, strict=True)
            )
        shown = choices[self._page * _PER_PAGE :][:_PER_PAGE]
        room = _CLASSES._replace(width=_CLASSES.width - 70 * (len(choices) > _PER_PAGE))
        return list(zip(layout.centred(room, len(shown), 330), shown, strict=True))

    def refresh(self) -> None:
        super().refresh()
        names = {area: str(choice.what) for area, choice in self._options()}
        kept = self._shown if self._shown in names.values() else next(iter(names.values()))
        self._shown = names.get(self.focus or BODY, kept)

    def lay_out(self) -> Iterator[Control]:
        say, host = self.say, self.host
        for area, choice in self._options():
            act, name = partial(self.choose, choice, "menu_prize"), str(choice.what)
            if self.run.start == "draft":
                yield parts.card_tile(area, self.cards.ware(name), act, say("offer.take"))
            else:
                card = self.cards.card(self.song.classes[name])
                contents = partial(self._paint_class, area, name)
                yield (parts.tile(area, card.words, contents, act))
        if len(host.session.choices) > _PER_PAGE:
            yield SKIN.button(
                _CLASSES._replace(left=_CLASSES.right - 54, width=54), ">", self._turn
            )
        for area, start in zip(_TABS, get_args(Opening), strict=True):
            act = partial(host.session.begin, self.run.seed, start)
            yield SKIN.button(area, say(f"start.{start}"), act, main=start == self.run.start)
        seed = say("seed.shown", seed=self.run.seed)
        yield SKIN.button(_SEED, seed, lambda: host.push(SeedPad(host)))
        yield self.menu_button()

    def _turn(self) -> None:
        self._page = self._page + 1 if (self._page + 1) * _PER_PAGE < len(self.song.classes) else 0

    def _paint_class(self, area: Area, name: str, painter: Painter) -> None:
        start, say = self.song.classes[name], self.say
        text = Area(area.left + 144, area.top + 62, area.width - 156, 88)
        painter.text(start.name.say(say.language), text.x, area.top + 38, 28, TEAL, fit=text.width)
        parts.paragraph(painter, start.hint.say(say.language) if start.hint else "", text, 18)
        esteem = say("card.esteem", number=start.esteem) if start.esteem else ""
        painter.text(esteem, area.x, area.bottom - 22, 17, SOFT_INK, fit=area.width - 24)

    def paint(self, painter: Painter) -> None:
        self.paint_bar(painter, purse=False)
        if self.run.start == "class":
            start = self.song.classes[self._shown]
            gear = (*start.instruments, *start.artifacts)
            for area, name in zip(layout.centred(_GEAR, len(gear), 400), gear, strict=True):
                self.cards.ware(name).paint(painter, area, 1.15)
            words = dict(entry for name in gear for entry in self.glossary.of_ware(name))
            parts.definitions(
                painter, [*self.glossary.of_sets(start.instruments), *words.items()], _WORDS, 3
            )
            return
        areas = layout.centred(_DRAFT, len(self.run.artifacts) + len(self._options()), 330)
        for area, name in zip(areas, self.run.artifacts, strict=False):
            gift = parts.card_tile(area, self.cards.ware(name), None, self.say("start.yours"))
            gift.paint(painter, False)
        words = dict(
            e for name in (self._shown, *self.run.artifacts) for e in self.glossary.of_ware(name)
        )
        parts.definitions(painter, list(words.items()), _WORDS._replace(top=520, height=174))

    def animate(self, painter: Painter, seconds: float) -> None:
        for area, choice in self._options() if self.run.start == "class" else ():
            chosen, outfit = choice.what == self._shown, self.song.classes[str(choice.what)].outfit
            hero = dressed_otter(outfit, "happy" if chosen else "idle").zoomed(0.72)
            painter.stamp(hero, area.left + 78, area.top + 86 + chosen * backdrops.bob(seconds))
