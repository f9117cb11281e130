"""Recordings of play. Each carries the content that it used, so it outlives any edit."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from pathlib import Path
from secrets import token_hex
from typing import Any, Final, Self
from zipfile import ZIP_DEFLATED, ZipFile

from sawa_core.kit.game import OwnAction, State
from sawa_core.kit.schema import suggest
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import FORMAT, Tables, read_json, write_text
from sawa_lab.games import GAMES, Game, game_named
from sawa_lab.workspace import data_folder, replay_folder

SUFFIX: Final = ".replay.json"
MOST_ZIPPED: Final = 1000


class Replay(ABC):
    design: Design[Any]
    outcome: Mapping[str, Any]  # As it was recorded.
    rules_version: int

    @abstractmethod
    def state(self) -> State:
        """Run it again, to where the recording stops."""

    @abstractmethod
    def on(self, design: Design[Any]) -> Self:
        """The same set-up and presses on other content, still set against what was recorded."""

    @abstractmethod
    def review(self) -> tuple[str, list[str]]:
        """Run it again: how it ends, in words, and where it departs from the recording."""

    @abstractmethod
    def tables(self) -> Tables: ...

    def differences(self) -> list[str]:
        """Run it again, and say where it departs from the recording. Empty if it ends the same."""
        return self.review()[1]

    def stored(self) -> Tables:
        return {"game": self.design.game.name, "rules_version": self.rules_version, **self.tables()}

    def save(self, path: str | Path) -> None:
        stored = {"format": FORMAT, **self.stored()}
        write_text(Path(path), json.dumps(stored, ensure_ascii=False, separators=(",", ":")))

    def changed_figures(self, now: Mapping[str, Any]) -> Iterator[str]:
        for key, value in now.items():
            if self.outcome.get(key) != value:
                yield f"{key}: recorded {self.outcome.get(key)}, now {value}"


def _folder(design: Design[Any]) -> Path:
    return replay_folder(design.folder.parent) / design.game.name


def new_replay_path(design: Design[Any], subject: str) -> Path:
    return _folder(design) / f"{datetime.now():%Y-%m-%d-%H%M%S}-{subject}-{token_hex(2)}{SUFFIX}"


def recorded_replays(design: Design[Any]) -> list[Path]:
    """Newest first."""
    return sorted(_folder(design).glob(f"*{SUFFIX}"), reverse=True)


def zipped_replays(design: Design[Any]) -> tuple[str, bytes]:
    """The newest, for a playtester to send, and a name for them."""
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in recorded_replays(design)[:MOST_ZIPPED]:
            with suppress(OSError):
                archive.write(path, path.name)
    return f"{design.game.name}-replays-{datetime.now():%Y-%m-%d-%H%M}.zip", packed.getvalue()


def open_replay(
    path: str | Path | None = None,
    actions: Sequence[OwnAction] = (),
    data: str | Path | None = None,
    of: Design[Any] | None = None,
) -> Replay:
    """Read a replay, by default the latest.

    Actions that it names come from the workspace's `actions.py`, or from `actions`. `of` is a
    design of the game that it must be of, which one that was made in a notebook needs.
    """
    file = Path(path or _latest(data, of))
    if file.suffix.lower() == ".toml":
        raise InputError(f"{file}: That is a scenario, not a replay. Use the `scenario` command.")
    tables = read_json(file)
    return _game_of(tables, file, of).read_replay(tables, file, actions, data)


def _latest(data: str | Path | None, of: Design[Any] | None) -> Path:
    root = replay_folder(data_folder(data))
    ours = (path for name in GAMES for path in (root / name).glob(f"*{SUFFIX}"))
    if not (found := recorded_replays(of) if of else list(ours)):
        raise InputError("Nothing has been recorded yet. Play, or name a replay file.")
    return max(found, key=lambda path: path.name)


def _game_of(tables: Tables, file: Path, of: Design[Any] | None) -> Game:
    name = tables.get("game")
    if not isinstance(name, str):
        raise InputError(f"{file}: game: It is missing, so this is no replay. Check the path.")
    if of and name != of.game.name:
        raise InputError(f"{file}: game: It is of {name!r}. Name a replay of {of.game.name!r}.")
    if not of and name not in GAMES:
        raise InputError(
            f"{file}: game: There is no game {name!r}. {suggest(name, GAMES)} "
            "For a game of your own, call open_replay(path, of=your_design)."
        )
    return of.game if of else game_named(name)
