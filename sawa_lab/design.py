"""A game's content as a value that a designer loads, tweaks and plays."""

import sys
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from sawa_core.kit.game import OwnAction
from sawa_core.kit.schema import Language, Place, Problem, suggest
from sawa_lab.content.actions import workspace_actions
from sawa_lab.content.sources import MOST_ITEMS, TOO_MANY_ITEMS, content_folder, sound_sources
from sawa_lab.errors import InputError, described, refuse
from sawa_lab.files import Tables
from sawa_lab.finding.mistakes import naming_mistakes
from sawa_lab.finding.registry import game_in, game_named, game_names
from sawa_lab.games import Game
from sawa_lab.texts import Texts, read_texts
from sawa_lab.validation import build, plain
from sawa_lab.workspace import data_folder, own_data_folder, packaged

ContentT = TypeVar("ContentT")


# An item that ends a cell does not know its design, which its card needs for genres and text.
# The last few are kept alive for `load().instruments["flute"]`, where nothing else holds one.
_alive: "WeakValueDictionary[int, Design[Any]]" = WeakValueDictionary()
_recent: deque["Design[Any]"] = deque(maxlen=8)


Step = Callable[["Design[Any]"], "Design[Any]"]


@dataclass(frozen=True)
class _Recipe:
    """How a design was made, so that it can be made again from the content as it is now."""

    source: str
    read: Callable[[], "Design[Any]"]
    first_read: Tables
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True, repr=False)
class Design(Generic[ContentT]):
    """Validated content. Its tables read as attributes: `song.instruments["flute"].cooldown`.

    song: Design = load("song")
    """

    game: Game
    folder: Path
    content: ContentT
    texts: Mapping[Language, Texts]
    tables: Tables
    tweaked: tuple[str, ...] = ()
    saved: Tables | None = None  # The tables as read; None unless their files may be written.
    workspace_data: Path = field(default_factory=Path, kw_only=True)  # Its workspace's `data/`.
    # Not an argument, so `replace` drops it: a copy with other content was not made this way.
    _recipe: _Recipe | None = field(default=None, init=False, compare=False)

    def __post_init__(self) -> None:
        _alive[id(self)] = self
        _recent.appendleft(self)

    def __getstate__(self) -> dict[str, Any]:
        """A recipe may hold a widget, which cannot go to a worker."""
        return {**vars(self), "_recipe": None}

    def __repr__(self) -> str:
        tables = (
            f"  {name}: {', '.join(items) if isinstance(items, dict) else items!s:.2000}"
            for name, items in self.tables.items()
        )
        source = f", from {self.folder}" if self.game.data else ""
        changes = (f"  tweaked {change}" for change in self.tweaked)
        return "\n".join([f"Design of {self.game.name!r}{source}", *tables, *changes])

    @property
    def has_files(self) -> bool:
        """False for a game that was made in a notebook."""
        return self.game.data is not None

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
        values, own = [(path, plain(value)) for path, value in changes.items()], tuple(actions)
        made = [f"{path} = {value!r}" for path, value in changes.items()]

        def step(design: Design[ContentT]) -> Design[ContentT]:
            tables = plain(design.tables)
            for path, value in values:
                assign(tables, path, plain(value))
            edited = with_tables(design, tables, lambda _: "tweak", own)
            return replace(edited, tweaked=(*design.tweaked, *made))

        return derived(self, step)


def following(
    design: Design[ContentT], source: str, read: Callable[[], Design[ContentT]]
) -> Design[ContentT]:
    """A copy that `current` brings up to date by calling `read`."""
    return _with_recipe(design, _Recipe(source, read, design.tables))


def derived(design: Design[ContentT], step: Step) -> Design[ContentT]:
    """The result of `step`, which `current` repeats on newer content."""
    recipe = design._recipe
    return _with_recipe(step(design), recipe and replace(recipe, steps=(*recipe.steps, step)))


def _with_recipe(design: Design[ContentT], recipe: _Recipe | None) -> Design[ContentT]:
    object.__setattr__(copy := replace(design), "_recipe", recipe)
    return copy


def current(design: Design[ContentT]) -> Design[ContentT]:
    """As its files or its workbench have it now, with its tweaks on top."""
    if not design._recipe:
        return design
    now = design._recipe.read()
    for step in design._recipe.steps:
        now = derived(now, step)
    return now


def current_versions(designs: Sequence[Design[Any]]) -> list[Design[Any]]:
    """Each as it is now. Of several, the first is a "before", and may stay as it was.

    It stays wherever following the files would hide the edit that the comparison is about.
    """
    if len(designs) < 2:
        return list(map(current, designs))
    before, *others = designs
    afters = list(map(current, others))
    if any(_is_earlier_version(before, each) for each in others):
        return [before, *afters]
    now = current(before)
    caught_up = now.tables != before.tables and any(now.tables == each.tables for each in afters)
    return [before if caught_up else now, *afters]


