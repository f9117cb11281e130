"""A preview for any game: the game itself, opened anew for each edit."""

from collections.abc import Callable, Collection
from typing import Any

import ipywidgets as ui

from sawa_lab.content.edit_history import EditHistory
from sawa_lab.design import Design
from sawa_widgets.bench.preview import Hooks
from sawa_widgets.stage.stage import Stage


class StagePreview:
    def __init__(
        self,
        history: EditHistory,
        hooks: Hooks,
        stage_for: Callable[[Design[Any], str, str], Stage],
    ) -> None:
        """`stage_for(design, table, name)` opens the game where it best shows that item."""
        self._history, self._hooks, self._stage_for = history, hooks, stage_for
        self._shown: object = None
        self.stage: Stage | None = None
        self.above, self.beside = ui.Box(), ui.VBox()

    @property
    def in_view(self) -> bool:
        return bool(self.stage and self.stage.in_view)

    def own_keys(self, table: str) -> Collection[str]:
        return ()

    def show(self, table: str, name: str) -> None:
        design = self._history.design
        if (shown := (design.content, design.texts, table, name)) == self._shown:
            return
        self._shown, old, self.stage = shown, self.stage, self._stage_for(design, table, name)
        self.stage.on_view = self._hooks.opened
        self.beside.children = [self.stage]
        if old:
            old.close()
