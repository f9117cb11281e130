"""The panels above and below the board: the totals, the meter, the clock and the slots."""

import math
from collections.abc import Sequence
from fractions import Fraction

from sawa_core.song.fight import esteem, events
from sawa_core.song.fight.draft import Draft
from sawa_core.song.fight.plays import usual_play
from sawa_core.song.fight.setup import Setup
from sawa_core.song.fight.state import State
from sawa_core.song.gear import Boost
from sawa_core.song.loadout import genre_sets
from sawa_core.song.measures import BEAT, NEVER
from sawa_core.song.slots import Slot
from sawa_core.song.terms import PLAYS
from sawa_lab.texts import Texts
from sawa_widgets.song import portraits
from sawa_widgets.song.art import trim
from sawa_widgets.song.art.notes import OWNER_COLOURS, glyph
from sawa_widgets.song.art.palette import (
    BERRY,
    GOLD,
    INK,
    LILAC,
    MINT,
    PINK,
    SOFT_INK,
    TEAL,
    WHITE,
)
from sawa_widgets.song.art.prizes import upgrade_icon
from sawa_widgets.song.layout import ARTIFACTS, CLOCK, METER, SCORE, Layout
from sawa_widgets.song.moment import Moment, ease_out
from sawa_widgets.stage.lettering import shortened
from sawa_widgets.stage.painter import Painter, Sprite
from sawa_widgets.stage.shapes import Area, box, circle, line

_TIME_BAR = Area(CLOCK.left + 20, CLOCK.bottom - 24, CLOCK.width - 40, 9)
_TOTAL_X = {"player": SCORE.left + 148, "rival": SCORE.right - 148}


def rival_name(setup: Setup, say: Texts) -> str:
    return setup.rival.name.say(say.language) if setup.rival.name else setup.rival_id


def slot_name(slot: Slot, say: Texts) -> str:
    return slot.instrument.name.say(say.language) if slot.instrument.name else slot.id


def cooldown_words(beats: float, say: Texts) -> str:
    return say("hud.cooldown_one" if beats == 1 else "hud.cooldown", beats=beats)


def totals(fight: State, say: Texts) -> str:
    name = rival_name(fight.setup, say)
    return say("hud.totals", player=fight.player.esteem, name=name, rival=fight.rival.esteem)


def paint_panels(
    painter: Painter, setup: Setup, say: Texts, keys: Sequence[str], layout: Layout
) -> None:
    """The parts that never change during a fight."""
    trim.panel(painter, SCORE.outline(26))
    painter.stamp(
        portraits.of_hero(setup.song, setup, "idle").zoomed(0.42), SCORE.left + 52, SCORE.y
    )
    painter.stamp(
        portraits.of_rival(setup.song, setup.rival, "idle").zoomed(0.4), SCORE.right - 52, SCORE.y
    )
    for side, name in (("player", say("game.hero")), ("rival", rival_name(setup, say))):
        painter.text(shortened(name, 21, 116), _TOTAL_X[side], SCORE.top + 20, 21, SOFT_INK)
    painter.shape(METER.outline(15), PINK)
    trim.panel(painter, CLOCK.outline(26))
    painter.shape(_TIME_BAR.outline(5), "#e4dff8")
    for x in (CLOCK.right - 27, CLOCK.right - 19):
        painter.shape(line((x, CLOCK.top + 15), (x, CLOCK.top + 25)), None, SOFT_INK, 4)
    for number, area in enumerate(layout.slots):
        trim.panel(painter, area.outline(22))
        if number >= len(setup.slots):
            painter.text(say("hud.empty_slot"), area.x, area.y, 22, "#9a91b8")
        elif layout.for_thumbs:
            _paint_tall_slot(painter, area, setup, number, say)
        else:
            _paint_wide_slot(painter, area, setup, number, say, keys[number])
    spacing = min(ARTIFACTS.width, layout.rhythm.height / max(1, len(setup.artifacts)))
    for number, artifact in enumerate(setup.artifacts.values()):
        y = ARTIFACTS.top + 20 + spacing * number
        trim.panel(painter, circle(ARTIFACTS.x, y, 17))
        painter.stamp(portraits.of_gear(setup.song, artifact).zoomed(0.33), ARTIFACTS.x, y)


def _paint_wide_slot(
    painter: Painter, area: Area, setup: Setup, number: int, say: Texts, key: str
) -> None:
    play, left, key_width = usual_play(setup, number), area.left + 86, trim.keycap_width(key)
    _paint_instrument(painter, setup, number, area.left + 44, area.y)
    trim.keycap(painter, key, area.right - 10 - key_width / 2, area.top + 22)
    room = area.right - 16 - key_width - left
    name = shortened(slot_name(setup.slots[number], say), 21, room)
    painter.text(name, left, area.top + 20, 23, INK, align="left", fit=room)
    if play.count:
        _paint_notes(painter, play, left, area.top + 48)
        left += 64
    wording, room = cooldown_words(play.cooldown, say), area.right - 8 - left
    painter.text(wording, left, area.top + 49, 21, SOFT_INK, align="left", fit=room)
    painter.shape(_charge_bar(area).outline(5), "#e4dff8")


def _paint_tall_slot(painter: Painter, area: Area, setup: Setup, number: int, say: Texts) -> None:
    play, room = usual_play(setup, number), area.width - 6
    _paint_instrument(painter, setup, number, area.x, area.top + 46)
    name = shortened(slot_name(setup.slots[number], say), 21, room)
    painter.text(name, area.x, area.top + 100, 23, INK, fit=room)
    if play.count:
        _paint_notes(painter, play, area.x - 24, area.top + 126)
    painter.text(cooldown_words(play.cooldown, say), area.x, area.top + 152, 21, SOFT_INK, fit=room)
    painter.shape(_charge_bar(area).outline(5), "#e4dff8")


