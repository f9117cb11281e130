"""What a player's instruments and artifacts add up to."""

from collections.abc import Iterator, Mapping, Sequence

from sawa_core.song.content import Song
from sawa_core.song.effects.phrases import Held
from sawa_core.song.effects.triggers import Holder
from sawa_core.song.gear import Artifact
from sawa_core.song.memory import remembered
from sawa_core.song.slots import Slot


def genre_sets(slots: Sequence[Slot]) -> dict[str, int]:
    """The genres whose passive is on, with how many instruments each has."""
    genres = [slot.instrument.genre for slot in slots]
    if len(set(genres)) == len(genres):
        return {}
    return {genre: genres.count(genre) for genre in genres if genre and genres.count(genre) > 1}


def effects_by_trigger(
    song: Song, slots: Sequence[Slot], artifacts: Mapping[str, Artifact]
) -> dict[str, list[Held]]:
    by_trigger: dict[str, list[Held]] = {}
    for key, (line, source, slot) in enumerate(_lines(song, slots, artifacts)):
        holder: Holder = "charm" if slot is None else "instrument"
        effect = song.vocabulary.effect(line, holder)
        # A passive is heard when a play's stats are added up.
        trigger = "play" if effect.trigger == "always" else effect.trigger
        by_trigger.setdefault(trigger, []).append(Held(effect, key, source, slot))
    return by_trigger


def _lines(
    song: Song, slots: Sequence[Slot], artifacts: Mapping[str, Artifact]
) -> Iterator[tuple[str, str, int | None]]:
    """In the order in which they apply: genre, artifacts, instruments."""
    for name, count in genre_sets(slots).items():
        yield from ((line, name, None) for line in song.genres[name].passive(count))
    for name, artifact in artifacts.items():
        yield from ((line, name, None) for line in artifact.effects)
    for number, slot in enumerate(slots):
        yield from ((line, slot.id, number) for line in slot.effects)


@remembered
def unit_effects(song: Song) -> dict[str, tuple[Held, ...]]:
    return {
        name: tuple(
            Held(song.vocabulary.effect(line, "unit"), key, name, None)
            for key, line in enumerate(unit.effects)
        )
        for name, unit in song.units.items()
    }
