"""Card text, generated from effects. The words themselves come from the game's text files."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from sawa_core.kit.schema import Language, fill
from sawa_core.song.content import Song
from sawa_core.song.effects.phrases import Cell, Effect, EventNote, NoteQuery, Phrase, PlayTarget
from sawa_core.song.effects.triggers import TRIGGERS, Holder
from sawa_core.song.notes import NoteKind


class Say(Protocol):
    @property
    def language(self) -> Language: ...

    @property
    def lines(self) -> Mapping[str, str]: ...

    def __call__(self, key: str, /, **blanks: object) -> str: ...


class Wording:
    def __init__(self, song: Song, say: Say) -> None:
        self._song, self._say = song, say
        self._of_a_rival = False

    def effect(self, effect: Effect, holder: Holder) -> str:
        """A play is the usual trigger, and goes unsaid on an instrument or before a condition."""
        self._of_a_rival = holder == "rival"
        own = holder in ("instrument", "unit") and TRIGGERS[effect.trigger].own
        is_plain = holder == "instrument" or (effect.conditions and holder != "rival")
        unsaid = effect.trigger == "play" and is_plain
        when = [] if unsaid else [self._line(f"when.{effect.trigger}", "own" if own else "")]
        head = ", ".join([*when, *(self._phrase("if", each) for each in effect.conditions)])
        names = [effect.trigger, *(each.word.name for each in effect.conditions)]
        if names == ["beat", "every"] and effect.conditions[0].number > 1:
            head = self._say("when.beats", number=effect.conditions[0].number)
        body = ", ".join(self._phrase("do", action) for action in effect.actions)
        return sentence(f"{head}: {body}" if head else body)

    def traits(self, kind: NoteKind) -> Iterator[str]:
        """What a note is born with, besides its figure."""
        self._of_a_rival = False
        yield from (self._say(f"trait.{keyword}") for keyword in kind.keywords)
        for name, amount in (("earworm", kind.earworm), ("silence", kind.silence)):
            if amount:
                yield f"{self._say(f'trait.{name}')} {self.number(amount)}"
        if kind.accompaniment:
            carried = map(self._song.vocabulary.carried, kind.accompaniment)
            gifts = ", ".join(self._phrase("do", action) for action in carried)
            yield f"{self._say('trait.accompaniment')} ({gifts})"

    def lane(self, lane: int) -> str:
        return self._cell(Cell(below=lane)) or self._say("cell.own_row")

    def number(self, value: float) -> str:
        return f"{value:g}".replace(".", self._say("word.decimal_mark"))

    def _line(self, key: str, variant: str, /, **blanks: object) -> str:
        """The line's variant if the language has one, else the line. A rival's may differ too."""
        key = f"{key}_{variant}" if f"{key}_{variant}" in self._say.lines else key
        theirs = f"theirs.{key.replace('.', '_')}"
        is_theirs = self._of_a_rival and theirs in self._say.lines
        return self._say(theirs if is_theirs else key, **blanks)

    def _phrase(self, kind: str, phrase: Phrase) -> str:
        word, arguments = phrase.word, phrase.arguments
        blanks = {name: self._blank(name, value) for name, value in arguments.items()}
        if word.text:
            return fill(word.text.say(self._say.language), dict(word.defaults) | blanks)
        key, variant = f"{kind}.{word.name}", ""
        if "slots" in arguments and "number" in arguments:
            blanks["wait"] = self._blank("beats", arguments["number"])
        if word.name in ("emit", "spawn"):
            blanks = {"number": "1", "cell": "", **blanks, "note": self._emitted(arguments)}
        elif target := arguments.get("target") or arguments.get("play"):
            variant = "plain" if target in (PlayTarget("this"), EventNote("that")) else ""
        elif not {"number", "percent"} & arguments.keys():
            variant = "plain"
        return self._line(key, variant, **blanks).strip()

    def _emitted(self, arguments: Mapping[str, Any]) -> str:
        plural = "" if arguments.get("number", 1) == 1 else "plural"
        note = self._line(f"figure.{arguments.get('figure', 'note')}", plural)
        if "keyword" not in arguments:
            return note
        return self._say("word.marked", note=note, trait=self._say(f"trait.{arguments['keyword']}"))

    def _blank(self, name: str, value: Any) -> str:
        say = self._say
        match value:
            case PlayTarget(which) | EventNote(which):
                return say(f"target.{which}")
            case NoteQuery():
                return self._query(value)
            case Cell():
                return self._cell(value)
            case Phrase():
                return self._phrase("do", value)
        match name:
            case "change" | "shift":
                return f"{value:+}".replace("-", "−")
            case "beats":
                return self._line("word.beats", "one" * (value == 1), beats=self.number(value))
            case "keyword" | "trait":
                return say(f"trait.{value}")
            case "figure":
                return say(f"figure.{value}")
            case "counter":
                return say("word.counter", name=say.lines.get(f"counter.{value}", value))
            case "unit":
                return self._song.units[value].name.say(say.language)
            case "slots" if value.startswith("slot"):
                return say("target.slot", number=value[-1])
            case "slots":
                return say(f"target.{value.replace(' ', '_')}")
        return str(value)

    def _query(self, query: NoteQuery) -> str:
        note = self._say("figure.note" if query.nearest else "figure.note_plural")
        if query.trait:
            note = self._say("word.marked", note=note, trait=self._say(f"trait.{query.trait}"))
        found = self._line(f"target.{'nearest_' * query.nearest}{query.owner}", "", notes=note)
        return self._say("target.in_row", notes=found) if query.in_row else found

    def _cell(self, cell: Cell) -> str:
        parts = []
        if cell.column:
            parts.append(self._say("cell.column", number=cell.column))
        elif cell.ahead != 1:
            way = "ahead" if cell.ahead > 0 else "behind" if cell.ahead else "here"
            parts.append(
                self._line(f"cell.{way}", "one" * (cell.ahead == -1), number=abs(cell.ahead))
            )
        if cell.row:
            parts.append(self._say("cell.row", number=cell.row))
        elif cell.below:
            way = "below" if cell.below > 0 else "above"
            parts.append(
                self._line(f"cell.{way}", "one" * (abs(cell.below) == 1), number=abs(cell.below))
            )
        return self._say("word.and").join(parts)


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
