"""The panels that any game has: its options, a question and a notice."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Final

from sawa_lab.saves import Unreadable
from sawa_widgets.stage import layout
from sawa_widgets.stage.menu import Control
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.screens import PAGE, Host, Panel
from sawa_widgets.stage.shapes import Area
from sawa_widgets.stage.skin import Act, Skin

_ROW: Final = Area(360, 0, 560, 48)
_GAP: Final = 10
_NOTICE: Final = Area(240, 190, 800, 340)
_SCREEN_DELAYS: Final = range(0, 201, 10)


class Options(Panel[Host]):
    """`switches` are the game's own. One that is `timed` can make up for a slow screen."""

    def __init__(
        self, host: Host, skin: Skin, switches: Sequence[str] = (), timed: bool = False
    ) -> None:
        super().__init__(host)
        self._skin, self._switches, self._timed = skin, switches, timed
        count = 5 + len(switches) + timed
        height = 110 + count * (_ROW.height + _GAP)
        self._panel = Area(_ROW.left - 30, PAGE.y - height / 2, _ROW.width + 60, height)
        self._rows = layout.column(_ROW._replace(top=self._panel.top + 90), count, _GAP)

    def title(self) -> str:
        return self.say("menu.options")

    def paint(self, painter: Painter) -> None:
        self._skin.panel(painter, self._panel, self.title())

    def lay_out(self) -> Iterator[Control]:
        say, skin, preferences, rows = self.say, self._skin, self.host.preferences, iter(self._rows)
        settings, change = preferences.settings, preferences.change

        def slider(key: str, name: str, unit: str, steps: range) -> Control:
            value = getattr(settings, key)
            shown = say(f"options.{unit}", number=value)
            return skin.slider(next(rows), name, shown, value, steps, lambda n: change(**{key: n}))

        def state(on: bool) -> str:
            return say("options.on" if on else "options.off")

        yield slider("music_percent", say("options.music"), "percent", range(0, 101, 10))
        for key, on in (("muted", settings.muted), ("reduced_motion", preferences.calm)):
            flip = partial(change, **{key: not on})
            yield skin.setting(next(rows), say(f"options.{key}"), state(on), flip)
        for key in self._switches:
            shown = state(preferences.is_on(key))
            yield skin.setting(
                next(rows), say(f"switch.{key}"), shown, partial(preferences.flip, key)
            )
        if self._timed:
            yield slider("picture_ms", say("options.picture_ms"), "ms", _SCREEN_DELAYS)
        tongue = say("options.tongue")
        yield skin.setting(next(rows), say("options.language"), tongue, self.host.translate)
        yield skin.button(next(rows), say("menu.back"), self.back)


class Question(Panel[Host]):
    """A title, some words and a column of answers, each by the key of its text."""

    def __init__(
        self, host: Host, skin: Skin, title: str, answers: Mapping[str, Act], text: str = ""
    ) -> None:
        super().__init__(host)
        self._skin, self._title, self._answers, self._text = skin, title, answers, text
        height = 110 + 90 * bool(text) + 66 * len(answers)
        self._panel = Area(PAGE.x - 260, PAGE.y - height / 2, 520, height)

    def title(self) -> str:
        return self.say(self._title)

    def lay_out(self) -> Iterator[Control]:
        count, panel = len(self._answers), self._panel
        rows = layout.column(Area(panel.left + 30, panel.bottom - 18 - 66 * count, 460, 54), count)
        for area, (key, act) in zip(rows, self._answers.items(), strict=True):
            yield self._skin.button(area, self.say(key), act)

    def paint(self, painter: Painter) -> None:
        self._skin.panel(painter, self._panel, self.title())
        if self._text:
            room = Area(self._panel.left + 30, self._panel.top + 80, 460, 90)
            self._skin.paragraph(painter, self.say(self._text), room, 21)


class _UnreadableNotice(Panel[Host]):
    def __init__(self, host: Host, skin: Skin, file: Unreadable) -> None:
        super().__init__(host)
        self._skin, self._file = skin, file
        self._topic = "ask.newer" if file.newer else "ask.damaged"

    def title(self) -> str:
        return self.say(f"{self._topic}.title")

    def lay_out(self) -> Iterator[Control]:
        area = Area(_NOTICE.x - 110, _NOTICE.bottom - 76, 220, 48)
        yield self._skin.button(area, self.say("menu.ok"), self.back)

    def paint(self, painter: Painter) -> None:
        skin, room = self._skin, Area(_NOTICE.left + 40, _NOTICE.top + 84, _NOTICE.width - 80, 84)
        skin.panel(painter, _NOTICE, self.title())
        skin.paragraph(
            painter, self.say(f"{self._topic}.text", file=self._file.path.name), room, 21
        )
        reason = self._file.reason.splitlines()[0]
        skin.paragraph(painter, reason, room._replace(top=room.bottom), 15, skin.dim)


class Pause(Question):
    music = False

    def __init__(self, host: Host, skin: Skin, show_options: Act, leave: Act) -> None:
        answers = {"pause.resume": host.pop, "menu.options": show_options, "pause.leave": leave}
        super().__init__(host, skin, "pause.title", answers)


def tell_of_unreadable(host: Host, skin: Skin, files: Sequence[Unreadable]) -> None:
    """These, and the settings."""
    for file in (*files, *host.preferences.store.file.unreadable):
        host.push(_UnreadableNotice(host, skin, file))
