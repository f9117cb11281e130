"""A game's first screen."""

from collections.abc import Iterator, Mapping

from sawa_widgets.shell import layout
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import HostT, Screen
from sawa_widgets.shell.skin import Act
from sawa_widgets.stage.shapes import Area


class TitleScreen(Screen[HostT]):
    """A game paints it, and lays out its ways in beside the shell's `entries`."""

    def __init__(self, host: HostT) -> None:
        super().__init__(host)
        self.entries = host.title_entries()

    def title(self) -> str:
        return self.say("game.title")

    def back(self) -> None:
        """There is nothing behind it."""

    def column_of(self, acts: Mapping[str, Act], first: Area, gap: float = 10) -> Iterator[Control]:
        return self._buttons(acts, layout.column(first, len(acts), gap))

    def row_of(self, acts: Mapping[str, Act], strip: Area) -> Iterator[Control]:
        return self._buttons(acts, layout.row(strip, len(acts)))

    def _buttons(self, acts: Mapping[str, Act], areas: list[Area]) -> Iterator[Control]:
        for area, (key, act) in zip(areas, acts.items(), strict=True):
            yield self.host.skin.button(area, self.say(key), act)
