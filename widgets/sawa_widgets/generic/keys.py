"""Which key or button stands for which action, for each person at one keyboard."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from sawa_core.kit.game import Action
from sawa_core.kit.schema import suggest
from sawa_core.kit.state import State
from sawa_core.kit.timeline import Timeline, actions_of_kind, kind_of
from sawa_lab.errors import InputError
from sawa_widgets.stage.keymap import WALKING, is_pad

Keys = Mapping[str, Action]  # By physical code.

MOUSE: Final = "Mouse0"

_PADS: Final = ("Pad0", "Pad1", "Pad2", "Pad3", "Pad6", "Pad7")
_ALONE: Final = ("Space", "KeyJ", "KeyK", "KeyL", *(f"Digit{n}" for n in range(1, 10)))
_SHARING: Final = (("Space", "KeyF", "KeyG", "KeyR"), ("Enter", "KeyL", "KeyK", "KeyO"))


def keys_for(game: State, given: Keys | Sequence[Keys] | None, person: int, people: int) -> Keys:
    """`given` is one dict for whoever plays first, or a list with one for each person."""
    chosen = [given or {}] if isinstance(given, Mapping | None) else given
    own = chosen[person] if person < len(chosen) else {}
    if not isinstance(game, Timeline):
        return own
    usual = dict(_usual(game, person, people))
    if own:
        usual = {code: each for code, each in usual.items() if is_pad(code) or code == MOUSE}
    pad = f"@{person}" * bool(person)
    return {code + pad * is_pad(code): action for code, action in {**usual, **own}.items()}


def _usual(game: Timeline, person: int, people: int) -> Iterator[tuple[str, Action]]:
    pressed = [each for each in game.actions if kind_of(game, each) != "pointer"]
    buttons = [each for each in pressed if each not in WALKING]
    for way in (each for each in pressed if each in WALKING):
        arrow, letter, pad = WALKING[way]
        codes = (arrow, letter) if people == 1 else (letter, arrow)[person : person + 1]
        yield from ((code, way) for code in (*codes, pad))
    keys = _ALONE if people == 1 else _SHARING[person] if person < len(_SHARING) else ()
    yield from zip(keys, buttons, strict=False)
    yield from zip(_PADS, buttons, strict=False)
    if buttons and not person and actions_of_kind(game, "pointer"):
        yield MOUSE, buttons[0]


def check_keys_given(game: State, given: Any, caller: str) -> None:
    for keys in given if isinstance(given, list | tuple) else [given or {}]:
        if not isinstance(keys, Mapping):
            raise InputError(f'{caller}: keys: Found {given!r}. Write it as {{"KeyX": "jump"}}.')
        for code, action in keys.items():
            if not re.fullmatch("[A-Z][A-Za-z0-9]+", str(code)):
                raise InputError(
                    f"{caller}: keys: {code!r} is no key's code. Write one as KeyX, Digit1, "
                    "ArrowUp or Space."
                )
            if isinstance(game, Timeline) and not game.takes(action):
                fix = suggest(action, game.actions)
                raise InputError(f"{caller}: keys: There is no action {action!r}. {fix}")
