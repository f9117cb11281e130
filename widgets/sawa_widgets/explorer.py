"""A study with controls, and a chart that leads to its games."""

import asyncio
import os
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from html import escape
from threading import RLock
from typing import TYPE_CHECKING, Any, Final

import ipywidgets as ui
from IPython.core.getipython import get_ipython
from IPython.display import display

from sawa_lab.balance.pacing import Progress
from sawa_lab.design import Design, current_versions
from sawa_lab.errors import InputError
from sawa_widgets.exploring.captions import content_note, draft_note
from sawa_widgets.exploring.chart_view import ChartView, pictured, points_of
from sawa_widgets.exploring.options import SIZE_VARIABLE as SIZE_VARIABLE
from sawa_widgets.exploring.options import Options
from sawa_widgets.exploring.saved_copy import SavedCopy
from sawa_widgets.exploring.steps import in_steps

if TYPE_CHECKING:
    from pandas import DataFrame

    from sawa_lab.balance.charts import Finding

_WAITING: Final = "Press Run for the chart."
_STALE: Final = "The options have changed. Press Run."
_UNFINISHED: Final = "The last Run did not finish. This chart is from before it."
_PICKING: Final = "Click a point to open a game behind it."
_QUICK_SECONDS: Final = 3  # A study that first draws within this follows its controls.
_BREATH_SECONDS: Final = 0.03  # Between two steps, for the kernel to hear of Stop or a slider.

# A kernel may hear its widgets on a thread of their own, while a cell runs.
_one_at_a_time: Final = RLock()


def _is_watched() -> bool:
    return hasattr(get_ipython(), "kernel")


def _in_an_app() -> bool:
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila")


