"""One fight on the stage, from its title card to its result and the retry."""

from collections.abc import Iterable
from typing import Final, Literal

from sawa_core.song import Fight
from sawa_core.song.content import Live
from sawa_core.song.fight import esteem
from sawa_core.song.fight.events import Event
from sawa_core.song.fight.setup import Setup
from sawa_core.song.measures import BEAT, ms_from_ticks, ticks_from_ms
from sawa_core.song.terms import PLAYS, STEPS
from sawa_lab.texts import Texts
from sawa_widgets.song import overlays, picture, sounds
from sawa_widgets.song.controls import KEYS, SLOT_LABELS
from sawa_widgets.song.hud import rival_name
from sawa_widgets.song.layout import BOARD_PANE, SIZE
from sawa_widgets.song.live_fight import LiveFight
from sawa_widgets.song.moment import Moment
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

    def __init__(self, setup: Setup, live: Live) -> None:
        self._setup, self._options = setup, live
        self.screen: Screen = "title"
        self._reset()

    def _reset(self) -> None:
        self.live = LiveFight(Fight(self._setup))
        # The board stands still up to here while the music counts in.
        self._held = self.live.confirmed.time
        self._heard: set[Event] = set()
        self._ended_at = 0.0

    def open(self, deck: Deck, texts: Texts) -> None:
        self._deck, self._say = deck, texts
        self._backdrop = picture.backdrop(self._setup, texts, SLOT_LABELS)
        for name, samples in sounds.sounds(self._setup):
            deck.load(name, samples)
        self.pause(self._ms(self.live.confirmed.time))

    def press(self, action: str, time: float | None) -> None:
        if self.screen == "playing":
            if time is not None and (action in STEPS or action in PLAYS):
                self._play(action, time)
        elif action in ("click", "confirm") or (action == "pause" and self.screen == "paused"):
            if self.screen == "result":
                self._reset()
            self._start()

    def _play(self, action: str, time: float) -> None:
        if self._ticks(time) > self._held:
            self.live.press(action, self._ticks(time))

    def _start(self) -> None:
        options = self._options
        opening = (0.5 - options.count_in_beats) * BEAT
        start = self._held - options.resume_beats * BEAT if self._held > 0 else opening
        self.screen = "playing"
        self._deck.start(self._ms(start), sounds.timeline(self._setup, options.count_in_beats))

    def confirm(self, time: float) -> None:
        fight = self.live.confirmed
        self.live.confirm(self._ticks(time))
        if fight.over and self.screen == "playing":
            self.screen, self._ended_at = "result", 0.0
            self._deck.play("won" if esteem.winning(fight) else "lost")
        elif self.screen == "result" and time > self._ms(fight.time) + _OUTRO_MS:
            self._deck.stop()

    def pause(self, time: float) -> None:
        if self.screen != "playing":
            return
        fight = self.live.confirmed
        self.live.confirm(
            max([self._ticks(time), *(given.time for given in self.live.inputs[-1:])])
        )
        self._held = fight.time
        self._heard = set(self.live.events)
        self.screen = "result" if fight.over else "paused"

    def sprites(self) -> Iterable[Sprite]:
        return picture.costly_sprites(self._setup)

    def backdrop(self) -> Sprite:
        return self._backdrop

    def draw(self, frame: Frame, now: float | None) -> None:
        moment = self._moment(now)
        for event in moment.events:
            if event not in self._heard:
                self._heard.add(event)
                sounds.cue(self._deck, event, moment.fight)
        picture.draw_moment(frame, moment)
        painter = frame.pane(BOARD_PANE)
        if self.screen == "title":
            overlays.draw_title(painter, moment)
        elif self.screen == "paused":
            overlays.draw_pause(painter, moment)
        elif self.screen == "result":
            self._ended_at = self._ended_at or now or 0
            shown = 1 if now is None else (now - self._ended_at) / _CARD_MS
            overlays.draw_result(painter, moment, self._summary(), shown)
        elif not moment.fight.over:
            overlays.draw_count(painter, moment)
            overlays.draw_banners(painter, moment)

    def _moment(self, now: float | None) -> Moment:
        confirmed = self.live.confirmed
        if now is None:
            # A finished fight is shown well after its end, when every particle has settled.
            music = confirmed.time + (8 * BEAT if confirmed.over else 0)
            music = music if self.screen != "title" else -BEAT
        else:
            music = self._ticks(now)
        time = max(music, confirmed.time)
        fight, events = self.live.guess(time)
        return Moment(fight, events, time, music, self._say)

    def status(self) -> str:
        say, fight = self._say, self.live.confirmed
        if self.screen == "title":
            return f"{say('game.title')}. {say('title.start')}"
        totals = say(
            "hud.totals",
            player=fight.player.esteem,
            name=rival_name(self._setup, say),
            rival=fight.rival.esteem,
        )
        if self.screen == "result":
            summary = self._summary()
            return " | ".join([summary.headline, totals, *summary.lines])
        return totals if self.screen == "playing" else f"{say('pause.title')} | {totals}"

    def _summary(self) -> overlays.Summary:
        return overlays.summarise(self.live.confirmed, self.live.events, self._say)

    def _ticks(self, ms: float) -> int:
        return ticks_from_ms(ms, self._setup.rival.bpm)

    def _ms(self, ticks: float) -> float:
        return ms_from_ticks(ticks, self._setup.rival.bpm)
