"""The championship so far, and who comes next."""

from collections.abc import Iterator
from typing import Final

from sawa_core.song.measures import BEAT, ms_from_ticks
from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import LEAST_TARGET, LEAST_TEXT
from sawa_widgets.song import portraits, tricks
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import BERRY, DEEP_GOLD, GOLD, INK, MINT, SOFT_INK, TEAL, WHITE
from sawa_widgets.song.art.prizes import trophy
from sawa_widgets.song.art.skin import PAPER, SKIN
from sawa_widgets.song.game import backdrops
from sawa_widgets.song.game.build import build_button
from sawa_widgets.song.game.performance import Bout, SoundCheck
from sawa_widgets.song.game.run_screen import BODY, ONWARD, RunScreen
from sawa_widgets.stage.lettering import shortened
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, circle, line

_LEAGUES: Final = BODY._replace(width=780)
_NEXT: Final = Area(822, BODY.top, 434, BODY.height)


def paint_rival(
    painter: Painter, screen: RunScreen, number: int, at: tuple[float, float], size: float
) -> None:
    """One fixture as a medallion, with the marks that it gave."""
    run, (x, y) = screen.run, at
    fixture, bout = run.bracket[number], run.bouts[number] if number < len(run.bouts) else None
    fill = "#f1edfb" if bout is None else "#d3f5ea" if bout.won else "#ffd9e4"
    painter.shape(circle(x, y, size), fill, DEEP_GOLD if fixture.boss else WHITE, 4)
    met = screen.song.rivals[fixture.rival]
    portrait = portraits.of_rival(
        screen.song, met, "idle" if bout is None else "sad" if bout.won else "happy"
    )
    painter.stamp(
        portrait.zoomed(round(size / 105, 2)),
        x,
        y,
        1 if number <= len(run.bouts) - run.over else 0.6,
    )
    most = len(screen.song.rules.marks_percent) if bout and bout.won else 0
    for mark in range(most):
        star = trim.mark(bout is not None and mark < bout.marks).zoomed(round(size / 90, 2))
        painter.stamp(star, x + (mark - (most - 1) / 2) * size * 0.56, y + size * 0.85)


class Bracket(RunScreen):
    def title(self) -> str:
        encore = self.say("encore.numbered", number=self.run.encore)
        return self.say("run.championship") + f" · {encore}" * bool(self.run.encore)

    def escape(self) -> None:
        self.host.show_pause()

    back = escape

    def _name(self, name: str) -> str:
        return self.cards.card(self.song.rivals[name], name).title

    def status(self) -> str:
        versus = self.say("title.versus", rival=self._name(self.run.fixture.rival))
        return f"{versus} | {super().status()}"

    def lay_out(self) -> Iterator[Control]:
        say, host = self.say, self.host
        yield SKIN.button(ONWARD, say("run.fight"), self._fight, main=True)
        check = Area(_NEXT.left + 70, _NEXT.bottom - 82, _NEXT.width - 140, LEAST_TARGET)
        yield SKIN.button(check, say("coach.title"), lambda: host.push(SoundCheck(host)))
        yield build_button(host)
        yield self.menu_button()

    def _fight(self) -> None:
        host = self.host
        untaught = not self.run.bouts and not host.preferences.settings.taught
        host.push(SoundCheck(host, then=Bout) if untaught else Bout(host))

    def _rows(self) -> Iterator[tuple[Area, str, dict[int, tuple[float, float]]]]:
        """Each league's panel, and where its fixtures go on it."""
        leagues = list(dict.fromkeys(fixture.league for fixture in self.run.bracket))
        height = min(220, (_LEAGUES.height + 14) / len(leagues) - 14)
        for area, league in zip(
            layout.column(_LEAGUES._replace(height=height), len(leagues), 14), leagues, strict=True
        ):
            numbers = [n for n, each in enumerate(self.run.bracket) if each.league == league]
            cells = layout.row(area._replace(left=area.left + 210, width=550), len(numbers), 0)
            yield (
                area,
                league,
                {n: (cell.x, cell.y - 12) for n, cell in zip(numbers, cells, strict=True)},
            )

    def paint(self, painter: Painter) -> None:
        self.paint_bar(painter)
        self.paint_loadout(painter)
        for area, league, places in self._rows():
            here, size = league == self.run.fixture.league, min(52, area.height * 0.31)
            trim.panel(painter, area.outline(24), PAPER if here else "#fffdf8c0")
            name = self.song.leagues[league].name.say(self.say.language)
            words = Area(area.left + 16, area.y - 34, 150, 68)
            SKIN.paragraph(painter, name, words, 26, TEAL if here else SOFT_INK)
            painter.shape(line(*places.values()), None, MINT, 8)
            for number, (x, y) in places.items():
                if number == len(self.run.bouts):
                    painter.shape(circle(x, y, size + 7), GOLD)
                paint_rival(painter, self, number, (x, y), size)
                label = self._name(self.run.bracket[number].rival)
                painter.text(label, x, y + size + 22, LEAST_TEXT, INK, fit=540 / len(places))
                if number == len(self.run.bracket) - 1:
                    painter.stamp(trophy().zoomed(0.3), x + size + 22, y + size - 26)
        self._paint_next(painter)

    def _paint_next(self, painter: Painter) -> None:
        say, fixture = self.say, self.run.fixture
        next_up = self.song.rivals[fixture.rival]
        trim.panel(painter, _NEXT.outline(24), PAPER)
        progress = say("run.progress", number=len(self.run.bouts) + 1, fights=len(self.run.bracket))
        kind = f"{progress} · {say('card.boss')}" if fixture.boss else progress
        painter.text(kind, _NEXT.x, _NEXT.top + 26, LEAST_TEXT, SOFT_INK, fit=390)
        painter.text(self._name(fixture.rival), _NEXT.x, _NEXT.top + 62, 38, BERRY, fit=390)
        seconds = round(ms_from_ticks(next_up.song_beats * BEAT, next_up.bpm) / 1000)
        # The final pays no shells, since nothing is left to buy.
        key = "run.song" if len(self.run.bouts) + 1 < len(self.run.bracket) else "run.final_song"
        facts = say(key, bpm=f"{next_up.bpm:g}", seconds=seconds, shells=next_up.purse)
        painter.text(facts, _NEXT.x, _NEXT.top + 284, LEAST_TEXT, SOFT_INK, fit=390)
        trick, hint = tricks.trick_name(next_up, say), tricks.advice(self.song, next_up, say)
        painter.text(
            shortened(trick, 21, 390), _NEXT.x, _NEXT.top + 316, 24, tricks.VIOLET, fit=390
        )
        SKIN.paragraph(painter, hint, Area(_NEXT.left + 24, _NEXT.top + 332, 386, 84), 22)

    def animate(self, painter: Painter, seconds: float) -> None:
        met = self.song.rivals[self.run.fixture.rival]
        portrait = portraits.of_rival(self.song, met, "sing" if seconds % 5 > 4 else "idle")
        painter.stamp(portrait.zoomed(0.88), _NEXT.x, _NEXT.top + 178 + backdrops.bob(seconds))
        for _, _, places in self._rows():
            if place := places.get(len(self.run.bouts)):
                hero = self.hero(backdrops.idle_pose(seconds)).zoomed(0.42)
                painter.stamp(hero, place[0] - 84, place[1] + backdrops.bob(seconds, phase=1.5))
