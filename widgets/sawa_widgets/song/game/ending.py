"""Victory and defeat, with a summary of the run."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT
from sawa_widgets.song.art.palette import BERRY, INK, MINT, SOFT_INK, TEAL, WHITE
from sawa_widgets.song.art.skin import SKIN
from sawa_widgets.song.art.story import paint_homecoming, paint_podium
from sawa_widgets.song.cards import Item
from sawa_widgets.song.flourishes import draw_confetti
from sawa_widgets.song.game import backdrops
from sawa_widgets.song.game.bracket import paint_rival
from sawa_widgets.song.game.encores import Encores, encore_name
from sawa_widgets.song.game.run_screen import RunScreen, paint_artifacts, paint_held
from sawa_widgets.stage.lettering import shortened
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Area

_PANEL: Final = Area(470, 24, 786, 666)
_INSIDE: Final = Area(494, 0, 738, 0)
_SCORERS: Final = Area(872, 232, 360, 224)
_NEWS: Final = Area(24, 604, 422, 80)
_MOST_SCORERS: Final = 6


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
        acts = {"encore.go": self._go_on} if self._next else {}
        acts["ending.again"] = partial(self._begin, None, self.run.encore)
        acts["ending.same_seed"] = partial(self._begin, self.run.seed, self.run.encore)
        *areas, leave = layout.row(_INSIDE._replace(top=604, height=LEAST_TARGET), len(acts) + 1, 8)
        for area, (key, act) in zip(areas, acts.items(), strict=True):
            yield SKIN.button(area, say(key), act, main=area is areas[0])
        yield SKIN.button(leave, say("menu.title"), self._close)

    @property
    def _next(self) -> int:
        """The encore that this win leads to, or 0."""
        return (
            self.run.encore + 1 if self._won and self.run.encore < self.host.session.unlocked else 0
        )

    def _go_on(self) -> None:
        """The list of encores says what the new one does."""
        self._begin(None, self._next)
        self.host.push(Encores(self.host))

    def _begin(self, seed: int | None, encore: int) -> None:
        self.host.session.begin(seed, self.run.start, encore)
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

    def _scorers(self) -> dict[str, int]:
        """The most first. Those that do not fit are added up."""
        song, points = self.song, Counter[str]()
        items: dict[str, Item] = {**song.genres, **song.instruments, **song.artifacts}
        for source, amount in (each for bout in self.run.bouts for each in bout.scorers):
            points[self.cards.card(items[source], source).title if source in items else source] += (
                amount
            )
        top = dict(points.most_common(_MOST_SCORERS - (len(points) > _MOST_SCORERS)))
        rest = points.total() - sum(top.values())
        return top | {self.say("ending.others"): rest} if rest else top

    def status(self) -> str:
        shown = (*self._figures().items(), *self._scorers().items())
        figures = ", ".join(f"{name} {figure}" for name, figure in shown)
        return f"{figures} | {super().status()}"

    def paint(self, painter: Painter) -> None:
        say, run = self.say, self.run
        replace(SKIN, accent=TEAL if self._won else BERRY).panel(painter, _PANEL, self.title())
        start = (
            self.song.classes[run.player_class].name.say(say.language)
            if run.player_class
            else say("start.draft")
        )
        encore = [say("encore.numbered", number=run.encore)] * bool(run.encore)
        facts = " · ".join([start, *encore, say("seed.shown", seed=run.seed)])
        painter.text(facts, _PANEL.x, 110, 22, SOFT_INK, fit=700)
        for number, cell in enumerate(layout.centred(_INSIDE, len(run.bracket), 74, 4)):
            paint_rival(painter, self, number, (cell.x, 172), cell.width / 2 - 2)
        self._paint_figures(painter)
        strip = layout.centred(_INSIDE._replace(top=464, height=72), len(run.instruments), 240, 8)
        for area, (_, card) in zip(strip, self.held_cards(), strict=True):
            paint_held(painter, area, card, card.badge[1] if card.badge else card.family)
        paint_artifacts(painter, self, _INSIDE._replace(top=536, height=62))
        if self._next:
            news = say(
                "encore.unlocked",
                encore=encore_name(self.host.session.today.content, self._next, say),
            )
            painter.shape(_NEWS.outline(20), WHITE, TEAL, 3)
            SKIN.paragraph(painter, news, _NEWS._replace(left=40, width=390), 24, TEAL)

    def _paint_figures(self, painter: Painter) -> None:
        """A run that was saved without its scorers has only the figures."""
        scorers = self._scorers()
        left = _SCORERS._replace(left=_INSIDE.left, width=368 if scorers else _INSIDE.width)
        painter.shape(left.outline(18), "#f6f2fd")
        lines = layout.column(left._replace(top=left.top + 7, height=35), 6, 0)
        for line, (name, figure) in zip(lines, self._figures().items(), strict=True):
            _paint_line(painter, line, name, figure)
        if scorers:
            painter.shape(_SCORERS.outline(18), "#f6f2fd")
            heading, *lines = layout.column(
                _SCORERS._replace(top=_SCORERS.top + 7, height=30), 7, 0
            )
            painter.text(self.say("ending.scorers"), heading.x, heading.y, 22, TEAL, fit=330)
            for line, (name, points) in zip(lines, scorers.items(), strict=False):
                width = max(12, (line.width - 16) * points / max(scorers.values()))
                painter.shape(Area(line.left + 8, line.top + 2, width, 26).outline(6), MINT)
                _paint_line(painter, line, name, str(points))

    def animate(self, painter: Painter, seconds: float) -> None:
        if self._won:
            hero = self.hero("happy").zoomed(1.35)
            painter.stamp(hero, 240, 368 + backdrops.bob(seconds, 12))
            draw_confetti(painter, Area(20, 0, 430, 690), seconds, 26, once=False)
        else:
            hero = self.hero("sad" if seconds % 8 < 5 else "idle").zoomed(1.35)
            painter.stamp(hero, 240, 418)


def _paint_line(painter: Painter, line: Area, name: str, figure: str) -> None:
    name = shortened(name, LEAST_TEXT, line.width - 100)
    painter.text(name, line.left + 16, line.y, LEAST_TEXT, INK, align="left")
    painter.text(figure, line.right - 16, line.y, 24, INK, align="right", fit=76)
