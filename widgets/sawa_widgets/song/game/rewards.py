"""After a win: the shells, the random reward, and the two fans."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from sawa_core.song.championship import FANS
from sawa_core.song.run.choices import Choice
from sawa_core.song.run.state import Offer, Spoils, championship_of
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.fans import fan
from sawa_widgets.song.art.palette import INK, SOFT_INK, TEAL
from sawa_widgets.song.art.prizes import reward_icon, shell
from sawa_widgets.song.art.skin import PAPER, PAPER_SKIN, SKIN
from sawa_widgets.song.game import backdrops
from sawa_widgets.song.game.build import build_button
from sawa_widgets.song.game.run_screen import BODY, ONWARD, RunScreen
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_OWN, *_FANS = layout.row(BODY, 1 + FANS, 16)
_FIRST_ROW: Final = 268


def _rows(panel: Area, count: int) -> list[Area]:
    height = min(92, (panel.height - _FIRST_ROW - 4) / max(1, count) - 10)
    first = Area(panel.left + 12, panel.top + _FIRST_ROW, panel.width - 24, height)
    return layout.column(first, count, 10)


class Rewards(RunScreen):
    @property
    def _spoils(self) -> Spoils:
        assert self.run.spoils, "This screen is shown only while there are spoils."
        return self.run.spoils

    def title(self) -> str:
        return self.say("reward.title")

    def escape(self) -> None:
        self.host.show_pause()

    back = escape

    def _brought_by(self, name: str | None) -> list[tuple[Area, Offer]]:
        offers = [offer for offer in self._spoils.offers if offer.fan == name]
        panel = _FANS[self._spoils.fans.index(name)] if name else _OWN
        return list(zip(_rows(panel, len(offers)), offers, strict=True))

    def lay_out(self) -> Iterator[Control]:
        """What has not been looked at comes first, so that Enter alone walks through it all."""
        spoils, seen = self._spoils, []
        for name in dict.fromkeys((None, spoils.fan)):
            for area, offer in self._brought_by(name):
                if not offer.claimed:
                    sound = "menu_shells" if offer.kind == "shells" else ""
                    act = partial(self.choose, Choice("open", offer.kind), sound)
                    contents = partial(self._paint_offer, area, offer)
                    tile = SKIN.framed(area, self._name(offer), contents, act)
                    if offer.stock is None:
                        yield tile
                    else:
                        seen.append(tile)
        for panel, name in zip(_FANS, () if spoils.fan else spoils.fans, strict=False):
            gifts = ", ".join(self._name(offer) for _, offer in self._brought_by(name))
            act = partial(self.choose, Choice("fan", name), "menu_prize")
            label = f"{self._fan_name(name)}: {gifts}"
            yield PAPER_SKIN.framed(panel, label, partial(self._paint_fan, panel, name), act)
        yield SKIN.button(ONWARD, self.say("menu.continue"), self._leave, main=True)
        yield from (*seen, build_button(self.host), self.menu_button())

    def _leave(self) -> None:
        spoils, leave = self._spoils, partial(self.choose, Choice("leave"))
        unseen = any(not each.claimed and each.stock is None for each in spoils.available)
        if unseen or (spoils.fans and not spoils.fan):
            answers = {"menu.back": None, "ask.leave.yes": leave}
            self.host.ask("ask.leave.title", "ask.leave.text", answers)
        else:
            leave()

    def _name(self, offer: Offer) -> str:
        return self.say(f"reward.{offer.kind}")

    def _fan_name(self, name: str) -> str:
        return self.song.fans[name].name.say(self.say.language)

    def _paint_offer(self, area: Area, offer: Offer, painter: Painter) -> None:
        say, championship, genre = self.say, championship_of(self.song), self._spoils.genre
        about = say(
            "reward.claimed" if offer.claimed else f"brings.{offer.kind}",
            shells=championship.shells_gift,
            number=championship.choices,
            genre=self.song.genres[genre].name.say(say.language) if genre else "",
        )
        with painter.group(alpha=0.45 if offer.claimed else 1):
            painter.stamp(reward_icon(offer.kind).zoomed(0.6), area.left + 40, area.y)
            left, room = area.left + 78, area.width - 86
            painter.text(self._name(offer), left, area.y - 13, 23, INK, align="left", fit=room)
            painter.text(about, left, area.y + 15, LEAST_TEXT, SOFT_INK, align="left", fit=room)

    def _paint_fan(self, panel: Area, name: str, painter: Painter) -> None:
        chosen = self._spoils.fan
        words = self.say("reward.fan" if chosen else "reward.choose_fan", name=self._fan_name(name))
        with painter.group(alpha=0.4 if chosen not in (None, name) else 1):
            painter.text(words, panel.x, panel.top + 34, 26, TEAL, fit=panel.width - 40)
            for area, offer in self._brought_by(name):
                if name != chosen or offer.claimed:
                    self._paint_offer(area, offer, painter)

    def paint(self, painter: Painter) -> None:
        say, spoils = self.say, self._spoils
        self.paint_bar(painter)
        self.paint_loadout(painter)
        trim.panel(painter, _OWN.outline(20), PAPER)
        painter.text(say("reward.yours"), _OWN.x, _OWN.top + 34, 26, TEAL, fit=_OWN.width - 40)
        earned = say("reward.earned")
        painter.text(earned, _OWN.x, _OWN.bottom - 28, LEAST_TEXT, SOFT_INK, fit=_OWN.width - 40)
        painter.stamp(shell().zoomed(1.2), _OWN.x - 52, _OWN.bottom - 70)
        painter.text(
            f"+{self.run.bouts[-1].shells}", _OWN.x - 14, _OWN.bottom - 70, 44, INK, align="left"
        )
        for area, offer in self._brought_by(None):
            if offer.claimed:
                self._paint_offer(area, offer, painter)
        for panel, name in zip(_FANS, spoils.fans if spoils.fan else (), strict=False):
            trim.panel(painter, panel.outline(20), PAPER if name == spoils.fan else "#fffdf890")
            self._paint_fan(panel, name, painter)
        if not spoils.fans:
            stalls = _FANS[0]._replace(width=_FANS[-1].right - _FANS[0].left)
            trim.panel(painter, stalls.outline(20), "#fffdf8b0")
            painter.stamp(trim.mark(False).zoomed(2), stalls.x, stalls.y - 80)
            words = Area(stalls.left + 130, stalls.y - 20, stalls.width - 260, 130)
            SKIN.paragraph(painter, say("reward.no_fans"), words, 25)

    def animate(self, painter: Painter, seconds: float) -> None:
        hero = self.hero("happy")
        painter.stamp(hero, _OWN.x, _OWN.top + 156 + backdrops.bob(seconds))
        for panel, name in zip(_FANS, self._spoils.fans, strict=False):
            chosen = self._spoils.fan
            cheering = name == chosen or (not chosen and panel == self.focus)
            y = panel.top + 158 + backdrops.bob(seconds, 10 if cheering else 3, panel.left)
            alpha = 1 if chosen in (None, name) else 0.4
            painter.stamp(fan(self.song.fans[name].look, cheering), panel.x, y, alpha)
