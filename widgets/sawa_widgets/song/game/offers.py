"""An open reward or a shop: its wares as cards, and selling."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from sawa_core.song.run.choices import Choice, choose, trade_ins
from sawa_core.song.run.state import Equipped, Offer, Upgrade, Ware
from sawa_core.song.run.upgrades import fitting_slots
from sawa_core.song.run.wares import on_display, price, selling_price
from sawa_core.song.terms import PLAYS
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.questions import Question
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.fans import fan
from sawa_widgets.song.art.keepers import keeper
from sawa_widgets.song.art.skin import PAPER, SKIN
from sawa_widgets.song.card import Card
from sawa_widgets.song.game import backdrops
from sawa_widgets.song.game.browsing import Browsing, Exhibit
from sawa_widgets.song.game.build import build_button
from sawa_widgets.song.game.placing import Placing
from sawa_widgets.song.game.run_screen import BODY, ONWARD, paint_held
from sawa_widgets.song.game.screen import Host
from sawa_widgets.song.game.tags import Tag, card_tile
from sawa_widgets.song.glossary import Entry
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_SHELF: Final = BODY._replace(height=348)
_WORDS: Final = Area(BODY.left, 456, BODY.width, 150)
_MOST_BESIDE_KEEPER: Final = 2  # With more wares, the keeper makes way for them.


def _indented(area: Area, by: float) -> Area:
    return area._replace(left=area.left + by, width=area.width - by)


class Offers(Browsing):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        # The run does not change while this screen shows, and prices are slow to work out.
        song, run = self.song, self.run
        self._choices = host.session.choices
        self._prices = {
            ware: price(song, run, self._offer, ware) for ware in on_display(song, run, self._offer)
        }
        self._trade_ins = {
            ware: trade_ins(song, run, ware) if cost > run.shells else {}
            for ware, cost in self._prices.items()
        }
        self._is_crowded = len(self._prices) > _MOST_BESIDE_KEEPER
        self.focus = None if self._prices else ONWARD

    @property
    def _offer(self) -> Offer:
        assert self.run.spoils and self.run.spoils.offer, "It is shown only for an open offer."
        return self.run.spoils.offer

    @property
    def definitions_area(self) -> Area:
        return _indented(_WORDS, 170 * self._is_crowded)

    def title(self) -> str:
        return self.say(f"reward.{self._offer.kind}")

    def back(self) -> None:
        self.choose(Choice("close"))

    def exhibits(self) -> Iterator[Exhibit]:
        shelf = _SHELF if self._is_crowded else _indented(_SHELF, 256)
        areas = layout.centred(shelf, len(self._prices), 460)
        for area, ware in zip(areas, self._prices, strict=True):
            yield Exhibit(self._on_shelf(area, ware), self._explained(ware))
        if self._offer.kind == "instrument_shop":
            for held, (area, card) in zip(self.run.instruments, self.held_cards(), strict=True):
                about = card.title, card.details
                entries = [about, *self.glossary.of_equipped(held)]
                yield Exhibit(self._for_sale(area, card, held), entries)

    def buttons(self) -> Iterator[Control]:
        leave = self.say("offer.leave" if self._offer.shop else "offer.skip")
        yield from (SKIN.button(ONWARD, leave, self.back), build_button(self.host))
        yield self.menu_button()

    def _on_shelf(self, area: Area, ware: Ware) -> Control:
        ways = [each for each in self._choices if each[:2] == ("take", ware)]
        card, cost = self._card(ware), self._prices[ware] if self._offer.shop else None
        if not (ways or self._trade_ins[ware]):
            return card_tile(area, card, None, Tag(self.say("offer.too_dear"), cost, False))
        key = "offer.take" if cost is None else "offer.buy"
        if not ways:
            most_left = max(each.shells for each in self._trade_ins[ware].values())
            key, cost = "offer.by_trade", max(0, self.run.shells - most_left)
        return card_tile(area, card, partial(self._take, ware, ways), self.tag(area, key, cost))

    def _card(self, ware: Ware) -> Card:
        card, song, run, say = self.cards.ware(ware), self.song, self.run, self.say
        if isinstance(ware, Upgrade):
            fitting = (run.instruments[slot] for slot in fitting_slots(song, run, ware))
            names = ", ".join(self.cards.equipped(held).title for held in fitting)
            card.paragraphs.append(say("offer.fits", names=names))
        elif ware in song.instruments and (genre := song.instruments[ware].genre):
            kin = sum(song.instruments[held.id].genre == genre for held in run.instruments)
            name = song.genres[genre].name.say(say.language)
            card.paragraphs += [say("offer.kin", number=kin, genre=name)] if kin else []
        return card

    def _explained(self, ware: Ware) -> list[Entry]:
        """For an instrument, first the passive that it would bring beside those of its genre."""
        instruments, band = self.song.instruments, []
        if isinstance(ware, str) and ware in instruments:
            held = (each.id for each in self.run.instruments)
            band = [ware, *(n for n in held if instruments[n].genre == instruments[ware].genre)]
        return [*self.glossary.of_sets(band[: len(PLAYS)]), *self.glossary.of_ware(ware)]

    def _take(self, ware: Ware, ways: list[Choice]) -> None:
        sound = "menu_shells" if self._offer.shop else "menu_prize"
        if ways and ways[0].slot is None:
            self.choose(ways[0], sound)
            return
        outcomes = {w.slot: choose(self.song, self.run, w) for w in ways if w.slot is not None}
        cost = self._prices[ware] if self._offer.shop else None
        self.host.push(Placing(self.host, ware, outcomes or self._trade_ins[ware], sound, cost))

    def _for_sale(self, area: Area, card: Card, held: Equipped) -> Control:
        host, shells = self.host, selling_price(self.song, held.id)
        sale = next((each for each in self._choices if each[:2] == ("sell", held.id)), None)
        key = "offer.sell_again" if self.awaits_tap(area) else "offer.sell"
        note = self.say(key if sale else "offer.last", shells=shells)

        def ask(sale: Choice) -> None:
            answers = {
                "menu.cancel": None,
                "ask.sell.yes": partial(self.choose, sale, "menu_shells"),
            }
            lost = self.say("offer.upgrade_goes", name=card.badge[1]) if card.badge else ""
            notes = self.say("ask.sell.text", shells=shells), lost
            host.push(Question(host, self.say("ask.sell.title", name=card.title), notes, answers))

        contents = partial(paint_held, area=area, card=card, note=note)
        return SKIN.framed(area, f"{card.title}: {note}", contents, sale and partial(ask, sale))

    def paint(self, painter: Painter) -> None:
        self.paint_bar(painter)
        self.paint_loadout(painter, instruments=self._offer.kind != "instrument_shop")
        if not self._prices:
            sign = Area(_SHELF.x - 130, _SHELF.y - 50, 520, 100)
            trim.panel(painter, sign.outline(24), PAPER)
            SKIN.paragraph(painter, self.say("offer.empty"), sign, 26)

    def animate(self, painter: Painter, seconds: float) -> None:
        offer = self._offer
        x, y, zoom = (102, 528, 0.56) if self._is_crowded else (146, 280, 1)
        if offer.shop:
            painter.stamp(keeper(offer.kind).zoomed(0.95 * zoom), x, y)
        else:
            look = self.song.fans[offer.fan].look if offer.fan else None
            giver = fan(look, True) if look else self.hero("happy")
            painter.stamp(giver.zoomed(1.15 * zoom), x, y + backdrops.bob(seconds))
