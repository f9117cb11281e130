"""A screen of things to look through, which explains the one that last had the focus."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sawa_widgets.shell.menu import Control
from sawa_widgets.song.game.definitions import Definitions
from sawa_widgets.song.game.run_screen import RunScreen
from sawa_widgets.song.game.screen import Host
from sawa_widgets.song.game.tags import Tag
from sawa_widgets.song.glossary import Entry
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area


class Exhibit(NamedTuple):
    control: Control
    entries: Sequence[Entry]


class Browsing(RunScreen):
    """A finger's first tap on an exhibit only shows it, and its second chooses it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.shown: Area | None = None
        self._tapped: Area | None = None
        self._page = 0
        self._terms: Definitions | None = None

    @property
    def definitions_area(self) -> Area:
        raise NotImplementedError

    def exhibits(self) -> Iterable[Exhibit]:
        raise NotImplementedError

    def buttons(self) -> Iterable[Control]:
        raise NotImplementedError

    def awaits_tap(self, area: Area) -> bool:
        return self.host.preferences.device == "touch" and area == self._tapped == self.focus

    def tag(self, area: Area, key: str, shells: int | None = None) -> Tag:
        """For an exhibit that can be chosen. It tells a finger to tap again."""
        words = self.say(key)
        if self.awaits_tap(area):
            words = self.say("offer.again", action=words[:1].lower() + words[1:])
        return Tag(words, shells)

    def click(self, x: float, y: float, time: float | None) -> None:
        target = next((each.area for each in self.controls if each.area.contains(x, y)), None)
        if target and self.host.preferences.device == "touch":
            # The first exhibit has the focus from the start, which must not count as a tap.
            self.focus, self._tapped = self.focus if target == self._tapped else None, target
        super().click(x, y, time)

    def lay_out(self) -> Iterator[Control]:
        exhibits = {each.control.area: each for each in self.exhibits()}
        shown = next((a for a in (self.focus, self.shown, *exhibits) if a in exhibits), None)
        if shown != self.shown:
            self.shown, self._page = shown, 0
        terms = Definitions(exhibits[shown].entries if shown else (), self.definitions_area)
        self._terms, self._page = terms, self._page % max(1, len(terms.pages))
        yield from (replace(each.control, previews=True) for each in exhibits.values())
        yield from self.buttons()
        if len(terms.pages) > 1:

            def paint(painter: Painter, focused: bool) -> None:
                terms.paint(painter, self._page, focused)

            yield Control(terms.area, terms.words(self._page), paint, self._turn_page, repeats=True)

    def _turn_page(self) -> None:
        self._page += 1

    def paint_page(self, painter: Painter, focus: bool = True) -> None:
        super().paint_page(painter, focus)
        # With more pages than one, the definitions are a control, which paints them.
        if self._terms and len(self._terms.pages) == 1:
            self._terms.paint(painter, 0)
