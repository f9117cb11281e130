"""Round the rooms: Kael's line, the clock, the party's goal and map, and the keys."""

from collections.abc import Mapping, Sequence
from typing import Final

from sawa_core.kael import Run
from sawa_core.kael.bodies import COLUMNS, gap
from sawa_core.kael.content import KEY
from sawa_core.kael.events import News
from sawa_core.kael.layout import ROOMS
from sawa_lab.texts import Texts
from sawa_widgets.kael import card
from sawa_widgets.kael.art.figures import monster
from sawa_widgets.kael.art.palette import GOLD, GREY, KAEL, LOOT, PALE, SKIN, VIOLET
from sawa_widgets.shell.skin import LEAST_TEXT
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box, circle, line

SPEECH: Final = Area(190, 0, 900, 70)
FOOT: Final = Area(190, 612, 900, 108)
CLOCK, MAP = (Area(left, 0, 186, 70) for left in (2, 1092))
SIDES: Final = tuple(Area(left, 70, 186, 390) for left in (2, 1092))  # Each has up to two seats.
CORNERS: Final = tuple(Area(left, 462, 186, 256) for left in (2, 1092))
PANES: Final = (SPEECH, FOOT, CLOCK, MAP, *SIDES, *CORNERS)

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


def remark(run: Run, events: Sequence[News], say: Texts) -> str:
    """On the latest event that is worth one."""
    kael, mood = run.content, run.briefing.mood
    for time, topic, _, about in reversed(events):
        if topic == "met":
            met = kael.monsters[about]
            return f"{met.name.say(say.language)}. {met.rule.say(say.language)}"
        if topic in _REMARKS:
            return say(f"{mood}.{_REMARKS[topic]}_{time // 50 % 2}")
        if topic in _ASIDES:
            return say(
                f"aside.{topic}",
                card=card.label_of(kael, about, say) if about in kael.cards else "",
            )
    return say(f"{mood}.start_{run.seed % 2}") * (run.time < 5000 and not run.briefing.puzzle)


def paint_speech(painter: Painter, words: str) -> None:
    if words:
        painter.stamp(monster("kael", True).zoomed(0.5), 222, 40)
        SKIN.paragraph(painter, words, Area(256, 6, 752, 58), 22, KAEL)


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


def paint_clock(painter: Painter, run: Run, say: Texts) -> None:
    left = seconds_left(run)
    colour = KAEL if run.puzzle or left < 60 else PALE
    SKIN.text(painter, f"{left // 60}:{left % 60:02}", CLOCK.x, 22, 32, colour)
    SKIN.text(painter, say("hud.coins", n=run.coins), CLOCK.x, 53, LEAST_TEXT, GOLD, fit=180)


def _is_dazed(run: Run) -> bool:
    return any(run.time < player.dazed for player in run.living)


def paint_foot(painter: Painter, run: Run, say: Texts) -> None:
    SKIN.text(painter, goal(run, say), FOOT.x, 634, 24, fit=890)
    twists = (run.content.anomalies[name] for name in run.anomalies)
    words = " ".join(
        f"{each.name.say(say.language)}: {each.text.say(say.language)}" for each in twists
    )
    words = say("hud.dazed") if _is_dazed(run) else words
    SKIN.paragraph(painter, words, Area(200, 652, 880, 56), LEAST_TEXT, "#c99bff")


def paint_map(painter: Painter, run: Run) -> None:
    def middle(room: int) -> tuple[int, int]:
        return 1122 + 42 * (room % COLUMNS), 13 + 22 * (room // COLUMNS)

    if _is_dazed(run):
        return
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


def paint_keys(
    area: Area, title: str, keys: Mapping[str, str], say: Texts, painter: Painter
) -> None:
    left, right = area.left + 8, area.right - 8
    SKIN.text(painter, title, area.x, area.top + 16, LEAST_TEXT, KAEL, fit=right - left)
    for number, (action, key) in enumerate(keys.items()):
        y, name = area.top + 42 + 25 * number, say(f"button.{action}")
        SKIN.text(painter, name, left + 102, y, LEAST_TEXT, SKIN.dim, align="left", fit=72)
        SKIN.text(painter, key, left + 90, y, LEAST_TEXT, align="right", fit=96)
