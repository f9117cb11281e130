"""An open game follows its folder: a saved edit takes effect, and a mistake leaves it running."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from sawa_lab.checks.rehearsal import rehearse
from sawa_lab.design import Design, current
from sawa_lab.finding.mistakes import describe_mistake
from sawa_lab.finding.snapshots import stamps_of
from sawa_widgets.stage.stage import Stage

_LOOK_SECONDS: Final = 0.25
_STILL_RUNNING: Final = "The last version that worked is still running."


class Reloader:
    """`open_game` gives a stage for a design, of which only the scene is used."""

    def __init__(
        self,
        stage: Stage,
        design: Design[Any],
        folder: Path,
        open_game: Callable[[Design[Any]], Stage],
    ) -> None:
        self._stage, self._design, self._folder, self._open = stage, design, folder, open_game
        self._stamps = stamps_of(folder)
        self._running: Design[Any] = design
        self._before: Design[Any] | None = None  # To go back to, if a mistake shows only in play.
        self._watcher: asyncio.Task[None] | None = None
        stage.on_hello, stage.on_error = self._start_watching, self._explain

    def _start_watching(self) -> None:
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.get_running_loop().create_task(self._watch())

    async def _watch(self) -> None:
        while self._stage.is_connected:
            self.look()
            await asyncio.sleep(_LOOK_SECONDS)

    def look(self) -> None:
        """Take up the folder's changes, if it has any."""
        try:
            if (stamps := stamps_of(self._folder)) == self._stamps:
                return
            self._stamps = stamps
            rehearse(design := current(self._design))
            before = self._running
            self._switch_to(design)
            self._before = before
        except Exception as error:
            self._stage.warn(f"{self._worded(error)}\n{_STILL_RUNNING}")
        else:
            self._stage.warn("")

    def _switch_to(self, design: Design[Any]) -> None:
        self._stage.stop_clock()
        fresh = self._open(design)
        if take_over := getattr(fresh.scene, "take_over", None):
            take_over(self._stage.scene)
        self._running = design
        self._stage.switch_to(fresh.scene, design.texts)

    def _explain(self, error: Exception) -> str | None:
        if self._before:
            asyncio.get_running_loop().call_soon(self._go_back, self._before, self._worded(error))
            self._before = None
        return describe_mistake(error)

    def _go_back(self, design: Design[Any], mistake: str) -> None:
        self._switch_to(design)
        self._stage.warn(f"{mistake}\n{_STILL_RUNNING}")

    def _worded(self, error: Exception) -> str:
        said = describe_mistake(error) or f"{type(error).__name__}: {error}"
        return said.replace(str(self._folder), f"games/{self._folder.name}")
