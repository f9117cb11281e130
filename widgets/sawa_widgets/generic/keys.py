"""Which key or button stands for which action, for each person at one keyboard."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final
from zlib import crc32

from sawa_core.kit.game import Action
from sawa_core.kit.schema import suggest
from sawa_core.kit.state import State
from sawa_core.kit.timeline import Timeline, kind_of
from sawa_lab.errors import InputError
from sawa_widgets.shell.keymap import PAUSE, WALKING, Binding, Keymap, is_pad

Keys = Mapping[str, Action]  # By physical code.

_PADS: Final = ("Pad0", "Pad1", "Pad2", "Pad3", "Pad6", "Pad7")
_ALONE: Final = ("Space", "KeyJ", "KeyK", "KeyL", *(f"Digit{n}" for n in range(1, 10)))
_SHARING: Final = (("Space", "KeyF", "KeyG", "KeyR"), ("Enter", "KeyL", "KeyK", "KeyO"))


class GameKeys:
    """`given` is one dict for whoever plays first, or a list with one for each person.

    Alone, a person has both columns of keys. Two people have one each.
    """

    def __init__(self, game: State, given: Keys | Sequence[Keys] | None, people: int) -> None:
        self.is_shared = people > 1 and isinstance(game, Timeline)
        chosen = [given or {}] if isinstance(given, Mapping | None) else given
        persons = range(people if self.is_shared else 1)
        keys = [_keys_of(game, chosen[n] if n < len(chosen) else {}, n, people) for n in persons]
        listed = game.actions if isinstance(game, Timeline) else ()
        actions = [*listed, *(action for own in keys for action in own.values())]
        bound = (each for each in actions if any(each in own.values() for own in keys))
        self.actions = {self._id_of(each): each for each in bound}
        rows = {name: self._row(action, keys) for name, action in self.actions.items()}
        self.defaults: dict[str, Binding] = {**rows, "pause": PAUSE}
        in_rows = {code for row in rows.values() for code in row}
        self._others = {
            code: (person, action)
            for person, own in enumerate(keys)
            for code, action in own.items()
            if code not in in_rows
        }
        self._people = people

    def _id_of(self, action: Action) -> str:
        """Under which it is stored in the settings."""
        if action in WALKING and not self.is_shared:
            return str(action)
        return f"{'two' if self.is_shared else 'one'}_{crc32(ascii(action).encode()):08x}"

    def _row(self, action: Action, keys: Sequence[Keys]) -> Binding:
        codes = [[code for code, each in own.items() if each == action] for own in keys]
        typed = [[code for code in own if not is_pad(code)] + [""] * 2 for own in codes]
        first, second = (typed[0][0], typed[1][0]) if self.is_shared else typed[0][:2]
        return first, second, next(filter(is_pad, codes[0]), "")

    def by_code(self, keymap: Keymap) -> dict[str, tuple[int, Action]]:
        """The person and the action, as the player has bound them. A second pad's is `Pad0@1`."""
        found = dict(self._others)
        for name, action in self.actions.items():
            *typed, pad = keymap.bindings[name]
            found |= {code: (column * self.is_shared, action) for column, code in enumerate(typed)}
            for person in range(self._people * bool(pad)):
                found[f"{pad}@{person}" if person else pad] = person, action
        return {code: each for code, each in found.items() if code}


def _keys_of(game: State, own: Keys, person: int, people: int) -> Keys:
    usual = dict(_usual(game, person, people)) if isinstance(game, Timeline) else {}
    return {code: each for code, each in usual.items() if is_pad(code) or not own} | dict(own)


def _usual(game: Timeline, person: int, people: int) -> Iterator[tuple[str, Action]]:
    pressed = [each for each in game.actions if kind_of(game, each) != "pointer"]
    for way in (each for each in pressed if each in WALKING):
        arrow, letter, pad = WALKING[way]
        codes = (arrow, letter) if people == 1 else (letter, arrow)[person : person + 1]
        yield from ((code, way) for code in (*codes, pad))
    keys = _ALONE if people == 1 else _SHARING[person] if person < len(_SHARING) else ()
    for codes_in_order in (keys, _PADS):
        yield from zip(codes_in_order, buttons_of(game), strict=False)


def buttons_of(game: Timeline) -> list[Action]:
    """The actions that are neither a pointer nor a direction."""
    return [a for a in game.actions if kind_of(game, a) != "pointer" and a not in WALKING]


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
