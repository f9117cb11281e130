"""Measuring, by tapping, how late the sound and the picture are."""

from functools import partial
from typing import Final

from sawa_core.kit.calibration import PERIOD_MS, TAPS, estimate_lag
from sawa_lab.settings import LEAST_AUDIO_MS, MOST_LAG_MS
from sawa_widgets.shell import layout
from sawa_widgets.shell.screens import Host, Panel, Sense, motion_in
from sawa_widgets.shell.sheet import Row, Sheet
from sawa_widgets.shell.skin import LEAST_TARGET
from sawa_widgets.stage.painter import Frame, Painter
from sawa_widgets.stage.scene import Clip
from sawa_widgets.stage.shapes import Area, arc, box, circle

_RANGES: Final[dict[Sense, range]] = {
    "audio": range(LEAST_AUDIO_MS, MOST_LAG_MS + 1, 10),
    "picture": range(0, MOST_LAG_MS + 1, 10),
}
_FALL: Final = 230
_MOST_PULSES: Final = 40


class Calibration(Sheet[Host]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.verdict: tuple[str, int] | None = None

    def title(self) -> str:
        return self.say("options.calibration")

    def _verdict(self) -> str:
        return self.say(f"calibrate.{self.verdict[0]}", ms=self.verdict[1]) if self.verdict else ""

    def notes(self) -> list[str]:
        return [self._verdict() or self.say("calibrate.why")]

    def status(self) -> str:
        return " | ".join(filter(None, (self._verdict(), super().status())))

    def rows(self) -> list[Row]:
        rows = [row for sense in self.host.senses for row in self._rows_for(sense)]
        return [*rows, self.button("menu.back", self.back, main=True)]

    def _rows_for(self, sense: Sense) -> tuple[Row, Row]:
        lag = getattr(self.host.preferences.settings, f"{sense}_ms")
        slider = partial(
            self.host.skin.slider,
            name=self.say(f"calibrate.{sense}"),
            shown=self.say("options.ms", number=lag),
            value=lag,
            steps=_RANGES[sense],
            put=partial(self.set_lag, sense),
        )
        return self.button(f"calibrate.test_{sense}", partial(self._test, sense)), slider

    def _test(self, sense: Sense) -> None:
        self.verdict = None
        self.host.push(Tapping(self.host, self, sense))

    def set_lag(self, sense: Sense, lag: int) -> int:
        lag = max(_RANGES[sense][0], min(MOST_LAG_MS, lag))
        self.host.preferences.change(**{f"{sense}_ms": lag})
        return lag


class Tapping(Panel[Host]):
    """A pulse for one sense only, with no offset applied: the other would give the beat away."""

    def __init__(self, host: Host, owner: Calibration, sense: Sense) -> None:
        super().__init__(host)
        self._owner, self._sense = owner, sense
        self._taps: list[float] = []
        self.music = False

    @property
    def in_play(self) -> bool:
        return True

    @property
    def _panel(self) -> Area:
        return Area(self.host.page.x - 340, self.host.page.y - 330, 680, 660)

    @property
    def _cancel(self) -> Area:
        return Area(self._panel.x - 150, self._panel.bottom - 90, 300, LEAST_TARGET)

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
        self.press("pause" if self._cancel.contains(x, y) else "tap", time)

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
        skin, panel = self.host.skin, self._panel
        muted = self._sense == "audio" and self.host.preferences.settings.muted
        how = "muted" if muted else "enough" if len(self._taps) >= TAPS else f"tap_{self._sense}"
        skin.panel(painter, panel, self.title())
        room = Area(panel.left + 30, panel.top + 82, panel.width - 60, 64)
        skin.paragraph(painter, self.hint(f"calibrate.{how}"), room, 23)
        x, y = self._ring
        if self._sense == "audio":
            waves = (arc(x - 50, y - 130, radius, 0.9, 2.24) for radius in (50, 85, 120))
            painter.shape(sum(waves, ()), None, skin.accent, 9)
            painter.shape(circle(x - 50, y - 130, 16), skin.accent)
        else:
            painter.shape(box(x - 36, y - _FALL - 30, 72, _FALL + 86, 36), skin.tile)
            painter.shape(circle(x, y, 27), None, skin.ink, 4)
        dots = layout.centred(room._replace(top=panel.bottom - 150), TAPS, 24, 12)
        for tap, area in enumerate(dots):
            done = tap < len(self._taps)
            painter.shape(circle(area.x, area.y, 12), skin.accent if done else skin.tile, skin.edge)
        skin.button(self._cancel, self.hint("calibrate.stop"), self.back).paint(painter, False)

    @property
    def _ring(self) -> tuple[float, float]:
        return self._panel.x, self._panel.top + 426

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        super().draw(frame, now, seconds)
        if self._sense == "picture" and now is not None:
            painter, (x, y) = frame.pane(motion_in(self.host.page)), self._ring
            for pulse in (now // PERIOD_MS, now // PERIOD_MS + 1):
                below = (now / PERIOD_MS - pulse) * _FALL
                if pulse >= 0 and below < 36:
                    painter.shape(circle(x, y + below, 19), self.host.skin.accent)
