"""Questions and notices."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

from sawa_lab.saves import Unreadable
from sawa_widgets.song.art.palette import SOFT_INK
from sawa_widgets.song.game import parts
from sawa_widgets.song.game.screen import Host, Panel
from sawa_widgets.stage import layout
from sawa_widgets.stage.menu import Control
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

Answer = tuple[str, Callable[[], None] | None]  # A key of the text files, and what it does.

_PANEL: Final = Area(220, 200, 840, 320)


class Dialog(Panel):
    """`topic` names a title and a text. The first answer is the safe one."""

    def __init__(
        self, host: Host, topic: str, answers: Sequence[Answer], detail: str = "", **blanks: object
    ) -> None:
        super().__init__(host)
        self._topic, self._answers, self._detail, self._blanks = topic, answers, detail, blanks

    def title(self) -> str:
        return self.say(f"ask.{self._topic}.title", **self._blanks)

    def _text(self) -> str:
        return self.say(f"ask.{self._topic}.text", **self._blanks)

    def status(self) -> str:
        return " | ".join(
            filter(
                None,
                (self.title(), self._text(), self._detail, super().status().rpartition(" | ")[2]),
            )
        )

    def lay_out(self) -> Iterator[Control]:
        strip = Area(_PANEL.left + 30, _PANEL.bottom - 86, _PANEL.width - 60, 56)
        for area, (key, act) in zip(
            layout.centred(strip, len(self._answers), 300), self._answers, strict=True
        ):
            yield parts.button(area, self.say(key), partial(self._answer, act))

    def _answer(self, act: Callable[[], None] | None) -> None:
        self.host.pop()
        if act:
            act()

    def paint(self, painter: Painter) -> None:
        parts.heading(painter, self.title(), _PANEL)
        text = Area(
            _PANEL.left + 40, _PANEL.top + (84 if self._detail else 104), _PANEL.width - 80, 84
        )
        below = parts.paragraph(painter, self._text(), text, 22) + 8
        parts.paragraph(painter, self._detail, text._replace(top=below, height=56), 18, SOFT_INK)


class Conflict(Dialog):
    """Another tab has saved. It has no way out but an answer, since each one loses something."""

    def __init__(self, host: Host) -> None:
        answers = (
            ("ask.conflict.theirs", self._take_theirs),
            ("ask.conflict.ours", host.session.overwrite),
        )
        super().__init__(host, "conflict", answers)

    def back(self) -> None:
        self.host.browser.play("menu_no")

    def _take_theirs(self) -> None:
        session = self.host.session
        saved = session.saved()
        if saved and saved.design:
            session.resume(saved.run, saved.design)
            self.host.show_run()
        else:
            self.host.show_title()


def unreadable_notice(host: Host, file: Unreadable) -> Dialog:
    topic, detail = (
        ("newer", str(file.path)) if file.newer else ("damaged", file.reason.splitlines()[0])
    )
    return Dialog(host, topic, [("menu.ok", None)], detail, file=file.path.name)


def ask_to_play(host: Host, in_progress: bool) -> None:
    """Play, from the main menu or the pause menu alike."""

    def play() -> None:
        host.session.begin()
        host.show_run()

    if in_progress:
        host.push(Dialog(host, "new_run", [("menu.cancel", None), ("ask.new_run.yes", play)]))
    else:
        play()
