"""A game's state on its way from the server to a page.

It is a pickle. Only a page unpickles what it is sent, and all its code came from that server.
"""

import pickle
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import reduce
from io import BytesIO
from random import Random
from typing import Any

from sawa_core.kit.inspection import fields_of
from sawa_core.kit.state import State
from sawa_core.kit.streams import Stream
from sawa_lab.finding.snapshots import PACKAGE

_Place = tuple[Any, ...]


class Packer:
    """Both ends have the content, so a part of it travels as its place."""

    def __init__(self, content: Any) -> None:
        self._content = content  # It keeps the ids below in use.
        self._places = {id(part): place for place, part in _records(content, ())}

    def pack(self, state: State, secret_seed: int | None = None) -> str:
        """With a `secret_seed`, that number is left out, and so are all the dice."""
        dice: dict[int, int] = {}
        places = self._places

        class Pickler(pickle.Pickler):
            def persistent_id(self, value: Any) -> Any:
                if value is state:
                    return "state"
                if id(value) in places:
                    return ["content", *places[id(value)]]
                if secret_seed is not None and isinstance(value, Stream | Random):
                    return ["dice", dice.setdefault(id(value), len(dice)), type(value)]
                return "seed" if type(value) is int and value == secret_seed else None

        Pickler(packed := BytesIO(), protocol=5).dump(fields_of(state))
        return b64encode(zlib.compress(packed.getvalue(), 1)).decode()


def unpack(text: str, into: State, new_dice: Callable[[int], int] = lambda number: number) -> None:
    """`into` becomes that state. `new_dice` seeds each of the dice that were left out."""
    dice: dict[int, Any] = {}
    content, home = into.content, type(into).__module__.split(".")[:2]

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, name: Any) -> Any:
            match name:
                case ["content", *place]:
                    return reduce(_part, place, content)
                case ["dice", number, kind]:
                    return dice.setdefault(number, kind(new_dice(number)))
            return into if name == "state" else 0

        def find_class(self, module: str, name: str) -> Any:
            """A game folder's package is named after where it lies, which differs in a page."""
            parts = module.split(".")
            return super().find_class(
                ".".join([*home, *parts[2:]]) if parts[0] == PACKAGE else module, name
            )

    held = Unpickler(BytesIO(zlib.decompress(b64decode(text)))).load()
    vars(into).clear()
    for name, value in held.items():
        object.__setattr__(into, name, value)


def _records(value: Any, place: _Place) -> Iterator[tuple[_Place, Any]]:
    inner: Any = ()
    if is_dataclass(value) and not isinstance(value, type):
        yield place, value
        inner = ((each.name, getattr(value, each.name)) for each in fields(value))
    elif isinstance(value, Mapping):
        inner = value.items()
    elif isinstance(value, list | tuple):
        inner = enumerate(value)
    for key, each in inner:
        yield from _records(each, (*place, key))


def _part(whole: Any, key: Any) -> Any:
    return getattr(whole, key) if is_dataclass(whole) else whole[key]