def _is_earlier_version(before: Design[Any], after: Design[Any]) -> bool:
    """Whether both are of one folder, and yet are not variants of one reading of it."""
    old, new = before._recipe, after._recipe
    if before.folder.resolve() != after.folder.resolve():
        return False
    return not (old and new and (old.source, old.first_read) == (new.source, new.first_read))


def with_latest_code(design: Design[ContentT]) -> Design[ContentT]:
    """A design of a game whose `game.py` has been saved since is made again on the new code."""
    folder = design.game.folder
    if not folder or (game := game_in(folder)) is design.game:
        return design
    if design._recipe:
        return current(design)
    return with_tables(replace(design, game=game), design.tables, lambda _: folder)


def own_actions(design: Design[Any]) -> tuple[OwnAction, ...]:
    """The designer's effect words. In a game that takes none, `actions` may be a plain number."""
    return tuple(design.content.actions) if design.game.own_action else ()


def with_tables(
    design: Design[ContentT],
    tables: Tables,
    origin: Callable[[Place], object],
    actions: Sequence[OwnAction] = (),
) -> Design[ContentT]:
    content = validated(design.game, tables, origin, (*own_actions(design), *actions))
    return replace(design, content=content, tables=tables)


def load(
    game: str = "song", data: str | Path | None = None, actions: Sequence[OwnAction] = ()
) -> Design[Any]:
    """Read a game's content from `data`, else the nearest workspace, else the installed copy.

        song = load("song")

    The workspace's `actions.py` is read too, and `actions` add to it.
    """
    return _read(
        game_named(game, data), data_folder(data), tuple(actions), bool(own_data_folder(data))
    )


def _read(game: Game, root: Path, actions: Sequence[OwnAction], writable: bool) -> Design[Any]:
    sources = sound_sources(game, content_folder(game, root))
    tables = sources.tables
    content = validated(game, tables, sources.origin, (*workspace_actions(root, game), *actions))
    texts, saved = read_texts(root, game), tables if writable else None
    design = Design(game, sources.folder, content, texts, tables, saved=saved, workspace_data=root)
    return following(
        design, "files", partial(_read_again, game, root.absolute(), actions, writable)
    )


def _read_again(
    game: Game, root: Path, actions: Sequence[OwnAction], writable: bool
) -> Design[Any]:
    return _read(game_in(game.folder) if game.folder else game, root, actions, writable)


def embedded(
    game: Game, tables: Tables, file: object, actions: Sequence[OwnAction] = ()
) -> Design[Any]:
    """The content that a file carries. Today's need not even be valid, so its text is not used."""
    content = validated(game, tables, lambda _: f"{file}: content", actions)
    data = game.folder.parents[1] / "data" if game.folder else packaged("data")
    texts = read_texts(data, game)
    return Design(game, content_folder(game, data), content, texts, tables, workspace_data=data)


def as_design(given: object, caller: str, hint: str = "") -> Design[Any]:
    if isinstance(given, str) and given in game_names():
        return load(given)
    if not isinstance(given, Design):
        names = ", ".join(map(repr, game_names()))
        fix = f"Pass what `load` or `tweak` returned, or one of: {names}. {hint}"
        raise InputError(f"{caller}: {given!r} is not a game. {fix.strip()}")
    return with_latest_code(given)


def warn_of_tweaks(design: Design[Any]) -> None:
    """Say what `check` would about the items that were tweaked."""
    touched = {tuple(change.split(" = ")[0].split(".")[:2]) for change in design.tweaked}
    found = design.game.warnings(design.content) if touched else ()
    for line in described((each for each in found if each.place[:2] in touched), lambda _: "tweak"):
        print(f"warning: {line}", file=sys.stderr)


def recent_designs() -> list[Design[Any]]:
    """The latest first."""
    return [*_recent, *_alive.values()]


def design_holding(item: object) -> tuple[Design[Any] | None, str]:
    """The design that an item came from, and its id there."""
    for design in recent_designs():
        for table in (getattr(design.content, each.name) for each in fields(design.content)):
            if isinstance(table, list | tuple) and any(each is item for each in table):
                return design, ""
            for name, each in table.items() if isinstance(table, Mapping) else ():
                if each is item:
                    return design, str(name)
    return None, ""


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
    with naming_mistakes():
        problems = game.problems(content)
    refuse(problems, origin)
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
