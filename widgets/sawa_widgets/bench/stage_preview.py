"""A preview for any game: the game itself, opened anew for each edit."""

from collections.abc import Callable, Collection
from typing import Any

import ipywidgets as ui

from sawa_lab.content.desk import Desk
from sawa_lab.design import Design
from sawa_widgets.bench.preview import Hooks
from sawa_widgets.stage.stage import Stage


class StagePreview:
    def __init__(
        self,
        desk: Desk,
        hooks: Hooks,
        subject: Callable[[Any, str, str], str],
        stage_for: Callable[[Design[Any], str], Stage],
    ) -> None:
        """`subject(content, table, name)` is what best shows an item: a boss that uses it, say."""
        self._desk, self._hooks, self._subject, self._stage_for = desk, hooks, subject, stage_for
        self._shown: object = None
        self.stage: Stage | None = None
        self.above, self.beside = ui.Box(), ui.VBox()

    @property
    def in_view(self) -> bool:
        return bool(self.stage and self.stage.in_view)

    def own_keys(self, table: str) -> Collection[str]:
        return ()

    def show(self, table: str, name: str) -> None:
        design = self._desk.design
        subject = self._subject(design.content, table, name)
        if (shown := (design.content, design.texts, subject)) == self._shown:
            return
        self._shown, old, self.stage = shown, self.stage, self._stage_for(design, subject)
        self.stage.on_view = self._hooks.opened
        self.beside.children = [self.stage]
        if old:
            old.close()
