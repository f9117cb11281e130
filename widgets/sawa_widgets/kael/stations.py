"""What opens from the lobby: the altar, the shelves, the merchant, the gambles and the seats."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from sawa_core.kael import campaign as campaigns
from sawa_core.kael import lobby, odds
from sawa_core.kael.campaign import Wager
from sawa_lab.kael.saves import Device
from sawa_widgets.kael import devices
from sawa_widgets.kael.art import departments, pictograms, things
from sawa_widgets.kael.art.monsters import monster
from sawa_widgets.kael.art.palette import FIGURES, GREY, SKIN
from sawa_widgets.kael.station import ACROSS, Station, foot
from sawa_widgets.lowpoly import World
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TARGET
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area


class Altar(Station):
    name = "altar"
    _picked: tuple[int, ...] = ()

    def wares(self) -> Iterator[Control]:
        host, say = self.host, self.say
        stash, rules = host.campaign.stash, host.kael.lobby
        shown, more = self.paged(len(stash), 2 * ACROSS)
        for place, number in enumerate(shown):
            picked = number in self._picked
            yield self.card(
                place,
                stash[number],
                say("altar.picked") * picked,
                partial(self._pick, number),
                picked,
            )
        percent = lobby.fusion_percent(host.kael, host.campaign)
        yield SKIN.button(
            foot(0), say("altar.fuse", n=percent), self._fuse if self._picked else None
        )
        can = host.campaign.puzzles < rules.most_puzzles
        yield SKIN.button(
            foot(1), say("altar.puzzle", n=rules.puzzle_percent), host.try_puzzle if can else None
        )
        yield from more

    def is_bare(self) -> bool:
        return not self.host.campaign.stash

    def _pick(self, number: int) -> None:
        others = tuple(each for each in self._picked if each != number)
        self._picked = others if number in self._picked else (*others, number)[-3:]

    def _fuse(self) -> None:
        self.do(lobby.fuse, [self.host.campaign.stash[number] for number in self._picked])
        self._picked = ()


class Board(Station):
    """It is also where collectibles are equipped."""

    name = "board"

    def help(self) -> str:
        return self.say("board.help", n=self.host.kael.lobby.slots)

    def wares(self) -> Iterator[Control]:
        campaign, names = self.host.campaign, self.host.kael.of_type("collectible", "kael")
        shown, more = self.paged(len(names), 2 * ACROSS)
        for place, name in enumerate(names[number] for number in shown):
            owned, worn = name in campaign.board, name in campaign.equipped
            act = (
                partial(self.do, lobby.toggle, name)
                if owned and self.host.kael.cards[name].perk
                else None
            )
            note, outline = self.say("board.equipped") * worn, partial(self._outline, name)
            yield self.card(place, name if owned else None, note, act, worn, stand_in=outline)
        yield from more

    def _outline(self, name: str, painter: Painter, area: Area) -> None:
        picture = pictograms.picture_of(self.host.kael.cards[name])
        pictograms.draw(painter, picture, area.x, area.y + 6, GREY, 90)


class Bag(Station):
    name = "bag"

    @property
    def _names(self) -> list[str]:
        cards = self.host.kael.cards
        return [name for name in self.host.campaign.stash if cards[name].type != "collectible"]

    def help(self) -> str:
        return self.say("bag.help", n=self.host.kael.lobby.brought)

    def is_bare(self) -> bool:
        return not self._names

    def wares(self) -> Iterator[Control]:
        host, names = self.host, self._names
        party = sum(seat != "empty" for seat in host.seats)
        willing = [number for number, name in enumerate(names) if name not in host.campaign.kept]
        going = willing[: len(host.campaign.packed(host.kael, party))]
        shown, more = self.paged(len(names), 2 * ACROSS)
        for place, number in enumerate(shown):
            note = self.say("bag.going" if number in going else "bag.home")
            act = partial(self.do, lobby.keep_home, names[number])
            yield self.card(place, names[number], note, act, number in going)
        yield from more


def _pack(painter: Painter, area: Area) -> None:
    with World(painter, area.x, area.bottom - 20, FIGURES._replace(scale=170)) as world:
        world.lay(things.thing("pack"))


class Merchant(Station):
    name = "merchant"

    def stand_by(self, world: World) -> None:
        world.put(monster("kael").scaled(0.8), 0.3, -1.5, facing=(-0.4, 1))
        world.put(departments.merchant().scaled(0.8), -0.3, -0.25, facing=(-0.4, 1))

    def is_bare(self) -> bool:
        return not self.host.campaign.stash

    def wares(self) -> Iterator[Control]:
        say, campaign = self.say, self.host.campaign
        for number, offer in enumerate(campaign.stock):
            note, act = say("merchant.buy", n=offer.price), partial(self.do, lobby.buy, number)
            yield self.card(
                number, offer.card, note, act, blank=say("merchant.pack"), stand_in=_pack
            )
        shown, more = self.paged(len(campaign.stash), ACROSS)
        for place, name in enumerate((campaign.stash[number] for number in shown), ACROSS):
            note = say("merchant.sell", n=odds.sale(self.host.kael, name))
            yield self.card(place, name, note, partial(self.do, lobby.sell, name))
        yield SKIN.button(
            foot(0), say("merchant.refresh", n=campaign.refresh), partial(self.do, lobby.refresh)
        )
        yield from more


class Gambles(Station):
    name = "gambles"

    def wares(self) -> Iterator[Control]:
        kael, campaign, say = self.host.kael, self.host.campaign, self.say
        prices, good = kael.gambles, odds.chances(odds.roulette(kael))["good"]
        games = [
            (
                say("gambles.roulette", n=prices.roulette_price, p=round(100 * good)),
                partial(self.do, lobby.roulette),
            ),
            (
                say("gambles.double", n=campaign.coins // 2, p=prices.double_percent),
                partial(self.do, lobby.double),
            ),
            (say("gambles.box", n=prices.box_price), partial(self.do, lobby.box)),
        ]
        for aim in get_args(Wager):
            terms = say(f"wager.{aim}", s=prices.swift_s)
            words = say(
                "gambles.wager", n=prices.wager_price, aim=terms, pays=campaigns.payout(kael, aim)
            )
            games.append(
                (
                    words + say("gambles.placed") * (campaign.wager == aim),
                    partial(self.do, lobby.wager, aim),
                )
            )
        for area, (words, act) in zip(
            layout.column(Area(56, 150, 900, LEAST_TARGET), len(games), 7), games, strict=True
        ):
            yield SKIN.button(area, words, act)


class Seats(Station):
    name = "seats"

    def help(self) -> str:
        preferences, say = self.host.preferences, self.say
        a, b = (devices.labels(preferences, column, say)["move"] for column in (0, 1))
        return self.hint("seats.devices", a=a, b=b)

    def wares(self) -> Iterator[Control]:
        rows = layout.column(Area(156, 190, 700, 70), len(self.host.seats), 20)
        for seat, (area, device) in enumerate(zip(rows, self.host.seats, strict=True)):
            name, words = self.say("seats.seat", n=seat + 1), devices.name_of(device, self.say)
            control = SKIN.setting(area, name, words, partial(self._change, seat, 1))
            yield replace(control, adjust=partial(self._change, seat), repeats=True)

    def _change(self, seat: int, way: int) -> None:
        """No two seats share a device, and the first is a person's."""
        seats: list[Device] = list(self.host.seats)
        free = [
            d
            for d in get_args(Device)
            if (seat > 0 if d in ("bot", "empty") else d not in seats) or d == seats[seat]
        ]
        seats[seat] = free[(free.index(seats[seat]) + way) % len(free)]
        self.host.keep(self.host.campaign, tuple(seats))
