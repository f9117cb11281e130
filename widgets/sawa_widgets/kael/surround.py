"""What goes in each pane round the rooms. A pane is painted only when its contents change."""

from collections.abc import Mapping
from functools import partial

from sawa_core.kael import Run
from sawa_lab.texts import Texts
from sawa_widgets.kael import devices, hud, seat_panel, touch
from sawa_widgets.kael.party import Party
from sawa_widgets.shell import layout
from sawa_widgets.stage.painter import Frame, Painter

Labels = Mapping[int, Mapping[str, str]]  # By column of the bindings, and then by action.


def draw(frame: Frame, run: Run, party: Party, labels: Labels, remark: str, say: Texts) -> None:
    def paint_top(painter: Painter) -> None:
        hud.paint_speech(painter, remark)
        if party.has_finger:
            touch.paint_pause(painter)

    frame.cached(hud.SPEECH, (remark, party.has_finger), paint_top)
    where = [(each.room, run.time < each.dazed) for each in run.living]
    version = hud.seconds_left(run), run.coins, hud.goal(run, say), where
    frame.cached(hud.CLOCK, version, lambda painter: hud.paint_clock(painter, run, say))
    frame.cached(hud.MAP, version, lambda painter: hud.paint_map(painter, run))
    frame.cached(hud.FOOT, version[2:], lambda painter: hud.paint_foot(painter, run, say))
    for side, area in enumerate(hud.SIDES):
        states = [
            (p.life, p.cards, p.chosen, seat_panel.state_of(run, p, say), party.in_use[p.seat])
            for p in run.players[side::2]
        ]
        frame.cached(
            area, (states, party.names, say.language), partial(_paint_side, side, run, party, say)
        )
    _draw_corners(frame, party, labels, say)


def _paint_side(side: int, run: Run, party: Party, say: Texts, painter: Painter) -> None:
    players, area = run.players[side::2], hud.SIDES[side]
    first = area._replace(height=area.height / max(1, len(players)))
    for player, room in zip(players, layout.column(first, len(players), 0), strict=True):
        device = party.names.get(player.seat) or devices.name_of(party.in_use[player.seat], say)
        seat_panel.paint_seat(painter, room, run, player, device, say)


def _draw_corners(frame: Frame, party: Party, labels: Labels, say: Texts) -> None:
    """A finger's controls, or else the keys of the first two kinds of device in use."""
    if "touch" in party.in_use:
        pad = party.touch
        looks = (pad.stick.finger, pad.stick.lean), None
        for area, look in zip(hud.CORNERS, looks, strict=True):
            frame.cached(area, (look, pad.lit, say.language), partial(pad.paint, area, say))
        return
    for area, column in zip(hud.CORNERS, party.columns, strict=False):
        title, keys = say(devices.COLUMN_NAMES[column]), labels[column]
        frame.cached(area, (title, keys), partial(hud.paint_keys, area, title, keys, say))
