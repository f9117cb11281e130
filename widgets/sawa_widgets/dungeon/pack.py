"""The hero's slots, bag and deck."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from sawa_core.dungeon import Crawl
from sawa_widgets.dungeon import card, hud
from sawa_widgets.dungeon.art.icons import draw_icon
from sawa_widgets.dungeon.art.palette import DIM, FLAME, SKIN
from sawa_widgets.dungeon.card import Face
from sawa_widgets.dungeon.forge import Forge
from sawa_widgets.dungeon.host import Host, TakeAction
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import DIRECTIONS, Control
from sawa_widgets.shell.pager import Pager
from sawa_widgets.shell.screens import Panel
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_PANEL: Final = Area(8, 78, 1264, 638)
_COLUMNS: Final = {"slots": 24, "bag": 330, "deck": 636}
_HEADINGS_Y: Final = 104
_ROW: Final = Area(0, 130, 294, 68)
_ROWS: Final = 8
_GAP: Final = 4
_BACK: Final = Area(950, 634, 306, 68)
_ACTIONS: Final = _BACK._replace(top=556)
_ADVICE: Final = _BACK._replace(top=372, height=176)


class _Item(NamedTuple):
    name: str
    slot: str  # "" in the bag or the deck.
    area: Area


class Pack(Panel[Host]):
    """Only a press chooses a card, so the pointer may cross others on its way to Use."""

    def __init__(self, host: Host, crawl: Callable[[], Crawl], take: TakeAction) -> None:
        super().__init__(host)
        self._crawl, self._take = crawl, take
        self._pagers = {"bag": Pager(), "deck": Pager()}
        self._items: dict[Area | None, _Item] = {}
        self._chosen: _Item | None = None

    def title(self) -> str:
        return self.say("pack.title")

    def press(self, action: str, time: float | None) -> None:
        super().press("back" if action == "pack" else action, time)
        if action in DIRECTIONS and self.focus in self._items:
            self._chosen = None  # So that the keys can go on reading cards.

    def lay_out(self) -> Iterator[Control]:
        crawl, self._items = self._crawl(), {}
        hero, language = crawl.hero, self.say.language
        first = _ROW._replace(left=_COLUMNS["slots"])
        slots = crawl.content.slots
        for area, slot in zip(layout.column(first, len(slots), _GAP), slots, strict=True):
            yield self._row(area, hero.worn.get(slot), slots[slot].name.say(language), slot)
        yield from self._column("bag", Counter(hero.bag))
        yield from self._column("deck", Counter(hero.deck))
        yield from self._buttons()
        back = _BACK
        if crawl.content.recipes:
            craft, back = layout.row(_BACK, 2, 10)
            can = any(action.startswith("craft ") for action in crawl.actions)
            yield SKIN.button(craft, self.say("craft.open"), self._open_forge, main=can)
        yield SKIN.button(back, self.say("menu.back"), self.back)

    def _open_forge(self) -> None:
        self._chosen = None
        self.host.push(Forge(self.host, self._crawl, self._take))

    def _column(self, key: str, counts: Counter[str]) -> Iterator[Control]:
        pager = self._pagers[key]
        areas = layout.column(_ROW._replace(left=_COLUMNS[key]), _ROWS, _GAP)
        for area, name in zip(areas, pager.shown(list(counts), _ROWS, 1), strict=False):
            yield self._row(area, name, f"×{counts[name]}" * (counts[name] > 1), "")
        if pager.count > 1:
            words = self.say("pack.more", n=pager.number, of=pager.count)
            more = SKIN.button(areas[-1], words, partial(self._turn_page, key), main=True)
            yield replace(more, repeats=True)

    def _turn_page(self, key: str) -> None:
        self._pagers[key].turn()
        self._chosen = None

    def _row(self, area: Area, name: str | None, note: str, slot: str) -> Control:
        face = Face.of(self._crawl(), name, self.say) if name else None
        crawl = self._crawl()
        is_closed = slot and crawl.content.slots[slot].takes in crawl.hero.start.bare
        words = face.name if face else self.say("pack.closed" if is_closed else "pack.empty")
        if name:
            self._items[area] = _Item(name, slot, area)

        def contents(painter: Painter) -> None:
            if self._chosen and self._chosen.area == area:
                hud.paint_chosen(painter, area)
            if face:
                draw_icon(painter, face.card.icon, area.left + 30, area.y, 40)
            left, y = area.left + 58, area.y - (14 if slot else 1)
            colour = None if face and not face.beyond else DIM
            SKIN.text(painter, words, left, y, 23, colour, align="left", fit=186)
            if slot:
                SKIN.text(painter, note, left, y + 26, LEAST_TEXT, DIM, align="left", fit=226)
            else:
                SKIN.text(painter, note, area.right - 10, y, LEAST_TEXT, DIM, align="right")

        act = partial(self._choose, area) if face else None
        return SKIN.framed(area, f"{note} {face.label if face else words}".strip(), contents, act)

    def _choose(self, area: Area) -> None:
        """The focus goes to the first thing that can be done with it."""
        self._chosen = self._items[area]
        self.focus = next((each.area for each in self._buttons() if each.activate), area)

    def _buttons(self) -> Iterator[Control]:
        crawl, chosen = self._crawl(), self._chosen
        if not chosen or crawl.content.cards[chosen.name].kind != "item":
            return
        actions = [f"use {chosen.name}"] * crawl.content.cards[chosen.name].consumable
        actions += [f"unequip {chosen.slot}" if chosen.slot else f"equip {chosen.name}"]
        for area, action in zip(layout.row(_ACTIONS, len(actions), 10), actions, strict=True):
            act = partial(self._do, action, chosen.area) if action in crawl.actions else None
            label = self.say(f"pack.{action.partition(' ')[0]}")
            yield SKIN.button(area, label, act, main=True)

    def _do(self, action: str, row: Area) -> None:
        self._chosen, self.focus = None, row
        self._take(action)
        if self._crawl().over:
            self.back()

    def paint(self, painter: Painter) -> None:
        crawl, say = self._crawl(), self.say
        hud.paint_bar(painter, crawl, say)
        SKIN.paint_sheet(painter, _PANEL)
        SKIN.text(painter, self.title(), _BACK.x, _HEADINGS_Y + 4, 30, FLAME, fit=_BACK.width)
        for key, left in _COLUMNS.items():
            words, x = say(f"pack.{key}", n=len(crawl.hero.deck)), left + _ROW.width / 2
            SKIN.text(painter, words, x, _HEADINGS_Y, 23, FLAME, fit=_ROW.width)
        if shown := self._chosen or self._items.get(self.focus):
            Face.of(crawl, shown.name, say).paint(painter, card.area_at(_BACK.x, 252))
            SKIN.paragraph(painter, self._advice(crawl, shown.name), _ADVICE, 22, DIM)
        else:
            SKIN.paragraph(painter, say("pack.hint"), _ADVICE._replace(top=200), 22, DIM)
        if not crawl.hero.bag:
            room = _ROW._replace(left=_COLUMNS["bag"])
            SKIN.paragraph(painter, say("pack.nothing"), room, 22, DIM)

    def _advice(self, crawl: Crawl, name: str) -> str:
        held = crawl.content.cards[name]
        if not crawl.hero.can_use(name):
            return self.say("pack.beyond")
        if held.kind != "item":
            return self.say(f"pack.{held.kind}")
        if crawl.duel or not held.consumable:
            return self.say("pack.in_duel")
        return self.say(
            "pack.thrown" if held.damage else "pack.drunk" if held.heal else "pack.primed"
        )
