"""Rows and columns of areas."""

from sawa_widgets.stage.shapes import Area


def row(area: Area, count: int, gap: float = 16) -> list[Area]:
    width = (area.width - gap * (count - 1)) / max(1, count)
    return [area._replace(left=area.left + n * (width + gap), width=width) for n in range(count)]


def column(first: Area, count: int, gap: float = 12) -> list[Area]:
    return [first._replace(top=first.top + n * (first.height + gap)) for n in range(count)]


def centred(area: Area, count: int, width: float, gap: float = 16) -> list[Area]:
    """A row of cells no wider than `width`."""
    span = min(area.width, count * (width + gap) - gap)
    return row(area._replace(left=area.x - span / 2, width=span), count, gap)
