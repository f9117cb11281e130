"""Sounds as recipes. The page renders them, with `browser/synth.js`."""

from dataclasses import dataclass
from typing import Any, NamedTuple

Recipe = list[list[Any]]  # Steps, of which the last is the sound. One names another by its number.


class Timbre(NamedTuple):
    partials: tuple[tuple[float, float], ...]  # (multiple of the pitch, strength)
    attack: float = 0.004  # Seconds.
    decay: float = 0  # Per second; higher partials die sooner.
    vibrato: float = 0  # Radians of wobble.


@dataclass(frozen=True)
class Sound:
    """`sound * 0.5` is half as loud."""

    kind: str
    details: tuple[Any, ...]
    volume: float = 1

    def __mul__(self, volume: float) -> "Sound":
        return Sound(self.kind, self.details, self.volume * volume)

    def recipe(self) -> Recipe:
        """A note that is played many times is rendered once."""
        steps: Recipe = []
        numbers: dict[Sound, int] = {}

        def number_of(sound: Sound) -> int:
            if sound not in numbers:
                details = sound.details
                if sound.kind == "mix":
                    length, parts, *level = details
                    numbered = [(each and number_of(each), *rest) for each, *rest in parts]
                    details = length, numbered, *level
                numbers[sound] = len(steps)
                steps.append([sound.kind, sound.volume, *details])
            return numbers[sound]

        number_of(self)
        return steps


def tone(timbre: Timbre, midi: float, length: float) -> Sound:
    return Sound("tone", (timbre, midi, length))


def glide(start_hertz: float, end_hertz: float, length: float) -> Sound:
    """A fading sweep: a drum when it falls, a bubble when it rises."""
    return Sound("glide", (start_hertz, end_hertz, length))


def hiss(length: float, smoothing: int = 1) -> Sound:
    """Fading noise: bright as a shaker, and duller with more smoothing."""
    return Sound("hiss", (length, smoothing))


def gust(length: float) -> Sound:
    """Low noise that swells and dies away."""
    return Sound("gust", (length,))


class Track:
    """A mix of a fixed length. What runs past its end wraps round, so it loops without a gap."""

    def __init__(self, length: float) -> None:
        self._length, self._parts = length, list[tuple[Sound | None, float, float]]()

    def add(self, sound: Sound, at: float, volume: float = 1) -> None:
        self._parts.append((sound, at, volume))

    def echo(self, delay: float, volume: float) -> None:
        """Of all that has been added so far."""
        self._parts.append((None, delay, volume))

    @property
    def sound(self) -> Sound:
        return Sound("mix", (self._length, tuple(self._parts)))

    def levelled(self, level: float) -> Sound:
        """Made as loud as this, as a root mean square."""
        return Sound("mix", (self._length, tuple(self._parts), level))


def mixed(length: float, *parts: tuple[Sound, float, float]) -> Sound:
    """Each part is a sound, when it starts and how loud."""
    return Sound("mix", (length, parts))


def arpeggio(timbre: Timbre, gap: float, *notes: int) -> Sound:
    parts = ((tone(timbre, note, 0.35), gap * number, 0.3) for number, note in enumerate(notes))
    return mixed(gap * len(notes) + 0.5, *parts)
