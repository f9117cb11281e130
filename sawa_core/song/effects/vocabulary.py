"""Reading an effect: `trigger, condition, ...: action, action, ...`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Final

from sawa_core.song.effects.blanks import BLANKS, blanks_in, compile_pattern
from sawa_core.song.effects.phrases import TARGET_BLANKS, Effect, EventNote, Phrase, PlayTarget
from sawa_core.song.effects.triggers import NOT_FOR_RIVALS, TRIGGERS, UNIT_TRIGGERS, Holder
from sawa_core.song.effects.words import EffectError, Thing, Word

Things = frozenset[Thing]

MOST_NESTING: Final = 4

_OWN: Final = "An action of your own goes in actions.py, or is passed as actions=[...]."
_CARRIED: Final[Things] = frozenset({"board", "note"})
_LACKING: Final[dict[Thing, str]] = {
    "board": "needs a fight, and there is none then. Use a trigger of a fight",
    "press": "needs a press to judge. Use it 'on play' or 'on move'",
    "draft": "needs a play or a note to change. Name one, as in 'next play' or 'my notes'",
    "play": "needs a play. Use it 'on play'",
    "note": "needs a note. Use a trigger that has one, such as 'on spawn' or 'on hit'",
    "other note": "needs two notes. Use it 'on touch'",
    "slot": "needs an instrument of its own. Name 'slot 1' or 'all slots'",
    "shop": "needs a shop. Use it 'on shop'",
}


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Compared by identity, which makes it a cheap key for the caches below."""

    conditions: tuple[Word, ...]
    actions: tuple[Word, ...]
    units: tuple[str, ...]

    def effect(self, text: str, holder: Holder) -> Effect:
        return _effect(self, _tidy(text), holder)

    def carried(self, text: str) -> Phrase:
        """An item of an accompaniment: an action on the note that receives it."""
        return _action(self, _tidy(text), _CARRIED, 0)


@lru_cache(maxsize=4096)
def _tidy(text: str) -> str:
    return " ".join(text.lower().replace("−", "-").split()).removesuffix(".")


def _parts(text: str) -> list[str]:
    return [part.strip() for part in text.split(",")]


@lru_cache(maxsize=4096)
def _effect(vocabulary: Vocabulary, text: str, holder: Holder) -> Effect:
    head, colon, body = text.rpartition(":")
    if ":" in head:
        raise EffectError("An effect has one colon. Join what comes before it with commas.")
    written = {trigger.written: name for name, trigger in TRIGGERS.items()}
    opening = [*written, *(word.pattern for word in vocabulary.conditions)]
    if not colon and not _starts_like(text, (word.pattern for word in vocabulary.actions)):
        lead = _starts_like(text, opening)
        if lead and lead != text:
            raise EffectError(f"Cannot read {text!r}. Put a colon after {lead!r}.")
    clauses = _parts(head) if colon else []
    triggers = [written[clause] for clause in clauses if clause in written]
    if len(triggers) > 1:
        raise EffectError("An effect has one trigger. Write a second effect for the other.")
    trigger = triggers[0] if triggers else "play"
    if holder == "unit" and trigger not in UNIT_TRIGGERS:
        raise EffectError("A unit's effect starts with 'each beat', 'on land' or 'on expire'.")
    if holder == "rival" and not triggers:
        raise EffectError("A rival's effect starts with a trigger, as in 'each beat: ...'.")
    if holder == "rival" and trigger in NOT_FOR_RIVALS:
        raise EffectError(f"A rival has no {TRIGGERS[trigger].written!r}. Use another trigger.")
    if holder == "rival" and re.search(r"\bspawn\b", body):
        raise EffectError("Only the player has units. Have the rival 'emit' notes instead.")
    things: Things = frozenset(TRIGGERS[trigger].offers)
    if holder == "instrument" or (holder != "unit" and "play" in things):
        things |= {"slot"}
    conditions = [
        _phrase(vocabulary, vocabulary.conditions, clause, things, 0, written)
        for clause in clauses
        if clause not in written
    ]
    actions = [_action(vocabulary, part, things, 0) for part in _parts(body)]
    checks = sorted(conditions, key=lambda each: each.word.order)
    return Effect(trigger, tuple(conditions), tuple(actions), text, tuple(checks))


