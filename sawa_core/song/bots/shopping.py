"""The standard way to choose between fights: by what the band would score in a beat."""

from collections.abc import Sequence
from typing import Final

from sawa_core.kit.floats import added
from sawa_core.song.bots.knacks import knack_of
from sawa_core.song.content import Song
from sawa_core.song.loadout import genre_sets
from sawa_core.song.memory import remembered
from sawa_core.song.run.choices import Choice, with_ware
from sawa_core.song.run.state import Equipped, Run, Spoils
from sawa_core.song.run.upgrades import slot_of
from sawa_core.song.slots import Slot
from sawa_core.song.terms import PLAYS

# Rules of thumb, in points a beat.
_FOR_A_SIDE_LANE: Final = 0.4
_FOR_DEFENDING: Final = 0.3
_FOR_EACH_EFFECT: Final = 0.1
_FOR_EACH_OF_A_SET: Final = 0.15
_FOR_AN_ARTIFACT: Final = {"common": 0.4, "uncommon": 0.5, "rare": 0.6}
_WORTH_TAKING: Final = 0.05
# In the order in which they are opened: shells before shops, instruments before their upgrades.
_APPEAL: Final = {
    "shells": 2,
    "genre_instrument": 3,
    "instrument": 2,
    "instrument_shop": 1,
    "artifact": 4,
    "upgrade": 4,
    "upgrade_shop": 3,
    "artifact_shop": 2,
}


def choose_well(song: Song, run: Run, options: Sequence[Choice]) -> Choice:
    spoils = run.spoils
    if spoils is None:
        return max(options, key=lambda each: _worth_with(song, run, each))
    if spoils.opened:
        return _deal(song, run, options)
    if fans := [each for each in options if each.verb == "fan"]:
        return max(fans, key=lambda each: _appeal(run, spoils, str(each.what)))
    unseen = [each.kind for each in spoils.available if each.stock is None and not each.claimed]
    return next((Choice("open", kind) for kind in _APPEAL if kind in unseen), Choice("leave"))


def _appeal(run: Run, spoils: Spoils, fan: str) -> int:
    kinds = [offer.kind for offer in spoils.offers if offer.fan == fan]
    has_room = len(run.instruments) < len(PLAYS)
    return sum(_APPEAL[kind] + 3 * (has_room and "instrument" in kind) for kind in kinds)


def _deal(song: Song, run: Run, options: Sequence[Choice]) -> Choice:
    worths = {each: _worth_with(song, run, each) for each in options if each.verb == "take"}
    best = max(worths, key=worths.__getitem__, default=None)
    if best is None or worths[best] < worth(song, run) + _WORTH_TAKING:
        return Choice("close")
    return best


def _worth_with(song: Song, run: Run, choice: Choice) -> float:
    if choice.verb == "start" and run.start == "class":
        return 0
    return worth(song, with_ware(song, run, choice.what, choice.slot))


def worth(song: Song, run: Run) -> float:
    band = [_appraised(song, held) for held in run.instruments]
    return (
        added([points for _, points in band])
        + _FOR_EACH_OF_A_SET * sum(genre_sets([slot for slot, _ in band]).values())
        + added([_FOR_AN_ARTIFACT[song.artifacts[name].rarity] for name in run.artifacts])
    )


@remembered
def _appraised(song: Song, held: Equipped) -> tuple[Slot, float]:
    knack = knack_of(song, slot := slot_of(song, held))
    points = [each for _, each in knack.lanes] or [0]
    a_play = max(points) + _FOR_A_SIDE_LANE * (sum(points) - max(points))
    extras = _FOR_DEFENDING * knack.defends + _FOR_EACH_EFFECT * len(slot.effects)
    return slot, a_play / knack.cooldown + knack.step_points / 2 + extras
