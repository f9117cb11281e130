"""A preview for a game that cannot open on an item: the game goes on, above the item's card."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from typing import Any

import ipywidgets as ui

from sawa_core.kit.schema import Language
from sawa_lab.content.edit_history import EditHistory
from sawa_lab.design import Design
from sawa_widgets.bench.preview import Hooks
from sawa_widgets.bench.stage_preview import StagePreview
from sawa_widgets.generic.item_card import ItemCard
from sawa_widgets.stage.stage import Stage
from sawa_widgets.stills import laid_out


class CardPreview(StagePreview):
    def __init__(
        self,
        history: EditHistory,
        hooks: Hooks,
        stage_for: Callable[[Design[Any], str, str], Stage],
        language: Language | None,
    ) -> None:
        super().__init__(history, hooks, stage_for)
        self._language: Language = language or "en"
        self.card = ui.Image(format="svg+xml", layout={"width": f"{ItemCard.width}px"})

    def show(self, table: str, name: str) -> None:
        # Choosing another item is no reason to interrupt the game.
        super().show("", "")
        design = self._history.design
        held = getattr(design.content, table, None) if name else None
        items = held.items() if isinstance(held, Mapping) else enumerate(held or ())
        item = next((each for key, each in items if str(key) == name), None)
        if is_dataclass(item):
            title = name if isinstance(held, Mapping) else ""
            self.card.value = laid_out([ItemCard(item, title, self._language, design)]).svg.encode()
        self.beside.children = [self.stage, *[self.card] * is_dataclass(item)]
