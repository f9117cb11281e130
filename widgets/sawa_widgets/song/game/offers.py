"""An open reward or a shop: its wares as cards, and selling."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from sawa_core.song.run.choices import Choice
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
from sawa_widgets.song.art.outfits import dressed_otter
from sawa_widgets.song.art.skin import PALE, PAPER, SKIN
from sawa_widgets.song.card import Card
from sawa_widgets.song.game import backdrops, parts
from sawa_widgets.song.game.build import build_button
from sawa_widgets.song.game.placing import Placing
from sawa_widgets.song.game.run_screen import BODY, ONWARD, RunScreen, paint_held
from sawa_widgets.song.glossary import Entry
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_SHELF: Final = Area(280, BODY.top, BODY.right - 280, 352)
_WORDS: Final = Area(BODY.left, 462, BODY.width, 142)
_KEEPER: Final = (146, 280)


class Offers(RunScreen):
    @property
    def _offer(self) -> Offer:
        assert self.run.spoils and self.run.spoils.offer, "It is shown only for an open offer."
        return self.run.spoils.offer

    def title(self) -> str:
        return self.say(f"reward.{self._offer.kind}")

    def back(self) -> None:
        self.choose(Choice("close"))

    def _wares(self) -> dict[Area, Ware]:
        wares = on_display(self.song, self.run, self._offer)
        return dict(zip(layout.centred(_SHELF, len(wares), 400, 18), wares, strict=True))

    def lay_out(self) -> Iterator[Control]:
        say, offer, choices = self.say, self._offer, self.host.session.choices
        for area, ware in self._wares().items():
            ways = [each for each in choices if each[:2] == ("take", ware)]
            tag = "offer.take" if not offer.shop else "offer.buy" if ways else "offer.too_dear"
            cost = price(self.song, self.run, offer, ware) if offer.shop else None
            act = partial(self._take, ways, cost) if ways else None
            yield parts.card_tile(area, self._card(ware), act, say(tag), cost)
        yield SKIN.button(ONWARD, say("offer.leave" if offer.shop else "offer.skip"), self.back)
        if offer.kind == "instrument_shop":
            for held, (area, card) in zip(self.run.instruments, self.held_cards(), strict=True):
                sale = next((each for each in choices if each[:2] == ("sell", held.id)), None)
                yield self._for_sale(area, card, held, sale)
        yield from (build_button(self.host), self.menu_button())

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

    def _take(self, ways: list[Choice], cost: int | None) -> None:
        sound = "menu_shells" if self._offer.shop else "menu_prize"
        if ways[0].slot is None:
            self.choose(ways[0], sound)
        else:
            self.host.push(Placing(self.host, ways, sound, cost))

    def _for_sale(self, area: Area, card: Card, held: Equipped, sale: Choice | None) -> Control:
        host, shells = self.host, selling_price(self.song, held.id)
        note = self.say("offer.sell" if sale else "offer.last", shells=shells)

        def ask() -> None:
            assert sale, "The button is dead without a sale."
            answers = {
                "menu.cancel": None,
                "ask.sell.yes": partial(self.choose, sale, "menu_shells"),
            }
            lost = self.say("offer.upgrade_goes", name=card.badge[1]) if card.badge else ""
            notes = self.say("ask.sell.text", shells=shells), lost
            host.push(Question(host, self.say("ask.sell.title", name=card.title), notes, answers))

        contents = partial(paint_held, area=area, card=card, note=note)
        return parts.tile(area, f"{card.title}: {note}", contents, ask if sale else None, PALE)

    def paint(self, painter: Painter) -> None:
        self.paint_bar(painter)
        self.paint_loadout(painter, instruments=self._offer.kind != "instrument_shop")
        wares = self._wares()
        if self.focus in wares:
            parts.definitions(painter, self._explained(wares[self.focus]), _WORDS)
        for held, (area, card) in zip(self.run.instruments, self.held_cards(), strict=True):
            if area == self.focus:
                about = card.title, card.words.removeprefix(f"{card.title}. ")
                parts.definitions(painter, [about, *self.glossary.of_equipped(held)[:1]], _WORDS, 1)
        if not wares:
            sign = Area(_SHELF.x - 260, _SHELF.y - 50, 520, 100)
            trim.panel(painter, sign.outline(24), PAPER)
            parts.paragraph(painter, self.say("offer.empty"), sign._replace(top=sign.top + 33), 26)

    def animate(self, painter: Painter, seconds: float) -> None:
        offer, (x, y) = self._offer, _KEEPER
        if offer.shop:
            painter.stamp(keeper(offer.kind).zoomed(0.95), x, y)
        else:
            look = self.song.fans[offer.fan].look if offer.fan else None
            giver = fan(look, True) if look else dressed_otter(self.outfit, "happy")
            painter.stamp(giver.zoomed(1.15), x, y + backdrops.bob(seconds))
