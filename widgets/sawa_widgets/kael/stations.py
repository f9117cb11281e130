"""What opens from the lobby: the altar, the shelves, the merchant, the gambles and the seats."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, Final, get_args

from sawa_core.kael import campaign as campaigns
from sawa_core.kael import lobby, odds
from sawa_core.kael.campaign import Wager
from sawa_core.kit.refusal import RefusedError
from sawa_lab.kael.saves import Device
from sawa_widgets.kael import card
from sawa_widgets.kael.art import figures
from sawa_widgets.kael.art.palette import BLACK, GOLD, KAEL, LOOT, PALE, SKIN
from sawa_widgets.kael.host import Host
from sawa_widgets.stage import layout
from sawa_widgets.stage.menu import Control
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.screens import Panel
from sawa_widgets.stage.shapes import Area
from sawa_widgets.stage.skin import Act

_PANEL: Final = Area(30, 24, 1220, 668)
_ACROSS: Final = 7
_SIDE: Final = Area(980, 150, 250, 150)


def _cell(number: int) -> Area:
    return card.SIZE._replace(
        left=56 + 130 * (number % _ACROSS), top=160 + 212 * (number // _ACROSS)
    )


def _foot(number: int) -> Area:
    return Area(56 + 306 * number, 616, 290, 52)


class Station(Panel[Host]):
    name: ClassVar[str]

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._said, self._page = f"{self.name}.greeting", 0
        self._won: Sequence[str] = ()

    def title(self) -> str:
        return self.say(f"{self.name}.title")

    def status(self) -> str:
        return f"{super().status()} | {self.say(self._said)}"

    def wares(self) -> Iterator[Control]:
        raise NotImplementedError

    def lay_out(self) -> Iterator[Control]:
        yield from self.wares()
        yield SKIN.button(Area(_SIDE.left, 616, _SIDE.width, 52), self.say("menu.back"), self.back)

    def do(self, deed: Callable[..., lobby.Result], *details: object) -> None:
        try:
            result = deed(self.host.kael, self.host.campaign, *details)
        except RefusedError as error:
            self._said, self._won = f"refused.{error}", ()
            return
        self.host.keep(result.campaign)
        self._said, self._won = f"said.{result.topic}", result.cards
        self.host.deck.play("gained" if result.topic in ("fused", "lucky") else "coins")

    def card(
        self,
        place: int,
        name: str | None,
        note: str,
        act: Act | None,
        lit: bool = False,
        blank: str = "?",
    ) -> Control:
        area, kael, say = _cell(place), self.host.kael, self.say

        def contents(painter: Painter) -> None:
            if name:
                card.paint_card(painter, kael, name, area, say)
            else:
                SKIN.text(painter, blank, area.x, area.y, 34, LOOT if act else SKIN.dim, fit=100)
            if lit:
                painter.shape(Area(area.left, area.bottom + 8, area.width, 26).outline(5), PALE)
            SKIN.text(painter, note, area.x, area.bottom + 21, 17, BLACK if lit else GOLD, fit=112)

        label = card.label_of(kael, kael.seeming(name), say) if name else blank
        return SKIN.framed(area, f"{label} {note}", contents, act)

    def paged(self, count: int, room: int) -> tuple[range, list[Control]]:
        """Which are on view, and a button for the rest."""
        pages = max(1, -(-count // room))
        start = self._page % pages * room
        words = self.say("lobby.more", n=self._page % pages + 1, of=pages)
        more = [SKIN.button(_foot(2), words, self._turn)] * (pages > 1)
        return range(start, min(count, start + room)), more

    def _turn(self) -> None:
        self._page += 1

    def paint(self, painter: Painter) -> None:
        say, host = self.say, self.host
        SKIN.panel(painter, _PANEL, self.title())
        SKIN.text(painter, say("hud.coins", n=host.campaign.coins), _SIDE.x, 72, 24, GOLD, fit=240)
        SKIN.paragraph(painter, self.help(), Area(56, 98, 900, 54), 19, SKIN.dim)
        SKIN.paragraph(painter, say(self._said), _SIDE._replace(top=110), 21, KAEL)
        if not self._won:
            painter.stamp(figures.monster("kael", True).zoomed(1.8), _SIDE.x, 440)
        for number, name in enumerate(self._won):
            area = card.SIZE._replace(
                left=_SIDE.left + 128 * (number % 2), top=276 + 164 * (number // 2)
            )
            card.paint_card(
                painter, host.kael, name, area, say, unmasked=self._said == "said.botched"
            )

    def help(self) -> str:
        return self.say(f"{self.name}.help")


class Altar(Station):
    name = "altar"
    _picked: tuple[int, ...] = ()

    def wares(self) -> Iterator[Control]:
        host, say = self.host, self.say
        stash, rules = host.campaign.stash, host.kael.lobby
        shown, more = self.paged(len(stash), 2 * _ACROSS)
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
        yield SKIN.button(_foot(0), say("altar.fuse", n=percent), self._fuse)
        can = host.campaign.puzzles < rules.most_puzzles
        yield SKIN.button(
            _foot(1), say("altar.puzzle", n=rules.puzzle_percent), host.try_puzzle if can else None
        )
        yield from more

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
        shown, more = self.paged(len(names), 2 * _ACROSS)
        for place, name in enumerate(names[number] for number in shown):
            owned, worn = name in campaign.board, name in campaign.equipped
            act = (
                partial(self.do, lobby.toggle, name)
                if owned and self.host.kael.cards[name].perk
                else None
            )
            yield self.card(
                place, name if owned else None, self.say("board.equipped") * worn, act, worn
            )
        yield from more


class Bag(Station):
    name = "bag"

    def wares(self) -> Iterator[Control]:
        host = self.host
        names = [n for n in host.campaign.stash if host.kael.cards[n].type != "collectible"]
        going = len(host.campaign.packed(host.kael, sum(seat != "empty" for seat in host.seats)))
        shown, more = self.paged(len(names), 2 * _ACROSS)
        for place, number in enumerate(shown):
            act = partial(self.do, lobby.pack_first, names[number])
            yield self.card(
                place, names[number], self.say("bag.going") * (number < going), act, number < going
            )
        yield from more


class Merchant(Station):
    name = "merchant"

    def wares(self) -> Iterator[Control]:
        say, campaign = self.say, self.host.campaign
        for number, offer in enumerate(campaign.stock):
            note, act = say("merchant.buy", n=offer.price), partial(self.do, lobby.buy, number)
            yield replace(
                self.card(number, offer.card, note, act, blank=say("merchant.pack")), final=True
            )
        shown, more = self.paged(len(campaign.stash), _ACROSS)
        for place, name in enumerate((campaign.stash[number] for number in shown), _ACROSS):
            note = say("merchant.sell", n=odds.sale(self.host.kael, name))
            yield replace(
                self.card(place, name, note, partial(self.do, lobby.sell, name)), final=True
            )
        yield SKIN.button(
            _foot(0), say("merchant.refresh", n=campaign.refresh), partial(self.do, lobby.refresh)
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
            layout.column(Area(56, 164, 900, 62), len(games)), games, strict=True
        ):
            yield SKIN.button(area, words, act)


class Seats(Station):
    name = "seats"

    def wares(self) -> Iterator[Control]:
        rows = layout.column(Area(156, 190, 700, 70), len(self.host.seats), 20)
        for seat, (area, device) in enumerate(zip(rows, self.host.seats, strict=True)):
            name, words = self.say("seats.seat", n=seat + 1), self.say(f"device.{device}")
            control = SKIN.setting(area, name, words, partial(self._change, seat, 1))
            yield replace(control, adjust=partial(self._change, seat))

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
