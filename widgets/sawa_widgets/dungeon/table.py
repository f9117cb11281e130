"""The screen on which a run is played. What it shows follows the film, and so the run's mode."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Final

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.crafting import craftable
from sawa_core.dungeon.events import Rewarded, Slain
from sawa_core.dungeon.stages import GRID
from sawa_widgets.dungeon import counters, duel_view, hud, map_view, sounds, walking, wording
from sawa_widgets.dungeon.art import scenery
from sawa_widgets.dungeon.art.palette import FLAME, SKIN
from sawa_widgets.dungeon.descent import Descent
from sawa_widgets.dungeon.doorway import Doorway
from sawa_widgets.dungeon.film import Film, Shot
from sawa_widgets.dungeon.hand import Hand
from sawa_widgets.dungeon.host import Host, card_keys, key_names
from sawa_widgets.dungeon.pack import Pack
from sawa_widgets.dungeon.title import Guide
from sawa_widgets.shell.guard import Source
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import Screen
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.shapes import Area

LINE: Final = Area(16, 636, 1034, 60)


class Table(Screen[Host]):
    def __init__(self, host: Host, descent: Descent, saves: bool) -> None:
        super().__init__(host)
        self.descent, self.film, self._saves = descent, Film(descent.crawl), saves
        self._news: list[Shot] = []
        self._hand, self._refocus = Hand(), True
        self._aim: int | None = None  # The tile that a finger has tapped once.
        self._halts = 0  # How many walks to a click have ended in more than a step.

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
    def phase(self) -> object:
        return self.shown.mode, self._ended, self.film.gripping, self._halts

    def repeats(self, source: Source) -> bool:
        if not self._on_map or self.film.gripping:
            return super().repeats(source)
        if isinstance(source, str):
            return source in (*GRID.steps, "wait", "confirm")
        return scenery.MAP.contains(*source) or super().repeats(source)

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
        if self._aim is not None:
            trap = self.say("thing.trap", n=self.shown.content.journey.trap_damage)
            thing = map_view.described(self.shown, self.say).get(self._aim, trap)
            return self.say("map.aimed", thing=thing)
        told = " ".join(wording.news(each.crawl, each.event, self.say) for each in self._news)
        has_loot = any(isinstance(each.event, Slain | Rewarded) for each in self._news)
        if told and has_loot and craftable(self.shown.content, self.shown.hero):
            told += f" {self.say('news.craft')}"
        return told or wording.goal(self.shown, self.say)

    def take(self, action: str) -> None:
        self._refocus = self._refocus or self.descent.crawl.mode not in ("shrine", "pedlar")
        self.film.take(self.descent, action)
        if self.descent.crawl.mode == "map" and not self.film.gripping:
            # At once: were the map to come back by itself, the guard would drop the first steps.
            self._hear(self.film.skip(), aloud=True)
        self._keep()

    def _keep(self) -> None:
        if self._saves:
            self.host.progress.keep(self.descent)

    def _catch_up(self) -> None:
        self._hear(self.film.skip(), aloud=False)

    def _hear(self, shots: Sequence[Shot], aloud: bool) -> None:
        for shot in shots:
            if wording.news(shot.crawl, shot.event, self.say):
                # A quest is done by some other piece of news, which must stay in sight.
                self._news = [*self._news[-1:] * isinstance(shot.event, Rewarded), shot]
            elif self._news and shot.crawl.time > self._news[-1].crawl.time + 5:
                self._news = []
            if aloud:
                sounds.cue(self.host.browser, shot.event, shot.crawl)

    def escape(self) -> None:
        host = self.host
        self._catch_up()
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

        self._aim = None
        self.host.push(Pack(self.host, lambda: self.descent.crawl, take))

    def _is_ready(self, hurried: bool) -> bool:
        """Until the film shows what a press would answer, a press does no more than hurry it."""
        gripping = self.film.gripping or self.descent.crawl.mode not in ("map", self.shown.mode)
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
                self._step(action if action in GRID.steps else "wait")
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
        shown = [each.area for each in self.controls]
        offered = shown[: len(self.shown.offered)]
        areas = duel_view.card_areas(self._hand) if self.shown.duel else offered
        if areas[number:] and areas[number] in shown and not self._ended:
            self.focus = areas[number]
            super().press("confirm", None)

    def click(self, x: float, y: float, time: float | None) -> None:
        if not self._is_ready(hurried=True):
            return
        if not self._on_map or (tile := map_view.tile_at(x, y)) is None:
            super().click(x, y, time)
            return
        is_finger = self.host.preferences.device == "touch"
        sight = walking.sight_under_finger(self.shown, self.say, x, y) if is_finger else None
        if sight not in (None, self._aim):
            self._aim = sight
        elif not self._walk(self.shown.level.way_to(1 << (tile if sight is None else sight))):
            self._halts += 1

    def _walk(self, steps: Sequence[str]) -> bool:
        """It stops when anything happens. Returns whether nothing did."""
        crawl, self._aim, self._refocus = self.descent.crawl, None, True
        began, quiet = crawl.time, True
        for step in steps:
            ahead = crawl.level.tile + GRID.steps.get(step, 0)
            if ahead in crawl.level.stage.exits:
                self._catch_up()
                self.host.push(Doorway(self.host, crawl, ahead, partial(self.take, step)))
                break
            if step not in crawl.actions or not (quiet := not self.film.take(self.descent, step)):
                break
        if crawl.time != began:
            self._keep()
        return quiet

    def _step(self, way: str) -> None:
        self._walk([way])

    def lay_out(self) -> Iterator[Control]:
        crawl, say, take, keys = self.shown, self.say, self.take, key_names(self.host)
        if self._ended:
            yield from counters.ending_controls(self.host)
            return
        if crawl.duel:
            self._hand.follow(crawl, crawl.duel)
            yield from duel_view.cards(crawl, self._hand, say, take, card_keys(self.host))
            end = self.hint("duel.end", key=keys["end"]), partial(take, "end")
            undo = self.hint("duel.undo", key=keys["pause"]), self.back
            words, act = undo if crawl.duel.to_discard else end
            can = self.descent.is_ending_turn or not crawl.duel.to_discard
            yield SKIN.button(duel_view.END, words, act if can else None, 23, main=True)
            yield from duel_view.belt(crawl, say, take)
        elif crawl.mode == "map":
            yield from walking.buttons(say, self._step)
            if self.host.preferences.device != "touch":
                yield from map_view.sights(crawl, say)
        else:
            yield from counters.controls(crawl, say, take, card_keys(self.host))
        yield SKIN.button(hud.PACK, self.hint("hud.pack", key=keys["pack"]), self._open_pack, 22)
        yield SKIN.button(hud.MENU, self.hint("hud.menu", key=keys["pause"]), self.escape, 22)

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
        if self._on_map:
            self._paint_margins(painter)
        elif self._ended or not (crawl.duel or self._on_map):
            counters.paint(painter, crawl, say)
        hud.paint_bar(painter, crawl, say)

    def _paint_margins(self, painter: Painter) -> None:
        walking.paint_hint(painter, self.hint("map.hint", **key_names(self.host)))
        hud.paint_quest(painter, self.shown, self.say)
        if self._aim is not None:
            map_view.paint_aim(painter, self.shown.level, self._aim)
        is_sight = self.focus and scenery.MAP.contains(self.focus.x, self.focus.y)
        pointed = self.focused if is_sight else None
        words, colour = (pointed.label, None) if pointed else (self._line(), FLAME)
        if self.host.top is self:
            SKIN.paragraph(painter, words, LINE, 24, colour)

    def animate(self, painter: Painter, seconds: float) -> None:
        if self._on_map:
            map_view.animate(painter, self.film, self.say, self.host.preferences.calm)
        elif self.shown.duel and not self._ended:
            duel_view.animate(painter, self.film, self.shown.duel, self.say, seconds)