def _paint_instrument(painter: Painter, setup: Setup, number: int, x: float, y: float) -> None:
    slot = setup.slots[number]
    painter.stamp(portraits.of_gear(setup.song, slot.instrument).zoomed(0.68), x, y)
    if slot.boost != Boost():
        painter.stamp(upgrade_icon(False).zoomed(0.3), x - 27, y - 23)
    if in_set := genre_sets(setup.slots).get(slot.instrument.genre or ""):
        colour = setup.genres[slot.instrument.genre or ""].colour
        painter.stamp(trim.pips(in_set, colour), x, y + 33)


def _paint_notes(painter: Painter, play: Draft, left: float, y: float) -> None:
    with painter.group(left + 9, y, scale=0.48):
        glyph(painter, play.figure, TEAL, WHITE)
    painter.text(f"×{play.count}", left + 22, y + 1, 21, TEAL, align="left")


def _charge_bar(slot: Area) -> Area:
    indent = 86 if slot.width > slot.height else 16
    return Area(slot.left + indent, slot.bottom - 17, slot.width - indent - 16, 9)


def _slot_rim(slot: Area, colour: str) -> Sprite:
    return Sprite(_rim, (slot.width, slot.height, colour), slot.width + 10, slot.height + 10)


def _rim(painter: Painter, width: float, height: float, colour: str) -> None:
    painter.shape(box(-width / 2, -height / 2, width, height, 22), None, colour, 5)


def _fill_bar(painter: Painter, bar: Area, share: float, colour: str) -> None:
    """One round-ended stroke is far fewer commands than a rounded box."""
    if share > 0:
        start, reach = bar.left + bar.height / 2, round((bar.width - bar.height) * min(1.0, share))
        painter.shape(line((start, bar.y), (start + reach, bar.y)), None, colour, bar.height)


def draw_slots(painter: Painter, moment: Moment) -> None:
    fight = moment.fight
    for area, slot in zip(moment.layout.slots, fight.player.slots, strict=False):
        if fight.time >= slot.ready_at:
            painter.stamp(_slot_rim(area, MINT), area.x, area.y)
            _fill_bar(painter, _charge_bar(area), 1, TEAL)
        else:
            left, top, width, height = area
            painter.shape(box(left + 4, top + 6, width - 8, height - 25), "#fffdf8a0")
            share = (fight.time - slot.played_at) / (slot.ready_at - slot.played_at)
            _fill_bar(painter, _charge_bar(area), share, "#a996e3")
    for refused, age in moment.within(events.Refused, 260):
        if refused.action in PLAYS:
            area = moment.layout.slots[PLAYS.index(refused.action)]
            painter.stamp(_slot_rim(area, PINK), area.x, area.y, 1 - age)


def draw_score(painter: Painter, moment: Moment) -> None:
    fight = moment.fight
    lead = esteem.advantage(fight)
    share = _gliding_share(moment)
    _fill_bar(painter, METER, share, MINT)
    middle = line((METER.x, METER.top + 5), (METER.x, METER.bottom - 5))
    painter.shape(middle, None, WHITE, 3)
    painter.stamp(trim.pearl(False), _meter_x(share), METER.y)
    for threshold in esteem.mark_thresholds(fight):
        x = _meter_x(float(esteem.meter(threshold)))
        painter.shape(line((x, METER.top), (x, METER.bottom - 4)), None, INK, 2)
        painter.stamp(trim.mark(lead >= threshold).zoomed(0.56), x, METER.top - 10)
    painter.text(
        f"{float(esteem.meter(lead)):.0%}", round(_meter_x(share)), METER.bottom + 16, 21, SOFT_INK
    )
    for side, colour in OWNER_COLOURS.items():
        total = str(fight.character(side).esteem)
        painter.text(total, _TOTAL_X[side], SCORE.top + 57, 44, colour, fit=108)


def _gliding_share(moment: Moment) -> float:
    """The meter as it would read if fresh points trickled in instead of landing at once."""
    fight = moment.fight
    eased = {side: Fraction(fight.character(side).esteem) for side in OWNER_COLOURS}
    for scored, age in moment.within(events.Scored, 400):
        side, change = esteem.change(fight.setup, scored.side, scored.points)
        eased[side] -= change * Fraction(1 - ease_out(age))
    return float(esteem.meter(esteem.advantage_at(fight.setup, eased["player"], eased["rival"])))


def _meter_x(share: float) -> float:
    return METER.left + METER.height / 2 + (METER.width - METER.height) * share


def draw_clock(painter: Painter, moment: Moment) -> None:
    fight, end = moment.fight, moment.fight.setup.timing.end
    if end == NEVER:
        painter.text(f"{max(0, fight.time) / BEAT:.1f}", CLOCK.x, CLOCK.top + 34, 38, SOFT_INK)
        return
    left = end - max(0, fight.time)
    minutes, seconds = divmod(math.ceil(moment.ms(left) / 1000), 60)
    colour = BERRY if fight.in_finale else INK
    painter.text(f"{minutes}:{seconds:02}", CLOCK.x, CLOCK.top + 34, 38, colour, fit=150)
    _fill_bar(painter, _TIME_BAR, left / end, GOLD if fight.in_finale else LILAC)
