"""From the direction keys that are held, to a heading."""

from sawa_core.kit.compass import heading_to
from sawa_widgets.shell.menu import DIRECTIONS
from sawa_widgets.stage.scene import RELEASED


class Steering:
    def __init__(self) -> None:
        self._held: list[str] = []  # A way is in it twice if two keys hold it.

    def takes(self, action: str) -> bool:
        way = action.removesuffix(RELEASED)
        if way == action and way in DIRECTIONS:
            self._held.append(way)
        elif way in self._held:
            self._held.remove(way)
        return way in DIRECTIONS

    def let_go(self) -> None:
        self._held = []

    @property
    def heading(self) -> str:
        """Of two opposite keys, the later counts."""
        steps = [DIRECTIONS[way] for way in reversed(self._held)]
        across, down = (next((step[axis] for step in steps if step[axis]), 0) for axis in (0, 1))
        return heading_to(across, down)
