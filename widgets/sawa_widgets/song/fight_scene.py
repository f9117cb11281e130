"""One fight, from its title card to its result and the retry. A `FightScreen` shows it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final, Literal

from sawa_core.song import Fight, Scenario, Song
from sawa_core.song.fight import esteem
from sawa_core.song.fight.setup import Setup
from sawa_core.song.measures import BEAT
from sawa_lab.design import Design
from sawa_lab.song.replays import FightReplay
from sawa_lab.texts import Texts
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.song import flourishes, overlays, picture, result_card, sounds
from sawa_widgets.song.controls import clicked_action
from sawa_widgets.song.hud import totals
from sawa_widgets.song.layout import BOARD_PANE, DESK, THUMBS, Layout
from sawa_widgets.song.moment import Moment
from sawa_widgets.song.recorder import Recorder
from sawa_widgets.song.recording import FightRecording
from sawa_widgets.song.warm_up import sprites_for
from sawa_widgets.stage.live import Live
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.scene import BrowserIO

Screen = Literal["title", "playing", "paused", "result"]

_CARD_MS: Final = 300
_OUTRO_MS: Final = 3000


class FightScene:
    _browser: BrowserIO
    _say: Texts
    _backdrop: Sprite

    def __init__(self, design: Design[Song], scenario: Scenario, preferences: Preferences) -> None:
        self._design, self._scenario, self._preferences = design, scenario, preferences
        self._setup = self._set_up()
        self.layout = DESK
        self._look: object = None
        self._sprites: dict[Layout, list[Sprite]] = {}
        self.reset()

    def _set_up(self) -> Setup:
        return self._scenario.setup(self._design.content)

    def _new_take(self) -> FightRecording:
        return FightRecording(Fight(self._setup), self._design.content.live, self._preferences)

    def reset(self) -> None:
        self.screen: Screen = "title"
        self._take = self._new_take()
        self.recorder = Recorder(self._design, self._scenario, self.live)
        self._ended_at = 0.0
        self._result: result_card.Summary | None = None

    @property
    def live(self) -> Live[Fight]:
        return self._take.live

    @property
    def replay(self) -> FightReplay:
        return self.recorder.replay

    def open(self, browser: BrowserIO, texts: Texts) -> None:
        self._browser = browser
        self.dress(texts)
        sounds.load(browser, self._setup, self._take.bpm)
        self._stop_at(self._take.fight.time)

    def dress(self, texts: Texts) -> None:
        """Bring the backdrop up to date with the language, the keys and the device."""
        self._say, preferences = texts, self._preferences
        if (look := (texts.language, preferences.keymap, preferences.device)) != self._look:
            self._look, self._result = look, None
            self.layout = THUMBS if preferences.device == "touch" else DESK
            self._backdrop = picture.backdrop(self._setup, texts, preferences, self.layout)

    def action_for(self, code: str) -> str | None:
        action = self._preferences.action_for(code)
        return "confirm" if code == "Pad0" and not (action and self.screen == "playing") else action

    def action_at(self, x: float, y: float, time: float | None) -> str | None:
        """What a click or a tap there does."""
        if self.layout.pauses_at(x, y):
            return "pause"
        if self.screen != "playing":
            # Only on its button, since a mouse that was playing is still clicking the board.
            leaves = self.screen != "result" or self.layout.button.contains(x, y)
            return "confirm" if leaves else None
        if time is None:
            return None
        return clicked_action(self.live.guess(self._take.ticks(time))[0], self.layout, x, y)

    def press(self, action: str, time: float | None) -> None:
        if self.screen == "playing" and action == "pause" and time is not None:
            self._browser.stop()
            self.pause(time)
        elif self.screen == "playing":
            self._take.press(action, time)
        elif action == "confirm":
            self.go_on()

    def go_on(self) -> None:
        """What a card's button does."""
        if self.screen == "result":
            self._leave_result()
        else:
            self.resume()

    def resume(self) -> None:
        self.dress(self._say)
        if self.layout not in self._sprites:
            self._browser.warm_up(self.sprites())
        self.screen = "playing"
        self._take.start(self._browser)

    def _leave_result(self) -> None:
        self.reset()
        self.resume()

    def confirm(self, time: float) -> None:
        self._take.confirm(time)
        if self._take.fight.over and self.screen == "playing":
            self.screen, self._ended_at = "result", time
            self._browser.play("won" if esteem.winning(self._take.fight) else "lost")
            self._record()
        elif self.screen == "result" and time > self._ended_at + _OUTRO_MS:
            self._browser.stop()

    def pause(self, time: float) -> None:
        self._stop_at(self._take.ticks(time))

    def _stop_at(self, tick: int) -> None:
        if self.screen == "playing":
            self._take.hold(tick)
            self.screen = "result" if self._take.fight.over else "paused"
            self._record()

    def _record(self) -> None:
        """Called at each pause, and once at the end."""
        self.recorder.save()

    def sprites(self) -> Iterable[Sprite]:
        if self.layout not in self._sprites:
            self._sprites[self.layout] = sprites_for(self._setup, self._say, self.layout)
        return self._sprites[self.layout]

    def backdrop(self) -> Sprite:
        return self._backdrop

    def draw(self, frame: Frame, now: float | None) -> None:
        moment, painter = self.draw_board(frame, now), frame.pane(BOARD_PANE)
        if self.screen == "title":
            words = self._heading(), self._goal(), self.prompt()
            overlays.draw_title(painter, moment, *words, self._preferences)
        elif self.screen == "result":
            self._draw_result(painter, moment, now)
        elif not moment.fight.over:
            self._draw_over_play(painter, moment)

    def draw_board(self, frame: Frame, now: float | None) -> Moment:
        moment = self._take.moment(now, self._browser, self._say, self.layout)
        if self.screen == "title":
            moment = replace(moment, music_time=-BEAT)
        settled = now is None or now > self._ended_at + 2 * _CARD_MS
        covered = self.screen == "title" or (self.screen == "result" and settled)
        picture.draw_moment(frame, moment, covered)
        return moment

    def _draw_over_play(self, painter: Painter, moment: Moment) -> None:
        overlays.draw_count(painter, moment)
        overlays.draw_banners(painter, moment)

    def _draw_result(self, painter: Painter, moment: Moment, now: float | None) -> None:
        # The end is confirmed about as long after it was drawn as the card takes to come in.
        shown = 1 if now is None else (now - self._ended_at) / _CARD_MS - 1
        board = self.layout.board
        if now is not None and esteem.winning(moment.fight) and not moment.calm:
            flourishes.draw_confetti(painter, board, (now - self._ended_at) / 1000, 36, once=True)
        result_card.draw_result(painter, moment, self._summary(), shown, self.prompt())
        if self.recorder.failure:
            overlays.draw_caption(painter, board, self._say("result.unsaved"))

    def _heading(self) -> str:
        return self._say("game.title")

    def _goal(self) -> str:
        return self._say("title.goal")

    def _result_prompt(self) -> str:
        return "result.retry"

    def prompt(self) -> str:
        """The words on the card's button, if a card is up."""
        key = {"title": "title.start", "result": self._result_prompt()}.get(self.screen)
        return self._preferences.hint(self._say, key) if key else ""

    def status(self) -> str:
        if self.screen == "title":
            return f"{self._heading()}. {self.prompt()}"
        score = totals(self._take.fight, self._say)
        if self.screen == "result":
            summary = self._summary()
            lines = (*summary.lines, *summary.advice, *summary.loss)
            return " | ".join([summary.headline, score, *lines])
        return score

    def _summary(self) -> result_card.Summary:
        self._result = self._result or self._summarise()
        return self._result

    def _summarise(self) -> result_card.Summary:
        return result_card.summarise(self._take.fight, self.live.events, self._say)
