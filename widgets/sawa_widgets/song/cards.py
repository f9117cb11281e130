"""Cards for instruments, artifacts, genres, classes and rivals. Their text comes from the data."""

from collections.abc import Iterable, Iterator, Sequence

from sawa_core.song import Song
from sawa_core.song.championship import STATS
from sawa_core.song.effects.phrases import Phrase
from sawa_core.song.effects.triggers import Holder
from sawa_core.song.effects.wording import Wording, sentence
from sawa_core.song.gear import Artifact, Boost, Genre, Instrument, PlayerClass
from sawa_core.song.measures import BEAT, ms_from_ticks
from sawa_core.song.rivals import Cue, Phase, Rival
from sawa_core.song.run.state import Equipped, Upgrade, Ware
from sawa_core.song.run.upgrades import drawback_of, gain_of, slot_of
from sawa_lab.texts import Texts
from sawa_widgets.song import pattern_chart, portraits
from sawa_widgets.song.art import notes
from sawa_widgets.song.art.instruments import instrument_icon
from sawa_widgets.song.art.palette import BERRY, DEEP_GOLD, TEAL
from sawa_widgets.song.art.prizes import upgrade_icon
from sawa_widgets.song.art.traits import Marks
from sawa_widgets.song.card import WIDTH, Card
from sawa_widgets.song.hud import cooldown_words

Item = Instrument | Artifact | Genre | PlayerClass | Rival


