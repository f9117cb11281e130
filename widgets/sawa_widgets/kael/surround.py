"""What goes in each pane over the rooms. A pane is painted only when its contents change."""

from functools import partial

from sawa_core.kael import Run
from sawa_lab.texts import Texts
from sawa_widgets.kael import devices, hud, seat_panel, touch
from sawa_widgets.kael.party import Party
from sawa_widgets.stage.painter import Frame, Painter


def draw(
    frame: Frame, run: Run, party: Party, remark: str, is_in_the_way: bool, say: Texts
) -> None:
    def paint_top(painter: Painter) -> None:
        hud.paint_top(painter, run, remark, is_in_the_way, say)
        if party.has_finger:
            touch.paint_pause(painter)

    where = [(each.room, run.time < each.dazed) for each in run.living]
    standing = hud.seconds_left(run), run.coins, hud.goal(run, say), where, hud.twists(run, say)
    frame.cached(hud.TOP, (standing, remark, is_in_the_way and remark, party.has_finger), paint_top)
    states = [
        (p.life, p.cards, p.chosen, seat_panel.state_of(run, p, say), party.in_use[p.seat])
        for p in run.players
    ]
    frame.cached(
        hud.HANDS, (states, party.names, say.language), partial(_paint_hands, run, party, say)
    )
    if "touch" in party.in_use:
        pad = party.touch
        looks = (pad.stick.finger, pad.stick.lean), None
        for area, look in zip(hud.CORNERS, looks, strict=True):
            frame.cached(area, (look, pad.lit, say.language), partial(pad.paint, area, say))


def _paint_hands(run: Run, party: Party, say: Texts, painter: Painter) -> None:
    inset = hud.CORNERS[0].right + 4 if "touch" in party.in_use else 6
    strip = hud.HANDS._replace(
        left=inset,
        top=hud.HANDS.top + 6,
        width=hud.HANDS.width - 2 * inset,
        height=hud.HANDS.height - 6,
    )
    areas = seat_panel.areas(strip, [seat in (party.people or [0]) for seat in run.seats])
    for player, area in zip(run.players, areas, strict=True):
        device = party.names.get(player.seat) or devices.name_of(party.in_use[player.seat], say)
        seat_panel.paint_seat(painter, area, run, player, device, say)
