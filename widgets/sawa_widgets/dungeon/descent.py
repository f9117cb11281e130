"""A run as a person plays it, with the inputs that led there."""

from collections.abc import Callable, Sequence
from typing import Any

from sawa_core.dungeon import Crawl, Dungeon
from sawa_core.kit.game import Input
from sawa_core.kit.playback import Playback
from sawa_core.kit.turns import make_move
from sawa_lab.design import Design
from sawa_lab.games import Setup
from sawa_lab.replays import Replay


class Descent:
    def __init__(self, design: Design[Dungeon], setup: Setup, so_far: Sequence[Input] = ()) -> None:
        self.design, self.setup = design, setup
        self._retrace(so_far)

    def _retrace(self, inputs: Sequence[Input]) -> None:
        """If a corrected rule refuses one of them, the run goes on from just before it."""
        self.crawl = Crawl(self.design.content, self.setup.seed, **self.setup.options)
        playback = Playback(inputs)
        self._events = playback.advance(self.crawl, inputs[-1].time if inputs else 0)
        self.inputs = list(playback.taken)

    def take(self, action: str, witness: Callable[[Any], None] | None = None) -> list[Any]:
        self.inputs.append(Input(self.crawl.time + 1, 0, action))
        self.crawl.witness = witness
        events = make_move(self.crawl, action)
        self._events += events
        return events

    @property
    def is_ending_turn(self) -> bool:
        """Nothing has been discarded or shown yet, so that can still be taken back."""
        duel = self.crawl.duel
        return bool(duel and duel.to_discard and self.inputs[-1].action == "end")

    def take_back(self) -> None:
        self._retrace(self.inputs[:-1])

    @property
    def replay(self) -> Replay:
        return Replay.as_played(self.design, self.setup, self.inputs, self._events, self.crawl)
