"""The keys, by physical position, so that Caps Lock and the keyboard's layout change nothing."""

from typing import Final

_CODES: Final = {
    "up": ("ArrowUp", "KeyW"),
    "down": ("ArrowDown", "KeyS"),
    "left": ("ArrowLeft", "KeyA"),
    "right": ("ArrowRight", "KeyD"),
    "play1": ("KeyJ", "Digit1", "Numpad1"),
    "play2": ("KeyK", "Digit2", "Numpad2"),
    "play3": ("KeyL", "Digit3", "Numpad3"),
    "confirm": ("Enter", "NumpadEnter"),
    "pause": ("Escape",),
}

KEYS: Final = {code: action for action, codes in _CODES.items() for code in codes}
SLOT_LABELS: Final = ("J", "K", "L")
