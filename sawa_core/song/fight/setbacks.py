"""What a fight cost the player: hits taken, notes not played and notes that missed."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from sawa_core.song.fight.events import EarwormPaid, Event, Hit, NoteAppeared, Played
from sawa_core.song.fight.plays import usual_play
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT
from sawa_core.song.terms import Figure

Cause = Literal["hits", "unplayed", "missed"]


class Setback(NamedTuple):
    notes: int
    points: float  # About how much of the lead they cost.


def setbacks(state: State, history: Sequence[Event]) -> dict[Cause, Setback]:
    """A note that is still in flight has not missed. Piano instruments are not meant to hit."""
    setup = state.setup
    plays = {slot.id: usual_play(setup, number) for number, slot in enumerate(setup.slots)}
    piano = {source for source, play in plays.items() if "piano" in play.keywords}

    def worth(figures: Iterable[Figure]) -> int:
        return sum(getattr(setup.rules.points, figure) for figure in figures)

    appeared = [each.note for each in history if isinstance(each, NoteAppeared)]
    hits = [each.note for each in history if isinstance(each, Hit)]
    sent = [n.figure for n in appeared if n.owner == "player" and n.source not in piano]
    landed = [n.figure for n in hits if n.owner == "player" and n.source not in piano]
    flying = [n.figure for n in state.notes if n.owner == "player" and n.source not in piano]
    missed = max(0, len(sent) - len(landed) - len(flying))

    unplayed: list[Figure] = []
    for slot, (source, play) in enumerate(plays.items()):
        made = sum(isinstance(each, Played) and each.slot == slot for each in history)
        if source not in piano:
            chances = int(state.time // BEAT // play.cooldown)
            unplayed += [play.figure] * play.count * max(0, chances - made)
    # They would have landed as often as the others did, or half the time if there were none.
    accuracy = (len(landed) + 1) / (len(landed) + missed + 2)

    paid = (each for each in history if isinstance(each, Hit | EarwormPaid))
    conceded = (each.points for each in paid if each.side == "rival")
    return {
        "hits": Setback(sum(note.owner == "rival" for note in hits), sum(conceded)),
        "unplayed": Setback(len(unplayed), worth(unplayed) * accuracy),
        "missed": Setback(missed, worth(sent) * missed / max(1, len(sent))),
    }


def main_cause(found: dict[Cause, Setback]) -> Cause | None:
    """The one that cost the most points, if any cost some."""
    cause = max(found, key=lambda each: found[each].points)
    return cause if found[cause].points else None
