"""What the generic screens share."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol

from sawa_lab.art import Art
from sawa_lab.games import Look
from sawa_widgets.generic.keys import GameKeys
from sawa_widgets.shell import screens
from sawa_widgets.stage.scene import Clip


class Host(screens.Host, Protocol):
    look: Look
    art: Art
    colour: str
    keys: GameKeys
    seconds: Callable[[], float]

    @property
    def music(self) -> list[Clip]: ...

    def sound(self, events: Iterable[Any]) -> None: ...

    def keep(self) -> None:
        """Save the game as it stands."""

    def show_pause(self) -> None: ...

    def show_result(self) -> None: ...
