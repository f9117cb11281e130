"""Content's types as JSON Schema, for editors, and as shapes, for forms and sheets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter

from sawa_core.kit.schema import Place
from sawa_lab.files import FORMAT, Tables
from sawa_lab.games import Game
from sawa_lab.validation import plain

Kind = Literal["integer", "number", "boolean", "string", "array", "record", "table"]


@dataclass(frozen=True)
class Shape:
    """A record has fixed keys, and a table has items by id."""

    kind: Kind
    required: bool = False
    default: Any = None
    options: tuple[str, ...] = ()
    least: float | None = None
    most: float | None = None
    step: float | None = None
    prose: bool = False  # Text that may hold anything, unlike an id or a colour.
    help: str = ""
    of: str | None = None  # The table that an id is from.
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    item: "Shape | None" = None

    def at(self, place: Place) -> "Shape | None":
        if not place:
            return self
        inner = self.item or self.fields.get(str(place[0]))
        return inner.at(place[1:]) if inner else None

    @property
    def holds_records(self) -> bool:
        return self.item is not None and self.item.kind == "record"

    def example(self, high: bool = False) -> Any:
        """The least that this could be, or with `high` the most."""
        match self.kind:
            case "record":
                return {key: f.example(high) for key, f in self.fields.items() if f.required}
            case "integer" | "number":
                return plain((self.most if high else self.least) or 0)
            case "string":
                return self.options[-high] if self.options else "ab"[high]
        return {"boolean": high, "array": [], "table": {}}[self.kind]


@cache
def _schema(game: Game) -> Tables:
    schema: Tables = plain(TypeAdapter(game.content).json_schema())
    schema["properties"].pop("actions", None)
    return schema


@cache
def shape_of(game: Game) -> Shape:
    schema = _schema(game)
    return _shape(schema, schema["$defs"], True)


def _shape(node: Tables, definitions: Tables, required: bool) -> Shape:
    default, help = node.get("default"), node.get("description", "")
    node = next((each for each in node.get("anyOf", ()) if each.get("type") != "null"), node)
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]]
    if "properties" in node:
        needed = node.get("required", ())
        fields = {k: _shape(f, definitions, k in needed) for k, f in node["properties"].items()}
        return Shape("record", required, fields=fields)
    if node["type"] == "object":
        (item,) = node["patternProperties"].values()
        return Shape("table", required, item=_shape(item, definitions, True))
    if node["type"] == "array":
        return Shape(
            "array", required, default, help=help, item=_shape(node["items"], definitions, True)
        )
    below = node.get("exclusiveMaximum")
    return Shape(
        node["type"],
        required,
        default,
        options=tuple(node.get("enum", ())),
        least=node.get("minimum"),
        most=node.get("maximum", below and below - 0.01),
        step=node.get("multipleOf"),
        prose=node["type"] == "string" and not {"enum", "pattern", "x-of"} & node.keys(),
        help=help,
        of=node.get("x-of"),
    )


def json_schema(game: Game) -> Tables:
    """Of any one file, which may hold any of the tables."""
    schema = _for_toml(_schema(game))
    del schema["required"]
    schema["properties"]["format"] = {"const": FORMAT}
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema}


def _for_toml(node: Tables) -> Tables:
    """TOML has no null. An editor's floats would fail `multipleOf`, and titles only repeat keys."""
    if "anyOf" in node:
        given = next(each for each in node["anyOf"] if each.get("type") != "null")
        return _for_toml({"description": node.get("description"), **given})
    kept = {k: v for k, v in node.items() if k not in ("title", "multipleOf") and v is not None}
    for key in kept.keys() & {"properties", "patternProperties", "$defs"}:
        kept[key] = {name: _for_toml(each) for name, each in kept[key].items()}
        kept["additionalProperties"] = False
    if "items" in kept:
        kept["items"] = _for_toml(kept["items"])
    return kept
