"""The sandbox's panels, wired to its scene."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Final

import ipywidgets as ui

from sawa_core.kit.runaway import RunawayError
from sawa_core.kit.schema import Language
from sawa_core.song import Fight, Scenario, Song
from sawa_core.song.measures import BEAT, beats_from_ticks, ticks
from sawa_lab.design import Design
from sawa_lab.errors import InputError, refuse
from sawa_lab.replays import Replay, open_replay, recorded_replays
from sawa_lab.song.excerpts import widened
from sawa_lab.song.matches import match
from sawa_lab.song.replays import FightReplay
from sawa_lab.song.scenario_writing import save_scenario
from sawa_lab.song.scenarios import read_scenario
from sawa_widgets.controls import Bindings, button, message_html, row, sized
from sawa_widgets.jupyter.widget import StageWidget
from sawa_widgets.song.sandbox.log_panel import LogPanel
from sawa_widgets.song.sandbox.note_brush import NoteBrush
from sawa_widgets.song.sandbox.scene import SandboxScene
from sawa_widgets.song.sandbox.setup_panel import SetupPanel
from sawa_widgets.stage.stage import Stage

_SPEEDS: Final = {"full speed": 1.0, "¾ speed": 0.75, "½ speed": 0.5, "¼ speed": 0.25}
_NOTCH: Final = 0.125
_REPLAYS_LISTED: Final = 30
_HINTS: Final = {
    "stopped": "Enter takes control from here. Left and right step by a beat.",
    "watching": "Watching. Enter takes control, and Esc pauses.",
    "playing": "You are playing. Esc pauses.",
}


class Sandbox(ui.VBox):
    """`fight` is the fight at the cursor, and `scenario` is the set-up with its presses."""

    def __init__(self, design: Design[Song], language: Language | None) -> None:
        self._today = design
        self._scene = scene = SandboxScene(design, match(design.content))
        self._stage = StageWidget(Stage(scene, design.texts, language))
        self._stage.layout = {"flex": "3 1 560px"}
        self._bindings = Bindings(lambda act: act())
        self._setup, self._log = SetupPanel(self._edit), LogPanel()
        self._brush = NoteBrush(
            button("Remove notes", lambda: self._edit(lambda it: replace(it, notes=()))),
            button("Remove presses", lambda: self._edit(lambda it: replace(it, inputs=()))),
        )
        self._message = ui.HTML()
        self._message.add_class("sawa-message")
        tabs = ui.Tab(
            [self._setup.widget, self._brush.widget, self._files()],
            titles=["Set-up", "Notes", "Files"],
        )
        tabs.observe(lambda _: self._list_files(), "selected_index")
        board = ui.HBox([self._stage, self._log.widget], layout={"flex_flow": "row wrap"})
        super().__init__([tabs, self._transport(), self._message, board])
        self._bindings.bind(self._log.points_only, self._refresh)
        scene.on_change, scene.on_cell = self._refresh, self._place
        self._show(design, scene.scenario, 0)

    @property
    def fight(self) -> Fight:
        return self._scene.recording.fight.clone()

    @property
    def scenario(self) -> Scenario:
        """It runs to the cursor, or to the last press or placed note if that is later."""
        scenario, cursor = self._scene.scenario, beats_from_ticks(self._scene.cursor)
        later = [*(press.beat for press in scenario.inputs), *(n.beat for n in scenario.notes)]
        return replace(scenario, beats=max([cursor, *later]))

    def load(self, source: str | Path | Replay, todays_content: bool = False) -> None:
        """Open a scenario file, a replay file or a replay, at its end."""
        if not isinstance(source, Replay) and Path(source).suffix.lower() == ".json":
            source = open_replay(source, self._today.content.actions, of=self._today)
        if isinstance(source, FightReplay):
            scenario = source.on(self._today).scenario if todays_content else source.scenario
            design = self._today if todays_content else widened(source.design, self._today)
        elif isinstance(source, Replay):
            raise InputError("sandbox: That is a replay of another game. Show it with `watch`.")
        else:
            design, scenario = self._today, read_scenario(Path(source), self._today.content)
        self._show(design, scenario, ticks(scenario.beats))

    def save(self, path: str | Path) -> Path:
        """Write a scenario file that expects what happened. It never overwrites one."""
        self._scene.stop()
        return save_scenario(self.scenario, self._scene.design.content, Path(path))

    def _rewind(self) -> None:
        self._scene.seek(0)

    def close(self) -> None:
        self._stage.close()
        super().close()

    def _transport(self) -> ui.HBox:
        scene = self._scene
        self._speed = ui.Dropdown(options=_SPEEDS, layout={"width": "110px"})
        self._slider = ui.FloatSlider(description="Beat", step=_NOTCH, layout={"flex": "1 1 260px"})
        self._slider.style.description_width = "40px"
        self._bindings.bind(self._slider, self._scrubbed)
        self._bindings.bind(self._speed, self._set_speed)
        return row(
            button("Start", lambda: scene.seek(0)),
            button("− beat", lambda: scene.step(-1)),
            button("+ beat", lambda: scene.step(1)),
            button("Watch", scene.watch),
            button("Pause", scene.stop),
            button("Take control", scene.take_control, button_style="success"),
            self._speed,
            self._slider,
        )

    def _scrubbed(self) -> None:
        """The browser sends back what the slider is set to, slightly rounded. That is no scrub.

        Nor is anything while the fight runs: to drag the slider, the user first takes the focus.
        """
        scene, beat = self._scene, self._slider.value
        if scene.mode == "stopped" and abs(beat - self._slider_set_to) > _NOTCH / 2:
            scene.seek(ticks(round(beat / _NOTCH) * _NOTCH))

    def _set_speed(self) -> None:
        self._scene.stop()
        self._scene.speed = self._speed.value

    def _files(self) -> ui.VBox:
        self._save_as = sized(ui.Text, "Save as", 520, value="scenarios/mine.toml")
        self._to_open = sized(ui.Combobox, "Open", 520, placeholder="a scenario or a replay")
        self._on_today = ui.Checkbox(description="Open replays on today's content", indent=False)
        return ui.VBox(
            [
                row(self._save_as, button("Save scenario", self._save_clicked)),
                row(self._to_open, button("Open", self._open_clicked), self._on_today),
            ]
        )

    def _list_files(self) -> None:
        scenarios = sorted(Path(self._save_as.value).parent.glob("*.toml"))
        replays = recorded_replays(self._today)[:_REPLAYS_LISTED]
        self._to_open.options = [str(path) for path in (*scenarios, *replays)]

    def _save_clicked(self) -> None:
        with self._explaining():
            saved = self.save(self._save_as.value.strip())
            self._list_files()
            own = (
                bool(self._scene.design.tweaked) or self._scene.design.tables != self._today.tables
            )
            caveat = " It names content by id, and this content differs from that in data/." * own
            self._tell(f"Saved {saved}.{caveat}")

    def _open_clicked(self) -> None:
        with self._explaining():
            self.load(self._to_open.value.strip(), self._on_today.value)
            if not self._scene.notice:
                self._tell(f"Opened {self._to_open.value}, at its end.")

    def _place(self, column: int, row: int) -> None:
        self._edit(lambda scenario: self._brush.applied(scenario, column, row, self._scene.cursor))

    def _edit(self, change: Callable[[Scenario], Scenario]) -> None:
        scene = self._scene
        scene.stop()
        with self._explaining():
            try:
                scenario = change(scene.scenario)
                refuse(scenario.problems(scene.design.content), lambda _: "")
                scene.show(scene.design, scenario, scene.cursor)
            finally:
                self._setup.show(scene.design.content, scene.scenario)

    def _show(self, design: Design[Song], scenario: Scenario, cursor: int) -> None:
        self._scene.show(design, scenario, cursor)
        self._setup.show(design.content, scenario)

    def _refresh(self) -> None:
        scene = self._scene
        with self._bindings.quiet():
            self._slider.max = math.ceil(scene.end / BEAT)
            self._slider_set_to = round(scene.cursor / BEAT / _NOTCH) * _NOTCH
            self._slider.value = self._slider_set_to
            # Off while the fight runs, so that no stale value is on its way back when it stops.
            self._slider.continuous_update = scene.mode == "stopped"
        self._log.show(scene.log.read(scene.recording.live.events), brief=scene.mode != "stopped")
        self._tell(scene.notice or _HINTS[scene.mode], alarm=bool(scene.notice))
        if scene.mode == "stopped":
            self._stage.redraw()

    def _tell(self, text: str, alarm: bool = False) -> None:
        self._message.value = message_html(text, alarm)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """An exception in a widget's callback would go to a log that nobody has open."""
        try:
            yield
        except (InputError, RunawayError) as error:
            self._tell(str(error), alarm=True)
