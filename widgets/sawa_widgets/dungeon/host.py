"""What the screens of Candledeep share."""

from collections.abc import Callable
from typing import Final, Protocol

from sawa_core.dungeon import Dungeon
from sawa_lab.design import Design
from sawa_widgets.dungeon.progress import Progress
from sawa_widgets.shell import screens
from sawa_widgets.shell.keymap import PAUSE, WALKING, Binding

TakeAction = Callable[[str], object]  # Takes one of the run's actions.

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


def key_names(host: Host) -> dict[str, str]:
    """For the blanks of a hint."""
    say, preferences = host.say, host.preferences
    names = {action: preferences.labels(action, say)[0] for action in ("end", "pack", "pause")}
    wait, confirm = ("Pad0", "Pad0") if preferences.device == "pad" else ("Space", "Enter")
    fixed = {"wait": preferences.label(wait, say), "confirm": preferences.label(confirm, say)}
    return {**names, **fixed, "walk": preferences.walking_keys(say)}


def card_keys(host: Host) -> list[str]:
    """The key for each place in the hand, or "" for a player who is not at the keys."""
    preferences = host.preferences
    labels = (preferences.labels(f"card_{n}", host.say)[0] for n in range(10))
    return [label if preferences.device == "keys" else "" for label in labels]
