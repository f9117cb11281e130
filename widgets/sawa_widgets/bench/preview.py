"""What the workbench needs from a game."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple, Protocol

from sawa_core.kit.schema import Place


class Hooks(NamedTuple):
    """What a preview may tell the workbench."""

    edit: Callable[[Place, Any], None]
    opened: Callable[[], None]  # A browser has begun to show it.
    failed: Callable[[str], None]  # Why the content stops a game; empty once it does not.


class Preview(Protocol):
    @property
    def above(self) -> Any:
        """A widget for editors of the game's own, which get the full width."""

    @property
    def beside(self) -> Any:
        """A widget for the live game and whatever else shows the selected item."""

    @property
    def in_view(self) -> bool:
        """Whether a browser still shows it."""

    def own_keys(self, table: str) -> Collection[str]:
        """Those that it edits itself, and that the form leaves out."""

    def show(self, table: str, name: str) -> None:
        """After every change of the selection or the content. Settings have no `name`."""
