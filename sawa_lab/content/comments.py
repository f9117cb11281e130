"""What the files' own comments say of each key."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.items import Table

from sawa_core.kit.schema import Place
from sawa_lab.content.sources import read_sources
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import read_text


def comments_in(design: Design[Any], table: str) -> dict[Place, str]:
    """By place within a table of settings. Only a comment on a key's own line counts."""
    with suppress(InputError, ValueError, KeyError):
        path = read_sources(design.game, design.folder).origins[table,]
        return dict(_comments(tomlkit.parse(read_text(path))[table], ()))
    return {}


def _comments(table: Any, place: Place) -> Iterator[tuple[Place, str]]:
    for key in table:
        item = table.item(key) if isinstance(table, Table) else table[key]
        if comment := getattr(getattr(item, "trivia", None), "comment", ""):
            yield (*place, key), comment.lstrip("# ")
        if isinstance(item, dict):
            yield from _comments(item, (*place, key))
