"""The hero's slots, bag and deck."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from sawa_core.dungeon import Crawl
from sawa_widgets.dungeon.art.icons import draw_icon
from sawa_widgets.dungeon.art.palette import DIM, FLAME, SKIN
from sawa_widgets.dungeon.card import Face
from sawa_widgets.dungeon.host import Host, Take
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import Panel
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_PANEL: Final = Area(30, 62, 1220, 628)
_COLUMNS: Final = {"slots": 54, "bag": 354, "deck": 654}
_ROW: Final = Area(0, 178, 284, 42)
_ROWS: Final = 9
_PITCH: Final = 48
_DETAIL: Final = Area(968, 150, 258, 320)


class Pack(Panel[Host]):
    def __init__(self, host: Host, crawl: Callable[[], Crawl], take: Take) -> None:
        super().__init__(host)
        self._crawl, self._take = crawl, take
        self._pages = Counter[str]()
        self._cards: dict[Area, str] = {}
        self._chosen = ""

    def title(self) -> str:
        return self.say("pack.title")

    def press(self, action: str, time: float | None) -> None:
        super().press("back" if action == "pack" else action, time)

    def lay_out(self) -> Iterator[Control]:
        crawl, self._cards = self._crawl(), {}
        hero, language = crawl.hero, self.say.language
        first = _ROW._replace(left=_COLUMNS["slots"])
        slots = crawl.content.slots
        for area, slot in zip(layout.column(first, len(slots), 6), slots, strict=True):
            yield self._row(area, hero.worn.get(slot), slots[slot].name.say(language), slot)
        yield from self._column("bag", Counter(hero.bag))
        yield from self._column("deck", Counter(hero.deck))
        yield from self._buttons()
        yield SKIN.button(
            Area(_DETAIL.left, 620, _DETAIL.width, 48), self.say("menu.back"), self.back
        )

    def _column(self, key: str, counts: Counter[str]) -> Iterator[Control]:
        pages = -(-len(counts) // _ROWS) or 1
        page, first = self._pages[key] % pages, _ROW._replace(left=_COLUMNS[key])
        names = list(counts)[page * _ROWS :][:_ROWS]
        for area, name in zip(layout.column(first, len(names), 6), names, strict=True):
            yield self._row(area, name, f"×{counts[name]}" * (counts[name] > 1), "")
        if pages > 1:
            words = self.say("pack.more", n=page + 1, of=pages)
            area = first._replace(top=first.top + _ROWS * _PITCH + 12)
            yield SKIN.button(area, words, partial(self._pages.update, [key]), 18)

    def _row(self, area: Area, name: str | None, note: str, slot: str) -> Control:
        face = Face.of(self._crawl(), name, self.say) if name else None
        words = face.name if face else self.say("pack.empty")
        if name:
            self._cards[area] = f"{name} {slot}"

        def contents(painter: Painter) -> None:
            if face:
                draw_icon(painter, face.card.icon, area.left + 24, area.y, 30)
            colour = None if face and not face.beyond else DIM
            SKIN.text(painter, words, area.left + 48, area.y - 1, 20, colour, align="left", fit=156)
            SKIN.text(painter, note, area.right - 10, area.y - 1, 16, DIM, align="right", fit=68)

        act = partial(self._choose, area) if face else None
        return SKIN.framed(area, f"{note} {face.label if face else words}".strip(), contents, act)

    def _choose(self, area: Area) -> None:
        """The focus goes to the first thing that can be done with it."""
        self._chosen = self._cards[area]
        self.focus = next((each.area for each in self._buttons() if each.activate), area)

    def _buttons(self) -> Iterator[Control]:
        crawl, (name, _, slot) = self._crawl(), self._chosen.partition(" ")
        if not name or crawl.content.cards[name].kind != "item":
            return
        actions = [f"use {name}"] * crawl.content.cards[name].consumable
        actions += [f"unequip {slot}" if slot else f"equip {name}"]
        areas = layout.row(Area(_DETAIL.left, 556, _DETAIL.width, 48), len(actions), 10)
        for area, action in zip(areas, actions, strict=True):
            act = partial(self._do, action) if action in crawl.actions else None
            yield SKIN.button(area, self.say(f"pack.{action.partition(' ')[0]}"), act, 20)

    def _do(self, action: str) -> None:
        self._chosen = ""
        self._take(action)
        if self._crawl().over:
            self.back()

    def refresh(self) -> None:
        super().refresh()
        if (held := self._cards.get(self.focus or _PANEL)) and held != self._chosen:
            self._chosen = held
            super().refresh()

    def paint(self, painter: Painter) -> None:
        crawl, say = self._crawl(), self.say
        SKIN.panel(painter, _PANEL, self.title())
        for key, left in _COLUMNS.items():
            words = say(f"pack.{key}", n=len(crawl.hero.deck))
            SKIN.text(painter, words, left + _ROW.width / 2, 156, 22, FLAME, fit=_ROW.width)
        if name := self._chosen.partition(" ")[0]:
            Face.of(crawl, name, say).paint(painter, _DETAIL.x, _DETAIL.y, 1.5)
            note = Area(_DETAIL.left, 472, _DETAIL.width, 76)
            SKIN.paragraph(painter, self._advice(crawl, name), note, 17, DIM)
        else:
            SKIN.paragraph(painter, say("pack.hint"), _DETAIL, 19, DIM)
        if not crawl.hero.bag:
            room = Area(_COLUMNS["bag"], 180, _ROW.width, 70)
            SKIN.paragraph(painter, say("pack.nothing"), room, 19, DIM)

    def _advice(self, crawl: Crawl, name: str) -> str:
        card = crawl.content.cards[name]
        if not crawl.hero.can_use(name):
            return self.say("pack.beyond")
        if card.kind != "item":
            return self.say(f"pack.{card.kind}")
        if crawl.duel or not card.consumable:
            return self.say("pack.in_duel")
        return self.say(
            "pack.thrown" if card.damage else "pack.drunk" if card.heal else "pack.primed"
        )
