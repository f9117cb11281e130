"""Round the rooms: Kael's line, each seat's panel, and the party's goal and map."""

from collections.abc import Sequence
from typing import Final

from sawa_core.kael import Run, hands
from sawa_core.kael.bodies import COLUMNS, Player, gap
from sawa_core.kael.content import KEY
from sawa_core.kael.events import News
from sawa_core.kael.layout import ROOMS
from sawa_lab.texts import Texts
from sawa_widgets.kael import card
from sawa_widgets.kael.art.figures import monster
from sawa_widgets.kael.art.palette import BLACK, GOLD, GREY, KAEL, LOOT, PALE, SKIN, VIOLET
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, box, circle, line

SPEECH: Final = Area(0, 0, 1280, 68)
FOOT: Final = Area(0, 612, 1280, 88)
SEATS: Final = tuple(Area(left, top, 186, 270) for top in (70, 340) for left in (2, 1092))
PANES: Final = (SPEECH, FOOT, *SEATS)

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
        painter.stamp(monster("kael", True).zoomed(0.5), 216, 40)
        SKIN.paragraph(painter, words, Area(250, 6, 840, 58), 22, KAEL)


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


def paint_foot(painter: Painter, run: Run, say: Texts) -> None:
    left = seconds_left(run)
    SKIN.text(
        painter,
        f"{left // 60}:{left % 60:02}",
        95,
        638,
        34,
        KAEL if run.puzzle or left < 60 else PALE,
    )
    SKIN.text(painter, say("hud.coins", n=run.coins), 95, 676, 18, GOLD, fit=170)
    SKIN.text(painter, goal(run, say), 640, 636, 23, fit=880)
    twists = (run.content.anomalies[name] for name in run.anomalies)
    words = "  ".join(
        f"{each.name.say(say.language)}: {each.text.say(say.language)}" for each in twists
    )
    dazed = any(run.time < player.dazed for player in run.living)
    SKIN.paragraph(
        painter, say("hud.dazed") if dazed else words, Area(200, 654, 880, 44), 18, "#c99bff"
    )
    if not dazed:
        _paint_map(painter, run)


def _paint_map(painter: Painter, run: Run) -> None:
    def middle(room: int) -> tuple[int, int]:
        return 1122 + 42 * (room % COLUMNS), 628 + 28 * (room // COLUMNS)

    known = [room for room in range(ROOMS) if run.revealed or run.visited >> room & 1]
    for one, other in run.layout.doors:
        if one in known or other in known:
            painter.shape(line(middle(one), middle(other)), None, GREY, 3)
    for room in known:
        (x, y), kinds = middle(room), {thing.kind for thing in run.things[room]}
        here = any(player.room == room for player in run.living)
        painter.shape(box(x - 16, y - 10, 32, 20, 3), "#4b4d56", PALE if here else None, 2)
        dots = ((-8, "exit", PALE), (0, "sigil", VIOLET), (8, "special", KAEL), (8, "card", LOOT))
        for across, kind, colour in dots:
            if kind in kinds:
                painter.shape(circle(x + across, y, 4), colour)


def seat_state(run: Run, player: Player, say: Texts) -> str:
    if player.state != "alive":
        return say(
            "seat.escaped"
            if player.state == "escaped"
            else "seat.returning"
            if player.back_at
            else "seat.dead"
        )
    if any(beast.holding == player.seat for beast in run.beasts):
        return say("seat.held")
    return say("seat.key") if KEY in player.cards else ""


def paint_seat(
    painter: Painter, run: Run, player: Player, device: str, keys: Sequence[str], say: Texts
) -> None:
    area, kael = SEATS[player.seat], run.content
    left, top = area.left + 10, area.top
    painter.shape(area.outline(8, -3), SKIN.paper, SKIN.edge, 1.5)
    SKIN.text(painter, f"{player.seat + 1} · {device}", left, top + 20, 17, align="left", fit=166)
    SKIN.text(painter, say("seat.life"), left, top + 42, 14, SKIN.dim, align="left", fit=32)
    pitch = 132 / run.most_life
    for point in range(run.most_life):
        painter.shape(
            box(left + 36 + point * pitch, top + 36, pitch * 0.8, 13),
            PALE if point < player.life else "#34353c",
        )
    kept = len(player.cards) - len(hand := hands.playable(run, player)) - (KEY in player.cards)
    state = seat_state(run, player, say) or say("seat.kept", n=kept) * bool(kept)
    SKIN.text(painter, state, area.x, top + 63, 15, KAEL, fit=170)
    if not hand and player.state == "alive":
        painter.shape((empty := Area(left, top + 76, 166, 116)).outline(6), "#00000030")
        SKIN.paragraph(
            painter, say("seat.no_cards"), empty._replace(top=top + 104, height=60), 15, SKIN.dim
        )
    height = min(21, 96 / max(1, len(hand)))
    for number, name in enumerate(hand):
        row = Area(left, top + 76 + number * height, 166, height - 2)
        picked = number == player.chosen % len(hand)
        painter.shape(row.outline(3), card.colour_of(kael, name) + "80" * (not picked))
        SKIN.text(
            painter,
            card.name_of(kael, kael.seeming(name), say),
            row.x,
            row.y,
            14,
            BLACK if picked else PALE,
            fit=150,
        )
        if kael.seeming(name) != name:
            painter.shape(circle(row.right - 7, row.y, 5), VIOLET, BLACK)
    if name := hands.chosen(run, player) or "":
        SKIN.paragraph(
            painter, card.text_of(kael, kael.seeming(name), say), Area(left, top + 170, 166, 34), 14
        )
    for number, words in enumerate(keys):
        x, y = left + 68 * (number // 4), top + 211 + 14 * (number % 4)
        SKIN.text(painter, words, x, y, 14, SKIN.dim, align="left", fit=(64, 102)[number // 4])
