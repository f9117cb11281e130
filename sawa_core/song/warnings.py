"""Content that is valid, but that no run can reach or no moment can set off."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from sawa_core.kit.schema import Place, Problem
from sawa_core.song.championship import Championship
from sawa_core.song.content import Song
from sawa_core.song.effects.phrases import Effect, Phrase
from sawa_core.song.effects.triggers import Holder
from sawa_core.song.run.upgrades import fits, upgrade_weights

_OWN_NOTES: Final = ("spawn", "touch", "destroy", "hit")
_OWN_UNITS: Final = ("land", "expire")


class _Written(NamedTuple):
    place: Place
    effect: Effect

    @property
    def actions(self) -> list[Phrase]:
        return list(_with_nested(self.effect.actions))


def warnings(song: Song) -> Iterator[Problem]:
    written = list(_effects(song))
    if song.championship:
        yield from _unmet_rivals(song)
        yield from _unoffered_gear(song, song.championship)
        yield from _unrolled_upgrades(song, song.championship)
    yield from _silent_rivals(song)
    yield from _late_phases(song)
    yield from _small_genres(song)
    yield from _waiting_for_nothing(song, written)
    yield from _off_the_board(song, written)
    # A designer's own action may spawn any unit and raise any counter.
    if not any(action.word.text for each in written for action in each.actions):
        yield from _unspawned_units(song, written)
        yield from _unraised_counters(written)


def _effects(song: Song) -> Iterator[_Written]:
    holders: list[tuple[Place, Sequence[str], Holder]] = []
    for name, instrument in song.instruments.items():
        holders.append((("instruments", name, "effects"), instrument.effects, "instrument"))
    for name, artifact in song.artifacts.items():
        holders.append((("artifacts", name, "effects"), artifact.effects, "charm"))
    for name, genre in song.genres.items():
        holders.append((("genres", name, "two"), genre.two, "charm"))
        holders.append((("genres", name, "three"), genre.three, "charm"))
    for name, unit in song.units.items():
        holders.append((("units", name, "effects"), unit.effects, "unit"))
    for name, upgrade in song.upgrades.items():
        for strength, boost in upgrade.boosts.items():
            holders.append((("upgrades", name, strength, "effects"), boost.effects, "instrument"))
    for name, rival in song.rivals.items():
        holders.append((("rivals", name, "effects"), rival.effects, "rival"))
        for index, phase in enumerate(rival.phases):
            holders.append((("rivals", name, "phases", index, "effects"), phase.effects, "rival"))
    for name, encore in song.encores.items():
        holders.append((("encores", name, "effects"), encore.effects, "rival"))
    for place, lines, holder in holders:
        for index, line in enumerate(lines):
            yield _Written((*place, index), song.vocabulary.effect(line, holder))


def _with_nested(actions: Iterable[Phrase]) -> Iterator[Phrase]:
    for action in actions:
        yield action
        if "action" in action.arguments:
            yield from _with_nested([action.arguments["action"]])


def _unmet_rivals(song: Song) -> Iterator[Problem]:
    met = set[str]()
    for league in song.leagues.values():
        only_opener = league.opener and league.fights == 1
        drawn = [str(league.opener)] if only_opener else league.rivals if league.fights else ()
        met |= {league.boss, *drawn}
    for name in song.rivals:
        if name not in met:
            yield Problem(("rivals", name), "No run meets it. Add it to a league that can draw it.")


def _unoffered_gear(song: Song, championship: Championship) -> Iterator[Problem]:
    weights = championship.weights
    given = {name for each in song.classes.values() for name in each.instruments + each.artifacts}
    given |= set(championship.starter_artifacts)
    for table, rewarded in (
        ("instruments", weights.instrument or weights.instrument_shop),
        ("artifacts", weights.artifact or weights.artifact_shop),
    ):
        for name, item in getattr(song, table).items():
            by_genre = weights.genre_instrument and getattr(item, "genre", None)
            offered = (rewarded or by_genre) and getattr(championship.rarity_weights, item.rarity)
            if not offered and name not in given:
                fix = "Give its rarity and a reward of its kind a weight, or give it to a class."
                yield Problem((table, name), f"No reward offers it. {fix}")


def _unrolled_upgrades(song: Song, championship: Championship) -> Iterator[Problem]:
    rewarded = championship.weights.upgrade or championship.weights.upgrade_shop
    rolled = [each for each, weight in upgrade_weights(song).items() if weight and rewarded]
    for name in song.upgrades:
        forms = [each for each in rolled if each.id == name]
        if not forms:
            yield Problem(
                ("upgrades", name), "It is never rolled. Give it, and upgrades, a weight."
            )
        elif not any(fits(song, form, held) for form in forms for held in song.instruments):
            yield Problem(("upgrades", name), "It fits no instrument. Change what it gives.")


def _silent_rivals(song: Song) -> Iterator[Problem]:
    for name, rival in song.rivals.items():
        if not any(pattern.notes for pattern in rival.patterns):
            yield Problem(("rivals", name), "It never plays a note. Give it a pattern.")


def _late_phases(song: Song) -> Iterator[Problem]:
    for name, rival in song.rivals.items():
        for index, phase in enumerate(rival.phases):
            if (phase.when.beat or 0) >= rival.song_beats:
                fix = f"The song ends at beat {rival.song_beats}. Start it earlier."
                yield Problem(("rivals", name, "phases", index, "when", "beat"), fix)


def _small_genres(song: Song) -> Iterator[Problem]:
    for name, genre in song.genres.items():
        members = sum(each.genre == name for each in song.instruments.values())
        for key, needed in (("two", 2), ("three", 3)):
            if members < needed and getattr(genre, key):
                fix = f"The genre has {members} instrument(s), so this never applies. Add more."
                yield Problem(("genres", name, key), fix)


def _waiting_for_nothing(song: Song, written: Sequence[_Written]) -> Iterator[Problem]:
    """An instrument's effect hears only of its own notes and units."""
    for name, instrument in song.instruments.items():
        own = [each for each in written if each.place[:2] == ("instruments", name)]
        words = [action.word for each in own for action in each.actions]
        spawns = any(word.name == "spawn" for word in words)
        for place, effect in () if any(word.text for word in words) else own:
            if effect.trigger in _OWN_UNITS and not spawns:
                yield Problem(place, "It waits for a unit, and this spawns none. Add a 'spawn'.")
            if effect.trigger in _OWN_NOTES and not instrument.makes_notes:
                yield Problem(place, "It waits for a note, and this makes none. Raise `count`.")


def _off_the_board(song: Song, written: Sequence[_Written]) -> Iterator[Problem]:
    sizes = {"row": song.rules.board.rows, "column": song.rules.board.columns - 1}
    for place, effect in written:
        for condition in effect.conditions:
            most = sizes.get(condition.word.name)
            if most and not 1 <= condition.arguments["number"] <= most:
                yield Problem(place, f"{condition.text!r} never holds. Use 1 to {most}.")


def _unspawned_units(song: Song, written: Sequence[_Written]) -> Iterator[Problem]:
    spawned = {
        action.arguments["unit"]
        for each in written
        for action in each.actions
        if "unit" in action.arguments and each.place[:2] != ("units", action.arguments["unit"])
    }
    for name in song.units:
        if name not in spawned:
            yield Problem(("units", name), f"Nothing makes it. Write 'spawn {name}' in an effect.")


def _unraised_counters(written: Sequence[_Written]) -> Iterator[Problem]:
    raised = {action.arguments.get("counter") for each in written for action in each.actions}
    for place, effect in written:
        for condition in effect.conditions:
            if (counter := condition.arguments.get("counter")) and counter not in raised:
                fix = f"Nothing raises {counter!r}. Write 'raise {counter}' in an effect."
                yield Problem(place, fix)
