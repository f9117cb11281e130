"""A chart as a plain output, which a saved notebook keeps when its widgets are gone."""

from typing import Any, Final

from IPython.display import HTML, display

# JupyterLab marks with this class the complaint that it shows for a widget of an earlier kernel.
_STYLE: Final = (
    "<style>.jp-OutputArea-child:has(> .jp-OutputArea-output.jupyter-widgets)"
    ":has(+ .jp-OutputArea-child .sawa-saved-chart) { display: none; }</style>"
)
_HINT: Final = "<p><small>This is a saved chart. Run the cell for its controls.</small></p>"
_EMPTY: Final = "<p><small>Run the cell, and then press Run, for a chart.</small></p>"


class SavedCopy:
    def __init__(self) -> None:
        self._handles: list[Any] = []
        self._html = _EMPTY

    def show(self) -> None:
        self._handles.append(display(self._output(), display_id=True))

    def update(self, html: str) -> None:
        self._html = html + _HINT
        for handle in self._handles:
            handle.update(self._output())

    def _output(self) -> HTML:
        return HTML(f'<div class="sawa-saved-chart">{_STYLE}{self._html}</div>')
