"""A preview for any game: the game itself, opened anew for each edit."""

from collections.abc import Callable, Collection
from typing import Any

import ipywidgets as ui

from sawa_lab.content.edit_history import EditHistory
from sawa_lab.design import Design
from sawa_lab.finding.mistakes import describe_mistake, naming_mistakes
from sawa_lab.finding.snapshots import stamps_of
from sawa_widgets.bench.preview import Hooks
from sawa_widgets.jupyter.widget import StageWidget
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
        self.stage: StageWidget | None = None
        self.above, self.beside = ui.Box(), ui.VBox()

    @property
    def in_view(self) -> bool:
        """Even if a mistake has stopped the game, so that its correction is noticed."""
        return bool(self.stage and self.stage.stage.is_connected)

    def own_keys(self, table: str) -> Collection[str]:
        return ()

    def show(self, table: str, name: str) -> None:
        design = self._history.design
        art = stamps_of(design.game.art) if design.game.art else {}
        if (shown := (design.game, design.content, design.texts, art, table, name)) == self._shown:
            return
        with naming_mistakes():
            stage = self._stage_for(design, table, name)
        self._shown, old, self.stage = shown, self.stage, StageWidget(stage)
        stage.on_hello, stage.on_error = self._hooks.opened, describe_mistake
        self.beside.children = [self.stage]
        if old:
            old.close()
