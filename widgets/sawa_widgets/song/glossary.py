"""Which of the game's words an item uses, and what each one means."""

from collections.abc import Iterable, Iterator
from typing import Final

from sawa_core.song import Song
from sawa_core.song.effects.phrases import Phrase
from sawa_core.song.effects.triggers import Holder
from sawa_core.song.effects.wording import Wording
from sawa_core.song.gear import Boost, Instrument
from sawa_core.song.loadout import genre_sets
from sawa_core.song.notes import NoteKind
from sawa_core.song.run.state import Equipped, Upgrade, Ware
from sawa_core.song.run.upgrades import gain_of, slot_of
from sawa_lab.texts import Texts

Entry = tuple[str, str]

# fmt: off
TERMS: Final = (
    "esteem", "marks", "figure", "cooldown", "tempo", "combo", "syncopate", "finale", "idle",
    "adagio", "allegro", "forte", "piano", "earworm", "accompaniment", "silence",
    "vibrato", "sostenuto", "unit", "advance", "anchor", "shove", "genre", "upgrade",
)
# fmt: on
_SYNONYMS: Final = {
    "carry": "accompaniment",
    "up": "shove",
    "down": "shove",
    "recharge": "cooldown",
    "delay": "cooldown",
    "expire": "unit",
    "land": "unit",
}


class Glossary:
    def __init__(self, song: Song, say: Texts) -> None:
        self._song, self._say = song, say

    def entries(self, words: Iterable[str]) -> list[Entry]:
        """Those of the words that are terms of the game, each once."""
        say, rules, number = self._say, self._song.rules, Wording(self._song, self._say).number
        numbers = {
            **vars(rules.points),
            **{
                pace: number(speed / rules.speeds.plain)
                for pace, speed in vars(rules.speeds).items()
            },
            "seconds": number(rules.finale_seconds),
        }
        terms = dict.fromkeys(_SYNONYMS.get(word, word) for word in words)
        return [
            (say(f"term.{term}"), self._meaning(term, numbers)) for term in terms if term in TERMS
        ]

    def _meaning(self, term: str, numbers: dict[str, object]) -> str:
        drained = term == "esteem" and self._song.rules.scoring == "drain"
        return self._say(f"meaning.{'pool' if drained else term}", **numbers)

    def of_ware(self, ware: Ware) -> list[Entry]:
        song = self._song
        if isinstance(ware, Upgrade):
            return self.entries(
                [*self._in_boost(gain_of(song, ware)), ware.drawback or "", "upgrade"]
            )
        if ware in song.artifacts:
            return self.of_effects(song.artifacts[ware].effects)
        return self.of_equipped(Equipped(ware))

    def of_equipped(self, held: Equipped) -> list[Entry]:
        instrument = slot_of(self._song, held).upgraded(self._song.rules)
        return self.entries([*self._in_instrument(instrument), "figure", "cooldown"])

    def of_effects(self, lines: Iterable[str]) -> list[Entry]:
        return self.entries(self._in_effects(lines, "charm"))

    def of_sets(self, instruments: Iterable[str]) -> list[Entry]:
        """The passive that these instruments would have together."""
        song, say, entries = self._song, self._say, []
        for name, count in genre_sets(
            [slot_of(song, Equipped(each)) for each in instruments]
        ).items():
            genre = song.genres[name]
            effects = (song.vocabulary.effect(line, "charm") for line in genre.passive(count))
            term = say("term.set", genre=genre.name.say(say.language), number=count)
            entries.append((term, " ".join(Wording(song, say).effect(e, "charm") for e in effects)))
        return entries

    def _in_instrument(self, instrument: Instrument) -> Iterator[str]:
        yield from self._in_note(instrument)
        yield from self._in_effects(instrument.effects, "instrument")

    def _in_boost(self, boost: Boost) -> Iterator[str]:
        yield from boost.keywords
        yield from (name for name in ("figure", "cooldown", "earworm") if getattr(boost, name))
        yield from self._in_effects(boost.effects, "instrument")

    def _in_note(self, kind: NoteKind) -> Iterator[str]:
        yield from kind.keywords
        yield from (name for name in ("earworm", "silence", "accompaniment") if getattr(kind, name))
        for line in kind.accompaniment:
            yield from self._in_phrase(self._song.vocabulary.carried(line))

    def _in_effects(self, lines: Iterable[str], holder: Holder) -> Iterator[str]:
        for line in lines:
            effect = self._song.vocabulary.effect(line, holder)
            yield effect.trigger
            for phrase in (*effect.conditions, *effect.actions):
                yield from self._in_phrase(phrase)

    def _in_phrase(self, phrase: Phrase) -> Iterator[str]:
        yield phrase.word.name
        for name, value in phrase.arguments.items():
            if isinstance(value, Phrase):
                yield from self._in_phrase(value)
            elif name == "unit":
                yield "sostenuto" if self._song.units[value].block else "unit"
            elif name in ("keyword", "trait"):
                yield value
            elif trait := getattr(value, "trait", None):
                yield trait
