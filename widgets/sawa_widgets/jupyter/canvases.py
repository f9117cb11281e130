"""Canvases as ipycanvas's widgets. All of ipycanvas's private names on this side are here.

It writes ipycanvas's commands itself: through `Canvas`, where every style is a validated trait, a
frame took several times as long.
"""

import math
import re
from collections.abc import Callable, Sequence
from typing import Any, Final

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS, LinearGradient, RadialGradient, _CanvasManager
from ipycanvas.utils import commands_to_buffer
from ipywidgets import Image, Layout, Widget, widget_serialization

from sawa_lab.art import Picture
from sawa_widgets.stage.painter import Gradient
from sawa_widgets.stage.transport import Command, Message

_SET: Final = COMMANDS["set"]
_PROPERTIES: Final = {
    re.sub("_(.)", lambda found: found[1].upper(), name): code
    for name, code in Canvas.ATTRS.items()
}


class WidgetCanvases:
    """They have a command queue of their own, so no other canvas in the kernel disturbs a game."""

    def __init__(self) -> None:
        self._manager, self._layout = _CanvasManager(), Layout()
        self._widgets: dict[str, Widget] = {}

    def canvas(self, width: int, height: int) -> str:
        return self._own(
            Canvas,
            width=width,
            height=height,
            layout=self._layout,
            _canvas_manager=self._manager,
            _send_client_ready_event=False,
        )

    def gradient(self, gradient: Gradient) -> str:
        start, end, stops = gradient.start, gradient.end, gradient.stops
        if gradient.radial:
            return self._own(RadialGradient, *start, 0, *start, math.dist(start, end), stops)
        return self._own(LinearGradient, *start, *end, stops)

    def image(self, picture: Picture) -> str:
        return self._own(Image, value=picture.data, format=picture.format, layout=self._layout)

    def drop(self, reference: str) -> None:
        self._widgets.pop(reference).close()

    def send(self, commands: Sequence[Command], frame_messages: Sequence[Message]) -> None:
        coded = [
            (_SET, (_PROPERTIES[name], given[0]))
            if name in _PROPERTIES
            else (COMMANDS[name], given)
            for name, given in commands
        ]
        metadata, payload = commands_to_buffer(coded)
        self._manager.send({**metadata, "frame_messages": frame_messages}, [payload])

    def close(self) -> None:
        for widget in (*reversed(self._widgets.values()), self._layout, self._manager):
            widget.close()

    def _own(self, make: Callable[..., Widget], *arguments: Any, **traits: Any) -> str:
        widget = make(*arguments, **traits)
        self._widgets[reference := str(widget_serialization["to_json"](widget, None))] = widget
        return reference
