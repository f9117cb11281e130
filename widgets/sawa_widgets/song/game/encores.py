"""Choosing how hard a championship to play."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from sawa_core.song import Song
from sawa_lab.texts import Texts
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT
from sawa_widgets.song.art.palette import INK, SOFT_INK
from sawa_widgets.song.art.skin import SKIN
from sawa_widgets.song.game.screen import Host, Panel
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_PANEL: Final = Area(110, 24, 1060, 672)
_LIST: Final = Area(140, 156, 1000, 76)
_PER_PAGE: Final = 5


def encore_name(song: Song, number: int, say: Texts) -> str:
    name = list(song.encores.values())[number - 1].name.say(say.language)
    return say("encore.named", number=number, name=name)


class Encores(Panel):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._first = max(0, self.run.encore - 1) // _PER_PAGE * _PER_PAGE
        self.focus = next((area for area, n in self._rows() if n == self.run.encore), None)

    def title(self) -> str:
        return self.say("encore.choose")

    def _rows(self) -> Iterator[tuple[Area, int]]:
        numbers = range(1, len(self.song.encores) + 1)[self._first :][:_PER_PAGE]
        return zip(layout.column(_LIST, _PER_PAGE, 10), numbers, strict=False)

    def lay_out(self) -> Iterator[Control]:
        say, now = self.say, self.run.encore
        for area, number in self._rows():
            act = partial(self._choose, number) if number <= self.host.session.unlocked else None
            name = encore_name(self.song, number, say)
            yield SKIN.button(area._replace(width=380), name, act, 23, main=number == now)
        none, more, back = layout.row(_LIST._replace(top=600, height=LEAST_TARGET), 3)
        yield SKIN.button(none, say("encore.none"), partial(self._choose, 0), main=not now)
        if len(self.song.encores) > _PER_PAGE:
            yield SKIN.button(more, say("build.next"), self._turn)
        yield SKIN.button(back, say("menu.back"), self.back)

    def _turn(self) -> None:
        onward = self._first + _PER_PAGE
        self._first = onward if onward < len(self.song.encores) else 0

    def _choose(self, number: int) -> None:
        self.host.session.begin(self.run.seed, self.run.start, number)
        self.host.show_run()

    def paint(self, painter: Painter) -> None:
        SKIN.panel(painter, _PANEL, self.title())
        painter.text(self.say("encore.about"), _PANEL.x, 122, LEAST_TEXT, SOFT_INK, fit=1000)
        for area, number in self._rows():
            words = " ".join(
                self.cards.tricks(list(self.song.encores.values())[number - 1].effects)
            )
            ink = INK if number <= self.host.session.unlocked else SOFT_INK
            SKIN.paragraph(painter, words, area._replace(left=area.left + 396, width=604), 22, ink)
