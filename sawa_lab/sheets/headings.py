"""Matching what is typed in a sheet to the names of columns and rows."""

import re
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher
from typing import Final

_ALIKE: Final = 0.75  # "notes" is 0.6 like "lanes", and "cooldwn" 0.93 like "cooldown".
_LONGEST: Final = 80


def simplified(name: object) -> str:
    return re.sub(r"[\s._-]+", " ", str(name)).strip().lower()


class Names:
    """Known names, found in any case and with any separators."""

    def __init__(self, names: Iterable[str]) -> None:
        self._exact = set(listed := list(names))
        self._loose = {simplified(name): name for name in reversed(listed)}

    def find(self, given: object) -> str | None:
        return str(given) if str(given) in self._exact else self._loose.get(simplified(given))


def near_miss(heading: str, columns: Iterable[str], present: Collection[str]) -> str | None:
    """The column that an unknown heading was probably meant to be."""
    given = simplified(heading[:_LONGEST])
    words = set(re.findall(r"\w+", given))
    likeness = {name: SequenceMatcher(None, given, simplified(name)).ratio() for name in columns}
    for name in sorted(likeness, key=lambda name: -likeness[name]):
        known = simplified(name)
        # Such as "cooldown (beats)" or "name". Beside the column itself, those are remarks on it.
        partly = bool(words) and (words <= set(known.split()) or words >= set(known.split()))
        if partly and name in present:
            continue
        if partly or likeness[name] >= _ALIKE or (name not in present and _is_slip(given, known)):
            return name
    return None


def _is_slip(given: str, known: str) -> bool:
    """In a short word, letters that changed places or one wrong letter leave little likeness."""
    if len(given) != len(known) or len(known) < 3:
        return False
    return sorted(given) == sorted(known) or sum(map(str.__ne__, given, known)) == 1
