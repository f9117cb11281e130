"""A duel, from the fade in to Retry."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Final

from sawa_core.parry.content import Cosmetic
from sawa_core.parry.duel import DEFENCES
from sawa_lab.errors import InputError
from sawa_lab.replays import new_replay_path
from sawa_widgets.parry import hud, picture, sounds
from sawa_widgets.parry.art.arena import arena
from sawa_widgets.parry.art.palette import ASH, BLACK, GOLD, LIGHT, SKIN
from sawa_widgets.parry.attempt import Attempt
from sawa_widgets.parry.curtains import Curtain, curtain_at
from sawa_widgets.parry.host import Host
from sawa_widgets.parry.moment import Moment
from sawa_widgets.parry.verdicts import Verdict, verdict_on
from sawa_widgets.shell.menu import MENU_KEYS, Control
from sawa_widgets.shell.screens import PAGE, Screen
from sawa_widgets.stage.easing import faded
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.shapes import Area

RETRY: Final = Area(460, 316, 360, 96)

_CONTINUE: Final = Area(380, 544, 250, 60)
_AGAIN: Final = Area(650, 544, 250, 60)
_MENU: Final = Area(30, 650, 150, 42)
_SAVE: Final = Area(1010, 650, 240, 42)
_CARD: Final = Area(0, 270, PAGE.width, 190)
_WIND_MS: Final = 4000


class DuelScreen(Screen[Host]):
    music = False

    def __init__(self, host: Host, new_attempt: Callable[[], Attempt], at_once: bool) -> None:
        """Unless it starts `at_once`, it waits for a press, which gives it the keys and sound."""
        super().__init__(host)
        self._new_attempt, self._at_once = new_attempt, at_once
        self._reset()

    def _reset(self) -> None:
        self.attempt = self._new_attempt()
        self._settled, self.pausable, self._saving = False, True, "duel.save"
        self.focus = None

    @property
    def _cosmetic(self) -> Cosmetic:
        parry = self.host.design.content
        return parry.cosmetics[self.host.progress.worn(parry)]

    @property
    def _won(self) -> bool:
        return self.attempt.duel.stage == "won"

    @property
    def in_play(self) -> bool:
        return self.attempt.begun and not self._settled

    def backdrop(self) -> Sprite:
        return arena(self.attempt.duel.boss.look)

    def sprites(self) -> Iterable[Sprite]:
        return picture.sprites_for(self.attempt.duel.boss, self._cosmetic)

    def connect(self) -> None:
        sounds.load_boss(self.host.browser, self.attempt.duel.boss.tune)
        self.host.browser.warm_up(self.sprites())
        if self.attempt.begun and self.host.top is self:
            self.pause(self.attempt.duel.time)
        elif self._at_once and not self.attempt.begun:
            self.attempt.start(self.host.browser)

    def uncover(self) -> None:
        if self.attempt.begun:
            self.attempt.start(self.host.browser)

    def confirm(self, time: float) -> None:
        self.attempt.confirm(time)
        self._settle(time)
        duel = self.attempt.duel
        if self._settled and not self._won and time > duel.since + _WIND_MS:
            self.host.browser.stop()

    def pause(self, time: float) -> None:
        self.attempt.pause(time)
        if self.attempt.duel.over:
            self._settle(None)
        else:
            self.host.pause_with({"pause.leave": self._leave})

    def _settle(self, time: float | None) -> None:
        """Bring the buttons up, if the sequence before them has had its time."""
        duel = self.attempt.duel
        if duel.over and not self._settled:
            wait = duel.content.victory.screen_ms if self._won else duel.content.death.retry_ms
            self._settled, self.pausable = time is None or time >= duel.since + wait, False
            self.refresh()

    def action_for(self, code: str) -> str | None:
        bound = self.host.preferences.action_for(code)
        if self.attempt.duel.over and code != "Space" and code in MENU_KEYS:
            return MENU_KEYS[code]
        return bound

    def press(self, action: str, time: float | None) -> None:
        if not self.attempt.begun:
            if action in ("parry", "confirm"):
                self.attempt.start(self.host.browser)
            return
        if action in DEFENCES:
            self.attempt.take.press_at(action, time)
        if time is not None:
            self.confirm(time - 1)
        if not self._settled:
            return
        if action == "parry" and self.focus == RETRY:
            self._retry()
        # A dash that came too late must not move the focus off Retry.
        elif not (self.focus == RETRY and action in ("left", "right")):
            super().press("confirm" if action == "parry" else action, time)

    def click(self, x: float, y: float, time: float | None) -> None:
        if self._settled and (self._won or _MENU.contains(x, y) or _SAVE.contains(x, y)):
            super().click(x, y, time)
        elif self._settled:
            self._retry()
        elif not self.attempt.begun:
            self.press("parry", time)
        elif time is not None and hud.MENU.contains(x, y):
            self.host.browser.stop()
            self.pause(time)
        else:
            self.press(("left", "parry", "right")[min(2, max(0, int(3 * x / PAGE.width)))], time)

    def back(self) -> None:
        self.host.show_gate(self.attempt.boss)

    def _leave(self) -> None:
        self.attempt.leave()
        self.back()

    def _retry(self) -> None:
        self._reset()
        self.attempt.start(self.host.browser)

    def _save_replay(self) -> None:
        try:
            self.attempt.replay.save(new_replay_path(self.host.design, self.attempt.boss))
            self._saving = "duel.saved"
        except InputError:
            self._saving = "duel.unsaved"

    def lay_out(self) -> Iterator[Control]:
        if not self._settled:
            return
        say, skin = self.say, LIGHT if self._won else SKIN
        if self._won:
            yield skin.button(_CONTINUE, say("victory.continue"), self.back, 24)
            yield skin.button(_AGAIN, say("victory.retry"), self._retry, 24)
        else:
            yield skin.button(RETRY, say("duel.retry"), self._retry, 44)
            yield skin.button(_MENU, say("duel.menu"), self.back, 17)
        if not self.attempt.watched:
            act = None if self._saving == "duel.saved" else self._save_replay
            yield skin.button(_SAVE, say(self._saving), act, 17)

    def _counter(self) -> str:
        if self.attempt.watched:
            return self.say("duel.replay")
        number = self.host.progress.attempts.get(self.attempt.boss, 0) + (not self.attempt.begun)
        return self.say("duel.attempt", number=number) * self.host.preferences.is_on("counter")

    def _verdict(self) -> Verdict:
        messages = self.host.preferences.is_on("messages")
        return verdict_on(self.attempt, self.say, messages, self._counter())

    def title(self) -> str:
        duel = self.attempt.duel
        if not self.attempt.begun:
            parts = [duel.boss.name.say(self.say.language), self._prompt()]
        elif duel.over:
            parts = list(self._verdict().lines)
        else:
            parts = [self._counter(), self.say("duel.phase", number=duel.phase)]
        return " | ".join(filter(None, parts))

    def _prompt(self) -> str:
        return self.say("duel.begin", key=self.host.preferences.labels("parry", self.say)[0])

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        moment = self._moment(now)
        self._settle(now)
        curtain = curtain_at(moment)
        if curtain.alpha < 1:
            self._draw_arena(frame, moment)
        if curtain.message and not self.attempt.duel.over and now is not None:
            # No key can still be on its way from so long ago, and the message must not wait.
            self.attempt.confirm(moment.duel.since)
        frame.cached(PAGE, (self._version, curtain), partial(self._paint_over, curtain))

    def draw_beneath(self, frame: Frame) -> None:
        self._draw_arena(frame, self._moment(None))

    def _moment(self, now: float | None) -> Moment:
        return self.attempt.moment(now, self._cosmetic, self.host.browser, self.host.preferences)

    def _draw_arena(self, frame: Frame, moment: Moment) -> None:
        say, preferences, counter = self.say, self.host.preferences, self._counter()
        picture.draw_duel(frame.pane(picture.ARENA), moment)
        frame.cached(hud.COUNTER, counter, lambda painter: hud.paint_counter(painter, counter))
        for area, paint in ((hud.MENU, hud.paint_menu), (hud.KEYS, hud.paint_keys)):
            version = say.language, preferences.device
            frame.cached(area, version, partial(paint, say=say, preferences=preferences))

    def _paint_over(self, curtain: Curtain, painter: Painter) -> None:
        curtain.paint(painter)
        if not self.attempt.begun:
            self._paint_card(painter)
        if curtain.message or self._settled:
            self._verdict().paint(painter)
        if self._settled and not self._won:
            SKIN.text(painter, self.say("duel.retry_hint"), PAGE.x, RETRY.bottom + 34, 16, ASH)
        self.paint_with_warning(painter)

    def _paint_card(self, painter: Painter) -> None:
        boss, language = self.attempt.duel.boss, self.say.language
        painter.shape(_CARD.outline(0), faded(BLACK, 0.82))
        SKIN.text(painter, boss.name.say(language), PAGE.x, 322, 48, GOLD, fit=1100)
        SKIN.text(painter, boss.epithet.say(language), PAGE.x, 372, 20, ASH, fit=1100)
        SKIN.text(painter, self._prompt(), PAGE.x, 422, 23, fit=1100)
