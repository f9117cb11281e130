"""What the screens of Candledeep share."""

from collections.abc import Callable
from typing import Final, Protocol

from sawa_core.dungeon import Dungeon
from sawa_lab.design import Design
from sawa_widgets.dungeon.progress import Progress
from sawa_widgets.shell import screens
from sawa_widgets.shell.keymap import PAUSE, WALKING, Binding

Take = Callable[[str], object]  # Takes one of the run's actions.

BINDINGS: Final[dict[str, Binding]] = {
    **WALKING,
    "end": ("KeyE", "", "Pad2"),
    "pack": ("KeyI", "", "Pad3"),
    "pause": PAUSE,
    **{f"card_{n}": (f"Digit{(n + 1) % 10}", "", "") for n in range(10)},
}


class Host(screens.Host, Protocol):
    design: Design[Dungeon]
    progress: Progress

    def show_title(self) -> None: ...

    def descend(self) -> None:
        """Start a new run."""

    def resume(self) -> None: ...
