"""A designer's own pictures, as sprites."""

import math
from typing import Final

from sawa_lab.art import Picture
from sawa_widgets.stage.painter import Painter, PicturePainter, Sprite
from sawa_widgets.stage.shapes import Area

_MOST_SIDE: Final = 2048


def draw_picture(
    painter: Painter,
    picture: Picture,
    centre: tuple[float, float],
    size: tuple[float | None, float | None],
    grid: tuple[int, int],
    frame: int,
    zoom: float,
    pixelated: bool,
) -> None:
    """`zoom` is the scale that is in force, so that the picture can be as sharp as it is shown."""
    if min(grid) < 1:
        raise ValueError(f"{picture.name} cannot have {grid} frames. Count them from 1.")
    across, down = picture.width / grid[0], picture.height / grid[1]
    width, height = size
    if width is None:
        width = across if height is None else height * across / down
    height = width * down / across if height is None else height
    if not (shown := abs(zoom) * max(abs(width) / across, abs(height) / down)):
        return
    # In powers of two, so that a picture that grows and shrinks needs only a few sprites.
    sharpness = min(2 ** math.ceil(math.log2(shown)), _MOST_SIDE / max(across, down))
    row, column = divmod(int(frame) % (grid[0] * grid[1]), grid[0])
    sheet = Area(-across * (column + 0.5), -down * (row + 0.5), picture.width, picture.height)
    window = Area(-across / 2, -down / 2, across, down)
    sprite = Sprite(_paint, (picture, sheet, window, pixelated), across, down, sharpness)
    with painter.group(*centre, scale=(width / across / sharpness, height / down / sharpness)):
        painter.stamp(sprite, 0, 0)


def _paint(
    painter: PicturePainter, picture: Picture, sheet: Area, frame: Area, pixelated: bool
) -> None:
    with painter.group(clip=frame.outline(0)):
        painter.image(picture, sheet, pixelated)
