"""A game's content as a value that a designer loads, tweaks and plays."""

import sys
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from sawa_core.kit.game import Content, OwnAction
from sawa_core.kit.schema import Language, Place, Problem, suggest
from sawa_lab.content.actions import workspace_actions
from sawa_lab.content.sources import MOST_ITEMS, TOO_MANY_ITEMS, sound_sources
from sawa_lab.errors import InputError, described, refuse
from sawa_lab.files import Tables
from sawa_lab.games import GAMES, Game, game_named
from sawa_lab.texts import Texts, read_texts
from sawa_lab.validation import build, plain
from sawa_lab.workspace import data_folder, own_data_folder, packaged

ContentT = TypeVar("ContentT", bound=Content)


# An item that ends a cell does not know its design, which its card needs for genres and text.
# The last few are kept alive for `load().instruments["flute"]`, where nothing else holds one.
_alive: "WeakValueDictionary[int, Design[Any]]" = WeakValueDictionary()
_recent: deque["Design[Any]"] = deque(maxlen=8)


@dataclass(frozen=True, repr=False)
class Design(Generic[ContentT]):
    """Validated content. Its tables read as attributes: `song.instruments["flute"].cooldown`."""

    game: Game
    folder: Path
    content: ContentT
    texts: Mapping[Language, Texts]
    tables: Tables
    tweaked: tuple[str, ...] = ()
    saved: Tables | None = None  # The tables as read; None unless their files may be written.

    def __post_init__(self) -> None:
        _alive[id(self)] = self
        _recent.appendleft(self)

    def __repr__(self) -> str:
        tables = (
            f"  {name}: {', '.join(items) if isinstance(items, dict) else items}"
            for name, items in self.tables.items()
        )
        source = f", from {self.folder}" if self.has_files else ""
        changes = (f"  tweaked {change}" for change in self.tweaked)
        return "\n".join([f"Design of {self.game.name!r}{source}", *tables, *changes])

    @property
    def has_files(self) -> bool:
        """False for a game that was made in a notebook."""
        return self.game.name in GAMES

    def __getattr__(self, name: str) -> Any:
        if name == "content" or name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.content, name)

    def tweak(
        self, changes: Mapping[str, object], actions: Sequence[OwnAction] = ()
    ) -> "Design[ContentT]":
        """A new design with other values at dotted paths, such as `instruments.flute.cooldown`.

        In a list, a number picks an item, counting from 0. `actions` are made with `@action`, and
        replace any earlier ones of the same name.
        """
        tables = plain(self.tables)
        for path, value in changes.items():
            assign(tables, path, plain(value))
        made = (f"{path} = {value!r}" for path, value in changes.items())
        edited = with_tables(self, tables, lambda _: "tweak", actions)
        return replace(edited, tweaked=(*self.tweaked, *made))


def with_tables(
    design: Design[ContentT],
    tables: Tables,
    origin: Callable[[Place], object],
    actions: Sequence[OwnAction] = (),
) -> Design[ContentT]:
    content = validated(design.game, tables, origin, (*design.content.actions, *actions))
    return replace(design, content=content, tables=tables)


def load(
    game: str = "song", data: str | Path | None = None, actions: Sequence[OwnAction] = ()
) -> Design[Any]:
    """Read a game's content from `data`, else the nearest workspace, else the packaged copy.

    The workspace's `actions.py` is read too, and `actions` add to it.
    """
    known, root = game_named(game), data_folder(data)
    sources = sound_sources(root / game)
    tables = sources.tables
    content = validated(known, tables, sources.origin, (*workspace_actions(root, known), *actions))
    saved = tables if own_data_folder(data) else None
    return Design(known, sources.folder, content, read_texts(root, game), tables, saved=saved)


def embedded(
    game: Game, tables: Tables, file: object, actions: Sequence[OwnAction] = ()
) -> Design[Any]:
    """The content that a file carries. Today's need not even be valid, so its text is not used."""
    content, data = validated(game, tables, lambda _: f"{file}: content", actions), packaged("data")
    return Design(game, data / game.name, content, read_texts(data, game.name), tables)


def as_design(given: object, caller: str, hint: str = "") -> Design[Any]:
    if isinstance(given, str) and given in GAMES:
        return load(given)
    if not isinstance(given, Design):
        names = ", ".join(map(repr, GAMES))
        fix = f"Pass what `load` or `tweak` returned, or one of: {names}. {hint}"
        raise InputError(f"{caller}: {given!r} is not a game. {fix.strip()}")
    return given


def warn_of_tweaks(design: Design[Any]) -> None:
    """Say what `check` would about the items that were tweaked."""
    touched = {tuple(change.split(" = ")[0].split(".")[:2]) for change in design.tweaked}
    found = design.game.oversights(design.content) if touched else ()
    for line in described((each for each in found if each.place[:2] in touched), lambda _: "tweak"):
        print(f"warning: {line}", file=sys.stderr)


def design_with(game: str, item: object) -> tuple[Design[Any], str]:
    """The design that `item` came from and its id there; failing that, the latest design."""
    designs = [design for design in (*_recent, *_alive.values()) if design.game.name == game]
    for design in designs:
        for table in vars(design.content).values():
            for name, each in table.items() if isinstance(table, Mapping) else ():
                if each is item:
                    return design, name
    return (designs[0] if designs else load(game)), ""


def validated(
    game: Game, tables: Tables, origin: Callable[[Place], object], actions: Sequence[OwnAction]
) -> Any:
    if actions and not game.own_action:
        raise InputError(f"actions: {game.name!r} takes none of a designer's own. Leave them out.")
    if game.own_action and not all(isinstance(each, game.own_action) for each in actions):
        raise InputError("actions: Each must be a function under @action(...). Add that line.")
    for name, items in tables.items():
        if isinstance(items, dict) and len(items) > MOST_ITEMS:
            refuse([Problem((name,), TOO_MANY_ITEMS)], origin)
    content = with_actions(build(game.content, tables, origin), actions)
    refuse(content.problems(), origin)
    return content


def with_actions(content: Any, actions: Sequence[OwnAction]) -> Any:
    """Of two with one name, the later counts."""
    latest = tuple({each.name: each for each in actions}.values())
    return replace(content, actions=latest) if latest else content


def assign(tables: Tables, path: str, value: object) -> None:
    *parents, last = str(path).split(".")
    node: Any = tables
    for part in parents:
        node = node[_key(node, part, path)]
    node[last if isinstance(node, dict) else _key(node, last, path)] = value


def _key(node: object, part: str, path: str) -> Any:
    if isinstance(node, dict):
        if part in node:
            return part
        fix = suggest(part, node)
    elif isinstance(node, list):
        if part.isdecimal() and int(part) < len(node):
            return int(part)
        fix = f"That list has {len(node)} item(s). Pick one by number, from 0."
    else:
        fix = "What comes before it is a single value. End the path there."
    raise InputError(f"tweak: {path}: There is no {part!r}. {fix}")


def place_of(design: Design[Any], item: str) -> Place:
    """Of a table or an item, as `rivals.clack`."""
    place, known = tuple(str(item).split(".")[:2]), design.tables
    for part in place:
        if part not in known:
            raise InputError(f"{item}: There is no {part!r}. {suggest(part, known)}")
        known = known[part]
    return place
