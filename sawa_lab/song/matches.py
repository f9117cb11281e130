"""Setting up a whole fight from a few names."""

from collections.abc import Sequence

from sawa_core.song import Scenario, Song
from sawa_lab.song.scenarios import build_scenario


def match(
    song: Song,
    rival: str | None = None,
    instruments: Sequence[str] | None = None,
    seed: int = 0,
) -> Scenario:
    """A fight that lasts the rival's whole song. What is not given comes from `live.toml`."""
    rival = song.live.rival if rival is None else str(rival)
    if isinstance(instruments, str):
        instruments = [instruments]
    # An unknown rival is reported below, together with any other mistake.
    beats = song.rivals[rival].song_beats if rival in song.rivals else 1
    tables = {
        "beats": beats,
        "song_beats": beats,
        "seed": seed,
        "rival": {"id": rival},
        "player": {"instruments": song.live.instruments if instruments is None else instruments},
    }
    return build_scenario(tables, song, "play")
