"""Canvases that the page keeps, and paints with `paint.js`."""

import math
from collections.abc import Callable, Sequence
from itertools import count
from typing import Final

from sawa_lab.art import Picture
from sawa_widgets.stage.painter import Gradient
from sawa_widgets.stage.transport import Command, Message

Post = Callable[[Message, Sequence[bytes]], None]

_numbers: Final = count()


class PageCanvases:
    def __init__(self, post: Post) -> None:
        self._post, self._made = post, set[str]()
        self._group = next(_numbers)

    def canvas(self, width: int, height: int) -> str:
        return self._make("canvas", size=(width, height), group=self._group)

    def gradient(self, gradient: Gradient) -> str:
        start, end = gradient.start, gradient.end
        place = (*start, 0, *start, math.dist(start, end)) if gradient.radial else (*start, *end)
        return self._make("gradient", place=place, stops=gradient.stops)

    def image(self, picture: Picture) -> str:
        return self._make("image", [picture.data], format=picture.format)

    def drop(self, reference: str) -> None:
        self._made.remove(reference)
        self._post({"kind": "drop", "references": [reference]}, ())

    def send(self, commands: Sequence[Command], frame_messages: Sequence[Message]) -> None:
        frame = {"group": self._group, "commands": commands, "messages": frame_messages}
        self._post({"kind": "frame", **frame}, ())

    def close(self) -> None:
        self._post({"kind": "drop", "references": list(self._made)}, ())

    def _make(self, kind: str, buffers: Sequence[bytes] = (), **details: object) -> str:
        self._made.add(reference := f"@{next(_numbers)}")
        self._post({"kind": kind, "reference": reference, **details}, buffers)
        return reference
