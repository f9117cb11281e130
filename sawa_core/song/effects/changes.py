"""The actions that change a play or a note."""

from collections.abc import Iterator, Sequence
from typing import Final

from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import Phrase, Word
from sawa_core.song.fight.draft import Draft
from sawa_core.song.fight.events import NoteChanged
from sawa_core.song.fight.flight import settle
from sawa_core.song.fight.pieces import Note
from sawa_core.song.measures import LONG_AGO, ticks
from sawa_core.song.notes import with_keywords
from sawa_core.song.terms import Keyword

Targets = Sequence[Draft | Note]


def _changing(now: Occasion, targets: Targets) -> Iterator[Draft | Note]:
    """Each target, which is afterwards signed by the effect and brought back within the rules."""
    for each in targets:
        if isinstance(each, Note) and each.gone:
            continue
        yield each
        if now.source not in each.changed_by:
            each.changed_by += (now.source,)
        if isinstance(each, Note):
            settle(now.fight, each)
            now.fight.events.append(NoteChanged(now.fight.time, each.glimpse()))


def _figure(now: Occasion, change: int, target: Targets) -> None:
    for each in _changing(now, target):
        each.rank += change


def _count(now: Occasion, change: int, play: Sequence[Draft]) -> None:
    play[0].count += change


def _cooldown(now: Occasion, change: int, play: Sequence[Draft]) -> None:
    play[0].cooldown += change


def _keyword(now: Occasion, keyword: Keyword, target: Targets) -> None:
    for each in _changing(now, target):
        each.keywords = with_keywords(each.keywords, [keyword])


def _earworm(now: Occasion, number: int, target: Targets) -> None:
    for each in _changing(now, target):
        each.earworm += number


def _silence(now: Occasion, beats: float, target: Targets) -> None:
    for each in _changing(now, target):
        if isinstance(each, Note):
            each.silent_until = max(each.silent_until, now.fight.time + ticks(beats))
        else:
            each.silence = max(each.silence, ticks(beats))


def _carry(now: Occasion, action: Phrase, target: Targets) -> None:
    for each in _changing(now, target):
        if action.text not in each.accompaniment:
            each.accompaniment += (action.text,)


def _remove(now: Occasion, trait: str, target: Targets) -> None:
    for each in _changing(now, target):
        if isinstance(each, Draft) and each is now.fight.next_play:
            each.stripped += (trait,)
        if isinstance(each, Note) and trait == "silence":
            each.silent_until = LONG_AGO
        each.strip(trait)


CHANGES: Final = (
    Word("figure", "figure {change} [for {target}]", _figure),
    Word("count", "count {change} [for {play}]", _count),
    Word("cooldown", "cooldown {change} [for {play}]", _cooldown),
    Word("keyword", "[add] {keyword} [to {target}]", _keyword),
    Word("earworm", "[add] earworm {number} [to {target}]", _earworm),
    Word("silence", "[add] silence {beats} [to {target}]", _silence),
    Word("carry", "[let {target}] carry {action}", _carry),
    Word("remove", "remove {trait} [from {target}]", _remove),
)
