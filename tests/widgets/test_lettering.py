from io import BytesIO

import pytest
from PIL import ImageFont

from sawa_lab import load
from sawa_widgets.stage.lettering import BOOK, CARVED, PLUMP, ROUND, font_bytes, text_width


@pytest.mark.parametrize("face", [BOOK, CARVED, PLUMP, ROUND], ids=lambda face: face.file)
def test_the_table_of_widths_agrees_with_the_font(face):
    font = ImageFont.truetype(BytesIO(font_bytes(face)), 1000)
    lines = [line for line in load().texts["es"].lines.values() if len(line) > 30]
    errors = [abs(text_width(line, 1000, face) / font.getlength(line) - 1) for line in lines]
    assert max(errors) < 0.01
