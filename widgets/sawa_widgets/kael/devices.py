"""Which keys or gamepad play which seat."""

from collections.abc import Sequence
from typing import Final

from sawa_lab.kael.saves import Device
from sawa_widgets.shell.keymap import PAUSE, WALKING, Binding

BUTTONS: Final = ("use", "next", "play", "give", "strike", "jump", "run")
_ORDER: Final = ("up", "left", "down", "right", *BUTTONS)
_KEYS_A: Final = (*(f"Key{letter}" for letter in "WASDEQRTF"), "Space", "ShiftLeft")
_KEYS_B: Final = (
    "ArrowUp",
    "ArrowLeft",
    "ArrowDown",
    "ArrowRight",
    *(f"Key{k}" for k in "KUIOJLM"),
)
_PAD: Final = (12, 14, 13, 15, 2, 4, 3, 5, 1, 0, 7)

MENU_BINDINGS: Final[dict[str, Binding]] = {
    **WALKING,
    "pause": PAUSE,
}


def codes_of(device: Device) -> dict[str, str]:
    """By action."""
    if device.startswith("pad"):
        which = f"@{int(device[-1]) - 1}".removesuffix("@0")
        return {action: f"Pad{button}{which}" for action, button in zip(_ORDER, _PAD, strict=True)}
    return dict(zip(_ORDER, {"keys_a": _KEYS_A, "keys_b": _KEYS_B}.get(device, ()), strict=False))


def keymap(seats: Sequence[Device]) -> dict[str, str]:
    """From a code to a seat and its action. While nobody has the arrows, they go with WASD."""
    found: dict[str, str] = {}
    for seat, device in enumerate(seats):
        codes = [*codes_of(device).items()]
        if device == "keys_a" and "keys_b" not in seats:
            codes += [*codes_of("keys_b").items()][:4]
        found |= {code: f"{seat} {action}" for action, code in codes}
    return found
