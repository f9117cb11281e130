"""An item to add to a table: a copy of another, under an id of its own."""

import re
from collections.abc import Collection
from itertools import count
from typing import Any

from sawa_lab.content.shapes import Shape
from sawa_lab.errors import InputError
from sawa_lab.files import Tables
from sawa_lab.validation import plain


def new_id(table: Shape, tables: Tables, siblings: Collection[str], like: str, typed: str) -> str:
    """What was typed, in the form that the table's ids have. With nothing, one is made up."""
    if not typed.strip():
        if siblings and all(each.isdecimal() for each in siblings):
            return str(max(map(int, siblings)) + 1)
        taken = {key for items in tables.values() if isinstance(items, dict) for key in items}
        stem = re.sub(r"_\d+$", "", like)[:34] or "item"
        return next(name for n in count(2 if like else 1) if (name := f"{stem}_{n}") not in taken)
    if not table.lower_case:
        return typed.strip()
    name = "_".join(typed.lower().split())
    if not re.fullmatch("[a-z][a-z0-9_]{0,39}", name):
        raise InputError(f"{name!r} is no id. Use a-z, digits and _, from a letter on.")
    return name


def renamed(item: Any, name: str) -> Any:
    """A copy that players can tell from the original."""
    copy, title = plain(item), name.replace("_", " ").capitalize()
    old = copy.get("name") if isinstance(copy, dict) else None
    if isinstance(old, dict) and "en" in old:
        copy["name"] = {"en": title}
    return copy
