"""The sizes of pictures and of letters, by Pillow."""

from io import BytesIO
from pathlib import Path
from typing import Any, Final

from PIL import Image, ImageFont, ImageOps

from sawa_lab.errors import InputError

EM: Final = 1000

_KERNED: Final = "".join(map(chr, range(32, 127))) + "¡¿«»áéíóúñüÁÉÍÓÚÑ’“”"
_LETTERS: Final = (
    "".join(map(chr, range(160, 384))) + "\u2013\u2014\u2018\u2026\u2022\u2039\u203a\u2212\u20ac"
)


def bitmap_size(path: Path, raw: bytes, most_side: int) -> tuple[str, int, int]:
    """Its format, width and height. One that is too large is not unpacked."""
    try:
        with Image.open(BytesIO(raw), formats=("PNG", "JPEG")) as image:
            # A browser turns a photograph the way up that its camera noted.
            upright = image if max(image.size) > most_side else ImageOps.exif_transpose(image)
            return "png" if image.format == "PNG" else "jpeg", *upright.size
    except Image.DecompressionBombError:
        return "png", most_side + 1, most_side + 1
    except (OSError, ValueError, SyntaxError):
        raise InputError(f"{path}: It is damaged, or no PNG or JPEG. Export it again.") from None


def letter_widths(path: object, raw: bytes) -> dict[str, Any]:
    """In thousandths of the size: each letter's width, and what each pair adds to its two."""
    try:
        width = ImageFont.truetype(BytesIO(raw), EM).getlength
    except OSError:
        raise InputError(f"{path}: It is damaged, or no font. Download it again.") from None
    letters = {each: round(width(each)) for each in _KERNED + _LETTERS}
    pairs = {a + b: round(width(a + b) - letters[a] - letters[b]) for a in _KERNED for b in _KERNED}
    return {**letters, **{pair: more for pair, more in pairs.items() if abs(more) > 3}}
