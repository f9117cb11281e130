"""The words on the screens of death and of victory."""

from typing import Final, NamedTuple

from sawa_core.parry.content import Cosmetic
from sawa_core.parry.events import MESSAGES
from sawa_lab.texts import Texts
from sawa_widgets.parry.art.knight import knight
from sawa_widgets.parry.art.palette import ASH, LIGHT, SKIN, WHITE
from sawa_widgets.parry.attempt import Attempt
from sawa_widgets.parry.host import time_words
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import line

_WIDTH: Final = PAGE.width - 160


class Verdict(NamedTuple):
    won: bool
    lines: tuple[str, ...]
    loot: Cosmetic | None = None

    def paint(self, painter: Painter) -> None:
        if not self.won:
            for words, (y, size, ink) in zip(
                self.lines, ((214, 38, WHITE), (262, 19, ASH)), strict=False
            ):
                SKIN.text(painter, words, PAGE.x, y, size, ink, fit=_WIDTH)
            return
        top = 104 if self.loot else 200
        places = ((0, 68, LIGHT.accent), (84, 28, LIGHT.ink), (132, 21, LIGHT.dim))
        painter.shape(line((400, top + 50), (880, top + 50)), None, LIGHT.edge, 2)
        for words, (y, size, ink) in zip(
            self.lines, (*places, (384, 23, LIGHT.accent)), strict=False
        ):
            LIGHT.text(painter, words, PAGE.x, top + y, size, ink, fit=_WIDTH)
        if self.loot:
            painter.stamp(knight(self.loot.cloak, self.loot.trim, "ready"), PAGE.x, top + 266)


def verdict_on(attempt: Attempt, say: Texts, messages: bool, counter: str) -> Verdict:
    duel = attempt.duel
    if not duel.outcome()["won"]:
        if not (messages and duel.cause):
            return Verdict(False, ())
        return Verdict(False, (say(f"message.{MESSAGES[duel.cause]}"), say(f"cause.{duel.cause}")))
    best, reward = attempt.before.best_ms.get(attempt.boss), duel.boss.reward
    figures = (
        say("victory.time", time=time_words(duel.fought_ms, say)),
        say("victory.record") if best is not None and duel.fought_ms < best else "",
        counter,
    )
    lines = (
        say("duel.perfect"),
        say("victory.fallen", boss=duel.boss.name.say(say.language)),
        "  ·  ".join(filter(None, figures)),
    )
    if attempt.watched or not reward or reward in attempt.before.wardrobe(duel.content):
        return Verdict(True, lines)
    loot = duel.content.cosmetics[reward]
    return Verdict(True, (*lines, say("victory.loot", name=loot.name.say(say.language))), loot)
