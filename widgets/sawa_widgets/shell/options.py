"""The options, and the pause menu, which has the first few of them."""

from collections.abc import Mapping
from functools import partial

from sawa_widgets.shell.bindings import Bindings
from sawa_widgets.shell.calibration import Calibration
from sawa_widgets.shell.screens import Host
from sawa_widgets.shell.sheet import Row, Sheet
from sawa_widgets.shell.skin import Act


class _Settings(Sheet[Host]):
    def _first_rows(self) -> list[Row]:
        host, preferences = self.host, self.host.preferences
        percent, muted = preferences.settings.music_percent, preferences.settings.muted
        music = partial(
            host.skin.slider,
            name=self.say("options.music"),
            shown=self.say("options.percent", number=percent),
            value=percent,
            steps=range(0, 101, 10),
            put=lambda n: preferences.change(music_percent=n),
        )
        return [
            music,
            self.switch("options.muted", muted, partial(preferences.change, muted=not muted)),
            self.button("options.bindings", lambda: host.push(Bindings(host))),
        ]

    def _full_screen(self) -> list[Row]:
        browser = self.host.browser
        row = self.button("options.full_screen", browser.toggle_full_screen)
        return [row] * browser.has_full_screen


class Options(_Settings):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.music = True  # So that its volume can be heard.

    def title(self) -> str:
        return self.say("menu.options")

    def rows(self) -> list[Row]:
        host, say, preferences = self.host, self.say, self.host.preferences
        name, tongue, calm = say("options.language"), say("options.tongue"), preferences.calm
        calibration = self.button("options.calibration", lambda: host.push(Calibration(host)))
        flip_calm = partial(preferences.change, reduced_motion=not calm)
        return [
            *self._first_rows(),
            lambda area: host.skin.setting(area, name, tongue, host.translate),
            *[calibration] * bool(host.senses),
            self.switch("options.reduced_motion", calm, flip_calm),
            *(
                self.switch(f"switch.{key}", preferences.is_on(key), partial(preferences.flip, key))
                for key in host.switches
            ),
            *self._full_screen(),
            self.button("menu.back", self.back, main=True),
        ]


class Pause(_Settings):
    """`extras` are the game's own rows, of which the last is the way out."""

    def __init__(self, host: Host, extras: Mapping[str, Act]) -> None:
        super().__init__(host)
        self._extras = extras

    def title(self) -> str:
        return self.say("pause.title")

    def rows(self) -> list[Row]:
        return [
            self.button("menu.resume", self.back, main=True),
            *self._first_rows(),
            self.button("options.more", self.host.show_options),
            *self._full_screen(),
            *(self.button(key, act) for key, act in self._extras.items()),
        ]

    def click(self, x: float, y: float, time: float | None) -> None:
        """Someone who clicks their way back into the game is not aiming at this menu."""
        if self.host.browser.last_press.took_focus or not self.area.contains(x, y):
            self.back()
        else:
            super().click(x, y, time)
