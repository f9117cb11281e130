"""The actions that change a play or a note."""

from typing import Final

from sawa_core.song.effects.occasion import Occasion
from sawa_core.song.effects.phrases import Phrase
from sawa_core.song.effects.words import Word
from sawa_core.song.fight.draft import Draft, Traits
from sawa_core.song.fight.events import NoteChanged
from sawa_core.song.fight.flight import settle
from sawa_core.song.fight.pieces import Note
from sawa_core.song.measures import LONG_AGO
from sawa_core.song.notes import with_keyword


def _targets(now: Occasion, said: Phrase) -> list[Traits]:
    return [each for each in now.find(said.target) if not (isinstance(each, Note) and each.gone)]


def _changed(now: Occasion, each: Traits) -> None:
    """It is signed by the effect, and brought back within the rules."""
    if now.source not in each.changed_by:
        each.changed_by += (now.source,)
    if isinstance(each, Note):
        settle(now.fight, each)
        if now.fight.listening:
            now.fight.events.append(NoteChanged(now.fight.time, each.glimpse()))


def _figure(now: Occasion, said: Phrase) -> None:
    for each in _targets(now, said):
        each.rank += said.change
        _changed(now, each)


def _count(now: Occasion, said: Phrase) -> None:
    now.draft_of(said.target).count += said.change


def _cooldown(now: Occasion, said: Phrase) -> None:
    now.draft_of(said.target).cooldown += said.change


def _keyword(now: Occasion, said: Phrase) -> None:
    assert said.keyword, "Its pattern requires one."
    for each in _targets(now, said):
        each.keywords = with_keyword(frozenset(each.keywords), said.keyword)
        _changed(now, each)


def _earworm(now: Occasion, said: Phrase) -> None:
    for each in _targets(now, said):
        each.earworm += said.number
        _changed(now, each)


def _silence(now: Occasion, said: Phrase) -> None:
    for each in _targets(now, said):
        if isinstance(each, Note):
            each.silent_until = max(each.silent_until, now.fight.time + said.ticks)
        elif isinstance(each, Draft):
            each.silence = max(each.silence, said.ticks)
        _changed(now, each)


def _carry(now: Occasion, said: Phrase) -> None:
    assert said.action, "Its pattern requires one."
    for each in _targets(now, said):
        if said.action.text not in each.accompaniment:
            each.accompaniment += (said.action.text,)
        _changed(now, each)


def _remove(now: Occasion, said: Phrase) -> None:
    for each in _targets(now, said):
        if isinstance(each, Draft) and each is now.fight.next_play:
            each.stripped += (said.trait,)
        if isinstance(each, Note) and said.trait == "silence":
            each.silent_until = LONG_AGO
        each.strip(said.trait)
        _changed(now, each)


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
