"""A long list, shown a page at a time."""

from collections.abc import Sequence
from typing import TypeVar

_T = TypeVar("_T")


class Pager:
    def __init__(self) -> None:
        self.number, self.count = 1, 1

    def turn(self) -> None:
        self.number += 1

    def shown(self, items: Sequence[_T], room: int, spare: int = 0) -> Sequence[_T]:
        """If they do not all fit, `spare` places are left for the button that turns the page."""
        each = room if len(items) <= room else room - spare
        self.count = -(-len(items) // each) or 1
        self.number = (self.number - 1) % self.count + 1
        return items[(self.number - 1) * each :][:each]
