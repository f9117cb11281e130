"""A rival's trick: said before the fight, and shown as it happens."""

from statistics import fmean
from typing import Final

from sawa_core.song import Song
from sawa_core.song.effects.wording import Wording
from sawa_core.song.fight import events
from sawa_core.song.rivals import Rival
from sawa_lab.texts import Texts
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.palette import GOLD, WHITE
from sawa_widgets.song.moment import Moment, ease_out, fade
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, star

VIOLET: Final = "#7a3fd0"


def trick_name(rival: Rival, say: Texts) -> str:
    return say("card.signature", name=rival.signature.say(say.language)) if rival.signature else ""


def advice(song: Song, rival: Rival, say: Texts) -> str:
    """Its hint. One that has none still says what its effects do."""
    if rival.hint:
        return rival.hint.say(say.language)
    effects = (song.vocabulary.effect(line, "rival") for line in rival.effects)
    return " ".join(Wording(song, say).effect(each, "rival") for each in effects)


@sprite(44, 44)
def sparkle(painter: Painter) -> None:
    """On a note that a trick has touched, or is about to."""
    painter.shape(star(0, 0, 20, 7, 4), VIOLET, WHITE, 3)
    painter.shape(star(0, 0, 8, 3, 4), GOLD)


def draw_trick(painter: Painter, moment: Moment) -> None:
    """Its name sits on the board's top edge, where it hides no note."""
    fight, grid, setup = moment.fight, moment.grid, moment.fight.setup
    own = (
        len(setup.song.rivals[setup.rival_id].effects) if setup.rival_id in setup.song.rivals else 0
    )
    for event, age in moment.within(events.EffectApplied, 1100) if own else ():
        if event.source == setup.rival_id and _is_signature(moment, event, own):
            signature, say = setup.rival.signature, moment.say
            name = signature.say(say.language) if signature else say("hud.trick")
            board = moment.layout.board
            with painter.group(board.right - 110, board.top - 6, alpha=fade(age)):
                painter.shape(box(-110, -19, 220, 38, 19), VIOLET, WHITE, 3)
                painter.text(name, 0, 0, 23, WHITE, fit=200)
            place = grid.centre(grid.board.columns, fmean(fight.rival.rows))
            with painter.group(*place, scale=1.3 if moment.calm else 0.9 + 0.8 * ease_out(age)):
                painter.stamp(trim.ring(VIOLET), 0, 0, 1 - age)
            return


def _is_signature(moment: Moment, event: events.EffectApplied, own: int) -> bool:
    """Those of a phase or an encore may apply on every beat, and go unnamed."""
    setup = moment.fight.setup
    return event.effect in (setup.vocabulary.effect(e, "rival") for e in setup.rival.effects[:own])
