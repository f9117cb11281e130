"""The screen on which a run is played. What it shows follows the film, and so the run's mode."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.stages import GRID
from sawa_core.kit.game import Cue
from sawa_widgets.dungeon import counters, duel_view, hud, map_view, sounds, wording
from sawa_widgets.dungeon.art import scenery
from sawa_widgets.dungeon.art.palette import FLAME, SKIN
from sawa_widgets.dungeon.descent import Descent
from sawa_widgets.dungeon.doorway import Doorway
from sawa_widgets.dungeon.film import Film, Shot
from sawa_widgets.dungeon.host import Host
from sawa_widgets.dungeon.pack import Pack
from sawa_widgets.dungeon.title import Guide
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import PAGE, Screen
from sawa_widgets.stage.painter import Frame, Painter, Sprite

_LINE_Y: Final = 699


class Table(Screen[Host]):
    def __init__(self, host: Host, descent: Descent, saves: bool) -> None:
        super().__init__(host)
        self.descent, self.film, self._saves = descent, Film(descent.crawl), saves
        self._news: Shot | None = None
        self._kept = len(descent.inputs)
        self._refocus = True

    @property
    def shown(self) -> Crawl:
        return self.film.shot.crawl

    @property
    def _on_map(self) -> bool:
        return self.shown.mode == "map" and not self._ended

    @property
    def _ended(self) -> bool:
        return self.shown.over and not self.film.rolling

    @property
    def theme(self) -> str:
        return "duel_theme" if self.shown.duel and not self.shown.over else "menu_theme"

    @property
    def warning(self) -> str:
        return self.say("hud.overtaken") if self.host.progress.run.overtaken else super().warning

    def title(self) -> str:
        crawl, say = self.shown, self.say
        if self._on_map:
            return f"{hud.place_title(crawl, say)} | {self._line()}"
        if not crawl.duel or self._ended:
            return counters.title(crawl, say)
        duel, name = crawl.duel, crawl.content.enemies[crawl.duel.name].name.say(say.language)
        figures = {"theirs": duel.enemy.life, "mine": duel.hero.life, "energy": duel.hero.energy}
        ready = say("duel.busy") if self.film.gripping else duel_view.prompt(duel, say)
        return f"{say('duel.status', name=name, **figures)} {ready}".strip()

    def _line(self) -> str:
        told = self._news and wording.news(self._news.crawl, self._news.event, self.say)
        return told or wording.goal(self.shown, self.say)

    def take(self, action: str) -> bool:
        """Whether nothing came of it but a step."""
        self._refocus = self._refocus or self.descent.crawl.mode not in ("shrine", "pedlar")
        events = self.film.take(self.descent, action)
        if any(each != Cue(each.time, "spotted") for each in events):
            self._keep()
        return not events

    def _keep(self) -> None:
        if self._saves and self._kept != len(self.descent.inputs):
            self._kept = len(self.descent.inputs)
            self.host.progress.keep(self.descent)

    def _catch_up(self) -> None:
        self._hear(self.film.skip(), aloud=False)

    def _hear(self, shots: Sequence[Shot], aloud: bool) -> None:
        for shot in shots:
            if wording.news(shot.crawl, shot.event, self.say):
                self._news = shot
            elif self._news and shot.crawl.time > self._news.crawl.time + 5:
                self._news = None
            if aloud:
                sounds.cue(self.host.browser, shot.event, shot.crawl)

    def pause(self, time: float) -> None:
        self._keep()

    def escape(self) -> None:
        host = self.host
        self._catch_up()
        self._keep()
        guide = partial(host.push, Guide(host))
        host.pause_with({"title.guide": guide, "pause.title_screen": host.show_title})

    @property
    def _has_way_back(self) -> bool:
        return self.descent.is_ending_turn or self.descent.crawl.mode in ("shrine", "pedlar")

    def back(self) -> None:
        if self.descent.is_ending_turn:
            self.descent.take_back()
            self.film, self._refocus = Film(self.descent.crawl), True
            self._keep()
        elif "leave" in self.descent.crawl.actions:
            self.take("leave")

    def _open_pack(self) -> None:
        def take(action: str) -> None:
            self.take(action)
            self._hear(self.film.skip(), aloud=True)

        self.host.push(Pack(self.host, lambda: self.descent.crawl, take))

    def _is_ready(self, hurried: bool) -> bool:
        """While the film grips, a press does no more than hurry it."""
        gripping = self.film.gripping
        if hurried or not gripping:
            self._catch_up()
            self.refresh()
        return not gripping

    def action_for(self, code: str) -> str | None:
        """Waiting is often pressed over and over, and must not run on into a duel."""
        return "wait" if code == "Space" else super().action_for(code)

    def press(self, action: str, time: float | None) -> None:
        if action == "pause" and not self._has_way_back:
            self.escape()
        elif not self._is_ready(hurried=action in ("confirm", "end")):
            return
        elif action == "pack" and not self._ended:
            self._open_pack()
        elif self._on_map:
            self.focus = None
            if action in (*GRID.steps, "wait", "confirm"):
                self._walk([action if action in GRID.steps else "wait"])
        elif action == "end" and "end" in self.shown.actions:
            self.take("end")
        elif action == "pause":
            self.back()
        elif action in GRID.steps and not self.focused:
            self.focus = self.controls[0].area
        elif action.startswith("card_"):
            self._pick(int(action.removeprefix("card_")))
        else:
            super().press(action, time)

    def _pick(self, number: int) -> None:
        duel = self.shown.duel
        if number < len(duel.hero.hand if duel else self.shown.offered) and not self._ended:
            self.focus = self.controls[number].area
            super().press("confirm", None)

    def click(self, x: float, y: float, time: float | None) -> None:
        if not self._is_ready(hurried=True):
            return
        level, tile = self.shown.level, map_view.tile_at(x, y)
        if not self._on_map or tile is None:
            super().click(x, y, time)
        elif tile == level.tile:
            self._walk(["wait"])
        else:
            self._walk(level.way_to(1 << tile))

    def _walk(self, steps: Sequence[str]) -> None:
        """It stops when anything happens."""
        crawl = self.descent.crawl
        for step in steps:
            ahead = crawl.level.tile + GRID.steps.get(step, 0)
            if ahead in crawl.level.stage.exits:
                self._catch_up()
                self.host.push(Doorway(self.host, crawl, ahead, partial(self.take, step)))
                return
            if step not in crawl.actions or not self.take(step):
                return

    def lay_out(self) -> Iterator[Control]:
        crawl, say, keys = self.shown, self.say, self.host.preferences.labels
        take = self.take
        if self._ended:
            yield from counters.ending_controls(self.host)
            return
        if crawl.duel:
            end = say("duel.end", key=keys("end", say)[0]), partial(take, "end")
            undo = say("duel.undo", key=keys("pause", say)[0]), self.back
            words, act = undo if crawl.duel.to_discard else end
            can = self.descent.is_ending_turn or not crawl.duel.to_discard
            ender = SKIN.button(duel_view.END, words, act if can else None, 22)
            yield from duel_view.controls(crawl, crawl.duel, say, take, ender)
        elif crawl.mode == "map":
            yield from map_view.sights(crawl, say)
        else:
            yield from counters.controls(crawl, say, take)
        yield SKIN.button(hud.PACK, say("hud.pack", key=keys("pack", say)[0]), self._open_pack, 18)
        yield SKIN.button(hud.MENU, say("hud.menu", key=keys("pause", say)[0]), self.escape, 18)

    def refresh(self) -> None:
        pointed = self.focus
        super().refresh()
        if self._on_map:
            self.focus = pointed if self.focus == pointed and not self.film.rolling else None
        elif self.shown.mode == "reward":
            # Nothing is chosen at first, so that a press that was meant for the duel takes no card.
            self.focus = None if self._refocus else pointed
            self._refocus = self._refocus and self.film.rolling
        elif self._refocus:
            self._refocus = self.film.rolling
            self.focus = next((each.area for each in self.controls if each.activate), None)

    def backdrop(self) -> Sprite:
        crawl = self.shown
        stone = crawl.content.places[crawl.path[-1]].stone
        return scenery.hall(stone) if crawl.duel else map_view.backdrop(crawl)

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        was_rolling = self.film.rolling
        begun = self.film.skip() if now is None else self.film.roll(now)
        self._hear(begun, aloud=now is not None)
        if begun or was_rolling != self.film.rolling:
            self.refresh()
        super().draw(frame, now, seconds)

    def paint_page(self, painter: Painter, focus: bool = True) -> None:
        """The focused card goes on top of any that overlap it."""
        self.paint(painter)
        focused = self.focused if focus and not self.film.gripping else None
        for control in sorted(self.controls, key=lambda each: each is focused):
            control.paint(painter, control is focused)

    def paint(self, painter: Painter) -> None:
        crawl, say = self.shown, self.say
        if crawl.duel and not self._ended:
            duel_view.paint(painter, crawl, crawl.duel, say, not self.film.gripping)
        elif not crawl.duel:
            map_view.paint(painter, crawl)
        if self._on_map and self.host.top is self:
            pointed = self.focused if self.focus and self.focus.top >= scenery.MAP.top else None
            words, colour = (pointed.label, None) if pointed else (self._line(), FLAME)
            SKIN.text(painter, words, PAGE.x, _LINE_Y, 21, colour, fit=1240, halo=SKIN.paper)
        elif self._ended or not (crawl.duel or self._on_map):
            counters.paint(painter, crawl, say)
        hud.paint_bar(painter, crawl, say)

    def animate(self, painter: Painter, seconds: float) -> None:
        if self._on_map:
            map_view.animate(painter, self.film, self.say, self.host.preferences.calm)
        elif self.shown.duel and not self._ended:
            duel_view.animate(painter, self.film, self.shown.duel, self.say, seconds)
