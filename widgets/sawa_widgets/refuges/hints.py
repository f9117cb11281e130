"""What to press, worded for the device in use and the player's own keys."""

from sawa_lab.texts import Texts
from sawa_widgets.shell.keymap import WALKING
from sawa_widgets.shell.preferences import Preferences


def how_to_move(preferences: Preferences, say: Texts) -> str:
    has_arrows = all(preferences.action_for(codes[0]) == way for way, codes in WALKING.items())
    key = "move.arrows" if has_arrows and preferences.device == "keys" else "move.with"
    return preferences.hint(say, key, keys=preferences.walking_keys(say))


def shortcut(preferences: Preferences, action: str, say: Texts) -> str:
    """The key or button to show on a button of the page. A finger needs none."""
    return "" if preferences.device == "touch" else preferences.labels(action, say)[0]
