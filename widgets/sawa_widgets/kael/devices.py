"""The keys and buttons. Their three columns are two sets of keys, and every gamepad."""

from typing import Final

from sawa_lab.kael.saves import Device
from sawa_lab.texts import Texts
from sawa_widgets.shell.keymap import PAD_COLUMN, PAUSE, Binding, Keymap
from sawa_widgets.shell.preferences import Preferences

WAYS: Final = ("up", "left", "down", "right")
BUTTONS: Final = ("use", "strike", "jump", "run", "next", "play", "give")
BINDINGS: Final[dict[str, Binding]] = {
    "up": ("KeyW", "ArrowUp", "Pad12"),
    "down": ("KeyS", "ArrowDown", "Pad13"),
    "left": ("KeyA", "ArrowLeft", "Pad14"),
    "right": ("KeyD", "ArrowRight", "Pad15"),
    "run": ("ShiftLeft", "KeyM", "Pad7"),
    "jump": ("Space", "KeyL", "Pad0"),
    "use": ("KeyE", "KeyK", "Pad2"),
    "strike": ("KeyF", "KeyJ", "Pad1"),
    "next": ("KeyQ", "KeyU", "Pad4"),
    "play": ("KeyR", "KeyI", "Pad3"),
    "give": ("KeyT", "KeyO", "Pad5"),
    "pause": PAUSE,
}
COLUMN_NAMES: Final = ("device.column_a", "device.column_b", "bind.pad")

_KEY_COLUMNS: Final = {"keys_a": 0, "keys_b": 1}


def column_of(device: str) -> int:
    return _KEY_COLUMNS.get(device, PAD_COLUMN)


def name_of(device: str, say: Texts) -> str:
    return say(COLUMN_NAMES[column_of(device)] if device in _KEY_COLUMNS else f"device.{device}")


def actions_of(keymap: Keymap, device: Device) -> dict[str, str]:
    """By code. The browser reports a second gamepad's buttons as `Pad0@1`, and so on."""
    which = f"@{int(device[-1]) - 1}".removesuffix("@0") if device.startswith("pad") else ""
    codes = ((keymap.bindings[action][column_of(device)], action) for action in WAYS + BUTTONS)
    return {code + which: action for code, action in codes if code}


def labels(preferences: Preferences, column: int, say: Texts) -> dict[str, str]:
    """What to press for "move", for each button and for "pause", as the player has bound them."""
    codes = {
        action: each[column] or each[0] for action, each in preferences.keymap.bindings.items()
    }
    ways = [preferences.label(codes[way], say) for way in WAYS]
    move = " ".join(ways) if any(each[1:] for each in ways) else "".join(ways)
    if move == "↑←↓→":
        move = say("device.stick" if column == PAD_COLUMN else "device.arrows")
    buttons = {action: preferences.label(codes[action], say) for action in (*BUTTONS, "pause")}
    return {"move": move, **buttons}
