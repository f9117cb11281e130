"""Small helpers over ipywidgets."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

import ipywidgets as ui


def sized(kind: Callable[..., Any], description: str, width: int = 200, **traits: object) -> Any:
    style = {"description_width": "62px"}
    return kind(description=description, layout={"width": f"{width}px"}, style=style, **traits)


def button(label: str, does: Callable[[], object], **traits: object) -> ui.Button:
    made = ui.Button(description=label, layout={"width": "auto"}, **traits)
    made.on_click(lambda _: does())
    return made


def row(*children: ui.Widget) -> ui.HBox:
    return ui.HBox(children, layout={"flex_flow": "row wrap", "align_items": "flex-start"})


class Bindings:
    """Passes on the user's changes to controls, and not those made to keep them up to date."""

    def __init__(self, receive: Callable[[Any], None]) -> None:
        self._receive, self._quiet = receive, False

    def bind(self, control: ui.Widget, message: object) -> None:
        control.observe(lambda _: self._quiet or self._receive(message), "value")

    @contextmanager
    def quiet(self) -> Iterator[None]:
        self._quiet = True
        try:
            yield
        finally:
            self._quiet = False


def classed(widget: Any, name: str) -> Any:
    widget.add_class(name)
    return widget


def message_html(text: str, alarm: bool = False) -> str:
    style = "white-space:pre-wrap;line-height:1.4" + ";color:#c2357a;font-weight:bold" * alarm
    return f'<div style="{style}">{escape(text)}</div>'
