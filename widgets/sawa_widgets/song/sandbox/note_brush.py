"""The note that a click on the board places."""

from dataclasses import replace
from typing import get_args

import ipywidgets as ui

from sawa_core.song import Scenario
from sawa_core.song.measures import beats_from_ticks, ticks
from sawa_core.song.notes import PlacedNote
from sawa_core.song.terms import FIGURES, Keyword, Side
from sawa_widgets.controls import row, sized


class NoteBrush:
    def __init__(self, *extras: ui.Widget) -> None:
        self.owner = sized(ui.Dropdown, "Owner", options=get_args(Side), value="rival")
        self.figure = sized(ui.Dropdown, "Figure", options=FIGURES, value="quarter")
        self.earworm = sized(ui.BoundedIntText, "Earworm", 150, max=99)
        self.silence = sized(ui.BoundedFloatText, "Silence", 150, max=99, step=1)
        self.carries = sized(
            ui.Text, "Carries", 300, placeholder="accompaniment: allegro, figure +1"
        )
        self.keywords = {
            name: ui.Checkbox(description=name, indent=False, layout={"width": "80px"})
            for name in get_args(Keyword)
        }
        help_line = ui.Label(
            "Click a cell to place this note at the present beat. Click it again to remove it."
        )
        self.widget = ui.VBox(
            [
                row(self.owner, self.figure, self.earworm, self.silence),
                row(*self.keywords.values(), self.carries, *extras),
                help_line,
            ]
        )

    def applied(self, scenario: Scenario, column: int, row: int, time: int) -> Scenario:
        others = tuple(
            note
            for note in scenario.notes
            if (round(note.column), note.row, ticks(note.beat)) != (column, row, time)
        )
        if len(others) < len(scenario.notes):
            return replace(scenario, notes=others)
        gifts = (gift.strip() for gift in self.carries.value.split(","))
        note = PlacedNote(
            owner=self.owner.value,
            figure=self.figure.value,
            column=column,
            row=row,
            beat=beats_from_ticks(time),
            keywords=tuple(name for name, box in self.keywords.items() if box.value),
            earworm=self.earworm.value,
            silence=self.silence.value,
            accompaniment=tuple(filter(None, gifts)),
        )
        return replace(scenario, notes=(*others, note))
