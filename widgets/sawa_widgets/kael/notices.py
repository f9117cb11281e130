"""The panels before a run and after it."""

from typing import Final

from sawa_core.kael import Run
from sawa_lab.texts import Texts
from sawa_widgets.kael import card
from sawa_widgets.kael.art.palette import KAEL, SKIN
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

PANEL: Final = Area(270, 150, 740, 380)


def ending_of(run: Run) -> str:
    return "unsolved" if run.briefing.puzzle and run.ending != "solved" else run.ending


def paint_briefing(painter: Painter, run: Run, say: Texts) -> None:
    line = say(f"{run.briefing.mood}.start_{run.seed % 2}")
    text = say("brief.final" if run.is_final else "brief.text")
    if rule := run.content.puzzles.get(run.briefing.puzzle):
        line, text = say("brief.puzzle"), f"{say('goal.sigil')} {rule.task.say(say.language)}"
    _paint(painter, say("brief.title"), line, text)


def paint_ending(painter: Painter, run: Run, say: Texts) -> None:
    kael, won = run.content, run.outcome()["won"]
    haul = ", ".join(card.name_of(kael, kael.seeming(name), say) for name in run.haul)
    text = say("ending.haul", n=run.coins, cards=haul or "-") if won else say("ending.lost")
    if run.is_final:
        text = say("ending.free" if won else "ending.dead")
    title, line = (say(f"{table}.{ending_of(run)}") for table in ("ending", "verdict"))
    _paint(painter, title, line, "" if run.briefing.is_trial else text)


def _paint(painter: Painter, title: str, line: str, text: str) -> None:
    SKIN.panel(painter, PANEL, title)
    SKIN.paragraph(painter, line, Area(300, 226 if text else 290, 680, 70), 23, KAEL)
    SKIN.paragraph(painter, text, Area(300, 300, 680, 140), 20)
