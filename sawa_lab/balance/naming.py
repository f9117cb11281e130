"""Items by the names that players see."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from sawa_core.kit.schema import Words

_shown: ContextVar[Mapping[str, str] | None] = ContextVar("names", default=None)


def names_of(table: Mapping[str, Any]) -> dict[str, str]:
    """By id. Items that share a name have their ids too, and one with none has only that."""
    given = {key: getattr(each, "name", None) for key, each in table.items()}
    said = {key: each.en if isinstance(each, Words) else each for key, each in given.items()}
    names = {key: each if isinstance(each, str) and each else key for key, each in said.items()}
    uses = Counter(names.values())
    return {key: name if uses[name] == 1 else f"{name} ({key})" for key, name in names.items()}


def names_in(content: Any) -> dict[str, str]:
    """Of every table. An id that two tables have is named as in the first."""
    tables = [getattr(content, key) for key in getattr(content, "__dataclass_fields__", ())]
    named = (names_of(each) for each in reversed(tables) if isinstance(each, Mapping))
    return {key: name for each in named for key, name in each.items()}


@contextmanager
def showing_names(content: Any) -> Iterator[None]:
    """Within it, `named` knows this content, and so do charts and lists."""
    token = _shown.set(names_in(content))
    try:
        yield
    finally:
        _shown.reset(token)


def named(label: object) -> str:
    """An item's name for its id, also in a move such as "buy iron_cap". The rest is as it is."""
    names, said = _shown.get() or {}, str(label)
    verb, _, item = said.partition(" ")
    return f"{verb} {names[item]}" if verb.islower() and item in names else names.get(said, said)
