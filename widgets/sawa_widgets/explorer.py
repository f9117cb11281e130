"""A study with controls: pick its options, press Run, and read the chart."""

import os
from collections.abc import Callable, Sequence
from html import escape
from inspect import signature
from typing import TYPE_CHECKING, Any, Final

import ipywidgets as ui

from sawa_lab.design import Design

if TYPE_CHECKING:
    from pandas import DataFrame

    from sawa_lab.balance.charts import Finding

# Scales every study's default size, as for a quick pass over a whole notebook.
SIZE_VARIABLE: Final = "SAWA_SIZE"

_MOST_SEEDS: Final = 100_000
_WAITING: Final = "Press Run for the chart."
_STALE: Final = "The options have changed. Press Run."


class Explorer(ui.VBox):
    def __init__(
        self,
        study: Callable[..., "Finding"],
        designs: Sequence[Design[Any]],
        options: dict[str, Any],
        whole_runs: bool,
    ) -> None:
        self._study, self._designs = study, designs
        self.finding: Finding | None = None
        self._shown = ""
        parameters = signature(study).parameters
        self._fixed = {name: each for name, each in options.items() if not _is_menu(each)}
        self.controls = {
            name: _menu(name, list(each), parameters[name].default)
            for name, each in options.items()
            if _is_menu(each)
        }
        if "size" in parameters:
            size = self._fixed.pop("size", parameters["size"].default)
            scaled = max(2, round(size * float(os.environ.get(SIZE_VARIABLE, 1))))
            self.controls["size"] = ui.BoundedIntText(
                scaled, min=2, max=_MOST_SEEDS, description="seeds", layout=_narrow()
            )
        self.button = ui.Button(description="Run", button_style="primary", layout={"width": "90px"})
        self.button.on_click(self._clicked)
        self._forecast, self._log, self._answer = ui.Label(), ui.Output(), ui.HTML()
        bar = [*self.controls.values(), self.button, self._forecast] if self.controls else []
        super().__init__([ui.HBox(bar, layout={"flex_flow": "row wrap"}), self._log, self._answer])
        for control in self.controls.values():
            control.observe(lambda _: self._show_answer(stale=True), "value")
        if whole_runs:
            self._show_forecast()
        # An app's page shows nothing until every cell has run.
        elif self.controls and os.environ.get("SERVER_SOFTWARE", "").startswith("voila"):
            self._answer.value = f"<p>{_WAITING}</p>"
        else:
            self.run()

    @property
    def table(self) -> "DataFrame | None":
        """The figures behind the chart, once there is one."""
        return self.finding.table if self.finding else None

    def run(self) -> None:
        self.finding = self._study(*self._designs, **self._options())
        used = ", ".join(
            f"{each.description}: {getattr(each, 'label', each.value)}"
            for each in self.controls.values()
        )
        self._shown = f"{self.finding._repr_html_()}<p><small>{escape(used)}</small></p>"
        self._show_answer(stale=False)

    def _show_answer(self, stale: bool) -> None:
        if self._shown:
            faded = f'<p><b>{_STALE}</b></p><div style="opacity:0.35">{self._shown}</div>'
            self._answer.value = faded if stale else self._shown

    def _options(self) -> dict[str, Any]:
        return {**self._fixed, **{name: each.value for name, each in self.controls.items()}}

    def _clicked(self, _: object) -> None:
        self.button.disabled = True
        self._log.clear_output()
        try:
            with self._log:
                self.run()
        finally:
            self.button.disabled = False

    def _show_forecast(self) -> None:
        from sawa_lab.balance.batches import seconds_for
        from sawa_lab.balance.simulation import arm_for

        bot = self._options().get("bot", "casual")
        a_seed = sum(seconds_for(arm_for(design, bot, {}), 1) for design in self._designs)

        def update(_: object = None) -> None:
            seconds = a_seed * self.controls["size"].value
            self._forecast.value = f"Whole runs: roughly {max(1, seconds):.0f} s, less if cached."

        self.controls["size"].observe(update, "value")
        update()


def _is_menu(option: object) -> bool:
    return isinstance(option, list | tuple | range | dict)


def _narrow() -> ui.Layout:
    return ui.Layout(width="210px")


def _menu(name: str, options: list[Any], default: object) -> Any:
    labelled = [(str(getattr(each, "name", each)), each) for each in options]
    value = default if default in options else options[0]
    return ui.Dropdown(
        options=labelled, value=value, description=name.replace("_", " "), layout=_narrow()
    )


def explore(
    study: Callable[..., "Finding"], *designs: Design[Any], whole_runs: bool = False, **options: Any
) -> Explorer:
    """Run a study, with a menu for each option that is given as a list.

    One that plays `whole_runs` waits for its button, and says how long it will take.
    """
    return Explorer(study, designs, options, whole_runs)
