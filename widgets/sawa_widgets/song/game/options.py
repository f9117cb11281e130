"""The options, and the pause menu, which has the first few of them."""

from collections.abc import Iterator
from typing import Final

from sawa_widgets.song.game import parts
from sawa_widgets.song.game.bindings import Bindings
from sawa_widgets.song.game.calibration import Calibration
from sawa_widgets.song.game.dialogs import ask_to_play
from sawa_widgets.song.game.screen import Host, Panel
from sawa_widgets.stage import layout
from sawa_widgets.stage.menu import Control
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_PANEL: Final = Area(340, 56, 600, 608)
_ROWS: Final = layout.column(Area(376, 150, 528, 56), 7, 15)


class Options(Panel):
    _closing = "menu.back"

    def title(self) -> str:
        return self.say("menu.options")

    def paint(self, painter: Painter) -> None:
        parts.heading(painter, self.title(), _PANEL)

    def lay_out(self) -> Iterator[Control]:
        say, host, change = self.say, self.host, self.host.preferences.change
        settings = host.preferences.settings
        percent = settings.music_percent
        shown, steps = say("options.percent", number=percent), range(0, 101, 10)
        yield parts.slider(
            _ROWS[0], say("options.music"), shown, percent, steps, lambda n: change(music_percent=n)
        )
        yield self._switch(_ROWS[1], "muted", settings.muted)
        yield parts.button(_ROWS[2], say("options.bindings"), lambda: host.push(Bindings(host)))
        yield from self._middle_rows()
        yield parts.button(_ROWS[6], say(self._closing), self.back, main=True)

    def _middle_rows(self) -> Iterator[Control]:
        say, host = self.say, self.host
        yield parts.setting(
            _ROWS[3], say("options.language"), say("options.tongue"), host.translate
        )
        yield parts.button(
            _ROWS[4], say("options.calibration"), lambda: host.push(Calibration(host))
        )
        yield self._switch(_ROWS[5], "reduced_motion", host.preferences.calm)

    def _switch(self, area: Area, name: str, on: bool) -> Control:
        def flip() -> None:
            self.host.preferences.change(**{name: not on})

        value = self.say("options.on" if on else "options.off")
        return parts.setting(area, self.say(f"options.{name}"), value, flip, on)


class Pause(Options):
    _closing = "menu.resume"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.focus = _ROWS[6]

    def title(self) -> str:
        return self.say("pause.title")

    def _middle_rows(self) -> Iterator[Control]:
        say, host = self.say, self.host
        in_progress = self.run.phase in ("fight", "rewards")
        yield parts.button(_ROWS[3], say("options.more"), lambda: host.push(Options(host)))
        yield parts.button(_ROWS[4], say("menu.restart"), lambda: ask_to_play(host, in_progress))
        yield parts.button(_ROWS[5], say("menu.to_title"), host.show_title)
