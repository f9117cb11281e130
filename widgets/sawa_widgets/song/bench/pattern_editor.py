"""Drawing a rival's patterns, and adding and removing its phases."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any, Final

import anywidget
import ipywidgets as ui
import traitlets

from sawa_core.kit.schema import Place, Problem
from sawa_core.song.rivals import Rival, Step
from sawa_core.song.terms import Figure
from sawa_lab.content.changes import put, value_at
from sawa_lab.content.edit_history import EditHistory
from sawa_lab.content.shapes import Shape, shape_of
from sawa_lab.files import Tables
from sawa_lab.song.game import GAME
from sawa_lab.song.patterns import AIMS, DIVISIONS, PLACING, Cell, PatternGrid, division_for
from sawa_lab.validation import attempt
from sawa_widgets.bench.form import Form
from sawa_widgets.controls import Bindings, button, classed, row, sized
from sawa_widgets.song.art import notes
from sawa_widgets.song.art.traits import Marks
from sawa_widgets.stage.svg import SvgPainter

_AIM_LABELS: Final = ("at Sawa", "random")
_HELP: Final = (
    "Click or drag to draw; start on a note to erase. Shift+click copies a note to the brush. "
    "Pink is where the rival stands."
)


class LaneGrid(anywidget.AnyWidget):
    """It shows `picture`, and reports strokes as lists of [column, lane], each counted from 0."""

    _esm = files(__package__).joinpath("lane_grid.js").read_text(encoding="utf-8")
    _css = files(__package__).joinpath("lane_grid.css").read_text(encoding="utf-8")

    picture = traitlets.Any().tag(sync=True)


class PatternEditor:
    def __init__(
        self, history: EditHistory, edit: Callable[[Place, Any], None], on_phase: Callable[[], None]
    ) -> None:
        self._history, self._edit, self._on_phase = history, edit, on_phase
        self._name, self._brush = "", dict[str, Any](figure="quarter")
        self._grid: PatternGrid | None = None
        self._bindings = Bindings(lambda act: act())
        self.pattern = sized(ui.Dropdown, "Pattern", 170)
        self.beats = sized(ui.BoundedIntText, "Beats", 125, min=1, max=_shape("beats").most)
        self.division = sized(ui.Dropdown, "Per beat", 120, options=DIVISIONS)
        self.tool = sized(ui.Dropdown, "Draw", 160, options=["notes", "moves"])
        self._remove = button("Remove phase", self._remove_phase)
        self._bindings.bind(self.pattern, self._phase_chosen)
        self._bindings.bind(self.beats, self._resize)
        self._bindings.bind(self.division, self._draw)
        self.when = Form(_shape("when"), lambda key, it: edit((*self._place, "when", *key), it))
        self.brush = Form(_shape("notes", 0), self._set_brush, without=PLACING)
        self.lanes = LaneGrid()
        self.lanes.on_msg(lambda _, said, __: self.stroke(said["cells"], said["pick"]))
        self._when_row = _strip("Starts when", self.when)
        tools = (self.pattern, self.beats, self.division, self.tool)
        self.widget = ui.VBox(
            [
                row(*tools, button("Add phase", self._add_phase), self._remove),
                self._when_row,
                _strip("Brush", self.brush),
                self.lanes,
                classed(ui.HTML(f"<small>{_HELP}</small>"), "sawa-hint"),
            ]
        )

    @property
    def phase(self) -> int:
        return int(self.pattern.value or 0) if self._name else 0

    @property
    def _place(self) -> Place:
        return "rivals", self._name, *(("phases", self.phase - 1) if self.phase else ("pattern",))

    @property
    def _phases(self) -> list[Tables]:
        return list(value_at(self._history.tables, ("rivals", self._name, "phases")) or ())

    def show(self, name: str) -> None:
        """Of no rival, it hides."""
        other, self._name = name != self._name, name
        self.widget.layout.display = None if name else "none"
        if name:
            self._list_patterns(0 if other else self.phase)
            self._draw(fit=other)

    def stroke(self, spots: list[list[int]], pick: bool = False) -> None:
        if not (grid := self._grid):
            return
        lanes = [*grid.rows, *AIMS]
        cells = [Cell(column, lanes[lane]) for column, lane in spots]
        if pick:
            self._brush = grid.brush_at(cells[0]) or self._brush
            self._draw()
        elif self.tool.value == "moves":
            self._edit(self._place, grid.moved(cells[-1]))
        elif cells[0] in grid.steps:
            self._edit(self._place, grid.erased(cells))
        elif not self._brush_problems():
            self._edit(self._place, grid.drawn(cells, self._brush))

    def _brush_problems(self) -> list[Problem]:
        step, mistyped = attempt(Step, {"beat": 1, **self._brush})
        return list(self._history.design.content.note_problems(step)) if step else mistyped

    def _list_patterns(self, phase: int) -> None:
        count = len(self._phases)
        with self._bindings.quiet():
            self.pattern.options = [
                ("opening", 0),
                *((f"phase {n + 1}", n + 1) for n in range(count)),
            ]
            self.pattern.value = min(phase, count)

    def _draw(self, fit: bool = False) -> None:
        tables = self._history.tables
        table = value_at(tables, self._place) or {}
        self._remove.disabled = not self.phase
        self._when_row.layout.display = None if self.phase else "none"
        self.when.show(table.get("when", {}), tables)
        self.brush.show(self._brush, tables, problems=self._brush_problems())
        # A mistake elsewhere in the content need not stop the drawing.
        rival, self._grid = attempt(Rival, tables["rivals"][self._name])[0], None
        (self.lanes.remove_class if rival else self.lanes.add_class)("sawa-stale")
        if rival is None:
            return
        pattern = rival.patterns[self.phase]
        with self._bindings.quiet():
            self.beats.value = pattern.beats
            self.division.value = division_for(pattern) if fit else self.division.value
        song = self._history.design.content
        self._grid = PatternGrid(song, rival, pattern, table, self.division.value)
        self.lanes.picture = _picture(self._grid, table)

    def _phase_chosen(self) -> None:
        self._draw(fit=True)
        self._on_phase()

    def _resize(self) -> None:
        if self._grid:
            self._edit(self._place, self._grid.resized(self.beats.value))

    def _set_brush(self, key: Place, value: object) -> None:
        put(self._brush, key, value or None)
        self._draw()

    def _add_phase(self) -> None:
        """A copy of the one on show, from halfway through the song."""
        rival = self._history.tables["rivals"][self._name]
        shown, phases = value_at(self._history.tables, self._place) or {}, self._phases
        phase = {"when": {"beat": rival["song_beats"] // 2}, **shown}
        self._edit(("rivals", self._name, "phases"), [*phases, phase])
        self.pattern.value = len(self._phases)

    def _remove_phase(self) -> None:
        kept = [each for number, each in enumerate(self._phases, 1) if number != self.phase]
        self._edit(("rivals", self._name, "phases"), kept or None)


def _shape(*place: str | int) -> Shape:
    found = shape_of(GAME).at(("rivals", "any", "phases", 0, *place))
    assert found, "A phase has these keys."
    return found


def _strip(title: str, form: Form) -> ui.HBox:
    form.widget.layout.flex = "1 1 0"
    heading = ui.HTML(f"<b>{title}</b>", layout={"flex": "none"})
    return ui.HBox([heading, classed(form.widget, "sawa-strip")])


def _picture(grid: PatternGrid, table: Tables) -> dict[str, object]:
    lanes, icons, marks = [*grid.rows, *AIMS], dict[str, int](), []
    for (column, lane), indexes in grid.steps.items():
        step = grid.pattern.notes[indexes[-1]]
        icon = icons.setdefault(_icon(step.figure, Marks.of_kind(step)), len(icons))
        said = (", ".join(f"{k} {v}" for k, v in table["notes"][n].items()) for n in indexes)
        marks.append([column, lanes.index(lane), icon, "\n".join(said)])
    return {
        "lanes": [*(f"row {number}" for number in grid.rows), *_AIM_LABELS],
        "division": grid.division,
        "stands": [[number - 1 for number in rows] for rows in grid.stands],
        "moves": [[move.beat - 1, move.row - 1] for move in grid.pattern.moves],
        "icons": list(icons),
        "notes": marks,
    }


@cache
def _icon(figure: Figure, marks: Marks) -> str:
    painter = SvgPainter(96, 96)
    painter.stamp(notes.note("rival", figure, marks), 48, 48)
    return painter.address()
