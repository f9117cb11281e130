"""The event log beside the board, newest first."""

from collections.abc import Iterable
from html import escape
from typing import Final

import ipywidgets as ui

from sawa_core.song.measures import BEAT
from sawa_lab.song.event_log import Entry

_MOST_LINES: Final = 300
# While the fight runs, a long table would cost the browser frames.
_BRIEF_LINES: Final = 14
_TINTS: Final = {"player": "#8fe3cf50", "rival": "#ff9ebb50", None: "transparent"}


class LogPanel:
    def __init__(self) -> None:
        self.points_only = ui.Checkbox(
            description="Points only", indent=False, layout={"width": "auto"}
        )
        self.table = ui.HTML(
            layout={"overflow": "hidden auto", "flex": "1 1 0", "min_height": "120px"}
        )
        self.table.add_class("sawa-log")
        self.widget = ui.VBox([self.points_only, self.table], layout={"flex": "1 1 240px"})

    def show(self, entries: Iterable[Entry], brief: bool) -> None:
        most = _BRIEF_LINES if brief else _MOST_LINES
        shown = [entry for entry in entries if entry.side or not self.points_only.value]
        rows = "".join(map(_row, reversed(shown[-most:])))
        if len(shown) > most and not brief:
            rows += '<tr><td></td><td colspan="2">Scrub back to see earlier events.</td></tr>'
        self.table.value = (
            '<table style="width:100%;border-collapse:collapse;font-size:12px;line-height:1.35">'
            '<tr style="text-align:left"><th width="40">Beat</th><th>Event</th><th>Score</th></tr>'
            f"{rows}</table>"
        )


def _row(entry: Entry) -> str:
    totals = "{}:{}".format(*entry.totals) if entry.side else ""
    cells = (f"{entry.time / BEAT:.2f}", escape(entry.text), totals)
    return (
        f'<tr style="vertical-align:top;background:{_TINTS[entry.side]}">'
        + "".join(f'<td style="padding:2px 6px 2px 2px">{cell}</td>' for cell in cells)
        + "</tr>"
    )
