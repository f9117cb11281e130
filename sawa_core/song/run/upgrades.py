"""Rolling upgrades, and which instruments they fit."""

from dataclasses import replace
from math import lcm

from sawa_core.song.championship import STATS
from sawa_core.song.content import Song
from sawa_core.song.gear import Boost
from sawa_core.song.memory import remembered
from sawa_core.song.run.state import Equipped, Run, Upgrade, championship_of
from sawa_core.song.slots import Slot


@remembered
def upgrade_weights(song: Song) -> dict[Upgrade, int]:
    """Every upgrade that can be rolled. A powerful one's weight is shared among its drawbacks."""
    powerful = championship_of(song).powerful_percent
    parts = lcm(*range(1, len(STATS) + 1))
    weights = {}
    for name, design in song.upgrades.items():
        weights[Upgrade(name)] = design.weight * (100 - powerful) * parts
        for stat in design.drawbacks:
            weights[Upgrade(name, stat)] = design.weight * powerful * parts // len(design.drawbacks)
    return weights


def gain_of(song: Song, upgrade: Upgrade) -> Boost:
    design = song.upgrades[upgrade.id]
    return design.powerful if upgrade.powerful else design.simple


def drawback_of(song: Song, upgrade: Upgrade) -> Boost:
    return _with_drawback(song, Boost(), upgrade)


def _with_drawback(song: Song, boost: Boost, upgrade: Upgrade) -> Boost:
    if upgrade.drawback is None:
        return boost
    cost = getattr(championship_of(song).drawbacks, upgrade.drawback)
    return replace(boost, **{upgrade.drawback: cost})


@remembered
def slot_of(song: Song, held: Equipped) -> Slot:
    upgrade = held.upgrade
    boost = _with_drawback(song, gain_of(song, upgrade), upgrade) if upgrade else Boost()
    return Slot(held.id, song.instruments[held.id], boost)


@remembered
def fits(song: Song, upgrade: Upgrade, instrument: str) -> bool:
    """Its gain must do something for the bare instrument, and its drawback must cost something."""
    bare = Slot(instrument, song.instruments[instrument])
    gain = gain_of(song, upgrade)
    gained = bare._replace(boost=gain)
    if not gained.upgraded(song.rules).makes_notes:
        if song.upgrades[upgrade.id].needs_notes or upgrade.drawback == "figure":
            return False
        gained = bare._replace(boost=replace(gain, figure=0, keywords=(), earworm=0))
    before, after = bare.upgraded(song.rules), gained.upgraded(song.rules)
    paid = bare._replace(boost=drawback_of(song, upgrade)).upgraded(song.rules)
    return after != before and (paid != before or not upgrade.powerful)


def fitting_slots(song: Song, run: Run, upgrade: Upgrade) -> list[int]:
    return [slot for slot, held in enumerate(run.instruments) if fits(song, upgrade, held.id)]
