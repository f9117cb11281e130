"""The panels before a run and after it."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from sawa_core.kael import Run
from sawa_lab.texts import Texts
from sawa_widgets.kael import card
from sawa_widgets.kael.art.palette import KAEL, PALE, SKIN
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.shell.skin import LEAST_TARGET
from sawa_widgets.stage.lettering import wrap
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.shapes import Area

_WIDTH, _ROOM = 880, 830
_SIZE, _LINE, _GAP = 22, 27, 10
_MIDDLE: Final = 340
_ABOVE: Final = 84
_BELOW: Final = LEAST_TARGET + 28


class Notice:
    """As tall as its paragraphs, each of which is some words and their colour."""

    def __init__(self, title: str, paragraphs: Sequence[tuple[str, str]]) -> None:
        self._title, y = title, _ABOVE
        self._lines: list[tuple[str, float, str]] = []
        for words, colour in (each for each in paragraphs if each[0]):
            for line in wrap(words, _SIZE, _ROOM):
                self._lines.append((line, y + _LINE / 2, colour))
                y += _LINE
            y += _GAP
        self._area = Area(PAGE.x - _WIDTH / 2, _MIDDLE - (y + _BELOW) / 2, _WIDTH, y + _BELOW)
        self.button = Area(PAGE.x - 150, self._area.top + y + 6, 300, LEAST_TARGET)

    def paint(self, painter: Painter) -> None:
        SKIN.panel(painter, self._area, self._title)
        for line, y, colour in self._lines:
            SKIN.text(painter, line, PAGE.x, self._area.top + y, _SIZE, colour, fit=_ROOM)


def ending_of(run: Run) -> str:
    return "unsolved" if run.briefing.puzzle and run.ending != "solved" else run.ending


def briefing(run: Run, controls: Sequence[str], say: Texts) -> Notice:
    line = say(f"{run.briefing.mood}.start_{run.seed % 2}")
    text = say("brief.final" if run.is_final else "brief.aim")
    if rule := run.content.puzzles.get(run.briefing.puzzle):
        line, text = say("brief.puzzle"), f"{say('goal.sigil')} {rule.task.say(say.language)}"
    hints = ((each, SKIN.dim) for each in controls)
    return Notice(say("brief.title"), [(line, KAEL), (text, PALE), *hints])


def ending(run: Run, say: Texts) -> Notice:
    kael, won = run.content, run.outcome()["won"]
    names = Counter(card.name_of(kael, kael.seeming(name), say) for name in run.haul)
    haul = ", ".join(f"{name} ({count})" if count > 1 else name for name, count in names.items())
    text = say("ending.haul", n=run.coins, cards=haul or "-") if won else say("ending.lost")
    if run.is_final:
        text = say("ending.free" if won else "ending.dead")
    title, line = (say(f"{table}.{ending_of(run)}") for table in ("ending", "verdict"))
    return Notice(title, [(line, KAEL), ("" if run.briefing.is_trial else text, PALE)])
