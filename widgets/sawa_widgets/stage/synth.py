"""A small synthesiser. Sounds are mono arrays between -1 and 1."""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE: Final = 32_000

_RELEASE_SECONDS: Final = 0.07


class Timbre(NamedTuple):
    partials: tuple[tuple[float, float], ...]  # (multiple of the pitch, strength)
    attack: float = 0.004  # Seconds.
    decay: float = 0  # Per second; higher partials die sooner.
    vibrato: float = 0  # Radians of wobble.


def _seconds(length: float) -> Samples:
    return np.arange(round(length * RATE)) / RATE


def hertz(midi: float) -> float:
    return float(440 * 2 ** ((midi - 69) / 12))


@lru_cache(maxsize=128)
def tone(timbre: Timbre, midi: float, length: float) -> Samples:
    time, pitch = _seconds(length + _RELEASE_SECONDS), hertz(midi)
    wobble = timbre.vibrato * np.sin(2 * np.pi * 5.5 * time) * np.minimum(1, time * 4)
    phase = 2 * np.pi * pitch * time + wobble
    wave = np.zeros_like(time)
    for multiple, strength in timbre.partials:
        if multiple * pitch < RATE / 2.5:
            wave += (
                strength * np.sin(multiple * phase) * np.exp(-timbre.decay * multiple**0.6 * time)
            )
    envelope = np.minimum(1, np.minimum(time / timbre.attack, time[::-1] / _RELEASE_SECONDS))
    return wave * envelope / sum(strength for _, strength in timbre.partials)


def glide(start_hertz: float, end_hertz: float, length: float) -> Samples:
    """A fading sweep: a drum when it falls, a bubble when it rises."""
    share = _seconds(length) / length
    pitch = start_hertz * (end_hertz / start_hertz) ** np.sqrt(share)
    envelope = np.minimum(1, share * length / 0.002) * (1 - share) ** 2
    return np.asarray(np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * envelope)


def hiss(length: float, smoothing: int = 1) -> Samples:
    """Fading noise: bright as a shaker, and duller with more smoothing."""
    share = _seconds(length) / length
    noise = np.diff(np.random.default_rng(0).uniform(-1, 1, len(share) + 1)) / 2
    return np.asarray(np.convolve(noise, np.ones(smoothing), "same") * (1 - share) ** 3)


class Track:
    """A mix of a fixed length. What runs past its end wraps round, so it loops without a gap."""

    def __init__(self, length: float) -> None:
        self.samples = np.zeros(round(length * RATE))

    def add(self, sound: Samples, at: float, volume: float = 1) -> None:
        size = len(self.samples)
        start, sound = round(at * RATE) % size, sound[:size] * volume
        head, tail = sound[: size - start], sound[size - start :]
        self.samples[start : start + len(head)] += head
        self.samples[: len(tail)] += tail

    def echo(self, delay: float, volume: float) -> None:
        self.samples += np.roll(self.samples, round(delay * RATE)) * volume


def mixed(length: float, *parts: tuple[Samples, float, float]) -> Samples:
    """Each part is a sound, when it starts and how loud."""
    track = Track(length)
    for part in parts:
        track.add(*part)
    return track.samples


def arpeggio(timbre: Timbre, gap: float, *notes: int) -> Samples:
    parts = ((tone(timbre, note, 0.35), gap * number, 0.3) for number, note in enumerate(notes))
    return mixed(gap * len(notes) + 0.5, *parts)


def to_pcm(samples: Samples) -> bytes:
    """16-bit little-endian, with peaks rounded off, not clipped."""
    return bytes((np.tanh(samples) * 32767).astype("<i2").tobytes())
