"""Which physical key or gamepad button does what, and what to call it on screen."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

Binding = tuple[str, str, str]  # Two keys and a button; "" where there is none.

PAD_COLUMN: Final = 2
WALKING: Final[Mapping[str, Binding]] = {
    "up": ("ArrowUp", "KeyW", "Pad12"),
    "down": ("ArrowDown", "KeyS", "Pad13"),
    "left": ("ArrowLeft", "KeyA", "Pad14"),
    "right": ("ArrowRight", "KeyD", "Pad15"),
}
PAUSE: Final[Binding] = ("Escape", "", "Pad9")
# These keep their meaning, so that no rebinding can lock a player out.
RESERVED: Final = {"Enter": "confirm", "NumpadEnter": "confirm", "Escape": "pause"}

_PAD_LABELS: Final = (
    *("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS"),
    *("↑", "↓", "←", "→"),
)
_KEY_LABELS: Final = {
    "ArrowUp": "↑",
    "ArrowDown": "↓",
    "ArrowLeft": "←",
    "ArrowRight": "→",
    "Escape": "Esc",
}


def is_pad(code: str) -> bool:
    """A gamepad's button, as `Pad3`, or an end of one of its axes, as `PadAxis2+`."""
    return code.startswith("Pad")


@dataclass(frozen=True)
class Keymap:
    bindings: Mapping[str, Binding]

    def holder(self, code: str) -> str | None:
        """The action that has this very code."""
        bound = (action for action, codes in self.bindings.items() if code in codes)
        return RESERVED.get(code) or next(bound, None)

    def action(self, code: str) -> str | None:
        """A digit of the number pad stands in for the one above the letters."""
        return self.holder(code) or self.holder(code.replace("Numpad", "Digit"))

    def rebound(self, action: str, column: int, code: str) -> "Keymap":
        first, second, pad = (
            code if index == column else old for index, old in enumerate(self.bindings[action])
        )
        return Keymap({**self.bindings, action: (first, second, pad)})


def label_of(code: str, typed: Mapping[str, str], names: Mapping[str, str]) -> str:
    """`typed` is what keys type on the player's layout, and `names` covers those that do not."""
    if is_pad(code):
        name = code.removeprefix("Pad").partition("@")[0]
        if not name.isdecimal():
            return name.replace("Axis", f"{names.get('Axis') or 'Axis'} ")
        return _PAD_LABELS[int(name)] if int(name) < len(_PAD_LABELS) else f"B{name}"
    if known := _KEY_LABELS.get(code) or names.get(code):
        return known
    if code.startswith("Numpad"):
        return f"Num {typed.get(code) or code.removeprefix('Numpad')}"
    letter = typed.get(code) or code.removeprefix("Key").removeprefix("Digit")
    # Upper case would turn ß into SS.
    return letter.upper() if len(letter.upper()) == 1 else letter
