"""The kinds of `{blank}` in a pattern: what may be written in each, and what that means."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, Literal, NamedTuple

from sawa_core.kit.schema import suggest
from sawa_core.song.effects.phrases import (
    Cell,
    EventNote,
    NoteQuery,
    PlayTarget,
    Target,
)
from sawa_core.song.effects.words import EffectError
from sawa_core.song.measures import ticks

_KEYWORD: Final = "adagio|allegro|forte|piano"
_TRAIT: Final = f"{_KEYWORD}|earworm|silence|accompaniment"
_PLAY: Final = "(?:this|next) play"
_NOTES: Final = (
    f"that note|the other note|(?:(?:the )?nearest )?(?:(?:my|rival|all) )?(?:(?:{_TRAIT}) )?"
    "notes?(?: in (?:this )?row)?"
)
_COUNT: Final = "[1-9][0-9]{0,2}"
_NAME: Final = "[a-z][a-z0-9_]*"
_OFFSET: Final = "[0-9] (?:ahead|behind|above|below)|(?:column|row) [1-9]"


def _beats(text: str) -> float:
    if ticks(float(text)) < 1:
        raise EffectError(f"{text} beats is no time at all. Write more, such as 0.5.")
    return float(text)


def _target(text: str) -> Target:
    words = text.split()
    if words[-1] == "play":
        return PlayTarget("this" if "this" in words else "next")
    if "that" in words or "other" in words:
        return EventNote("that" if "that" in words else "other")
    owner: Literal["my", "rival", "all"] = (
        "my" if "my" in words else "rival" if "rival" in words else "all"
    )
    trait = next((word for word in words if word in _TRAIT.split("|")), None)
    if "note" in words and "nearest" not in words:
        raise EffectError(f"{text!r} could be any note. Write 'nearest {text}', or 'notes'.")
    return NoteQuery(owner, trait, "nearest" in words, "row" in words)


def _cell(text: str) -> Cell:
    words, cell = text.split(), Cell()
    for first, second in zip(words[::2], words[1::2], strict=True):
        if first in ("column", "row"):
            cell = cell._replace(**{first: int(second)})
        else:
            distance = -int(first) if second in ("behind", "above") else int(first)
            cell = cell._replace(
                **{"ahead" if second in ("ahead", "behind") else "below": distance}
            )
    return cell


class Blank(NamedTuple):
    expression: str
    read: Callable[[str], Any]
    example: str


BLANKS: Final = {
    "number": Blank(_COUNT, int, "a whole number from 1 to 999"),
    "amount": Blank(f"0|{_COUNT}", int, "a whole number from 0 to 999"),
    "change": Blank(f"[+-]{_COUNT}", int, "signed, as +1 or -2"),
    "beats": Blank(r"[0-9]{1,3}(?:\.[0-9]{1,4})?", _beats, "a number of beats, as 2 or 0.5"),
    "percent": Blank("(?:100|[1-9][0-9]?) ?%", lambda text: int(text[:-1]), "1% to 100%"),
    "shift": Blank("[+-][1-9][0-9]? ?%", lambda text: int(text[:-1]), "signed, as -20%"),
    "keyword": Blank(_KEYWORD, str, _KEYWORD.replace("|", ", ")),
    "trait": Blank(_TRAIT, str, _TRAIT.replace("|", ", ")),
    "figure": Blank(
        "eighths?|quarters?|half|halves|wholes?",
        lambda text: "half" if text == "halves" else text.removesuffix("s"),
        "eighth, quarter, half, whole",
    ),
    "play": Blank(_PLAY, _target, "'this play' or 'next play'"),
    "notes": Blank(_NOTES, _target, "such as 'that note', 'my notes', 'nearest rival note in row'"),
    "target": Blank(f"{_PLAY}|{_NOTES}", _target, "such as 'next play' or 'rival notes in row'"),
    "slots": Blank(
        "slot [1-3]|this slot|other slots|all slots",
        str,
        "'slot 1', 'this slot', 'other slots' or 'all slots'",
    ),
    "cell": Blank(f"(?:{_OFFSET})(?: (?:{_OFFSET}))?", _cell, "such as '2 ahead 1 above', 'row 1'"),
    "counter": Blank(_NAME, str, "a name of your choice"),
    "unit": Blank(_NAME, str, "a unit's id"),
    "action": Blank(".+", str, "another action"),
}


def blanks_in(pattern: str) -> list[str]:
    return re.findall(r"\{(\w*)\}", pattern)


@lru_cache(maxsize=512)
def compile_pattern(pattern: str) -> re.Pattern[str]:
    """`[...]` is optional. The result matches text with a space after every word."""
    parts = []
    for token in re.findall(r"[\[\]]|[^\s\[\]]+", pattern):
        if token.startswith("{"):
            if (name := token.strip("{}")) not in BLANKS:
                raise EffectError(f"There is no blank {token}. {suggest(name, BLANKS)}")
            parts.append(f"(?P<{name}>{BLANKS[name].expression}) ")
        else:
            parts.append({"[": "(?:", "]": ")?"}.get(token, re.escape(token.lower()) + " "))
    try:
        return re.compile("".join(parts))
    except re.error:
        raise EffectError(f"In {pattern!r}, close each [ and use each blank only once.") from None
