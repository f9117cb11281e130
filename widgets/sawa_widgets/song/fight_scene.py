"""One fight on the stage, from its title card to its result and the retry."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final, Literal

from sawa_core.song import Fight, Scenario, Song
from sawa_core.song.fight import esteem
from sawa_core.song.measures import BEAT
from sawa_lab.design import Design
from sawa_lab.texts import Texts
from sawa_widgets.song import overlays, picture, sounds
from sawa_widgets.song.controls import KEYS
from sawa_widgets.song.hud import totals
from sawa_widgets.song.layout import BOARD_PANE, SIZE
from sawa_widgets.song.live_fight import LiveFight
from sawa_widgets.song.recorder import Recorder
from sawa_widgets.song.take import Take
from sawa_widgets.song.warm_up import sprites_for
from sawa_widgets.stage.painter import Frame, Sprite
from sawa_widgets.stage.scene import Deck

Screen = Literal["title", "playing", "paused", "result"]

_CARD_MS: Final = 300
_OUTRO_MS: Final = 2500


class FightScene:
    size: Final = SIZE
    panes: Final = picture.PANES
    keys: Final = KEYS

    _deck: Deck
    _say: Texts
    _backdrop: Sprite

    def __init__(self, design: Design[Song], scenario: Scenario) -> None:
        self._design, self._scenario = design, scenario
        self._setup = scenario.setup(design.content)
        self.screen: Screen = "title"
        self._reset()

    def _reset(self) -> None:
        self._take = Take(Fight(self._setup), self._design.content.live)
        self.recorder = Recorder(self._design, self._scenario, self.live)
        self._ended_at = 0.0

    @property
    def live(self) -> LiveFight:
        return self._take.live

    def open(self, deck: Deck, texts: Texts) -> None:
        self._deck, self._say = deck, texts
        self._backdrop = picture.backdrop(self._setup, texts)
        sounds.load(deck, self._setup, self._take.bpm)
        self._stop_at(self._take.fight.time)

    def click(self, x: float, y: float) -> None:
        self.press("confirm", None)

    def press(self, action: str, time: float | None) -> None:
        if self.screen == "playing":
            self._take.press(action, time)
        elif action == "confirm":
            if self.screen == "result":
                self._reset()
            self.screen = "playing"
            self._take.start(self._deck)

    def confirm(self, time: float) -> None:
        self._take.confirm(time)
        if self._take.fight.over and self.screen == "playing":
            self.screen, self._ended_at = "result", time
            self._deck.play("won" if esteem.winning(self._take.fight) else "lost")
            self.recorder.save()
        elif self.screen == "result" and time > self._ended_at + _OUTRO_MS:
            self._deck.stop()

    def pause(self, time: float) -> None:
        self._stop_at(self._take.ticks(time))

    def _stop_at(self, tick: int) -> None:
        if self.screen == "playing":
            self._take.hold(tick)
            self.screen = "result" if self._take.fight.over else "paused"
            self.recorder.save()

    def sprites(self) -> Iterable[Sprite]:
        return sprites_for(self._setup, self._say)

    def backdrop(self) -> Sprite:
        return self._backdrop

    def draw(self, frame: Frame, now: float | None) -> None:
        moment = self._take.moment(now, self._deck, self._say)
        if self.screen == "title":
            moment = replace(moment, music_time=-BEAT)
        picture.draw_moment(frame, moment)
        painter = frame.pane(BOARD_PANE)
        if self.screen == "title":
            overlays.draw_title(painter, moment)
        elif self.screen == "paused":
            overlays.draw_pause(painter, moment)
        elif self.screen == "result":
            # The end is confirmed about as long after it was drawn as the card takes to come in.
            shown = 1 if now is None else (now - self._ended_at) / _CARD_MS - 1
            overlays.draw_result(painter, moment, self._summary(), shown)
        elif not moment.fight.over:
            overlays.draw_count(painter, moment)
            overlays.draw_banners(painter, moment)

    def status(self) -> str:
        say = self._say
        if self.screen == "title":
            return f"{say('game.title')}. {say('title.start')}"
        score = totals(self._take.fight, say)
        if self.screen == "result":
            summary = self._summary()
            return " | ".join([summary.headline, score, *summary.lines])
        return score if self.screen == "playing" else f"{say('pause.title')} | {score}"

    def _summary(self) -> overlays.Summary:
        summary = overlays.summarise(self._take.fight, self.live.events, self._say)
        return replace(summary, unsaved=self.recorder.failure is not None)
