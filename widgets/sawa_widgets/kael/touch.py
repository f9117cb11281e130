"""The stick and the buttons that a finger plays with, in the bottom corners."""

from typing import Final

from sawa_lab.texts import Texts
from sawa_widgets.kael.art.palette import BLACK, KAEL, LOOT, PALE, SKIN
from sawa_widgets.kael.hud import CORNERS
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.shell.stick import Stick
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box

_LEFT, _RIGHT = CORNERS
_GRID: Final = ("next", "play", "run", "use", "strike", "jump")
_CARD_BUTTONS: Final = ("next", "play", "give")

STICK: Final = Area(_LEFT.left + 3, _LEFT.top + 74, 180, 180)
# They touch each other, so that no tap falls between two.
BUTTONS: Final = {
    "pause": Area(1014, 2, 76, 68),
    "give": _LEFT._replace(height=70),
    **{
        name: Area(_RIGHT.left + 93 * (n % 2), _RIGHT.top + 85 * (n // 2), 93, 85)
        for n, name in enumerate(_GRID)
    },
}


class TouchPad:
    """One thumb cannot hold Run and press Jump, so Run stays on until it is tapped again."""

    def __init__(self) -> None:
        self.stick, self.running = Stick(STICK), False
        self._held: dict[str, str] = {}  # A button, by finger.

    def pointer(self, phase: str, finger: str, x: float, y: float) -> str | None:
        """The action of the button that this presses, if it presses one."""
        if phase == "down":
            return self._land(finger, x, y)
        if phase == "up":
            self._held.pop(finger, None)
        if finger == self.stick.finger:
            self.stick.let_go() if phase == "up" else self.stick.drag(x, y)
        return None

    def _land(self, finger: str, x: float, y: float) -> str | None:
        # The margin on the right belongs to the buttons beside it.
        across = min(x, _RIGHT.right - 1)
        name = next((name for name, area in BUTTONS.items() if area.contains(across, y)), None)
        if name:
            self._held[finger] = name
        elif x < PAGE.x:
            self.stick.grab(finger, x, y)
        if name == "run":
            self.running = not self.running
            return "run" if self.running else "walk"
        return name

    def let_go(self) -> None:
        self.stick.let_go()
        self._held, self.running = {}, False

    @property
    def lit(self) -> frozenset[str]:
        return frozenset([*self._held.values(), *["run"] * self.running])

    def paint(self, corner: Area, say: Texts, painter: Painter) -> None:
        if corner == _LEFT:
            self.stick.paint(painter, SKIN)
        for name, area in BUTTONS.items():
            if corner.contains(area.x, area.y):
                colour, is_lit = LOOT if name in _CARD_BUTTONS else KAEL, name in self.lit
                painter.shape(
                    area.outline(14, -3), colour if is_lit else f"{SKIN.tile}90", colour, 2
                )
                words, ink = say(f"button.{name}"), BLACK if is_lit else PALE
                SKIN.text(painter, words, area.x, area.y, 24, ink, fit=area.width - 14)


def paint_pause(painter: Painter) -> None:
    area = BUTTONS["pause"]
    painter.shape(area.outline(14, -4), SKIN.tile, SKIN.edge, 2)
    painter.shape(box(area.x - 12, area.y - 13, 8, 26) + box(area.x + 4, area.y - 13, 8, 26), PALE)
