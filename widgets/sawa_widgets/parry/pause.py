"""The pause menu."""

from collections.abc import Callable, Iterator
from typing import Final

from sawa_widgets.parry.art.palette import DARK
from sawa_widgets.parry.host import Host
from sawa_widgets.stage import layout
from sawa_widgets.stage.menu import Control
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.screens import Panel
from sawa_widgets.stage.shapes import Area

_PANEL: Final = Area(410, 205, 460, 310)
_ROWS: Final = layout.column(Area(440, 295, 400, 54), 3)


class Pause(Panel[Host]):
    music = False

    def __init__(self, host: Host, leave: Callable[[], None]) -> None:
        super().__init__(host)
        self._leave = leave

    def title(self) -> str:
        return self.say("pause.title")

    def paint(self, painter: Painter) -> None:
        DARK.panel(painter, _PANEL, self.title())

    def lay_out(self) -> Iterator[Control]:
        yield DARK.button(_ROWS[0], self.say("pause.resume"), self.back)
        yield DARK.button(_ROWS[1], self.say("menu.options"), self.host.show_options)
        yield DARK.button(_ROWS[2], self.say("pause.leave"), self._leave)