@lru_cache(maxsize=4096)
def _action(vocabulary: Vocabulary, text: str, things: Things, depth: int) -> Phrase:
    if depth > MOST_NESTING:
        raise EffectError(f"Actions nest at most {MOST_NESTING} deep. Flatten it.")
    return _phrase(vocabulary, vocabulary.actions, text, things, depth, ())


def _phrase(
    vocabulary: Vocabulary,
    words: Sequence[Word],
    text: str,
    things: Things,
    depth: int,
    triggers: Iterable[str],
) -> Phrase:
    for word in words:
        if found := compile_pattern(word.pattern).fullmatch(f"{text} "):
            break
    else:
        raise EffectError(_advice(text, [*(word.pattern for word in words), *triggers]))
    given = {name: value for name, value in found.groupdict().items() if value is not None}
    arguments: dict[str, Any] = {name: BLANKS[name].read(value) for name, value in given.items()}
    for name in sorted((found.groupdict().keys() - given.keys()) & {*TARGET_BLANKS}):
        takes_note = name == "notes" or (name == "target" and "note" in things)
        arguments[name] = EventNote("that") if takes_note else PlayTarget("this")
    for thing in (*word.needs, *filter(None, map(_need, arguments.values()))):
        if thing not in things:
            raise EffectError(f"{text!r} {_LACKING[thing]}.")
    if "unit" in arguments and arguments["unit"] not in vocabulary.units:
        fix = f"Use one of: {', '.join(vocabulary.units)}." if vocabulary.units else "Define it."
        raise EffectError(f"There is no unit {arguments['unit']!r}. {fix}")
    if "action" in arguments:
        # By the time a nested action runs, the play that it came from has left.
        inner = _CARRIED if word.name == "carry" else things - {"draft"}
        arguments["action"] = _action(vocabulary, arguments["action"], inner, depth + 1)
    return Phrase(word, arguments, text)


def _starts_like(text: str, patterns: Iterable[str]) -> str:
    """The opening words of `text` that one of the patterns matches, if any does."""
    found = (compile_pattern(pattern).match(f"{text.replace(',', ' ,')} ") for pattern in patterns)
    return max((each[0].strip() for each in found if each), key=len, default="")


def _need(argument: object) -> Thing | None:
    if isinstance(argument, EventNote):
        return "note" if argument.which == "that" else "other note"
    if isinstance(argument, PlayTarget):
        return "draft" if argument.which == "this" else None
    return "slot" if argument in ("this slot", "other slots") else None


def _advice(text: str, patterns: Sequence[str]) -> str:
    """Show the form that the writer most likely had in mind."""
    if not text:
        return "Something is missing beside a comma or the colon. Add it, or drop the comma."
    if text in ("on beat", "on the beat"):
        return f"Cannot read {text!r}. Write 'tempo' for a press on the beat, or 'each beat'."
    if re.search(r";| and | then ", text):
        return (
            f"Cannot read {text!r}. Put a colon after the conditions, and commas between the rest."
        )
    keyword = get_close_matches(text, BLANKS["keyword"].example.split(", "), 1, 0.8)
    if keyword and text.isalpha() and keyword != [text]:
        return f"Cannot read {text!r}. Did you mean {keyword[0]!r}?"
    small = {"on", "to", "for", "by", "at", "in", "add"}
    written = set(text.split()) - small

    def likeness(pattern: str) -> int:
        spelled = pattern.replace("{keyword}", BLANKS["keyword"].example)
        known = set(re.findall(r"[a-z]+", re.sub(r"\{\w+\}", "", spelled))) - small
        first = get_close_matches(text.split()[0], known, 1, 0.7)
        return len(first) + sum(bool(get_close_matches(w, known, 1, 0.7)) for w in written)

    best = max(patterns, key=likeness)
    if not likeness(best):
        return f"Cannot read {text!r}. The forms are: {'; '.join(patterns)}. {_OWN}"
    hints = "".join(f" {{{name}}} is {BLANKS[name].example}." for name in blanks_in(best))
    return f"Cannot read {text!r}. Did you mean {best!r}?{hints}"
