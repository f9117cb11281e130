"""A study with controls: pick its options, press Run, and read the chart."""

import os
from collections.abc import Callable, Sequence
from html import escape
from inspect import signature
from typing import TYPE_CHECKING, Any, Final

import ipywidgets as ui

from sawa_lab.balance.interrupts import noting_interrupts
from sawa_lab.content.changes import Change, changes_between, value_at
from sawa_lab.design import Design, current_versions
from sawa_lab.errors import InputError

if TYPE_CHECKING:
    from pandas import DataFrame

    from sawa_lab.balance.charts import Finding

# Scales every study's default size, as for a quick pass over a whole notebook.
SIZE_VARIABLE: Final = "SAWA_SIZE"

_MOST_SEEDS: Final = 100_000
_WAITING: Final = "Press Run for the chart."
_MOST_CHANGES: Final = 6
_STALE: Final = "The options have changed. Press Run."
_UNFINISHED: Final = "The last Run did not finish. This chart is from before it."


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
        self._listed_tables = {
            name: table
            for name, menu in self.controls.items()
            if (table := _table_listed(_values(menu), designs))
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
        bar = [*self.controls.values(), self.button, self._forecast]
        super().__init__([ui.HBox(bar, layout={"flex_flow": "row wrap"}), self._log, self._answer])
        for control in self.controls.values():
            control.observe(lambda _: self._fade(_STALE), "value")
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
        """On the content as it is now."""
        try:
            self._run()
        except BaseException:
            self._fade(_UNFINISHED)
            raise

    def _run(self) -> None:
        given: dict[int | str, Any] = dict([*enumerate(self._designs), *self._options().items()])
        then = {key: each for key, each in given.items() if isinstance(each, Design)}
        now = dict(zip(then, current_versions(list(then.values())), strict=True))
        self._update_menus(list(now.values()))
        designs = [now.get(place, each) for place, each in enumerate(self._designs)]
        options = {name: now.get(name, each) for name, each in self._options().items()}
        with noting_interrupts() as interrupts:
            finding = self._study(*designs, **options)
        used = {name: getattr(each, "label", each.value) for name, each in self.controls.items()}
        if interrupts:
            finding.conclusion += f"\n{interrupts[-1]}"
            used["size"] = f"{interrupts[-1].played} (interrupted)"
        settings = ", ".join(f"{each.description}: {used[n]}" for n, each in self.controls.items())
        versions = list(now.values())
        notes = filter(
            None, (settings, _content_note(list(then.values()), versions), _draft_note(versions))
        )
        caption = "<br>".join(map(escape, notes))
        self.finding, self._shown = (
            finding,
            f"{finding._repr_html_()}<p><small>{caption}</small></p>",
        )
        self._answer.value = self._shown

    def _update_menus(self, designs: Sequence[Design[Any]]) -> None:
        """A menu of all the rivals, say, gains the new ones and loses those that are gone."""
        for name, (table, start) in self._listed_tables.items():
            menu = self.controls[name]
            chosen, values = menu.value, _values(menu)
            fresh = [*values[:start], *designs[0].tables.get(table, ())]
            if fresh and fresh != values:
                menu.options = _labelled(fresh)
                menu.value = chosen if chosen in fresh else fresh[0]

    def _fade(self, why: str) -> None:
        if self._shown:
            self._answer.value = f'<p><b>{why}</b></p><div style="opacity:0.35">{self._shown}</div>'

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


def _labelled(options: Sequence[Any]) -> list[tuple[str, Any]]:
    return [(str(getattr(each, "name", each)), each) for each in options]


def _values(menu: Any) -> list[Any]:
    return [value for _, value in menu.options]


def _menu(name: str, options: list[Any], default: object) -> Any:
    value = default if default in options else options[0]
    return ui.Dropdown(
        options=_labelled(options),
        value=value,
        description=name.replace("_", " "),
        layout=_narrow(),
    )


def _table_listed(options: list[Any], designs: Sequence[object]) -> tuple[str, int] | None:
    """The table whose ids end a menu, as in `["any", *song.rivals]`, and where they start."""
    tables = designs[0].tables if designs and isinstance(designs[0], Design) else {}
    for table, items in tables.items():
        if isinstance(items, dict) and items and options[-len(items) :] == list(items):
            return table, len(options) - len(items)
    return None


def _content_note(then: Sequence[Design[Any]], now: Sequence[Design[Any]]) -> str:
    """What a comparison compares, or what has changed since a single design was made."""
    if len(now) == 1 and (changes := _changes(then[0], now[0])):
        return f"With the edits since it was loaded: {changes}"
    if len(now) == 2 and now[0].game.name == now[1].game.name:
        return f"Before -> after: {_changes(*now) or 'no value differs.'}"
    return ""


def _draft_note(designs: Sequence[Design[Any]]) -> str:
    """Edits that the designer can see in a workbench, and may take for charted."""
    from sawa_lab.content.drafts import read_draft

    if not (designs and designs[-1].saved):
        return ""
    try:
        draft = read_draft(designs[-1])
    except InputError:
        return ""  # The workbench reports a damaged draft.
    left_out = [each for each in draft if value_at(designs[-1].tables, each.place) != each.new]
    fix = "Save them, or run this cell again with that workbench's `design`."
    return f"Unsaved in a workbench, and not charted: {_listed(left_out)}. {fix}" * bool(left_out)


def _changes(old: Design[Any], new: Design[Any]) -> str:
    return _listed(list(changes_between(old.tables, new.tables)))


def _listed(changes: Sequence[Change]) -> str:
    more = len(changes) - _MOST_CHANGES
    return "; ".join(map(str, changes[:_MOST_CHANGES])) + f"; and {more} more" * (more > 0)


def explore(
    study: Callable[..., "Finding"], *designs: Design[Any], whole_runs: bool = False, **options: Any
) -> Explorer:
    """Run a study, with a menu for each option that is given as a list.

    Each Run reads a design's files or its workbench again, and repeats its tweaks. In a comparison
    with a workbench's design, the "before" stays as it was loaded.
    A study that plays `whole_runs` waits for its button, and says how long it will take.
    """
    return Explorer(study, designs, options, whole_runs)