class CardMaker:
    def __init__(self, song: Song, say: Texts) -> None:
        self._song, self._say, self._wording = song, say, Wording(song, say)

    def card(self, item: Item, name: str = "") -> Card:
        """`name` stands in for an item that has none."""
        say, title = self._say, item.name.say(self._say.language) if item.name else name
        if isinstance(item, Instrument):
            return self._instrument(item, title)
        if isinstance(item, Rival):
            return self._rival(item, title)
        if isinstance(item, Artifact):
            kind = f"{say('card.artifact')} · {say(f'card.{item.rarity}')}"
            return Card(
                title,
                kind,
                DEEP_GOLD,
                portraits.of_gear(self._song, item),
                self._effects(item.effects),
            )
        if isinstance(item, Genre):
            sets = (("two", item.two), ("three", item.three))
            text = [
                f"{say(f'card.{size}')}. {' '.join(self._effects(each))}" for size, each in sets
            ]
            members = (i for i in self._song.instruments.values() if self._genre_of(i) is item)
            icon = instrument_icon(next((each.icon for each in members), "flute"))
            return Card(title, say("card.genre"), item.colour, icon, text)
        gear: dict[str, Instrument | Artifact] = {**self._song.instruments, **self._song.artifacts}
        names = (self.card(gear[each], each).title for each in (*item.instruments, *item.artifacts))
        text = [sentence(", ".join(names)), say("card.esteem", number=item.esteem)]
        return Card(
            title, say("card.class"), TEAL, portraits.of_hero(self._song, item, "happy"), text
        )

    def ware(self, ware: Ware) -> Card:
        if isinstance(ware, Upgrade):
            return self._upgrade(ware)
        return self.card(self._song.artifacts.get(ware) or self._song.instruments[ware], ware)

    def equipped(self, held: Equipped) -> Card:
        card = self.card(slot_of(self._song, held).upgraded(self._song.rules), held.id)
        if held.upgrade:
            upgrade = self._upgrade(held.upgrade)
            card.badge = upgrade.icon, upgrade.title
        return card

    def _upgrade(self, upgrade: Upgrade) -> Card:
        say, song = self._say, self._song
        text = self._boost(gain_of(song, upgrade))
        text += (
            say("card.drawback", cost=cost) for cost in self._boost(drawback_of(song, upgrade))
        )
        kind, colour = ("powerful", BERRY) if upgrade.powerful else ("simple", TEAL)
        title = song.upgrades[upgrade.id].name.say(say.language)
        return Card(title, say(f"card.{kind}"), colour, upgrade_icon(upgrade.powerful), text)

    def _boost(self, boost: Boost) -> list[str]:
        """In the words of the effects that would do the same."""
        changes = [f"{stat} {getattr(boost, stat):+}" for stat in STATS if getattr(boost, stat)]
        changes += [*boost.keywords, *[f"earworm {boost.earworm}"] * bool(boost.earworm)]
        return self._effects([*changes, *boost.effects], "instrument")

    def _genre_of(self, instrument: Instrument) -> Genre | None:
        return self._song.genres.get(instrument.genre or "")

    def _instrument(self, item: Instrument, title: str) -> Card:
        say, genre = self._say, self._genre_of(item)
        labels = [*([genre.name.say(say.language)] if genre else []), say(f"card.{item.rarity}")]
        traits = [say(f"figure.{item.figure}"), *self._wording.traits(item)]
        if item.lanes:
            traits.append(say("word.and").join(map(self._wording.lane, item.lanes)))
        elif item.placement == "sequence" and item.count > 1:
            traits.append(say("card.sequence"))
        own = ", ".join(traits) if item.count else say("card.no_notes", note=", ".join(traits))
        text = [
            *([sentence(own)] if item.makes_notes else []),
            *self._effects(item.effects, "instrument"),
        ]
        count = f"×{item.count} · " if item.count else ""
        note = notes.note("player", item.figure, Marks.of_kind(item)._replace(lettered=False))
        stats = note, count + cooldown_words(item.cooldown, say)
        colour = genre.colour if genre else TEAL
        return Card(
            title, " · ".join(labels), colour, portraits.of_gear(self._song, item), text, stats
        )

    def _rival(self, item: Rival, title: str) -> Card:
        say = self._say
        seconds = round(ms_from_ticks(item.song_beats * BEAT, item.bpm) / 1000)
        text = [say("card.song", bpm=f"{item.bpm:g}", seconds=seconds, par=item.par)]
        text += [item.hint.say(say.language)] if item.hint else []
        if item.signature:
            text.append(say("card.signature", name=item.signature.say(say.language)))
        text += self.tricks(item.effects)
        for phase in item.phases:
            text += (f"{self._cue(phase.when)}. {each}" for each in self.tricks(phase.effects))
        steps = (step for pattern in item.patterns for step in pattern.notes)
        names = (trait.split()[0] for step in steps for trait in self._wording.traits(step))
        if traits := ", ".join(dict.fromkeys(names)):
            text.append(sentence(traits))
        charts = [
            (
                self._cue(pattern.when) if isinstance(pattern, Phase) else say("card.pattern"),
                pattern_chart.chart(self._song, item, pattern, WIDTH - 40),
            )
            for pattern in item.patterns
        ]
        kind = say("card.boss" if item.boss else "card.rival")
        return Card(
            title, kind, BERRY, portraits.of_rival(self._song, item, "idle"), text, charts=charts
        )

    def tricks(self, lines: Sequence[str]) -> list[str]:
        return self._effects(lines, "rival")

    def _cue(self, cue: Cue) -> str:
        given = {key: value for key, value in vars(cue).items() if value is not None}
        parts = (
            self._say(f"cue.{key}", number=self._wording.number(value))
            for key, value in given.items()
            if value is not False
        )
        return sentence(", ".join(parts)).removesuffix(".")

    def _effects(self, lines: Sequence[str], holder: Holder = "charm") -> list[str]:
        """Each effect in words, and then what each unit that they summon does."""
        effects = [self._song.vocabulary.effect(line, holder) for line in lines]
        summoned = _units_in(action for effect in effects for action in effect.actions)
        said = [self._wording.effect(effect, holder) for effect in effects]
        return said + [self._unit(name) for name in dict.fromkeys(summoned) if holder != "unit"]

    def _unit(self, name: str) -> str:
        say, unit = self._say, self._song.units[name]
        beats = say("word.beats_one") if unit.beats == 1 else say("word.beats", beats=unit.beats)
        effects = " ".join(self._effects(unit.effects, "unit"))
        return say("card.unit", name=unit.name.say(say.language), beats=beats, effects=effects)


def _units_in(actions: Iterable[Phrase]) -> Iterator[str]:
    for action in actions:
        if "unit" in action.arguments:
            yield action.arguments["unit"]
        if "action" in action.arguments:
            yield from _units_in([action.arguments["action"]])
