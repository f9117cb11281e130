"""Items by the names that players see."""

from typing import Any

from sawa_core.kit.schema import Words
from sawa_lab.design import Design


def item_name(design: Design[Any], table: str, item: str) -> str:
    """With its id too, if another item has the same name."""
    names = {
        key: getattr(each, "name", None) for key, each in getattr(design.content, table).items()
    }
    said = {key: each.en if isinstance(each, Words) else each for key, each in names.items()}
    if not isinstance(name := said[item], str) or not name:
        return item
    return name if list(said.values()).count(name) == 1 else f"{name} ({item})"
