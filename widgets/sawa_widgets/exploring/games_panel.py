"""Under a chart: the typical, best or worst game behind the point that was picked."""

from typing import Any

import ipywidgets as ui

from sawa_lab.balance.behind import WHICH
from sawa_lab.errors import InputError
from sawa_widgets.controls import button, message_html, row
from sawa_widgets.playing import watch


class GamesPanel(ui.VBox):
    children: tuple[Any, ...]

    def __init__(self) -> None:
        self._games: Any = None
        self.shown: Any = None
        self._title = ui.HTML()
        self.which = ui.ToggleButtons(options=WHICH, style={"button_width": "80px"})
        self.which.observe(lambda _: self._open(), "value")
        self._bar = row(self._title, self.which, button("Close", self.clear))
        self._bar.layout.align_items = "center"
        super().__init__()

    def show(self, label: str, games: Any) -> None:
        self._title.value, self._games = message_html(f"Behind {label}:"), games
        self._open()

    def clear(self) -> None:
        if self.shown is not None:
            self.shown.close()
        self.children, self.shown = (), None

    def _open(self) -> None:
        self.clear()
        try:
            shown = watch(self._games.replay(self.which.value))
            if rewind := getattr(shown, "_rewind", None):
                rewind()
        except InputError as error:
            shown = ui.HTML(message_html(str(error), alarm=True))
        self.children, self.shown = (self._bar, shown), shown
