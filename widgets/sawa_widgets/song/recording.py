"""A fight set to music: it turns the browser's milliseconds into ticks, pictures and sounds."""

from typing import Final

from sawa_core.song import Fight, content
from sawa_core.song.measures import BEAT, ms_from_ticks, ticks_from_ms
from sawa_core.song.terms import PLAYS, STEPS
from sawa_lab.texts import Texts
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.song import sounds
from sawa_widgets.song.cues import Cues
from sawa_widgets.song.layout import DESK, Layout
from sawa_widgets.song.moment import Moment
from sawa_widgets.stage.live import Live
from sawa_widgets.stage.scene import BrowserIO, Clip

_LINGER: Final = 8 * BEAT


class FightRecording:
    def __init__(
        self, fight: Fight, options: content.Live, preferences: Preferences, speed: float = 1
    ) -> None:
        self.live = Live(fight, _LINGER)
        self.bpm = fight.setup.rival.bpm * speed
        self._options, self._preferences = options, preferences
        # The board stands still up to here while the music counts in.
        self._held = fight.time
        self._section = fight.rival.phase  # The phase that the music is in.
        self._cues = Cues(self.live, self.bpm)

    @property
    def fight(self) -> Fight:
        return self.live.confirmed

    def ticks(self, ms: float) -> int:
        return ticks_from_ms(ms, self.bpm)

    def start(self, browser: BrowserIO, lead_in: bool = True, focus: bool = False) -> None:
        count_in = self._options.count_in_beats
        start: float = self._held
        if lead_in:
            again = self._held - self._options.resume_beats * BEAT
            start = again if self._held > 0 else (0.5 - count_in) * BEAT
        # Sound and picture each leave early by their own lag, and so arrive on the clock's time.
        settings = self._preferences.settings
        lead = max(settings.audio_ms, settings.picture_ms)
        browser.start(ms_from_ticks(start, self.bpm) - lead, self._clips(), focus)

    def _clips(self) -> list[Clip]:
        self._section, early = self.fight.rival.phase, self._preferences.settings.audio_ms
        clips = sounds.timeline(
            self.fight.setup, self.bpm, self._options.count_in_beats, self._section
        )
        return [clip._replace(start=clip.start - early, end=clip.end - early) for clip in clips]

    def press(self, action: str, ms: float | None) -> None:
        if ms is not None and (action in STEPS or action in PLAYS) and self.ticks(ms) > self._held:
            self.live.press(action, self.ticks(ms))

    def confirm(self, ms: float) -> None:
        self.live.confirm(self.ticks(ms))

    def hold(self, time: int) -> None:
        """Stop the board at a tick, or at the last press if that is later."""
        self.live.hold(time)
        self._held = self.fight.time
        self._cues.hold()

    def moment(
        self, now: float | None, browser: BrowserIO, say: Texts, layout: Layout = DESK
    ) -> Moment:
        """The picture for a frame. Whatever is new in it is sounded, once."""
        # A finished fight is shown well after its end, when every particle has settled.
        still = self.fight.time + (_LINGER if self.fight.over else 0)
        settings = self._preferences.settings
        music = still if now is None else self.ticks(now + settings.picture_ms)
        time = max(music, self.fight.time)
        fight, events = self.live.guess(time)
        moment = Moment(fight, events, time, music, say, self._preferences.calm, layout)
        # What is drawn ahead for a slow screen can still be dodged, so its sound waits.
        certain = time if now is None else max(self.ticks(now), self.fight.time)
        self._cues.sound(browser, fight, events, certain)
        if now is not None and self.fight.rival.phase != self._section and not self.fight.over:
            browser.rescore([clip for clip in self._clips() if clip.phase is not None])
        if now is not None and settings.audio_ms > 0:
            self._cues.sound_ahead(browser, certain, self.ticks(now + settings.audio_ms))
        return moment
