"""Setting up a whole fight or a run from a few names."""

from collections.abc import Mapping, Sequence
from typing import Final

from sawa_core.song import Scenario, Song
from sawa_core.song.run.state import Equipped
from sawa_core.song.run.upgrades import slot_of, upgrade_weights
from sawa_lab.errors import InputError
from sawa_lab.games import check_keys
from sawa_lab.song.scenarios import build_scenario
from sawa_lab.validation import as_tables

LOADOUT: Final = ("instruments", "artifacts", "player_class", "upgrades")


def match(
    song: Song,
    rival: str | None = None,
    instruments: Sequence[str] | None = None,
    artifacts: Sequence[str] | None = None,
    player_class: str | None = None,
    seed: int = 0,
    upgrades: Mapping[str, str] | None = None,
) -> Scenario:
    """A fight that lasts the rival's whole song. What is not given comes from `live.toml`."""
    rival = song.live.rival if rival is None else str(rival)
    if instruments is None:
        instruments = () if player_class else song.live.instruments
    if artifacts is None:
        artifacts = () if player_class else song.live.artifacts
    # An unknown rival is reported below, together with any other mistake.
    beats = song.rivals[rival].song_beats if rival in song.rivals else 1
    tables = {
        "beats": beats,
        "song_beats": beats,
        "seed": seed,
        "rival": {"id": rival},
        "player": {
            "class": player_class,
            "instruments": [instruments] if isinstance(instruments, str) else instruments,
            "artifacts": [artifacts] if isinstance(artifacts, str) else artifacts,
            "upgrades": _boosts(song, upgrades or {}),
        },
    }
    try:
        return build_scenario(tables, song, "fight")
    except InputError as error:
        # The caller typed arguments, not a scenario's keys.
        said = (
            str(error).replace(": rival.id", ": rival").replace(": player.class", ": player_class")
        )
        raise InputError(said.replace(": player.", ": ")) from None


def _boosts(song: Song, upgrades: Mapping[str, str]) -> dict[str, object]:
    """By instrument. An upgrade is its id, and a powerful one is "id/drawback"."""
    rolls = {
        "/".join(filter(None, (each.id, each.drawback))): each
        for each in (upgrade_weights(song) if upgrades and song.championship else ())
    }
    if not isinstance(upgrades, Mapping):
        raise InputError('fight: upgrades: Write them by instrument, as {"flute": "figure"}.')
    check_keys(map(str, upgrades.values()), rolls, "fight: upgrades")
    check_keys(upgrades, song.instruments, "fight: upgrades")
    held = (Equipped(name, rolls[roll]) for name, roll in upgrades.items())
    return {each.id: as_tables(slot_of(song, each).boost) for each in held}


def check_run(song: Song) -> None:
    if song.championship is None:
        raise InputError(
            "song: championship: It is missing, so only single fights can be played. "
            "Copy championship.toml from a new workspace."
        )
