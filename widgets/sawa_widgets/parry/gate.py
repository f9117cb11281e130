"""The choice of a boss, and the guide to the signs."""

from collections.abc import Iterator
from functools import partial
from typing import Final, get_args

from sawa_core.parry.content import Boss, Kind
from sawa_widgets.parry.art import particles, signs
from sawa_widgets.parry.art.arena import arena
from sawa_widgets.parry.art.bosses import body
from sawa_widgets.parry.art.knight import knight
from sawa_widgets.parry.art.palette import ASH, BLACK, GOLD, MOODS, SIGNS, SKIN
from sawa_widgets.parry.host import Host, time_words
from sawa_widgets.parry.swing import Swing, draw_weapon
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import MOTION, PAGE, Panel
from sawa_widgets.shell.title import TitleScreen
from sawa_widgets.stage.easing import faded
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Area, circle, line

_SHELF: Final = Area(140, 170, 1000, 410)
_ON_A_SHELF: Final = 3
_EARLIER: Final = Area(66, 340, 50, 70)
_LATER: Final = Area(1164, 340, 50, 70)
_CLOAK: Final = Area(200, 622, 260, 50)
_BUTTONS: Final = Area(476, 622, 664, 50)
_GUIDE: Final = Area(120, 36, 1040, 648)
_PORTRAIT_ZOOM: Final = 0.5


class Gate(TitleScreen[Host]):
    def __init__(self, host: Host, boss: str | None) -> None:
        super().__init__(host)
        self._parry = host.design.content
        names, progress = list(self._parry.bosses), host.progress
        if boss is None or boss in progress.beaten:
            waiting = (n for n in names if progress.is_open(self._parry, n))
            boss = next((n for n in waiting if n not in progress.beaten), boss or names[0])
        self._page, place = divmod(names.index(boss), _ON_A_SHELF)
        self.focus = self._shelf()[place][0]

    def backdrop(self) -> Sprite:
        return arena("warden")

    def _shelf(self) -> list[tuple[Area, str]]:
        names = list(self._parry.bosses)[self._page * _ON_A_SHELF :][:_ON_A_SHELF]
        return list(zip(layout.centred(_SHELF, len(names), 320, 20), names, strict=True))

    def _turn(self, way: int) -> None:
        self._page += way

    def lay_out(self) -> Iterator[Control]:
        say, host, parry = self.say, self.host, self._parry
        yield from (self._card(area, name) for area, name in self._shelf())
        if self._page:
            yield SKIN.button(_EARLIER, "<", partial(self._turn, -1), 30)
        if (self._page + 1) * _ON_A_SHELF < len(parry.bosses):
            yield SKIN.button(_LATER, ">", partial(self._turn, 1), 30)
        worn, wardrobe = host.progress.worn(parry), host.progress.wardrobe(parry)
        following = wardrobe[(wardrobe.index(worn) + 1) % len(wardrobe)]
        name = parry.cosmetics[worn].name.say(say.language)
        cloak = f"{name} · {wardrobe.index(worn) + 1}/{len(wardrobe)}"
        yield SKIN.button(_CLOAK, cloak, partial(host.wear, following), 18)
        acts = {"gate.guide": lambda: host.push(Guide(host)), **self.entries}
        yield from self.row_of(acts, _BUTTONS)

    def _card(self, area: Area, name: str) -> Control:
        boss, is_open = self._parry.bosses[name], self.host.progress.is_open(self._parry, name)
        lines = self._lines(name, boss) if is_open else self._locked_lines(boss)

        def contents(painter: Painter) -> None:
            _paint_portrait(painter, boss, area.x, area.top + 152, is_open)
            styles = ((312, 23, None if is_open else ASH), (344, 15, ASH), (380, 17, GOLD))
            for words, (y, size, ink) in zip(lines, styles, strict=False):
                SKIN.text(painter, words, area.x, area.top + y, size, ink, fit=area.width - 16)

        act = partial(self.host.challenge, name) if is_open else None
        return SKIN.framed(area, ". ".join(lines), contents, act)

    def _lines(self, name: str, boss: Boss) -> list[str]:
        say, progress = self.say, self.host.progress
        best, attempts = progress.best_ms.get(name), progress.attempts.get(name, 0)
        record = [
            say("gate.unbeaten") if best is None else say("gate.best", time=time_words(best, say))
        ]
        if attempts and self.host.preferences.is_on("counter"):
            record.append(say("gate.attempts", number=attempts))
        return [boss.name.say(say.language), boss.epithet.say(say.language), " · ".join(record)]

    def _locked_lines(self, boss: Boss) -> list[str]:
        earlier = self._parry.bosses[str(boss.after)].name.say(self.say.language)
        return [self.say("gate.locked"), self.say("gate.unlock", boss=earlier)]

    def paint(self, painter: Painter) -> None:
        painter.shape(PAGE.outline(0), faded(BLACK, 0.5))
        SKIN.text(painter, self.title().upper(), PAGE.x, 72, 72, fit=1100)
        SKIN.text(painter, self.say("game.motto"), PAGE.x, 132, 20, GOLD, fit=1100)
        worn = self._parry.cosmetics[self.host.progress.worn(self._parry)]
        painter.stamp(
            knight(worn.cloak, worn.trim, "ready").zoomed(0.4), _CLOAK.left - 42, _CLOAK.y
        )

    def animate(self, painter: Painter, seconds: float) -> None:
        if seconds:
            particles.falling_ash(painter, MOTION, seconds, faded(ASH, 0.5))


def _paint_portrait(painter: Painter, boss: Boss, x: float, y: float, is_open: bool) -> None:
    painter.shape(circle(x, y - 12, 122), faded(MOODS[boss.look].sun, 0.9 if is_open else 0.14))
    painter.stamp(body(boss.look, False).zoomed(_PORTRAIT_ZOOM), x, y, 1 if is_open else 0.5)
    if is_open:
        with painter.group(x, y, scale=_PORTRAIT_ZOOM):
            draw_weapon(painter, boss.look, Swing(), ASH)


class Guide(Panel[Host]):
    def title(self) -> str:
        return self.say("gate.guide")

    def lay_out(self) -> Iterator[Control]:
        yield SKIN.button(Area(PAGE.x - 120, 608, 240, 48), self.say("menu.ok"), self.back)

    def paint(self, painter: Painter) -> None:
        say, strip = self.say, Area(_GUIDE.left + 30, 126, _GUIDE.width - 60, 44)
        SKIN.panel(painter, _GUIDE, self.title())
        SKIN.paragraph(painter, say("guide.timing"), strip, 20)
        for cell, kind in zip(layout.row(strip, 3), get_args(Kind), strict=True):
            signs.draw_sign(painter, kind, cell.x, 278, 24, 0.9, 2.5)
            signs.draw_sign(painter, kind, cell.x, 278, 46, 1)
            SKIN.text(painter, say(f"guide.{kind}"), cell.x, 372, 23, SIGNS[kind], fit=cell.width)
            SKIN.paragraph(painter, say(f"guide.{kind}_answer"), cell._replace(top=390), 17)
        painter.shape(line((strip.left, 452), (strip.right, 452)), None, SKIN.edge, 1.5)
        SKIN.paragraph(painter, say("guide.perfect"), strip._replace(top=462, height=56), 19, GOLD)
        SKIN.paragraph(painter, say("guide.keys"), strip._replace(top=520, height=30), 17)
        SKIN.paragraph(painter, say("guide.mouse"), strip._replace(top=550, height=30), 17, ASH)
