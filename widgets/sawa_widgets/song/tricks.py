"""A rival's trick: said before the fight, and shown as it happens."""

from itertools import product
from statistics import fmean
from typing import Final

from sawa_core.song import Song
from sawa_core.song.effects.conditions import counted
from sawa_core.song.effects.phrases import Held
from sawa_core.song.effects.wording import Wording
from sawa_core.song.fight import events
from sawa_core.song.fight.setup import Setup
from sawa_core.song.rivals import Rival
from sawa_lab.texts import Texts
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import GOLD, WHITE
from sawa_widgets.song.layout import Grid
from sawa_widgets.song.moment import Moment, ease_out
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, circle, star

VIOLET: Final = "#7a3fd0"
_MOST_PIPS: Final = 8


def trick_name(rival: Rival, say: Texts) -> str:
    return say("card.signature", name=rival.signature.say(say.language)) if rival.signature else ""


def advice(song: Song, rival: Rival, say: Texts) -> str:
    """Its hint. One that has none still says what its effects do."""
    if rival.hint:
        return rival.hint.say(say.language)
    lines = dict.fromkeys(sum((each.effects for each in rival.phases), rival.effects))
    effects = (song.vocabulary.effect(line, "rival") for line in lines)
    return " ".join(Wording(song, say).effect(each, "rival") for each in effects)


def _signature(setup: Setup) -> list[Held]:
    """The rival's own effects. Those of a phase or an encore may apply on every beat, unnamed."""
    written = setup.song.rivals.get(setup.rival_id)
    held = (each for some in setup.tricks[0].values() for each in some)
    own = [setup.vocabulary.effect(line, "rival") for line in written.effects] if written else []
    return [each for each in held if each.effect in own]


@sprite(120, 120)
def halo(painter: Painter) -> None:
    """Behind a note that a trick has touched, or is about to."""
    painter.shape(circle(0, 0, 47), VIOLET + "55", VIOLET, 6)
    painter.shape(star(36, -36, 20, 7, 4), GOLD, VIOLET, 3)


def paint_zones(painter: Painter, setup: Setup, grid: Grid) -> None:
    """Shade the cells in which the player sets a trick off."""
    board, width, height = grid.board, grid.cell_width, grid.cell_height
    for held in _signature(setup):
        asked = {each.word.name: each.number for each in held.effect.conditions}
        for column, row in product(range(1, board.player_columns + 1), range(1, board.rows + 1)):
            here = asked.get("column", column) == column and asked.get("row", row) == row
            if here and asked.keys() & {"column", "row"}:
                x, y = grid.centre(column, row)
                tile = box(x - width / 2 + 3, y - height / 2 + 3, width - 6, height - 6, 15)
                painter.shape(tile, VIOLET + "48")


@sprite(420, 46)
def _label(painter: Painter, name: str, pips: int, full: int, lit: bool) -> None:
    half, (fill, ink) = 110 + 10 * pips, (VIOLET, WHITE) if lit else (WHITE, VIOLET)
    painter.shape(box(-half, -18, 2 * half, 36, 18), fill, VIOLET, 3)
    painter.text(name, 110 - half, 0, 23, ink, fit=200)
    for pip in range(pips):
        painter.shape(circle(220 - half + 20 * pip, 0, 7), ink if pip < full else None, ink, 2)


def draw_trick(painter: Painter, moment: Moment) -> None:
    """Its name sits on the board's top edge, where it hides no note."""
    fight, grid, setup = moment.fight, moment.grid, moment.fight.setup
    if not (own := _signature(setup)):
        return
    effects, signature, say = [each.effect for each in own], setup.rival.signature, moment.say
    applied = moment.within(events.EffectApplied, 1100)
    age = next((t for e, t in applied if e.source == setup.rival_id and e.effect in effects), None)
    counts = (
        (each.number, counted(fight, held.key, each))
        for held in own
        for each in held.effect.conditions
        if each.word.name == "every" and each.number <= _MOST_PIPS
    )
    name = signature.say(say.language) if signature else say("hud.trick")
    label = _label(name, *next(counts, (0, 0)), age is not None)
    painter.stamp(label, moment.layout.board.x, moment.layout.board.top - 8)
    if age is not None:
        place = grid.centre(grid.board.columns, fmean(fight.rival.rows))
        with painter.group(*place, scale=1.3 if moment.calm else 0.9 + 0.8 * ease_out(age)):
            painter.stamp(trim.ring(VIOLET), 0, 0, 1 - age)
