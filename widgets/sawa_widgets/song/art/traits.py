"""How each keyword and status looks. Every one has a shape of its own, not only a colour."""

from typing import Final, NamedTuple

from sawa_core.song.fight.draft import Kind
from sawa_core.song.fight.pieces import Note
from sawa_core.song.notes import NoteKind, with_keywords
from sawa_core.song.terms import Keyword
from sawa_widgets.song.art.palette import DEEP_GOLD, GOLD, INK, WHITE
from sawa_widgets.stage.painter import Painter, sprite
from sawa_widgets.stage.shapes import box, circle, ellipse, line, path, star

_FIRE: Final = "#f07f2e"
_WORM: Final = "#8ed45a"
_VIOLET: Final = "#8d6fe0"
_SEA: Final = "#3d9be0"
_HEART: Final = path("M0 7 C-13 -2 -6 -12 0 -4 C6 -12 13 -2 0 7 Z")
_SPIRAL: Final = path("M0 -1 Q4 -2 3 2 Q0 6 -4 2 Q-6 -5 1 -6 Q8 -5 7 3")


class Marks(NamedTuple):
    keywords: frozenset[Keyword] = frozenset()
    earworm: int = 0
    silent: bool = False
    accompanies: bool = False
    lettered: bool = True  # False where it is drawn too small for letters and numbers to be read.

    @staticmethod
    def of_note(note: Note, time: int) -> "Marks":
        keywords, silent = frozenset(note.keywords), note.has("silence", time)
        return Marks(keywords, min(note.earworm, 99), silent, bool(note.accompaniment))

    @staticmethod
    def of_kind(kind: NoteKind | Kind) -> "Marks":
        keywords = with_keywords(frozenset(), kind.keywords)
        return Marks(keywords, min(kind.earworm, 99), kind.silence > 0, bool(kind.accompaniment))


def paint_behind(painter: Painter, marks: Marks, heading: int) -> None:
    """`heading` is 1 for a note that flies right, and -1 for one that flies left."""
    if marks.accompanies:
        painter.shape(ellipse(0, 0, 54, 43), "#d9ccff70", _VIOLET, 2.5)
        for x in (-52, 52):
            with painter.group(x, 0):
                painter.shape(_HEART, _VIOLET, WHITE, 2)
    if "forte" in marks.keywords:
        with painter.group(scale=(heading, 1)):
            blade = path("M6 -43 C34 -40 48 -20 60 0 C48 20 34 40 6 43 C24 20 24 -20 6 -43 Z")
            painter.shape(blade, "#ffc078", _FIRE, 3)
    if "allegro" in marks.keywords:
        for y, reach in ((-15, 54), (0, 64), (15, 54)):
            painter.shape(line((-heading * 30, y), (-heading * reach, y)), None, _SEA, 5)


def paint_badges(painter: Painter, marks: Marks, heading: int) -> None:
    if not marks.lettered:
        marks = marks._replace(keywords=marks.keywords - {"forte", "piano"}, earworm=0)
    if "forte" in marks.keywords:
        _letter(painter, "f", 27 * heading, -29, _FIRE)
    if "piano" in marks.keywords:
        _letter(painter, "p", -27 * heading, -29, "#8a93ad")
    if "adagio" in marks.keywords:
        with painter.group(-34 * heading, 24, scale=(heading * 1.2, 1.2)):
            painter.shape(path("M-13 10 L11 10 Q17 9 16 -3 L12 -3 L9 5 Z"), "#ffe2b8", "#a9713a", 2)
            painter.shape(circle(0, 0, 10), "#e8ad6a", "#a9713a", 2)
            painter.shape(_SPIRAL, None, "#a9713a", 1.6)
    if marks.silent:
        painter.shape(circle(0, -33, 12), INK, WHITE, 2)
        painter.shape(box(-6, -39, 4, 12, 1) + box(2, -39, 4, 12, 1), WHITE)
    if marks.earworm:
        with painter.group(30 if heading > 0 else -36, 38):
            _worm(painter, marks.earworm)


def _letter(painter: Painter, letter: str, x: float, y: float, colour: str) -> None:
    painter.shape(circle(x, y, 15), colour, WHITE, 2)
    painter.text(letter, x, y - (5 if letter == "p" else 0), 25, WHITE)


def _worm(painter: Painter, stacks: int) -> None:
    body = path("M-22 5 Q-17 -7 -12 2 Q-8 10 -3 0")
    painter.shape(body, None, "#3f7d23", 10)
    painter.shape(body, None, _WORM, 6)
    painter.shape(ellipse(9, -1, 14 if stacks < 10 else 18, 14), _WORM, "#3f7d23", 2)
    painter.text(str(stacks), 9, -1, 25, "#23500f")


@sprite(60, 34)
def earworm(painter: Painter, stacks: int) -> None:
    _worm(painter, stacks)


@sprite(130, 130)
def shield(painter: Painter) -> None:
    painter.shape(circle(0, 0, 60), "#ffffff50", _SEA, 3)
    painter.shape(path("M-46 -20 Q-38 -42 -16 -48"), None, WHITE, 6)


@sprite(44, 36)
def idle(painter: Painter) -> None:
    for x, y, size in ((-12, 7, 5), (1, 0, 6), (14, -8, 7)):
        zed = line((x - size, y - size), (x + size, y - size), (x - size, y + size))
        for colour, width in ((WHITE, 7), (_VIOLET, 3)):
            painter.shape(
                zed + line((x - size, y + size), (x + size, y + size)), None, colour, width
            )


@sprite(44, 44)
def promise(painter: Painter) -> None:
    """The next play has something waiting for it."""
    painter.shape(star(0, 0, 20, 9, 4), GOLD, DEEP_GOLD, 2.5)
    painter.shape(line((-5, 0), (5, 0)) + line((0, -5), (0, 5)), None, INK, 3)


@sprite(70, 60)
def home(painter: Painter) -> None:
    house = path("M-26 0 L0 -24 L26 0 L18 0 L18 24 L-18 24 L-18 0 Z")
    painter.shape(house, "#fff0b8", DEEP_GOLD, 3)
    painter.shape(box(-6, 8, 12, 16, 3), DEEP_GOLD)


@sprite(110, 96)
def wave(painter: Painter) -> None:
    for x, colour, width in ((-36, "#b7a4f080", 4), (-12, "#a28be9c0", 6), (16, _VIOLET, 8)):
        with painter.group(x, 0):
            ripple = path("M0 -40 Q22 -30 8 -20 Q-4 -10 14 0 Q30 10 10 20 Q-4 30 8 40")
            painter.shape(ripple, None, colour, width)
