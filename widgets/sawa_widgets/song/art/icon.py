"""The icon of a web build."""

from sawa_widgets.song.art.otter import head
from sawa_widgets.stage.svg import SvgPainter


def icon() -> str:
    painter = SvgPainter(140, 140)
    with painter.group(70, 72):
        head(painter, "happy")
    return painter.document()
