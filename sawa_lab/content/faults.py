"""Every mistake in content at once.

Effects and references can only be checked on content that has the right types. So each mistyped
value gets a stand-in, once low and once high, and what is wrong both times is wrong whatever the
designer meant there.
"""

import re
from collections.abc import Sequence
from typing import Any, Final

from sawa_core.kit.game import OwnAction
from sawa_core.kit.schema import Place, Problem, closest
from sawa_lab.content.changes import put, value_at
from sawa_lab.content.shapes import Shape, shape_of
from sawa_lab.design import with_actions
from sawa_lab.files import Tables
from sawa_lab.games import Game
from sawa_lab.validation import attempt, plain

_MOST_ROUNDS: Final = 12


def faults(game: Game, tables: Tables, actions: Sequence[OwnAction]) -> tuple[list[Problem], Any]:
    """And the content, if it has none."""
    content, mistyped = attempt(game.content, tables)
    if content:
        content = with_actions(content, actions)
        problems = list(game.problems(content))
        return problems, None if problems else content
    low, high = (_on_stand_ins(game, tables, actions, high) for high in (False, True))
    both = set(high)
    return [*mistyped, *(each for each in low if each in both)], None


def _on_stand_ins(
    game: Game, tables: Tables, actions: Sequence[OwnAction], high: bool
) -> list[Problem]:
    tables, mended = plain(tables), set[Place]()
    for _ in range(_MOST_ROUNDS):
        content, mistyped = attempt(game.content, tables)
        if content:
            return [
                each
                for each in game.problems(with_actions(content, actions))
                if not any(each.place[:n] in mended for n in range(1, len(each.place) + 1))
            ]
        # Inner places first, since mending an outer one may move or remove them.
        for place in sorted({each.place for each in mistyped}, key=lambda p: (-len(p), repr(p))):
            _mend(tables, shape_of(game), place, high, mended)
    return []


def _mend(tables: Tables, root: Shape, place: Place, high: bool, mended: set[Place]) -> None:
    parent, shape, key = root.at(place[:-1]), root.at(place), str(place[-1])
    if shape is None:
        _rename(tables, place, closest(key, parent.fields) if parent else None)
    elif parent and parent.kind == "table" and (meant := _as_id(key)) != key:
        _rename(tables, place, meant)
    elif place not in mended:
        put(tables, place, shape.example(high))
        mended.add(place)
    elif isinstance(place[-1], int) or (shape.required and len(place) > 2):
        _mend(tables, root, place[:-1], high, mended)
    else:
        put(tables, place, None)


def _rename(tables: Tables, place: Place, meant: str | None) -> None:
    value = value_at(tables, place)
    put(tables, place, None)
    if meant and value_at(tables, (*place[:-1], meant)) is None:
        put(tables, (*place[:-1], meant), value)


def _as_id(key: str) -> str:
    return re.sub("^(?![a-z])", "a", re.sub("[^a-z0-9_]", "_", key.lower()))[:40]