class Explorer(ui.VBox):
    children: tuple[Any, ...]

    def __init__(
        self,
        study: Callable[..., "Finding"],
        designs: Sequence[Design[Any]],
        options: dict[str, Any],
        whole_runs: bool,
    ) -> None:
        self._study, self._designs, self._whole_runs = study, designs, whole_runs
        self._options = Options(study, designs, options)
        self.controls = self._options.controls
        self._finding: Finding | None = None
        self._steps: Iterator[None] | None = None  # Of the run that is under way.
        self._task: asyncio.Task[None] | None = None
        self._shown, self._drawings, self._first_seconds = "", 0, 0.0
        self._finish: Callable[[str], None] | None = None  # Keeps a chart that is stopped early.
        self._copy = SavedCopy()
        self.button = ui.Button(description="Run", button_style="primary", layout={"width": "90px"})
        self.button.on_click(lambda _: self._clicked())
        self._status, self._log, self._answer = ui.Label(), ui.Output(), ChartView(self._picked)
        bar = [*self._options.every, self.button, self._status]
        super().__init__([ui.HBox(bar, layout={"flex_flow": "row wrap"}), self._log, self._answer])
        for control in self._options.every:
            control.observe(lambda _: self._changed(), "value")
        self._following = False
        if whole_runs:
            self._show_forecast()
        # An app's page shows nothing until every cell has run.
        elif self._options.every and _in_an_app():
            self._answer.value = f"<p>{_WAITING}</p>"
        else:
            self._begin()
            self._step()
            self._go_on_later()

    @property
    def finding(self) -> "Finding | None":
        """The latest, as in `explorer.finding.conclusion`. It waits for one that is under way."""
        self._drain()
        return self._finding

    @property
    def table(self) -> "DataFrame | None":
        """The figures behind the chart, once there is one."""
        return finding.table if (finding := self.finding) else None

    def run(self) -> None:
        """On the content as it is now."""
        self._begin()
        self._drain()

    def _ipython_display_(self) -> None:
        """The cell lasts as long as the study, so that a notebook that is run whole is complete."""
        display(self._repr_mimebundle_(), raw=True)
        if not _in_an_app():
            self._copy.show()
        self._drain()

    def __repr__(self) -> str:
        return "Run this cell for its controls."

    def _begin(self) -> None:
        self._steps, self._finish = self._drawn_in_steps(), None
        self.button.description = "Stop" if _is_watched() else "Run"

    def _step(self) -> None:
        with _one_at_a_time:
            if not (steps := self._steps):
                return
            try:
                is_over = next(steps, True)
            except BaseException as error:
                is_kept = isinstance(error, KeyboardInterrupt) and self._finish
                self._stop("Interrupted")
                if not is_kept:
                    raise
            else:
                if is_over and steps is self._steps:
                    self._end()

    def _drain(self) -> None:
        while self._steps:
            self._step()

    def _go_on_later(self) -> None:
        async def go_on(steps: object) -> None:
            await asyncio.sleep(_BREATH_SECONDS)
            while self._steps is steps:
                self._reporting(self._step)
                await asyncio.sleep(_BREATH_SECONDS)

        if not _is_watched():
            self._drain()
        elif self._steps:
            self._task = asyncio.get_running_loop().create_task(go_on(self._steps))

    def _reporting(self, act: Callable[[], None]) -> None:
        try:
            act()
        except InputError as error:
            self._log.append_stderr(f"{error}\n")
        except Exception:
            with self._log:
                raise

    def _end(self) -> None:
        self._steps, self._finish, self.button.description = None, None, "Run"
        self._status.value = ""
        if self._whole_runs:
            self._forecast()

    def _stop(self, how: str) -> None:
        finish = self._finish
        self._end()
        finish(how) if finish else self._fade(_UNFINISHED)

    def _clicked(self) -> None:
        if self._steps:
            with _one_at_a_time:
                self._stop("Stopped") if self._steps else None
        else:
            self._start_again()

    def _changed(self) -> None:
        if self._following:
            return
        if _is_watched() and not self._whole_runs and self._first_seconds < _QUICK_SECONDS:
            self._start_again()
        else:
            self._end()
            self._fade(_STALE)

    def _start_again(self) -> None:
        self._log.outputs = ()
        self._begin()
        self._reporting(self._go_on_later)

    def _drawn_in_steps(self) -> Iterator[None]:
        began = time.monotonic()
        ask, notes = self._asked()
        for number, (finding, pace) in enumerate(in_steps(ask, _is_watched())):
            so_far = pace.interrupt or pace.held_back
            if finding is not None:
                keep = partial(self._keep, finding, notes, so_far)
                if pace.held_back and not pace.interrupt:
                    self._draw(finding, notes, f"{pace.held_back.played} so far")
                    self._finish = keep
                else:
                    keep("Interrupted")
            if not number:
                self._first_seconds = (time.monotonic() - began) * bool(self._drawings > 1)
            if pace.interrupt or not so_far:
                return
            self._status.value = f"{so_far} so far."
            yield

    def _asked(self) -> tuple[Callable[[], "Finding"], list[str]]:
        """The study on today's content, and what its caption says of that."""
        given: dict[int | str, Any] = dict([*enumerate(self._designs)]) | self._options.chosen()
        then = {key: each for key, each in given.items() if isinstance(each, Design)}
        now = dict(zip(then, current_versions(list(then.values())), strict=True))
        unsaved = draft_note(list(now.values()))
        if tweaks := self._options.tweaks():
            now[len(self._designs) - 1] = now[len(self._designs) - 1].tweak(tweaks)
        if now:
            self._following = True
            self._options.follow(next(iter(now.values())))
            self._following = False
        designs = [now.get(place, each) for place, each in enumerate(self._designs)]
        options = {name: now.get(name, each) for name, each in self._options.chosen().items()}
        notes = [content_note(list(then.values()), list(now.values())), unsaved]
        return partial(self._study, *designs, **options), notes

    def _keep(self, finding: "Finding", notes: list[str], cut: Progress | None, how: str) -> None:
        if cut:
            finding.conclusion += f"\n{how} after {cut}."
        self._draw(finding, notes, f"{cut.played} ({how.lower()})" if cut else "")

    def _draw(self, finding: "Finding", notes: list[str], seeds: str) -> None:
        def small(*lines: str) -> str:
            return f"<p><small>{'<br>'.join(map(escape, filter(None, lines)))}</small></p>"

        self._drawings += 1
        live, still = pictured(finding, self._drawings)
        settings, hint = self._options.words(seeds), _PICKING * bool(points_of(finding))
        self._finding, self._shown = finding, live + small(hint, settings, *notes)
        self._answer.value = self._shown
        self._copy.update(still + small(settings, *notes))

    def _fade(self, why: str) -> None:
        if self._shown:
            self._answer.value = f'<p><b>{why}</b></p><div style="opacity:0.35">{self._shown}</div>'

    def _picked(self, message: Sequence[int]) -> None:
        from sawa_widgets.exploring.games_panel import GamesPanel

        (drawing, number), finding = message, self._finding
        if drawing == self._drawings and finding and (behind := finding.behind):
            if self.children[-1] is self._answer:
                self.children += (GamesPanel(),)
            panel, point = self.children[-1], points_of(finding)[number]
            with _one_at_a_time:
                self._reporting(lambda: panel.show(point.label, behind(point.row)))

    def _show_forecast(self) -> None:
        from sawa_lab.balance.batches import seconds_for
        from sawa_lab.balance.simulation import arm_for

        bot = self._options.chosen().get("bot", "casual")
        timed = self._designs if "size" in self.controls else ()
        self._a_seed = sum(seconds_for(arm_for(design, bot, {}), 1) for design in timed)
        self._forecast()

    def _forecast(self) -> None:
        if "size" in self.controls:
            seconds = self._a_seed * self.controls["size"].value
            self._status.value = f"Whole runs: roughly {max(1, seconds):.0f} s, less if cached."


def explore(
    study: Callable[..., "Finding"], *designs: Design[Any], whole_runs: bool = False, **options: Any
) -> Explorer:
    """Run a study, with a control for each option that is given as a list.

        explore(damage.curves, song, height=[1, 2], numbers={"rules.window_ms": [60, 90]})

    `numbers` puts sliders on the design's own numbers. The chart follows its controls, and is drawn
    as results arrive. A study that plays `whole_runs` waits for its button.
    Each run reads a design's files or its workbench again, and repeats its tweaks. In a comparison
    with a workbench's design, the "before" stays as it was loaded.
    """
    return Explorer(study, designs, options, whole_runs)
