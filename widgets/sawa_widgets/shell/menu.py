"""Things on a canvas that can be focused and used, by keys, a gamepad or the mouse alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

# In a menu these come before a player's own bindings.
MENU_KEYS: Final = {
    **dict.fromkeys(("ArrowUp", "Pad12"), "up"),
    **dict.fromkeys(("ArrowDown", "Pad13"), "down"),
    **dict.fromkeys(("ArrowLeft", "Pad14"), "left"),
    **dict.fromkeys(("ArrowRight", "Pad15"), "right"),
    **dict.fromkeys(("Enter", "NumpadEnter", "Space", "Pad0"), "confirm"),
    **dict.fromkeys(("Backspace", "Pad1"), "back"),
}
DIRECTIONS: Final = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True)
class Control:
    area: Area
    label: str  # For screen readers.
    paint: Callable[[Painter, bool], None]  # Told whether it has the focus.
    activate: Callable[[], object] | None = None  # None while it can only be looked at.
    adjust: Callable[[int], object] | None = None  # Takes left and right, as -1 and 1.
    click: Callable[[float], None] | None = None  # For one on which it matters where.
    repeats: bool = False  # Quick presses all count, as on a keypad. Others take one at a time.
    previews: bool = False  # Its focus shows details, so a finger's first tap only focuses it.


def neighbour(controls: Sequence[Control], here: Area, direction: str) -> Area:
    """The nearest control that way, favouring those in line. Up and down wrap round."""
    across, down = DIRECTIONS[direction]

    def ahead(area: Area) -> float:
        if across:
            return area.left - here.right if across > 0 else here.left - area.right
        return area.top - here.bottom if down > 0 else here.top - area.bottom

    def distance(area: Area) -> float:
        offset = abs(area.y - here.y) if across else abs(area.x - here.x)
        reach = (area.height + here.height if across else area.width + here.width) / 2
        return ahead(area) + 3 * max(0, offset - reach) + offset / 10

    areas = [control.area for control in controls]
    onward = [area for area in areas if ahead(area) >= 0]
    return min(onward or (areas if down else [here]), key=distance)


def sliding(
    track: Area, value: int, steps: range, put: Callable[[int], object]
) -> tuple[Callable[[int], None], Callable[[float], None]]:
    """A slider's `adjust` and `click`. A click just past either end takes one step that way."""

    def adjust(way: int) -> None:
        put(max(steps[0], min(steps[-1], value + way * steps.step)))

    def click(x: float) -> None:
        share = (x - track.left) / track.width
        if 0 <= share <= 1:
            put(steps[round(share * (len(steps) - 1))])
        elif abs(share - 0.5) < 1.05:
            adjust(1 if share > 0 else -1)

    return adjust, click
