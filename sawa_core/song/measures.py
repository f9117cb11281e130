"""The integer units of a fight. Content is rounded into them once, here."""

from typing import Final

# 600 makes hundredths, thirds and eighths of a beat exact; a tick is 1 ms at 100 bpm.
BEAT: Final = 600
HALF_BEAT: Final = BEAT // 2
# A note at one cell a beat moves 20 units a tick, so speeds are exact in steps of 0.05.
CELL: Final = 20 * BEAT
HALF_CELL: Final = CELL // 2
NEVER: Final = 1 << 60
LONG_AGO: Final = -NEVER

_MINUTE_MS: Final = 60_000


def ticks(beats: float) -> int:
    return round(beats * BEAT)


def beats_from_ticks(time: int) -> float:
    """Short to write, and close enough to round back to the same tick."""
    return round(time / BEAT, 4)


def ticks_from_ms(ms: float, bpm: float) -> int:
    return round(ms * bpm * BEAT / _MINUTE_MS)


def ms_from_ticks(time: float, bpm: float) -> float:
    return time * _MINUTE_MS / (bpm * BEAT)


def units_per_tick(cells_per_beat: float) -> int:
    return round(cells_per_beat * CELL / BEAT)


def nearest_beat(time: int) -> int:
    """Halfway between two beats, the later one."""
    return (time + HALF_BEAT) // BEAT
