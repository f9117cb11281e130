"""What covers the whole stage: the fade from black, and the sequences of death and victory."""

from typing import Final, NamedTuple

from sawa_widgets.parry.art import particles
from sawa_widgets.parry.art.palette import BLACK, IRON, STEEL, WHITE
from sawa_widgets.parry.moment import Moment
from sawa_widgets.parry.staging import Staging
from sawa_widgets.stage.easing import faded, share
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

RED: Final = "#c4140c"


class Curtain(NamedTuple):
    colour: str = BLACK
    alpha: float = 0
    ashes: float = 0  # How far the player has blown away.
    message: bool = False
    settled: bool = False  # The sequence is over, and its buttons show.

    def paint(self, painter: Painter, staging: Staging) -> None:
        if 0 < self.ashes < 1:
            x, y = staging.player
            figure = Area(x - 55, y - 85, 110, 160)
            with staging.duel_group(painter):
                for half, colour in enumerate((IRON, STEEL)):
                    particles.crumbs(painter, figure, self.ashes, colour, half)
        if self.alpha:
            painter.shape(staging.page.outline(0), faded(self.colour, self.alpha))


def curtain_at(moment: Moment) -> Curtain:
    content = moment.duel.content
    if (age := moment.dead_for) is not None:
        death = content.death
        if age < death.freeze_ms:
            return Curtain()
        ashes = max(0.01, share(age, death.freeze_ms, death.message_ms))
        if age < death.flash_ms and not moment.calm:
            return Curtain(RED, 0.6, ashes)
        dark = share(age, death.flash_ms, death.message_ms) ** 2
        return Curtain(BLACK, dark, ashes, age >= death.message_ms, age >= death.retry_ms)
    if (age := moment.won_for) is not None:
        length = content.victory.screen_ms
        return Curtain(WHITE, share(age, 0, length) ** 3, settled=age >= length)
    if moment.duel.fallen:  # The next boss of a rush comes out of the white.
        began = moment.duel.since
        is_opening = moment.duel.stage == "opening"
        return Curtain(
            WHITE, is_opening * (1 - share(moment.time, began, began + content.rules.opening_ms))
        )
    return Curtain(BLACK, 1 - share(moment.time, 0, content.rules.opening_ms))
