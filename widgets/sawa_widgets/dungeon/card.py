"""A card's face, with its numbers as they are for its holder."""

from dataclasses import dataclass
from typing import Final

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.content import Card
from sawa_core.dungeon.events import Who
from sawa_core.dungeon.sides import amounts
from sawa_lab.texts import Texts
from sawa_widgets.dungeon.art.icons import draw_icon
from sawa_widgets.dungeon.art.palette import BLOOD, FLAME, INK, KINDS, NIGHT, SKIN, WAX
from sawa_widgets.dungeon.wording import effects
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.skin import Act
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box, circle

WIDTH: Final = 136
HEIGHT: Final = 200
_FACE: Final = Area(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT)


@dataclass(frozen=True)
class Face:
    card: Card
    name: str
    text: str
    footer: str
    beyond: bool  # The hero's dexterity is too low for it.

    @staticmethod
    def of(crawl: Crawl, name: str, say: Texts, who: Who = "hero") -> "Face":
        card, rules, hero = crawl.content.cards[name], crawl.content.rules, crawl.hero
        scaled = (
            getattr(crawl.duel, who).amounts(card, rules)
            if crawl.duel
            else amounts(card, rules, hero.strength, hero.magic)
        )
        kind = say("kind.consumable" if card.consumable else f"kind.{card.kind}")
        if card.is_equipment:
            kind = crawl.content.slots[hero.slots_for(name)[0]].name.say(say.language)
        beyond = who == "hero" and not hero.can_use(name)
        footer = say("kind.beyond" if beyond else "kind.level", kind=kind, n=card.level)
        text = " ".join(effects(card, scaled, say))
        return Face(card, card.name.say(say.language), text, footer, beyond)

    @property
    def label(self) -> str:
        return f"{self.name}. {self.text} {self.footer}"

    def paint(
        self, painter: Painter, x: float, y: float, zoom: float = 1, dim: bool = False
    ) -> None:
        colour = KINDS[self.card.kind]
        with painter.group(x, y, scale=zoom):
            painter.shape(_FACE.outline(10), colour, INK, 3)
            painter.shape(box(-62, -18, 124, 92, 5), WAX)
            painter.shape(circle(0, -58, 33), "#ffffff26")
            SKIN.text(painter, self.name, 0, -3, 19, INK, fit=118)
            SKIN.paragraph(painter, self.text, Area(-58, 9, 116, 64), 19, "#4d3835")
            if self.beyond:
                painter.shape(box(-62, 77, 124, 19, 5), BLOOD)
            SKIN.text(painter, self.footer, 0, 86, 14, fit=120)
            if self.card.kind != "item":
                painter.shape(circle(-50, -82, 15), FLAME, INK, 2.5)
                SKIN.text(painter, str(self.card.cost), -50, -84, 24, INK)
        draw_icon(painter, self.card.icon, x, y - 58 * zoom, 62 * zoom)
        if dim:
            with painter.group(x, y, scale=zoom):
                painter.shape(_FACE.outline(10, 1), f"{NIGHT}90")

    def control(
        self, area: Area, act: Act | None, zoom: float = 1, lift: float = 0, key: int | None = None
    ) -> Control:
        """In an area that is too narrow, it keeps to the left and the next card overlaps it."""

        def paint(painter: Painter, focused: bool) -> None:
            x, y = area.left + WIDTH * zoom / 2, area.y - lift * focused
            self.paint(painter, x, y, zoom, dim=act is None)
            if key is not None:
                left, top = x - 64 * zoom, y - 46 * zoom
                painter.shape(box(left, top, 20, 22, 4), SKIN.paper, SKIN.dim)
                SKIN.text(painter, str(key), left + 10, top + 11, 15)
            if focused:
                with painter.group(x, y, scale=zoom):
                    painter.shape(_FACE.outline(12, 3), None, FLAME, 3)

        return Control(area, self.label, paint, act)
