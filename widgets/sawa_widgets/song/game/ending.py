"""Victory and defeat, with a summary of the run."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT
from sawa_widgets.song.art.outfits import dressed_otter
from sawa_widgets.song.art.palette import BERRY, INK, SOFT_INK, TEAL
from sawa_widgets.song.art.skin import SKIN
from sawa_widgets.song.art.story import paint_homecoming, paint_podium
from sawa_widgets.song.flourishes import draw_confetti
from sawa_widgets.song.game import backdrops
from sawa_widgets.song.game.bracket import paint_rival
from sawa_widgets.song.game.run_screen import RunScreen, paint_artifacts, paint_held
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Area

_PANEL: Final = Area(470, 24, 786, 666)
_INSIDE: Final = Area(494, 0, 738, 0)


class Ending(RunScreen):
    @property
    def _won(self) -> bool:
        return self.run.phase == "victory"

    def title(self) -> str:
        return self.say(f"ending.{self.run.phase}")

    def backdrop(self) -> Sprite:
        return backdrops.story(paint_podium if self._won else paint_homecoming)

    def connect(self) -> None:
        self.host.browser.play("menu_fanfare" if self._won else "menu_no")

    def back(self) -> None:
        """The summary stays saved, so the main menu leads back to it."""
        self.host.show_title()

    def _close(self) -> None:
        self.host.session.file.erase()
        self.host.show_title()

    def lay_out(self) -> Iterator[Control]:
        say = self.say
        again, same, leave = layout.row(_INSIDE._replace(top=600, height=LEAST_TARGET), 3)
        yield (SKIN.button(again, say("ending.again"), partial(self._begin, None), main=True))
        yield (SKIN.button(same, say("ending.same_seed"), partial(self._begin, self.run.seed)))
        yield SKIN.button(leave, say("menu.title"), self._close)

    def _begin(self, seed: int | None) -> None:
        self.host.session.begin(seed, self.run.start)
        self.host.show_run()

    def _figures(self) -> dict[str, str]:
        bouts, say = self.run.bouts, self.say

        def total(name: str) -> int:
            return sum(getattr(bout, name) for bout in bouts)

        on_beat = round(100 * total("on_beat") / max(1, total("presses")))
        figures = {
            "wins": f"{total('won')}/{len(self.run.bracket)}",
            "marks": total("marks"),
            "esteem": total("esteem"),
            "on_beat": say("options.percent", number=on_beat),
            "streak": max(bout.best_streak for bout in bouts),
            "shells": total("shells"),
        }
        return {say(f"ending.{name}"): str(figure) for name, figure in figures.items()}

    def status(self) -> str:
        figures = ", ".join(f"{name} {figure}" for name, figure in self._figures().items())
        return f"{figures} | {super().status()}"

    def paint(self, painter: Painter) -> None:
        say, run = self.say, self.run
        replace(SKIN, accent=TEAL if self._won else BERRY).panel(painter, _PANEL, self.title())
        start = (
            self.song.classes[run.player_class].name.say(say.language)
            if run.player_class
            else say("start.draft")
        )
        painter.text(
            f"{start} · {say('seed.shown', seed=run.seed)}", _PANEL.x, 114, 22, SOFT_INK, fit=700
        )
        for number, cell in enumerate(layout.centred(_INSIDE, len(run.bracket), 74, 4)):
            paint_rival(painter, self, number, (cell.x, 184), cell.width / 2 - 2)
        cells = [
            *layout.row(_INSIDE._replace(top=250, height=84), 3, 10),
            *layout.row(_INSIDE._replace(top=346, height=84), 3, 10),
        ]
        for cell, (name, figure) in zip(cells, self._figures().items(), strict=True):
            painter.shape(cell.outline(18), "#f6f2fd")
            painter.text(figure, cell.x, cell.y - 12, 36, INK, fit=cell.width - 20)
            painter.text(name, cell.x, cell.y + 23, LEAST_TEXT, SOFT_INK, fit=cell.width - 8)
        strip = layout.centred(_INSIDE._replace(top=446, height=72), len(run.instruments), 240, 8)
        for area, (_, card) in zip(strip, self.held_cards(), strict=True):
            paint_held(painter, area, card, card.badge[1] if card.badge else card.family)
        paint_artifacts(painter, self, _INSIDE._replace(top=522, height=66))

    def animate(self, painter: Painter, seconds: float) -> None:
        if self._won:
            hero = dressed_otter(self.outfit, "happy").zoomed(1.35)
            painter.stamp(hero, 240, 368 + backdrops.bob(seconds, 12))
            draw_confetti(painter, Area(20, 0, 430, 690), seconds, 26, once=False)
        else:
            hero = dressed_otter(self.outfit, "sad" if seconds % 8 < 5 else "idle").zoomed(1.35)
            painter.stamp(hero, 240, 418)
