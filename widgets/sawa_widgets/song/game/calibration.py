"""Measuring, by tapping, how late the sound and the picture are."""

from collections.abc import Iterator
from functools import partial
from typing import Final, Literal

from sawa_core.song.calibration import PERIOD_MS, TAPS, estimate_lag
from sawa_lab.settings import LEAST_AUDIO_MS, MOST_LAG_MS
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.artifacts import artifact_icon
from sawa_widgets.song.art.palette import BERRY, DEEP_GOLD, SOFT_INK, TEAL, WHITE
from sawa_widgets.song.game import parts
from sawa_widgets.song.game.screen import Host, Panel
from sawa_widgets.stage import layout
from sawa_widgets.stage.menu import Control
from sawa_widgets.stage.painter import Frame, Painter
from sawa_widgets.stage.scene import Clip
from sawa_widgets.stage.screens import MOTION
from sawa_widgets.stage.shapes import Area, box, circle

Sense = Literal["audio", "picture"]

_PANEL: Final = Area(300, 56, 680, 608)
_RANGES: Final[dict[Sense, range]] = {
    "audio": range(LEAST_AUDIO_MS, MOST_LAG_MS + 1, 10),
    "picture": range(0, MOST_LAG_MS + 1, 10),
}
_ROWS: Final = layout.column(Area(336, 228, 608, 54), 4, 16)
_RING: Final = (_PANEL.x, 490)
_FALL: Final = 250
_MOST_PULSES: Final = 40


class Calibration(Panel):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.verdict: tuple[str, int] | None = None

    def title(self) -> str:
        return self.say("options.calibration")

    def _verdict(self) -> str:
        return self.say(f"calibrate.{self.verdict[0]}", ms=self.verdict[1]) if self.verdict else ""

    def status(self) -> str:
        return " | ".join(filter(None, (self._verdict(), super().status())))

    def lay_out(self) -> Iterator[Control]:
        say, rows = self.say, iter(_ROWS)
        for sense, steps in _RANGES.items():
            lag = getattr(self.host.preferences.settings, f"{sense}_ms")
            name, shown = say(f"calibrate.{sense}"), say("timing.off_by", ms=lag)
            yield parts.button(
                next(rows), say(f"calibrate.test_{sense}"), partial(self._test, sense)
            )
            yield parts.slider(next(rows), name, shown, lag, steps, partial(self.set_lag, sense))
        yield parts.button(Area(490, 580, 300, 56), say("menu.back"), self.back, main=True)

    def _test(self, sense: Sense) -> None:
        self.verdict = None
        self.host.push(Tapping(self.host, self, sense))

    def set_lag(self, sense: Sense, lag: int) -> int:
        lag = max(_RANGES[sense][0], min(MOST_LAG_MS, lag))
        self.host.preferences.change(**{f"{sense}_ms": lag})
        return lag

    def paint(self, painter: Painter) -> None:
        parts.heading(painter, self.title(), _PANEL)
        parts.paragraph(painter, self.say("calibrate.why"), Area(340, 140, 600, 80), 20, SOFT_INK)
        colour = TEAL if self.verdict and self.verdict[0] == "done" else BERRY
        parts.paragraph(painter, self._verdict(), Area(340, 514, 600, 56), 21, colour)


class Tapping(Panel):
    """A pulse for one sense only, with no offset applied: the other would give the beat away."""

    music = False

    def __init__(self, host: Host, owner: Calibration, sense: Sense) -> None:
        super().__init__(host)
        self._owner, self._sense = owner, sense
        self._taps: list[float] = []

    def title(self) -> str:
        return self.say(f"calibrate.test_{self._sense}")

    def status(self) -> str:
        return f"{self.title()} | {self.say('calibrate.taps', done=len(self._taps), taps=TAPS)}"

    def connect(self) -> None:
        pulses = range(_MOST_PULSES if self._sense == "audio" else 0)
        clips = [Clip("menu_tick", n * PERIOD_MS, (n + 1) * PERIOD_MS) for n in pulses]
        self._taps = []
        self.host.browser.start(-PERIOD_MS * 0.9, clips)

    def action_for(self, code: str) -> str | None:
        return "pause" if self.host.preferences.action_for(code) == "pause" else "tap"

    def click(self, x: float, y: float, time: float | None) -> None:
        self.press("tap", time)

    def press(self, action: str, time: float | None) -> None:
        if action == "pause":
            self.back()
        elif time is not None and (not self._taps or time - self._taps[-1] > PERIOD_MS / 2):
            self._taps.append(time)

    def confirm(self, time: float) -> None:
        # Waits a pulse, so that one tap too many does not land on the menu and start it again.
        if len(self._taps) >= TAPS and time > self._taps[TAPS - 1] + PERIOD_MS * 1.2:
            lag = estimate_lag(self._taps, MOST_LAG_MS)
            done = None if lag is None else ("done", self._owner.set_lag(self._sense, lag))
            self._owner.verdict = done or ("uneven", 0)
            self.back()
        elif time > _MOST_PULSES * PERIOD_MS:
            self.back()

    def pause(self, time: float) -> None:
        self.back()

    def back(self) -> None:
        self.host.browser.stop()
        super().back()

    def paint(self, painter: Painter) -> None:
        say, muted = self.say, self._sense == "audio" and self.host.preferences.settings.muted
        parts.heading(painter, self.title(), _PANEL)
        how = "muted" if muted else "enough" if len(self._taps) >= TAPS else f"how_{self._sense}"
        parts.paragraph(painter, say(f"calibrate.{how}"), Area(340, 140, 600, 60), 21)
        if self._sense == "audio":
            painter.stamp(artifact_icon("headphones").zoomed(2.2), _PANEL.x, 380)
        else:
            painter.shape(box(_RING[0] - 36, _RING[1] - _FALL - 30, 72, _FALL + 86, 36), "#d9f0fa")
            painter.shape(circle(*_RING, 27), WHITE, DEEP_GOLD, 4)
        for tap, area in enumerate(layout.centred(Area(340, 570, 600, 24), TAPS, 24, 12)):
            painter.shape(circle(area.x, area.y, 12), TEAL if tap < len(self._taps) else parts.PALE)
        painter.text(say("calibrate.cancel"), _PANEL.x, 628, 18, SOFT_INK, fit=600)

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        super().draw(frame, now, seconds)
        if self._sense == "picture" and now is not None:
            for pulse in (now // PERIOD_MS, now // PERIOD_MS + 1):
                below = (now / PERIOD_MS - pulse) * _FALL
                if pulse >= 0 and below < 36:
                    frame.pane(MOTION).stamp(trim.pearl(True), _RING[0], _RING[1] + below)
