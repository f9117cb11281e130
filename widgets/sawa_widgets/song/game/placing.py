"""Choosing a slot: the instrument to drop for a new one, or to upgrade, before and after."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from sawa_core.song.loadout import genre_sets
from sawa_core.song.run.choices import Choice, with_ware
from sawa_core.song.run.state import Upgrade
from sawa_core.song.run.upgrades import slot_of
from sawa_core.song.run.wares import selling_price
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import INK, SOFT_INK, TEAL
from sawa_widgets.song.art.skin import SKIN, focus_ring
from sawa_widgets.song.card import Card
from sawa_widgets.song.game import parts
from sawa_widgets.song.game.run_screen import BAR_BUTTONS, BODY, RunScreen
from sawa_widgets.song.game.screen import Host
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_WHOLE: Final = BODY._replace(height=600)
_CARD_HEIGHT: Final = 272


class Placing(RunScreen):
    def __init__(self, host: Host, ways: Sequence[Choice], sound: str, price: int | None) -> None:
        super().__init__(host)
        self._price = price
        self._ware, self._ways, self._sound = ways[0].what, {way.slot: way for way in ways}, sound

    def title(self) -> str:
        topic = "upgrade" if isinstance(self._ware, Upgrade) else "drop"
        return self.say(f"place.{topic}_title", name=self.cards.ware(self._ware).title)

    def _columns(self) -> list[Area]:
        return layout.centred(_WHOLE, len(self.run.instruments), 400, 22)

    def lay_out(self) -> Iterator[Control]:
        for slot, column in enumerate(self._columns()):
            if way := self._ways.get(slot):
                act = partial(self.choose, way, self._sound)
                before = self.cards.equipped(self.run.instruments[slot])
                if isinstance(self._ware, Upgrade):
                    upgraded = with_ware(self.song, self.run, self._ware, slot).instruments[slot]
                    yield self._preview(column, before, self.cards.equipped(upgraded), act)
                else:
                    lower = column._replace(top=column.bottom - 300, height=300)
                    before.paragraphs += self._lost_by_dropping(slot)
                    yield parts.card_tile(lower, before, act, *self._dropping_tag(slot))
        yield SKIN.button(BAR_BUTTONS[1], self.say("menu.cancel"), self.back)

    def _dropping_tag(self, slot: int) -> tuple[str, int | None]:
        if self._price is None:
            return self.say("place.drop"), None
        return self.say("place.trade"), self._price - selling_price(
            self.song, self.run.instruments[slot].id
        )

    def _lost_by_dropping(self, slot: int) -> list[str]:
        song, say = self.song, self.say
        runs = self.run, with_ware(song, self.run, self._ware, slot)
        before, after = (
            genre_sets([slot_of(song, held) for held in run.instruments]) for run in runs
        )
        broken = (song.genres[name] for name in before if after.get(name, 0) < before[name])
        return [say("place.breaks", genre=genre.name.say(say.language)) for genre in broken]

    def _preview(self, column: Area, before: Card, after: Card, act: parts.Act) -> Control:
        say, frame = self.say, column._replace(height=column.height - 14)
        upper = frame._replace(height=_CARD_HEIGHT)
        lower = frame._replace(top=frame.bottom - _CARD_HEIGHT, height=_CARD_HEIGHT)
        change = (
            say("place.replaces", name=before.badge[1]) if before.badge else say("place.becomes")
        )

        def paint(painter: Painter, focused: bool) -> None:
            painter.shape(frame.outline(20), "#fffdf8c0")
            before.paint(painter, upper, 1.1)
            after.paint(painter, lower, 1.1, before)
            y = (upper.bottom + lower.top) / 2 + 1
            painter.stamp(trim.chevron(TEAL, True), frame.left + 40, y)
            painter.text(change, frame.left + 72, y, 19, INK, align="left", fit=frame.width - 90)
            if focused:
                focus_ring(painter, frame, 20)
            parts.paint_tag(painter, frame.x, frame.bottom, say("place.apply"), True, self._price)

        return Control(column, f"{before.words} {change}: {after.words}", paint, act)

    def paint(self, painter: Painter) -> None:
        self.paint_bar(painter)
        if not isinstance(self._ware, Upgrade):
            new, words = layout.row(_WHOLE._replace(height=276), 2, 22)
            self.cards.ware(self._ware).paint(painter, new, 1.3)
            parts.definitions(painter, self.glossary.of_ware(self._ware), words, 1)
        for slot, column in enumerate(self._columns()):
            if slot not in self._ways:
                upper = column._replace(height=_CARD_HEIGHT)
                painter.shape(column._replace(height=column.height - 14).outline(20), "#fffdf8a0")
                self.cards.equipped(self.run.instruments[slot]).paint(painter, upper, 1.1)
                why = Area(column.left + 40, column.y + 60, column.width - 80, 140)
                parts.paragraph(painter, self.say("place.unfit"), why, 21, SOFT_INK)
