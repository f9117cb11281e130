"""What the lobby's stations share: shelves of cards, and Kael beside them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar, Final

from sawa_core.kael import lobby
from sawa_core.kit.refusal import RefusedError
from sawa_widgets.kael import card
from sawa_widgets.kael.art.monsters import monster
from sawa_widgets.kael.art.palette import BLACK, FIGURES, GOLD, KAEL, LOOT, PALE, SKIN
from sawa_widgets.kael.host import Host
from sawa_widgets.lowpoly import World
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.pager import Pager
from sawa_widgets.shell.screens import Panel
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT, Act
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_PANEL: Final = Area(30, 24, 1220, 668)
ACROSS: Final = 5
_SIDE: Final = Area(976, 96, 256, 134)


def _cell(number: int) -> Area:
    return card.SIZE._replace(left=56 + 182 * (number % ACROSS), top=156 + 222 * (number // ACROSS))


def foot(number: int) -> Area:
    return Area(56 + 306 * number, 606, 288, LEAST_TARGET)


class Station(Panel[Host]):
    name: ClassVar[str]

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._said, self._pager = f"{self.name}.greeting", Pager()
        self._won: Sequence[str] = ()

    def title(self) -> str:
        return self.say(f"{self.name}.title")

    def status(self) -> str:
        return f"{super().status()} | {self.say(self._said)}"

    def wares(self) -> Iterator[Control]:
        raise NotImplementedError

    def lay_out(self) -> Iterator[Control]:
        yield from self.wares()
        yield SKIN.button(foot(3)._replace(width=_SIDE.width), self.say("menu.back"), self.back)

    def do(self, deed: Callable[..., lobby.Result], *details: object) -> None:
        try:
            result = deed(self.host.kael, self.host.campaign, *details)
        except RefusedError as error:
            self._said, self._won = f"refused.{error}", ()
            return
        self.host.keep(result.campaign)
        self._said, self._won = f"said.{result.topic}", result.cards
        self.host.browser.play("gained" if result.topic in ("fused", "lucky") else "coins")

    def card(
        self,
        place: int,
        name: str | None,
        note: str,
        act: Act | None,
        lit: bool = False,
        blank: str = "?",
        stand_in: Callable[[Painter, Area], None] | None = None,
    ) -> Control:
        """With no `name`, it shows the `blank` under the picture of its `stand_in`."""
        area, kael, say = _cell(place), self.host.kael, self.say

        def contents(painter: Painter) -> None:
            if name:
                card.paint_card(painter, kael, name, area, say)
            elif stand_in:
                stand_in(painter, area._replace(height=area.height - 44))
                ink = LOOT if act else SKIN.dim
                SKIN.text(painter, blank, area.x, area.bottom - 28, 26, ink, fit=150)
            if lit:
                painter.shape(Area(area.left, area.bottom + 7, area.width, 29).outline(5), PALE)
            SKIN.text(painter, note, area.x, area.bottom + 22, 22, BLACK if lit else GOLD, fit=166)

        label = card.label_of(kael, kael.seeming(name), say) if name else blank
        return SKIN.framed(area, f"{label} {note}", contents, act)

    def paged(self, count: int, room: int) -> tuple[Sequence[int], list[Control]]:
        """Which are on view, and a button for the rest."""
        shown = (pager := self._pager).shown(range(count), room)
        words = self.say("lobby.more", n=pager.number, of=pager.count)
        more = replace(SKIN.button(foot(2), words, pager.turn), repeats=True)
        return shown, [more] * (pager.count > 1)

    def paint(self, painter: Painter) -> None:
        say, host = self.say, self.host
        SKIN.panel(painter, _PANEL, self.title())
        SKIN.text(painter, say("hud.coins", n=host.campaign.coins), _SIDE.x, 72, 24, GOLD, fit=240)
        SKIN.paragraph(painter, self.help(), Area(56, 94, 900, 56), LEAST_TEXT, SKIN.dim)
        SKIN.paragraph(painter, say(self._said), _SIDE, LEAST_TEXT, KAEL)
        if self.is_bare():
            SKIN.text(painter, say("lobby.no_cards"), 506, 460, 22, SKIN.dim, fit=860)
        if not self._won:
            with World(painter, _SIDE.x, 560, FIGURES._replace(scale=100)) as world:
                self.stand_by(world)
        # Past two, they overlap, and leave their names in sight.
        pitch = (card.SIZE.height + 4) / max(1, len(self._won) - 1)
        for number, name in enumerate(self._won):
            left, top = _SIDE.x - card.SIZE.width / 2, _SIDE.bottom + 2 + pitch * number
            area = card.SIZE._replace(left=left, top=top)
            card.paint_card(
                painter, host.kael, name, area, say, unmasked=self._said == "said.botched"
            )

    def stand_by(self, world: World) -> None:
        world.put(monster("kael"), 0, 0, facing=(-0.4, 1))

    def is_bare(self) -> bool:
        return False

    def help(self) -> str:
        return self.say(f"{self.name}.help")
