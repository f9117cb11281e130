"""What a designer has written about each key: in the files' comments, and in the game's code."""

import ast
import sys
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from io import StringIO
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.items import Table

from sawa_core.kit.schema import Place
from sawa_lab.content.shapes import shape_of
from sawa_lab.content.sources import read_sources
from sawa_lab.errors import InputError
from sawa_lab.files import read_text
from sawa_lab.games import Game


def comments_in(game: Game, folder: Path, table: Place) -> dict[Place, str]:
    """By place within a table of settings, or with `()` for the top-level values.

    Only a comment on a key's own line counts.
    """
    found: dict[Place, str] = {}
    if not table:
        found = {(key,): comment_for(game, (key,)) for key in shape_of(game).fields}
    with suppress(InputError, ValueError):
        origins = read_sources(game, folder).origins
        for path in dict.fromkeys(p for held, p in origins.items() if held[: len(table)] == table):
            comments = _comments(tomlkit.parse(read_text(path)), ())
            found |= {at[len(table) :]: text for at, text in comments if at[: len(table)] == table}
    return {place: text for place, text in found.items() if text and place}


def _comments(table: Any, place: Place) -> Iterator[tuple[Place, str]]:
    for key in table:
        item = table.item(key) if isinstance(table, Table | Container) else table[key]
        if comment := getattr(getattr(item, "trivia", None), "comment", ""):
            yield (*place, key), comment.lstrip("# ")
        if isinstance(item, dict):
            yield from _comments(item, (*place, key))


def comment_for(game: Game, place: Place) -> str:
    """For a setting that is new to a file. Items get none, since each would repeat the last."""
    root = shape_of(game)
    outer = (root.at(place[:length]) for length in range(len(place)))
    if not ((shape := root.at(place)) and all(each and each.kind == "record" for each in outer)):
        return ""
    in_code = _field_comments(game.content).get(str(place[0]), "") if len(place) == 1 else ""
    return " ".join((shape.help or in_code).split())


@lru_cache(maxsize=16)
def _field_comments(record: type) -> dict[str, str]:
    """The comment at the end of each field's line, if the dataclass's source can be read."""
    try:
        source = read_text(Path(str(sys.modules[record.__module__].__file__)))
        tree, tokens = ast.parse(source), tokenize.generate_tokens(StringIO(source).readline)
    except (AttributeError, KeyError, InputError, SyntaxError):
        return {}
    by_line = {each.start[0]: each.string for each in tokens if each.type == tokenize.COMMENT}
    return {
        field.target.id: comment
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef) and node.name == record.__name__
        for field in node.body
        if isinstance(field, ast.AnnAssign) and isinstance(field.target, ast.Name)
        if (comment := by_line.get(field.end_lineno or 0, "").lstrip("# "))
        if not comment.startswith(("noqa", "type:"))
    }
