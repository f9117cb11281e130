"""The bundled fonts, and how wide text runs. The kernel cannot ask a canvas to measure."""

import json
import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import Final, NamedTuple

from sawa_lab.art import font_widths


class Face(NamedTuple):
    family: str
    file: str


ROUND: Final = Face("Sawa Fredoka", "Fredoka-SemiBold.woff")
CARVED: Final = Face("Sawa Cinzel", "Cinzel-Bold.woff")
BOOK: Final = Face("Sawa Aleo", "Aleo-Bold.woff")
PLUMP: Final = Face("Sawa Baloo", "Baloo2-Medium.woff")

_EM: Final = 1000


@cache
def font_bytes(face: Face) -> bytes:
    return files(__package__).joinpath("font", face.file).read_bytes()


@cache
def _widths(face: Face) -> dict[str, int]:
    """Those of the bundled fonts are in files, which `python -m tests.font_widths` writes."""
    if Path(face.file).is_absolute():
        return font_widths(Path(face.file), font_bytes(face))
    table = files(__package__).joinpath("font", face.file.replace(".woff", ".json"))
    widths: dict[str, int] = json.loads(table.read_bytes())
    return widths


@lru_cache(maxsize=4096)
def _width_in_ems(text: str, face: Face) -> float:
    widths, line = _widths(face), " ".join(text.splitlines())
    letters = sum(widths.get(each) or _guessed_width(each) for each in line)
    return (letters + sum(widths.get(a + b, 0) for a, b in pairwise(line))) / _EM


def _guessed_width(letter: str) -> int:
    """The browser takes a letter that the font lacks from another."""
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    return _EM if unicodedata.east_asian_width(letter) in "WFA" else _EM * 6 // 10


def text_width(text: str, size: float, face: Face = ROUND) -> float:
    return _width_in_ems(text, face) * size


def fitted_size(text: str, size: float, room: float | None, face: Face = ROUND) -> float:
    if room is None or text_width(text, size, face) <= room:
        return size
    return size * room / text_width(text, size, face)


def shortened(text: str, size: float, room: float) -> str:
    """Cut with an ellipsis, for text that would be too small to read if it were shrunk to fit."""
    if text_width(text, size) <= room:
        return text
    while text and text_width(f"{text}...", size) > room:
        text = text[:-1]
    return f"{text.rstrip()}..."


def wrap(text: str, size: float, room: float, face: Face = ROUND) -> list[str]:
    """As few lines as fit, evened out so that the last is not a lone word."""
    lines = _fill_lines(text, size, room, face)
    while len(lines) > 1 and room > size:
        room *= 0.95
        if len(narrower := _fill_lines(text, size, room, face)) > len(lines):
            break
        lines = narrower
    return lines


def _fill_lines(text: str, size: float, room: float, face: Face) -> list[str]:
    lines: list[str] = []
    # A number stays with the word before it, as in "combo 8".
    for word in re.findall(r"\S+(?: \+?\d+(?: ?%)?[,.:]?(?!\S))?", " ".join(text.split())):
        if lines and text_width(f"{lines[-1]} {word}", size, face) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def baseline(middle: float, size: float) -> float:
    """Where the baseline goes for capitals to be centred on `middle`."""
    return middle + 0.35 * size
