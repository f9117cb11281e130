"""The bundled font, and how wide its text runs. The kernel cannot ask a canvas to measure."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Final

from PIL import ImageFont

_MEASURING_SIZE: Final = 100


@cache
def font_bytes() -> bytes:
    return files(__package__).joinpath("font", "Fredoka-SemiBold.woff").read_bytes()


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(font_bytes()), _MEASURING_SIZE)


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    return _font().getlength(" ".join(text.splitlines())) * size / _MEASURING_SIZE


def fitted_size(text: str, size: float, room: float | None) -> float:
    if room is None or text_width(text, size) <= room:
        return size
    return size * room / text_width(text, size)


def shortened(text: str, size: float, room: float) -> str:
    """Cut with an ellipsis, for text that would be too small to read if it were shrunk to fit."""
    if text_width(text, size) <= room:
        return text
    while text and text_width(f"{text}...", size) > room:
        text = text[:-1]
    return f"{text.rstrip()}..."


def wrap(text: str, size: float, room: float) -> list[str]:
    """As few lines as fit, evened out so that the last is not a lone word."""
    lines = _fill_lines(text, size, room)
    while len(lines) > 1 and room > size:
        room *= 0.95
        if len(narrower := _fill_lines(text, size, room)) > len(lines):
            break
        lines = narrower
    return lines


def _fill_lines(text: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    # A number stays with the word before it, as in "combo 8".
    for word in re.findall(r"\S+(?: \d+(?: ?%)?[,.:]?(?!\S))?", " ".join(text.split())):
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def baseline(middle: float, size: float) -> float:
    """Where the baseline goes for capitals to be centred on `middle`."""
    return middle + 0.35 * size
