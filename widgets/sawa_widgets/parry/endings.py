"""Where the words and buttons go after a death or a victory."""

from typing import NamedTuple

from sawa_widgets.parry.staging import Staging
from sawa_widgets.shell import layout
from sawa_widgets.stage.shapes import Area


class Ending(NamedTuple):
    words: Area
    retry: Area
    leave: Area
    save: Area


def after_death(staging: Staging, shows_zones: bool) -> Ending:
    """A thumb that is still tapping its zone must retry, so the other buttons keep clear."""
    page = staging.page
    retry = Area(page.x - 220, page.y - 50, 440, 100)
    top = 20 if shows_zones else page.bottom - 108
    words = Area(30, 0, page.width - 60, retry.top)
    return Ending(words, retry, Area(24, top, 190, 72), Area(page.right - 344, top, 320, 72))


def after_victory(staging: Staging) -> Ending:
    page = staging.page
    if staging.upright:
        height = staging.by_height(76, 100)
        leave = Area(40, page.bottom - staging.by_height(40, 110) - 2 * height - 16, 640, height)
        retry, save = layout.row(leave._replace(top=leave.bottom + 16), 2)
    else:
        leave, retry, save = layout.row(Area(160, 590, 960, 76), 3)
    return Ending(Area(30, 20, page.width - 60, leave.top - 40), retry, leave, save)
