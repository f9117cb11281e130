"""A chart whose points can be picked."""

from base64 import b64encode
from collections.abc import Callable
from html import escape
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

if TYPE_CHECKING:
    from sawa_lab.balance.charts import Finding, Point


class ChartView(anywidget.AnyWidget):
    _esm = files(__package__).joinpath("chart_view.js").read_text(encoding="utf-8")
    _css = files(__package__).joinpath("chart_view.css").read_text(encoding="utf-8")

    value = traitlets.Unicode().tag(sync=True)  # HTML.

    def __init__(self, on_pick: Callable[[Any], None]) -> None:
        super().__init__()
        self.on_msg(lambda _, message, __: on_pick(message))


def points_of(finding: "Finding") -> "list[Point]":
    return getattr(finding.figure, "points", []) if finding.behind else []


def pictured(finding: "Finding", drawing: int) -> tuple[str, str]:
    """As HTML: with a button on each point, and without. `drawing` tells one from the next."""
    image, words = b64encode(finding.png()).decode(), escape(finding.conclusion)
    picture = f'<img src="data:image/png;base64,{image}" alt="{words}" style="max-width:100%">'
    said = f'<p style="white-space:pre-line;max-width:60em">{words}</p>'
    buttons = "".join(
        f'<button data-point="{drawing} {number}" title="{escape(point.label)}" '
        f'style="left:{across:.2%};top:{down:.2%}"></button>'
        for number, point in enumerate(points_of(finding))
        for across, down in [point.place]
        if 0 <= across <= 1 and 0 <= down <= 1
    )
    return f'<div class="sawa-points">{picture}{buttons}</div>{said}', picture + said
