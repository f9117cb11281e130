"""Content's types as JSON Schema, for editors, and as shapes, for forms and sheets."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Final, Literal

from sawa_core.kit.schema import Place
from sawa_lab.files import FORMAT, Tables
from sawa_lab.games import Game
from sawa_lab.measured import measured
from sawa_lab.validation import plain

Kind = Literal["integer", "number", "boolean", "string", "array", "tuple", "record", "table", "any"]

NUMBERS: Final = "numbers"  # What the top-level values that are not tables are called together.


@dataclass(frozen=True)
class Shape:
    """A record has fixed keys, and a table has items by id. A tuple's `fields` are "0", "1"...

    "any" is a value of no single type, such as `int | str`.
    """

    kind: Kind
    required: bool = False
    default: Any = None
    options: tuple[Any, ...] = ()
    least: float | None = None
    most: float | None = None
    step: float | None = None
    prose: bool = False  # Text that may hold anything, unlike an id or a colour.
    help: str = ""
    of: str | None = None  # The table that an id is from.
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    item: "Shape | None" = None
    nullable: bool = False
    percent: bool = False  # Its name says that it counts in hundredths.
    lower_case: bool = False  # Of a text, or of a table's ids.

    def at(self, place: Place) -> "Shape | None":
        if not place:
            return self
        inner = self.item or self.fields.get(str(place[0]))
        return inner.at(place[1:]) if inner else None

    @property
    def members(self) -> list["Shape"]:
        return [self.item] if self.item else list(self.fields.values())

    @property
    def holds_records(self) -> bool:
        """A list, a tuple or a table of them."""
        return self.kind != "record" and any(each.is_group for each in self.members)

    @property
    def is_group(self) -> bool:
        """Too much for one cell of a sheet, or one control of a form."""
        return self.kind == "record" or self.holds_records

    @property
    def is_table(self) -> bool:
        """TOML writes it under a heading."""
        return self.kind == "table" or self.is_group

    def parts(self, value: object) -> dict[str | int, "Shape"]:
        """What is directly inside, by key or index. A list or a table has those of `value`."""
        if not self.item:
            return {int(k) if self.kind == "tuple" else k: f for k, f in self.fields.items()}
        if isinstance(value, list):
            return dict.fromkeys(range(len(value)), self.item)
        return dict.fromkeys(value if isinstance(value, dict) else (), self.item)

    def example(self, high: bool = False) -> Any:
        """The least that this could be, or with `high` the most."""
        if self.options:
            return self.options[-high]
        match self.kind:
            case "record":
                return {key: f.example(high) for key, f in self.fields.items() if f.required}
            case "tuple":
                return [each.example(high) for each in self.members]
            case "integer" | "number" | "any":
                return plain((self.most if high else self.least) or 0)
        return {"string": "ab"[high], "boolean": high, "array": [], "table": {}}[self.kind]


def type_schema_of(game: Game) -> Tables:
    def measure() -> Tables:
        from sawa_lab.misfits import type_schema

        return dict(plain(type_schema(game.content)))

    return measured(f"schema {game.name}", measure)


@cache
def _schema(game: Game) -> Tables:
    schema: Tables = plain(type_schema_of(game))
    if "$ref" in schema:  # Content that can hold more of its own type.
        schema |= plain(schema["$defs"][schema.pop("$ref").rpartition("/")[2]])
    if game.own_action:
        del schema["properties"]["actions"]
    return schema


@cache
def shape_of(game: Game) -> Shape:
    schema = _schema(game)
    return _shape(schema, schema.get("$defs", {}))


def tables_of(game: Game) -> dict[str, tuple[Place, Shape]]:
    """Each table's place and shape, by name. That of `numbers` is the top of the content.

    If the content has a table of its own by that name, the top-level values are `settings`.
    """
    root = shape_of(game)
    tables: dict[str, tuple[Place, Shape]] = {
        name: ((name,), shape) for name, shape in root.fields.items() if shape.is_table
    }
    loose = {name: shape for name, shape in root.fields.items() if name not in tables}
    if loose or not tables:
        name = "settings" if NUMBERS in tables else NUMBERS
        while name in tables:
            name = f"other_{name}"
        tables[name] = (), replace(root, fields=loose)
    return tables


def _shape(node: Tables, definitions: Tables, name: str = "", required: bool = True) -> Shape:
    default, help = node.get("default"), node.get("description", "")
    branches = node.get("anyOf") or node.get("oneOf") or [node]
    given = [each for each in branches if each.get("type") != "null"]
    nullable = len(given) < len(branches) or None in node.get("enum", ())
    node = _merged(given)
    if "$ref" in node:
        # Each is used up on the way down, so that a type that holds itself comes to an end.
        definitions = dict(definitions)
        node = definitions.pop(node["$ref"].rpartition("/")[2], {})
    known = Shape("any", required, default, help=help, nullable=nullable)

    def inner(node: object, name: str = name, required: bool = True) -> Shape:
        return _shape(node if isinstance(node, dict) else {}, definitions, name, required)

    if "properties" in node:
        needed = node.get("required", ())
        fields = {key: inner(each, key, key in needed) for key, each in node["properties"].items()}
        return replace(known, kind="record", fields=fields)
    if "prefixItems" in node:
        slots = {str(index): inner(each) for index, each in enumerate(node["prefixItems"])}
        return replace(known, kind="tuple", fields=slots)
    if node.get("type") == "array":
        return replace(known, kind="array", item=inner(node.get("items")))
    if node.get("type") == "object":
        by_id = node.get("patternProperties") or {"": node.get("additionalProperties")}
        ((ids, item),) = by_id.items()
        return replace(known, kind="table", item=inner(item), lower_case=_is_lower_case(ids))
    return _single(node, known, name)


def _merged(branches: list[Tables]) -> Tables:
    """The one type that a union comes to, if there is one."""
    if len(branches) == 1:
        return branches[0]
    numeric = {each.get("type") for each in branches} == {"integer", "number"}
    return {"type": "number"} if numeric else {}


def _single(node: Tables, known: Shape, name: str) -> Shape:
    kind = node.get("type", "any")
    options = [node["const"]] if "const" in node else node.get("enum", ())
    above, below = node.get("exclusiveMinimum"), node.get("exclusiveMaximum")
    margin = 1 if kind == "integer" else 0.01
    return replace(
        known,
        kind=kind,
        options=tuple(each for each in options if each is not None),
        least=node.get("minimum", None if above is None else above + margin),
        most=node.get("maximum", None if below is None else below - margin),
        step=node.get("multipleOf"),
        prose=kind == "string" and not {"enum", "const", "pattern", "x-of"} & node.keys(),
        of=node.get("x-of"),
        percent=not {"percent", "percentage", "pct"}.isdisjoint(name.lower().split("_")),
        lower_case="x-of" in node or _is_lower_case(node.get("pattern", "")),
    )


def _is_lower_case(pattern: str) -> bool:
    """That of an id or of a colour."""
    return pattern.startswith(("^[a-z][a-z0-9_]", "^#[0-9a-f"))


def json_schema(game: Game) -> Tables:
    """Of any one file, which may hold any of the tables."""
    schema = _for_toml(_schema(game))
    schema.pop("required", None)
    schema["properties"]["format"] = {"const": FORMAT}
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema}


def _for_toml(node: Tables) -> Tables:
    """TOML has no null. An editor's floats would fail `multipleOf`, and titles only repeat keys."""
    given = [each for each in node.get("anyOf", ()) if each.get("type") != "null"]
    if len(given) == 1:
        return _for_toml({key: node.get(key) for key in ("description", "default")} | given[0])
    kept = {k: v for k, v in node.items() if k not in ("title", "multipleOf") and v is not None}
    for key in ("items", "additionalProperties"):
        if isinstance(kept.get(key), dict):
            kept[key] = _for_toml(kept[key])
    for key in kept.keys() & {"properties", "patternProperties", "$defs"}:
        kept[key] = {name: _for_toml(each) for name, each in kept[key].items()}
        kept["additionalProperties"] = False
    if given:
        kept["anyOf"] = list(map(_for_toml, given))
    if "prefixItems" in kept:  # Draft 7, which editors read, lists a tuple's types as `items`.
        kept["items"] = list(map(_for_toml, kept.pop("prefixItems")))
    return kept
