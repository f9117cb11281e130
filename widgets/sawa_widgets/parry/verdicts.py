"""The words on the screens of death and of victory."""

from typing import NamedTuple

from sawa_core.parry.content import Cosmetic
from sawa_core.parry.events import MESSAGES
from sawa_core.parry.progress import record_key
from sawa_lab.texts import Texts
from sawa_widgets.parry.art.knight import knight
from sawa_widgets.parry.art.palette import ASH, LIGHT, SKIN, WHITE
from sawa_widgets.parry.attempt import Attempt
from sawa_widgets.parry.host import time_words
from sawa_widgets.parry.practice import timing
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area, line


class Verdict(NamedTuple):
    won: bool
    lines: tuple[str, ...]
    loot: Cosmetic | None = None

    def paint(self, painter: Painter, room: Area) -> None:
        """`room` is what the buttons leave above them."""
        if self.won:
            self._paint_victory(painter, room)
        elif self.lines:
            message, cause = self.lines
            SKIN.text(painter, message, room.x, room.bottom - 116, 48, WHITE, fit=room.width)
            SKIN.paragraph(painter, cause, room._replace(top=room.bottom - 84, height=64), 24, ASH)

    def _paint_victory(self, painter: Painter, room: Area) -> None:
        title, fallen, figures, *unlocked = self.lines
        zoom = min(1.8, max(1, (room.height - 400) / 240))
        top = room.y - (210 + (200 * zoom + 60) * bool(self.loot)) / 2
        LIGHT.text(painter, title, room.x, top + 34, 68, LIGHT.accent, fit=room.width)
        painter.shape(line((room.x - 240, top + 84), (room.x + 240, top + 84)), None, LIGHT.edge, 2)
        LIGHT.paragraph(painter, fallen, room._replace(top=top + 88, height=70), 28)
        LIGHT.paragraph(painter, figures, room._replace(top=top + 148, height=60), 23, LIGHT.dim)
        if self.loot:
            figure = knight(self.loot.cloak, self.loot.trim, "ready").zoomed(zoom)
            painter.stamp(figure, room.x, top + 220 + 105 * zoom)
            caption = room._replace(top=top + 210 + 200 * zoom, height=64)
            LIGHT.paragraph(painter, unlocked[0], caption, 25, LIGHT.accent)


def verdict_on(attempt: Attempt, say: Texts, messages: bool, counter: str) -> Verdict:
    duel, (boss, mode, *_) = attempt.duel, attempt.challenge
    if not duel.outcome()["won"]:
        if not (messages and duel.cause):
            return Verdict(False, ())
        cause = say(f"cause.{duel.cause}")
        if (
            mode == "practice"
            and duel.late_ms is not None
            and duel.cause.endswith(("early", "late"))
        ):
            cause += f" ({timing(duel.late_ms, duel.speed_percent, say)})"
        return Verdict(False, (say(f"message.{MESSAGES[duel.cause]}"), cause))
    name = duel.boss.name.say(say.language)
    if mode == "practice":
        return Verdict(True, (say("practice.cleared", number=duel.phase), name, counter))
    best, reward = attempt.before.best_ms.get(record_key(boss, mode)), duel.boss.reward
    figures = (
        say("victory.time", time=time_words(duel.fought_ms, say)),
        say("victory.record") if best is not None and duel.fought_ms < best else "",
        counter,
    )
    lines = (
        say("duel.perfect"),
        say("victory.rush") if mode == "rush" else say("victory.fallen", boss=name),
        "  ·  ".join(filter(None, figures)),
    )
    if attempt.watched or not reward or reward in attempt.before.wardrobe(duel.content):
        return Verdict(True, lines)
    loot = duel.content.cosmetics[reward]
    return Verdict(True, (*lines, say("victory.loot", name=loot.name.say(say.language))), loot)
