"""A fight's events in words: why each point was scored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sawa_core.song import Song
from sawa_core.song.effects.triggers import Holder
from sawa_core.song.effects.wording import Wording
from sawa_core.song.fight import esteem, events
from sawa_core.song.fight.setup import Setup
from sawa_core.song.measures import CELL, ms_from_ticks
from sawa_core.song.terms import PLAYS, Side, opponent
from sawa_lab.design import Design


class Entry(NamedTuple):
    time: int
    text: str
    side: Side | None  # In whose favour, if it scored.
    totals: tuple[int, int]


class EventLog:
    """For designers, and so in English."""

    def __init__(self, design: Design[Song], setup: Setup) -> None:
        self._setup, self._say = setup, design.texts["en"]
        self._wording = Wording(design.content, self._say)
        named: dict[str, Any] = {
            **setup.genres,
            **setup.artifacts,
            **{slot.id: slot.instrument for slot in setup.slots},
            setup.rival_id: setup.rival,
        }
        self._names: dict[str, str] = {
            key: item.name.en for key, item in named.items() if item.name
        }
        self._who = {"player": self._say("game.hero"), "rival": self._name(setup.rival_id)}
        self._totals = {"player": setup.player_start.esteem, "rival": setup.rival_start.esteem}
        self._events_read = 0
        self._entries: list[Entry] = []

    def read(self, history: Sequence[events.Event]) -> Sequence[Entry]:
        """The entries for a history that only ever grows. Each event is put in words once."""
        for event in history[self._events_read :]:
            side = None
            if isinstance(event, events.Scored):
                side = event.side
                whose, change = esteem.change(self._setup, side, event.points)
                self._totals[whose] += change
                text = f"{self._who[whose]} {change:+}: {self._reason(event)}."
            else:
                text = self._happening(event)
            if text:
                totals = self._totals["player"], self._totals["rival"]
                self._entries.append(Entry(event.time, text, side, totals))
        self._events_read = len(history)
        return self._entries

    def _name(self, source: str) -> str:
        return self._names.get(source, "a placed note" if source == "board" else source)

    def _note(self, note: events.Glimpse) -> str:
        figure = self._say(f"figure.{note.figure}")
        if note.source == "board":
            return f"{self._who[note.owner]}'s placed {figure}"
        return f"the {figure} from {self._name(note.source)}"

    def _reason(self, event: events.Scored) -> str:
        target = self._who[opponent(event.side)]
        if isinstance(event, events.Hit):
            changers = ", ".join(map(self._name, event.note.changed_by))
            return (
                self._note(event.note)
                + (f", changed by {changers}," if changers else "")
                + f" hit {target} in row {event.note.row}"
                + (f" and left earworm {event.earworm}" if event.earworm else "")
            )
        if isinstance(event, events.EsteemGranted):
            verb = "granted" if self._setup.rules.scoring == "gain" else "drained"
            return f"{verb} by {self._name(event.source)}"
        return f"{target}'s earworm paid its stacks, and halved"

    def _timing(self, judgement: events.Judgement) -> str:
        if judgement.on_beat:
            return f"on the beat, streak {judgement.streak}"
        if judgement.mashed:
            return "too soon after another press to count as on the beat"
        ms = abs(ms_from_ticks(judgement.offset, self._setup.rival.bpm))
        return f"{ms:.0f} ms {'early' if judgement.offset < 0 else 'late'}"

    def _happening(self, event: events.Event) -> str:
        match event:
            case events.Played(slot=slot, judgement=judgement):
                return (
                    f"Played {self._name(self._setup.slots[slot].id)}, {self._timing(judgement)}."
                )
            case events.Stepped(judgement=judgement):
                return f"Stepped, {self._timing(judgement)}."
            case events.Refused(action=action, reason=reason):
                held = dict(zip(PLAYS, self._setup.slots, strict=False))
                pressed = self._name(held[action].id) if action in held else action
                return f"Refused {pressed}: {reason.replace('_', ' ')}."
            case events.EffectApplied(source=source, effect=effect):
                own = any(source == slot.id for slot in self._setup.slots)
                theirs: Holder = "rival" if source == self._setup.rival_id else "charm"
                card = self._wording.effect(effect, "instrument" if own else theirs)
                return f"{self._name(source)}. {card}"
            case events.NoteDestroyed(note=note, by=by):
                place = f"row {note.row}, column {note.x / CELL:.1f}"
                return f"Destroyed by {self._name(by)}: {self._note(note)}, at {place}."
            case events.NotesClashed(note=note, other=other):
                return f"Forte met forte: {self._note(note)} and {self._note(other)}."
            case events.NoteWornDown(note=note, figure=figure):
                fate = f"dropped to {self._say(f'figure.{figure}')}" if figure else "vanished"
                return f"Forte's price: {self._note(note)} {fate}."
            case events.NoteAccompanied(note=note, carrier=carrier):
                return f"Accompanied by {self._name(carrier.source)}: {self._note(note)}."
            case events.NoteSteered(note=note, from_row=row):
                return f"Steered from row {row} to row {note.row}: {self._note(note)}."
            case events.NoteShaken(note=note, from_row=row):
                return f"A vibrato shook {self._note(note)} from row {row} to row {note.row}."
            case events.PhaseBegan(phase=phase):
                return f"{self._who['rival']} began phase {phase + 1}."
            case events.Ended(won=won, marks=marks):
                return f"The fight ended: {f'won, with marks: {marks}' if won else 'not won'}."
        return ""
