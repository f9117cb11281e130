"""Over the rooms: Kael's line, the clock, and the party's goal and map."""

from collections.abc import Sequence
from typing import Final

from sawa_core.kael import Run
from sawa_core.kael.bodies import COLUMNS, gap
from sawa_core.kael.content import KEY
from sawa_core.kael.events import News
from sawa_core.kael.layout import ROOMS
from sawa_lab.texts import Texts
from sawa_widgets.kael import card
from sawa_widgets.kael.art.monsters import kael_head
from sawa_widgets.kael.art.palette import (
    BLACK,
    BRASS,
    FIGURES,
    GREY,
    KAEL,
    LOOT,
    PALE,
    SKIN,
    VIOLET,
)
from sawa_widgets.lowpoly import World
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.stage.lettering import wrap
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box, circle, line

TOP: Final = Area(0, 0, 1280, 150)
HANDS: Final = Area(0, 574, 1280, 146)
CORNERS: Final = tuple(Area(left, 462, 186, 256) for left in (2, 1092))  # For fingers.
PANES: Final = (TOP, HANDS, *CORNERS)
SPEECH_REACH: Final = 250  # A soul whose feet are above this has its head behind Kael's words.

_GOAL: Final = Area(186, 4, 824, 36)
_SPEECH: Final = Area(230, 46, 740, 64)
_SHADE: Final = f"{BLACK}d0"
_READING: Final = 3000  # How near a sigil its task shows.
_REMARKS: Final = {"opened": "pack", "died": "death", "solved": "solved"}
_ASIDES: Final = (
    "fake",
    "robbed",
    "vanished",
    "doubled",
    "failed",
    "unlocked",
    "twisted",
    "cursed",
)


def remark(run: Run, events: Sequence[News], say: Texts) -> tuple[str, int]:
    """What Kael says of the latest event that is worth it, and when he began."""
    kael, mood = run.content, run.briefing.mood
    for time, topic, _, about in reversed(events):
        if topic == "met":
            met = kael.monsters[about]
            return f"{met.name.say(say.language)}. {met.rule.say(say.language)}", time
        if topic in _REMARKS:
            return say(f"{mood}.{_REMARKS[topic]}_{time // 50 % 2}"), time
        if topic in _ASIDES:
            label = card.label_of(kael, about, say) if about in kael.cards else ""
            return say(f"aside.{topic}", card=label), time
    return say(f"{mood}.start_{run.seed % 2}") * (run.time < 5000 and not run.briefing.puzzle), 0


def goal(run: Run, say: Texts) -> str:
    if run.puzzle:
        return run.puzzle.rule.task.say(say.language)
    if run.briefing.puzzle:
        return "" if run.over else say("goal.sigil")
    for player in run.living:
        sigils = (each for each in run.things[player.room] if each.kind == "sigil")
        if any(gap(each, player) < _READING for each in sigils):
            task = run.content.puzzles[run.guarded[player.room]].task
            return say("goal.next", task=task.say(say.language))
    has_key = any(KEY in player.cards for player in run.living)
    dropped = any(thing.card == KEY for room in run.things for thing in room)
    return say(
        "goal.leave"
        if run.unlocked
        else "goal.door"
        if has_key
        else "goal.dropped"
        if dropped
        else "goal.key"
    )


def seconds_left(run: Run) -> int:
    return -(-((run.puzzle.ends if run.puzzle else run.ends) - run.time) // 1000)


def _is_dazed(run: Run) -> bool:
    return any(run.time < player.dazed for player in run.living)


def twists(run: Run, say: Texts) -> str:
    if _is_dazed(run):
        return say("hud.dazed")
    found = (run.content.anomalies[name] for name in run.anomalies)
    return " ".join(
        f"{each.name.say(say.language)}: {each.text.say(say.language)}" for each in found
    )


def paint_top(painter: Painter, run: Run, speech: str, is_in_the_way: bool, say: Texts) -> None:
    """While Kael is silent, the map's anomalies have his place. His box lets a person show."""
    left = seconds_left(run)
    painter.shape(box(4, 4, 176, 66, 10) + _GOAL.outline(10), _SHADE)
    colour = KAEL if run.puzzle or left < 60 else PALE
    SKIN.text(painter, f"{left // 60}:{left % 60:02}", 92, 24, 32, colour)
    SKIN.text(painter, say("hud.coins", n=run.coins), 92, 54, LEAST_TEXT, BRASS, fit=170)
    SKIN.text(painter, goal(run, say), _GOAL.x, _GOAL.y, 23, fit=_GOAL.width - 12)
    if speech:
        painter.shape(_SPEECH.outline(10), f"{BLACK}50" if is_in_the_way else _SHADE, KAEL, 2)
        with World(painter, _SPEECH.left, _SPEECH.top + 140, FIGURES._replace(scale=50)) as world:
            world.lay(kael_head())
        SKIN.paragraph(
            painter,
            speech,
            _SPEECH._replace(left=_SPEECH.left + 40, width=_SPEECH.width - 50),
            22,
            KAEL,
        )
    else:
        for number, words in enumerate(wrap(twists(run, say), LEAST_TEXT, _GOAL.width)[:3]):
            SKIN.text(painter, words, _GOAL.x, 58 + 26 * number, LEAST_TEXT, "#c99bff", halo=BLACK)
    if not _is_dazed(run):
        _paint_map(painter, run)


def _paint_map(painter: Painter, run: Run) -> None:
    def middle(room: int) -> tuple[int, int]:
        return 1122 + 42 * (room % COLUMNS), 20 + 22 * (room // COLUMNS)

    painter.shape(box(1094, 4, 182, 76, 10), _SHADE)
    known = [room for room in range(ROOMS) if run.revealed or run.visited >> room & 1]
    for one, other in run.layout.doors:
        if one in known or other in known:
            painter.shape(line(middle(one), middle(other)), None, GREY, 3)
    for room in known:
        (x, y), kinds = middle(room), {thing.kind for thing in run.things[room]}
        here = any(player.room == room for player in run.living)
        painter.shape(box(x - 16, y - 8, 32, 16, 3), "#4b4d56", PALE if here else None, 2)
        dots = ((-8, "exit", PALE), (0, "sigil", VIOLET), (8, "special", KAEL), (8, "card", LOOT))
        for across, kind, colour in dots:
            if kind in kinds:
                painter.shape(circle(x + across, y, 4), colour)
