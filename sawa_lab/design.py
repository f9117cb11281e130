"""A game's content as a value that a designer loads, tweaks and plays."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from sawa_core.kit.schema import Language, Place, suggest
from sawa_core.song.effects.phrases import Word
from sawa_lab.errors import InputError, refuse
from sawa_lab.files import Tables, read_toml
from sawa_lab.games import Content, content_type
from sawa_lab.texts import Texts, read_texts
from sawa_lab.validation import build, plain
from sawa_lab.workspace import data_folder

ContentT = TypeVar("ContentT", bound=Content)


# An item that ends a cell does not know its design, which its card needs for genres and text.
# The last few are kept alive for `load().instruments["flute"]`, where nothing else holds one.
_alive: "WeakValueDictionary[int, Design[Any]]" = WeakValueDictionary()
_recent: deque["Design[Any]"] = deque(maxlen=8)


@dataclass(frozen=True, repr=False)
class Design(Generic[ContentT]):
    """Validated content. Its tables read as attributes: `song.instruments["flute"].cooldown`."""

    game: str
    folder: Path
    content: ContentT
    texts: Mapping[Language, Texts]
    tables: Tables
    tweaked: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _alive[id(self)] = self
        _recent.appendleft(self)

    def __repr__(self) -> str:
        tables = (f"  {name}: {', '.join(items)}" for name, items in self.tables.items())
        changes = (f"  tweaked {change}" for change in self.tweaked)
        return "\n".join([f"Design of {self.game!r}, from {self.folder}", *tables, *changes])

    def __getattr__(self, name: str) -> Any:
        if name == "content" or name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.content, name)

    def tweak(
        self, changes: Mapping[str, object], actions: Sequence[Word] = ()
    ) -> "Design[ContentT]":
        """A new design with other values at dotted paths, such as `instruments.flute.cooldown`.

        In a list, a number picks an item, counting from 0. `actions` are made with `@action`, and
        replace any earlier ones of the same name.
        """
        tables = plain(self.tables)
        for path, value in changes.items():
            assign(tables, path, plain(value))
        content = validated(self.game, tables, lambda _: "tweak", (*self.content.actions, *actions))
        made = (f"{path} = {value!r}" for path, value in changes.items())
        return replace(self, content=content, tables=tables, tweaked=(*self.tweaked, *made))


def load(
    game: str = "song", data: str | Path | None = None, actions: Sequence[Word] = ()
) -> Design[Any]:
    """Read a game's content from `data`, else the nearest workspace, else the packaged copy."""
    content_type(game)
    root = data_folder(data)
    folder = root / game
    paths = content_files(folder)
    if not paths:
        raise InputError(f"{root}: It has no {game}/*.toml. Name a workspace's data folder.")
    tables, origins = _merge(paths)

    def origin(place: Place) -> Path:
        return origins.get(place[:2]) or origins.get(place[:1], folder)

    content = validated(game, tables, origin, actions)
    return Design(game, folder, content, read_texts(root, game), tables)


def content_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.toml") if not path.name.startswith("."))


def design_with(game: str, item: object) -> tuple[Design[Any], str]:
    """The design that `item` came from and its id there; failing that, the latest design."""
    designs = [design for design in (*_recent, *_alive.values()) if design.game == game]
    for design in designs:
        for table in vars(design.content).values():
            for name, each in table.items() if isinstance(table, Mapping) else ():
                if each is item:
                    return design, name
    return (designs[0] if designs else load(game)), ""


def validated(
    game: str, tables: Tables, origin: Callable[[Place], object], actions: Sequence[Word]
) -> Any:
    if not all(isinstance(each, Word) for each in actions):
        raise InputError("actions: Each must be a function under @action(...). Add that line.")
    content: Any = build(content_type(game), tables, origin)
    content = replace(content, actions=tuple({each.name: each for each in actions}.values()))
    refuse(content.problems(), origin)
    return content


def _merge(paths: list[Path]) -> tuple[Tables, dict[Place, Path]]:
    """Any file may add items to any table, so a designer's own can sit in a file apart."""
    tables: Tables = {}
    origins: dict[Place, Path] = {}
    for path in paths:
        for name, items in read_toml(path).items():
            if not isinstance(items, dict):
                raise InputError(f"{path}: {name}: It is in no table. Move it under a [heading].")
            origins.setdefault((name,), path)
            for key, item in items.items():
                if first := origins.get((name, key)):
                    raise InputError(f"{path}: {name}.{key}: {first} has it too. Keep only one.")
                origins[name, key] = path
                tables.setdefault(name, {})[key] = item
    return tables, origins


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
