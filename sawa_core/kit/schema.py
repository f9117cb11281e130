"""Building blocks for content types, which are plain dataclasses that the lab validates."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar, Final, Literal, get_args

Language = Literal["en", "es"]
LANGUAGES: Final[tuple[Language, ...]] = get_args(Language)
Place = tuple[str | int, ...]

_MOST_LISTED: Final = 40
# The kinds of pydantic's schemas to which each bound applies.
_BOUNDED: Final = {
    **dict.fromkeys(("ge", "gt", "le", "lt", "multiple_of"), ("int", "float")),
    **dict.fromkeys(
        ("min_length", "max_length"), ("str", "list", "tuple", "dict", "set", "frozenset")
    ),
    "pattern": ("str",),
}
_INNER_SCHEMAS: Final = {"schema", "choices", "items_schema", "values_schema"}


class Record:
    """A table of a content file. A key that it does not declare is an error."""

    __pydantic_config__: ClassVar[dict[str, Any]] = {"extra": "forbid", "allow_inf_nan": False}


class Limits:
    """Bounds for `Annotated`, under pydantic's names (`ge`, `max_length`), without importing it.

    life: Annotated[int, Limits(ge=1, le=99)] = 30
    """

    def __init__(self, **bounds: float | str) -> None:
        for name in bounds.keys() - _BOUNDED.keys():
            raise TypeError(f"Limits has no bound {name!r}. {suggest(name, _BOUNDED)}")
        self._bounds = bounds

    def __get_pydantic_core_schema__(self, source: object, build: Callable[..., Any]) -> object:
        schema = build(source)
        for name, bound in self._bounds.items():
            if (bounded := _bounded(schema, name, bound)) == schema and schema.get(name) != bound:
                raise TypeError(f"Limits({name}=...) cannot bound {source}. Remove it.")
            schema = bounded
        return schema


def _bounded(schema: Any, name: str, bound: object) -> Any:
    """A bound reaches through None, unions and collections to the values that it can apply to."""
    if isinstance(schema, list):
        return [_bounded(each, name, bound) for each in schema]
    if schema["type"] in _BOUNDED[name]:
        return {**schema, name: bound}
    inner = schema.keys() & _INNER_SCHEMAS if schema["type"] != "dataclass" else ()
    return {**schema, **{key: _bounded(schema[key], name, bound) for key in inner}}


class From:
    """Marks an id as one of a table's, so that forms and editors can offer those.

    deck: list[Annotated[str, From("cards")]]
    """

    def __init__(self, table: str) -> None:
        self._table = table

    def __get_pydantic_json_schema__(self, source: object, build: Callable[..., Any]) -> object:
        return {**build(source), "description": f"An id from [{self._table}].", "x-of": self._table}


class Help:
    """What a key means, for the tooltips of forms and editors.

    life: Annotated[int, Help("At the start of a duel.")] = 30
    """

    def __init__(self, text: str) -> None:
        self._text = text

    def __get_pydantic_json_schema__(self, source: object, build: Callable[..., Any]) -> object:
        return {**build(source), "description": self._text}


class InCode:
    """Marks a field that only code can fill, and that no file may."""

    def __get_pydantic_core_schema__(self, source: object, build: Callable[..., Any]) -> object:
        return build(None)


Id = Annotated[str, Limits(pattern=r"^[a-z][a-z0-9_]*$", max_length=40)]
"""A lower-case name, as in `cards: dict[Id, Card]`."""
Colour = Annotated[str, Limits(pattern=r"^#[0-9a-fA-F]{6}$")]
"""A colour, as in `paint: Colour = "#ffd166"`."""
Line = Annotated[str, Limits(max_length=400)]


@dataclass(frozen=True)
class Words(Record):
    """Text for players. English stands in for a missing translation.

    Words(en="Strike", es="Tajo").say("es")
    """

    en: Line
    es: Line = ""

    def say(self, language: Language) -> str:
        """The text in that language.

        card.name.say("es")
        """
        return (self.es if language == "es" else self.en) or self.en


@dataclass(frozen=True)
class Problem:
    """Something wrong with content: where, as a path of keys, and what to do about it.

    Problem(("cards", "strike", "cost"), "Nobody can pay that. Lower it.")
    """

    place: Place
    message: str


def suggest(word: object, known: Iterable[object]) -> str:
    """The fix for a name that is not among the known ones."""
    names = [str(name) for name in known]
    if not names:
        return "None is defined yet."
    if meant := closest(word, names):
        return f"Did you mean {meant!r}?"
    return f"Use one of: {', '.join(names[:_MOST_LISTED])}{'..' * (len(names) > _MOST_LISTED)}."


def closest(word: object, names: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(str(word)[:80].lower(), list(names), n=1)), None)


def fill(line: str, blanks: Mapping[str, object]) -> str:
    """Fill `{blanks}`. Not with `str.format`, which would let a text file reach into objects."""
    return re.sub(r"\{(\w+)\}", lambda blank: str(blanks.get(blank[1], blank[0])), line)


def within(place: Place, problems: Iterable[Problem]) -> Iterator[Problem]:
    return (Problem((*place, *problem.place), problem.message) for problem in problems)


def unknown(place: Place, kind: str, name: str, known: Mapping[str, object]) -> Iterator[Problem]:
    if name not in known:
        yield Problem(place, f"There is no {kind} {name!r}. {suggest(name, known)}")
