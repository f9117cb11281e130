"""A build, and the ways in which a search makes one from others."""

from itertools import islice
from typing import Any, Final, NamedTuple

from sawa_core.kit.streams import Stream
from sawa_core.song import Song
from sawa_core.song.run.state import Equipped, Upgrade
from sawa_core.song.run.upgrades import fits, upgrade_weights
from sawa_core.song.terms import PLAYS
from sawa_lab.balance.naming import names_in

_ARTIFACTS: Final = 3  # What a won run usually holds.


class Build(NamedTuple):
    band: tuple[Equipped, ...]
    artifacts: tuple[str, ...]

    @property
    def instruments(self) -> tuple[str, ...]:
        return tuple(held.id for held in self.band)

    @property
    def items(self) -> tuple[str, ...]:
        return *self.instruments, *self.artifacts

    def without(self, *names: str) -> "Build":
        band = tuple(held for held in self.band if held.id not in names)
        return Build(band, tuple(name for name in self.artifacts if name not in names))

    def loadout(self) -> dict[str, Any]:
        """As `simulate` and `play` take it."""
        upgrades = {
            held.id: "/".join(filter(None, (held.upgrade.id, held.upgrade.drawback)))
            for held in self.band
            if held.upgrade
        }
        instruments, artifacts = list(self.instruments), list(self.artifacts)
        return {"instruments": instruments, "upgrades": upgrades, "artifacts": artifacts}

    def words(self, song: Song, upgrades: bool = True) -> str:
        names = names_in(song)

        def upgraded(held: Equipped) -> str:
            roll = held.upgrade if upgrades else None
            return names[held.id] + (f" ({names[roll.id]}{'+' * roll.powerful})" if roll else "")

        charms = ", ".join(names[name] for name in self.artifacts)
        return ", ".join(map(upgraded, self.band)) + f" with {charms}" * bool(charms)


def _sorted(band: list[Equipped], artifacts: list[str]) -> Build:
    return Build(tuple(sorted(band, key=lambda held: held.id)), tuple(sorted(artifacts)))


def _upgraded(song: Song, name: str, luck: Stream) -> Equipped:
    weights = upgrade_weights(song) if song.championship else {}
    rolls: list[Upgrade] = [r for r, weight in weights.items() if weight and fits(song, r, name)]
    return Equipped(name, luck.choice(rolls) if rolls else None)


def _filled(song: Song, part: Build, luck: Stream) -> Build:
    """Its empty places, at random."""

    def more(table: Any, held: tuple[str, ...], places: int) -> list[str]:
        others = [name for name in table if name not in held]
        return list(islice(luck.shuffled(others), places - len(held)))

    new = more(song.instruments, part.instruments, len(PLAYS))
    band = [*part.band, *(_upgraded(song, name, luck) for name in new)]
    return _sorted(band, [*part.artifacts, *more(song.artifacts, part.artifacts, _ARTIFACTS)])


def random_build(song: Song, luck: Stream) -> Build:
    return _filled(song, Build((), ()), luck)


def mutated(song: Song, build: Build, luck: Stream) -> Build:
    """With one other item, or one other upgrade."""
    if luck.below(3):
        return _filled(song, build.without(luck.choice(build.items)), luck)
    name = luck.choice(build.instruments)
    return _sorted([*build.without(name).band, _upgraded(song, name, luck)], [*build.artifacts])


def crossed(song: Song, one: Build, other: Build, luck: Stream) -> Build:
    band = {held.id: held for held in luck.shuffled([*one.band, *other.band])}
    artifacts = dict.fromkeys(luck.shuffled([*one.artifacts, *other.artifacts]))
    mixed = Build(tuple(band.values())[: len(PLAYS)], tuple(artifacts)[:_ARTIFACTS])
    return _filled(song, mixed, luck)
