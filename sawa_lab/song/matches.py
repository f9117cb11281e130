"""Setting up a whole fight or a run from a few names."""

from collections.abc import Sequence
from typing import Final

from sawa_core.song import Scenario, Song
from sawa_lab.errors import InputError
from sawa_lab.song.scenarios import build_scenario

LOADOUT: Final = ("instruments", "artifacts", "player_class")


def match(
    song: Song,
    rival: str | None = None,
    instruments: Sequence[str] | None = None,
    artifacts: Sequence[str] | None = None,
    player_class: str | None = None,
    seed: int = 0,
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


def check_run(song: Song) -> None:
    if song.championship is None:
        raise InputError(
            "song: championship: It is missing, so only single fights can be played. "
            "Copy championship.toml from a new workspace."
        )
