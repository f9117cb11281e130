"""What must hold on every screen of every game. `reach()` gives a new sitting on one screen."""

from itertools import combinations

from sawa_widgets.shell.screens import Panel
from tests.widgets.ruler import Ruler

# A stage of 16 by 9 in a window of 844 by 390 is 688 CSS pixels wide. In 1024 by 600 it is larger.
PHONE_ZOOM = 688 / 1280
LEAST_TEXT_PX, LEAST_TARGET_PX = 11, 36
DOUBLE_SECONDS, MASH_SECONDS, MASHES = 0.2, 0.15, 8


def phone_faults(game, now=None):
    """Text and targets that are too small on a phone, and text that is out of place."""
    scene, smallest = game.scene, LEAST_TEXT_PX / PHONE_ZOOM
    screen, faults = scene.top, set()
    for area in [each.area for each in screen.controls] or [None]:
        if area:
            scene.point(area.x, area.y)
        ruler = Ruler()
        if isinstance(screen, Panel):
            screen.paint_page(ruler)
        else:
            ruler.stamp(scene.backdrop(), 0, 0)
            scene.draw(ruler, now)
        faults |= set(ruler.faults(scene.page, smallest))
        faults |= {f"{text!r} is {size:.1f} px" for text, size in ruler.stamped if size < smallest}
    for control in screen.controls:
        if min(control.area[2:]) * PHONE_ZOOM < LEAST_TARGET_PX:
            faults.add(f"{control.label!r} is {control.area[2:]} to touch")
    for one, other in combinations(screen.controls, 2):
        a, b = one.area, other.area
        reach = (a.width + b.width) / 2 - abs(a.x - b.x), (a.height + b.height) / 2 - abs(a.y - b.y)
        if min(reach) > 1:
            faults.add(f"{one.label!r} overlaps {other.label!r}")
    return sorted(faults)


def slips(reach, state=lambda game: None, action_key="Space"):
    """The controls on which a double click, a double Enter or mashing does more than one press.

    `state(game)` is whatever else a slip could change, such as the run.
    """

    def after(area, press, count, pace):
        game = reach()
        game.scene.point(area.x, area.y)
        for number in range(count):
            if number > 1 and game.scene.top.in_play:
                break  # A game in play must get its keys.
            game.press(press) if press else game.click_at(area.x, area.y)
            game.pace = pace
        return game.screen, game.status, state(game)

    found = []
    for control in (each for each in reach().scene.top.controls if not each.repeats):
        for name, press, count, pace in (
            ("a double click", None, 2, DOUBLE_SECONDS),
            ("a double Enter", "Enter", 2, DOUBLE_SECONDS),
            ("mashing", action_key, MASHES, MASH_SECONDS),
        ):
            if after(control.area, press, count, pace) != after(control.area, press, 1, pace):
                found.append(f"{name} on {control.label!r}")
    return found
