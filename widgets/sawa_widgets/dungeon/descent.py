"""A run as a person plays it, with the inputs that led there."""

from collections.abc import Callable, Iterable
from typing import Any

from sawa_core.dungeon import Crawl, Dungeon
from sawa_core.kit.game import Input
from sawa_lab.design import Design
from sawa_lab.prototypes.replays import InputReplay, Setup


class Descent:
    def __init__(self, design: Design[Dungeon], seed: int, so_far: Iterable[Input] = ()) -> None:
        """If a corrected rule refuses one of the inputs, the run goes on from just before it."""
        self.design, self.crawl = design, Crawl(design.content, seed)
        self.inputs: list[Input] = []
        for given in so_far:
            if given.action not in self.crawl.actions:
                break
            self.take(given.action)

    def take(self, action: str, witness: Callable[[Any], None] | None = None) -> list[Any]:
        self.inputs.append(Input(self.crawl.time + 1, 0, action))
        self.crawl.witness = witness
        return self.crawl.take(action)

    @property
    def replay(self) -> InputReplay:
        return InputReplay.of(self.design, Setup(self.crawl.seed, {}), self.inputs, self.crawl.time)
