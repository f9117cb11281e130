"""The selected item as a live fight, a card and a damage curve."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial

import ipywidgets as ui

from sawa_core.kit.runaway import RunawayError
from sawa_core.kit.schema import Language
from sawa_core.song import Song
from sawa_core.song.run.state import Upgrade
from sawa_lab.content.edit_history import EditHistory
from sawa_lab.design import Design
from sawa_lab.song.matches import match
from sawa_lab.song.showcases import Showcase
from sawa_lab.song.trials import Staged
from sawa_widgets.bench.preview import Hooks
from sawa_widgets.controls import Bindings, classed, message_html, row, sized
from sawa_widgets.jupyter.widget import StageWidget
from sawa_widgets.song.bench.background import Latest
from sawa_widgets.song.bench.pattern_editor import PatternEditor
from sawa_widgets.song.bench.scene import BenchScene
from sawa_widgets.song.card import Card
from sawa_widgets.song.cards import CardMaker, Item
from sawa_widgets.song.stills import card_html
from sawa_widgets.stage.stage import Stage


class SongPreview:
    def __init__(
        self,
        history: EditHistory,
        hooks: Hooks,
        language: Language | None = None,
    ) -> None:
        self._history, self._hooks, self._language = history, hooks, language or "en"
        self._showcase, self._shown = Showcase("live", ""), list[object]()
        self.scene = BenchScene(history.design, match(history.design.content), language)
        self.stage = StageWidget(Stage(self.scene, history.design.texts, language))
        self.patterns = PatternEditor(history, hooks.edit, self._update)
        self.rival, self.band = sized(ui.Dropdown, "Against"), sized(ui.Dropdown, "With")
        self.card, self.curve = classed(ui.HTML(), "sawa-card"), classed(ui.HTML(), "sawa-curve")
        self._curves = Latest(self._show_curve)
        self._bindings = Bindings(lambda _: self._update())
        for menu in (self.rival, self.band):
            self._bindings.bind(menu, None)
        self.stage.stage.on_view, self.scene.on_runaway = hooks.opened, self._show_curve
        self.above = self.patterns.widget
        self.beside = ui.VBox(
            [self.stage, row(self.rival, self.band), ui.HBox([self.card, self.curve])]
        )

    @property
    def in_view(self) -> bool:
        return self.stage.in_view

    def own_keys(self, table: str) -> Collection[str]:
        return ("pattern", "phases") if table == "rivals" else ()

    def show(self, table: str, name: str) -> None:
        song = self._history.design.content
        self._showcase = Showcase(table, name)
        with self._bindings.quiet():
            for menu, items, usual in (
                (self.rival, song.rivals, "(usual rival)"),
                (self.band, song.classes, "(no class)"),
            ):
                chosen, menu.options = menu.value, [(usual, ""), *((each, each) for each in items)]
                menu.value = chosen if chosen in items else ""
        self.rival.disabled, self.band.disabled = table == "rivals", table == "classes"
        self.patterns.show(name if table == "rivals" else "")
        self._update()

    def _update(self) -> None:
        history = self._history
        showcase = self._showcase._replace(
            rival=self.rival.value, player_class=self.band.value, phase=self.patterns.phase
        )
        shown: list[object] = [
            showcase,
            history.design.content,
            history.design.texts,
            history.saved,
        ]
        if shown == self._shown or not (staged := showcase.staged(history.design)):
            return
        self._shown, cards = shown, self._cards(history.design)
        self.scene.swap(*staged, cards[0].title if cards else "")
        self.stage.redraw()
        before = self._cards(history.baseline) if history.baseline else []
        self.card.layout.display = None if cards else "none"
        self.card.value = "".join(
            map(card_html, cards, before if len(before) == len(cards) else cards)
        )
        saved = showcase.staged(history.baseline) if history.baseline else None
        self.curve.value = self.curve.value or message_html("Simulating...")
        self.curve.add_class("sawa-stale")
        self._curves.ask(partial(_curve_html, saved and _light(saved), _light(staged)))

    def _cards(self, design: Design[Song]) -> list[Card]:
        song, (table, name, *_) = design.content, self._showcase
        maker = CardMaker(song, design.texts[self._language])
        item = getattr(song, table).get(name) if name else None
        if item and table == "upgrades" and song.championship:
            return [maker.ware(Upgrade(name, each)) for each in (None, item.drawbacks[0])]
        # A pattern that runs away has no chart, and the workbench says why.
        with suppress(RunawayError):
            return [maker.card(item, name)] if isinstance(item, Item) else []
        return []

    def _show_curve(self, result: object) -> None:
        failed = isinstance(result, Exception)
        self.curve.value = message_html("No curve: the fight fails.") if failed else result
        self._hooks.failed(str(result) if failed else "")
        self.curve.remove_class("sawa-stale")


def _light(staged: Staged) -> Staged:
    """Without what the content has cached, which is slow to send to a worker."""
    design, scenario = staged
    return replace(design, content=replace(design.content), saved=None), scenario


def _curve_html(saved: Staged | None, edited: Staged) -> str:
    # Imported in the worker alone, which spares the kernel matplotlib and pandas.
    from sawa_lab.song.studies.curve import curve

    return curve(saved, edited)._repr_html_()
