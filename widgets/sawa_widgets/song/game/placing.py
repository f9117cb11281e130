"""Choosing a slot: the instrument to drop for a new one, or to upgrade, before and after."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Final

from sawa_core.song.loadout import genre_sets
from sawa_core.song.run.state import Run, Upgrade, Ware
from sawa_core.song.run.upgrades import slot_of
from sawa_core.song.run.wares import selling_price
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import INK, SOFT_INK, TEAL
from sawa_widgets.song.art.skin import PAPER_SKIN, SKIN
from sawa_widgets.song.card import IN_GAME
from sawa_widgets.song.game.browsing import Browsing, Exhibit
from sawa_widgets.song.game.run_screen import BAR_BUTTONS, BODY
from sawa_widgets.song.game.screen import Host
from sawa_widgets.song.game.tags import OVERHANG, Tag
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_SLOTS: Final = BODY._replace(height=132)
_BEFORE, _AFTER = layout.row(Area(BODY.left, 242, BODY.width, 342), 2, 56)


class Placing(Browsing):
    """`outcomes` are the runs that would follow, by slot. `price` is None outside a shop."""

    definitions_area = Area(BODY.left, 596, BODY.width, 94)

    def __init__(
        self, host: Host, ware: Ware, outcomes: Mapping[int, Run], sound: str, price: int | None
    ) -> None:
        super().__init__(host)
        self._ware, self._outcomes, self._sound, self._price = ware, outcomes, sound, price
        self._slots = layout.centred(_SLOTS, len(self.run.instruments), 400)
        self._is_upgrade = isinstance(ware, Upgrade)
        self.focus = self._slots[min(outcomes)]

    def title(self) -> str:
        topic = "upgrade" if self._is_upgrade else "drop"
        return self.say(f"place.{topic}_title", name=self.cards.ware(self._ware).title)

    def exhibits(self) -> Iterator[Exhibit]:
        for slot in range(len(self._slots)):
            yield Exhibit(self._slot_tile(slot), self.glossary.of_ware(self._ware))

    def buttons(self) -> Iterator[Control]:
        yield SKIN.button(BAR_BUTTONS[1], self.say("menu.cancel"), self.back)

    def _slot_tile(self, slot: int) -> Control:
        area, outcome = self._slots[slot], self._outcomes.get(slot)
        card, tag = self.cards.equipped(self.run.instruments[slot]), self._tag(slot)
        face, note = area._replace(height=area.height - OVERHANG), self._losses(slot)
        words = Area(face.left + 96, face.top + 42, face.width - 108, 54)

        def paint(painter: Painter, focused: bool) -> None:
            PAPER_SKIN.paint_tile(painter, face, focused)
            painter.stamp(card.icon.zoomed(0.7), face.left + 50, face.y - 4, 1 if outcome else 0.5)
            y = face.top + 26 if note else face.y - 4
            ink = INK if outcome else SOFT_INK
            painter.text(card.title, words.left, y, 26, ink, align="left", fit=words.width)
            SKIN.paragraph(painter, note, words, LEAST_TEXT, SOFT_INK, "left")
            tag.paint(painter, face)

        label = [tag.label, card.words, note]
        if outcome and self._is_upgrade:
            after = self.cards.equipped(outcome.instruments[slot])
            label.append(f"{self.say('place.becomes')}: {after.words}")
        act = partial(self.go_on, outcome, self._sound) if outcome else None
        return Control(area, " ".join(filter(None, label)), paint, act)

    def _tag(self, slot: int) -> Tag:
        area, outcome = self._slots[slot], self._outcomes.get(slot)
        if not outcome:
            key = "place.no_fit" if self._is_upgrade else "place.too_little"
            return Tag(self.say(key), available=False)
        if self._is_upgrade:
            return self.tag(area, "place.apply", self._price)
        if self._price is None:
            return self.tag(area, "place.drop")
        due = self.run.shells - outcome.shells
        return self.tag(area, "place.pay" if due >= 0 else "place.get", abs(due))

    def _losses(self, slot: int) -> str:
        song, say, held = self.song, self.say, self.run.instruments[slot]
        outcome = self._outcomes.get(slot)
        if self._is_upgrade:
            old = outcome and held.upgrade
            return say("place.loses", name=self.cards.ware(old).title) if old else ""
        before, after = (
            genre_sets([slot_of(song, each) for each in run.instruments])
            for run in (self.run, outcome or self.run)
        )
        broken = (song.genres[name] for name in before if after.get(name, 0) < before[name])
        notes = [say("place.weakens", genre=genre.name.say(say.language)) for genre in broken]
        if self._price is not None:
            notes.insert(0, say("place.worth", shells=selling_price(song, held.id)))
        return " ".join(notes)

    def paint(self, painter: Painter) -> None:
        self.paint_bar(painter)
        slot = self._slots.index(self.shown or self._slots[0])
        before, outcome = self.cards.equipped(self.run.instruments[slot]), self._outcomes.get(slot)
        before.paint(painter, _BEFORE, IN_GAME)
        with painter.group(BODY.x, _BEFORE.y, angle=-1.5708):
            painter.stamp(trim.chevron(TEAL if outcome else SOFT_INK, True).zoomed(1.3), 0, 0)
        if not self._is_upgrade:
            self.cards.ware(self._ware).paint(painter, _AFTER, IN_GAME)
        elif outcome:
            self.cards.equipped(outcome.instruments[slot]).paint(painter, _AFTER, IN_GAME, before)
        else:
            trim.panel(painter, _AFTER.outline(20), "#fffdf8c0")
            why = _AFTER._replace(left=_AFTER.left + 60, width=_AFTER.width - 120)
            SKIN.paragraph(painter, self.say("place.unfit"), why, 25, SOFT_INK)
