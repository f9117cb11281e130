"""Where content lives: a designer's workspace, or the copy inside the package."""

import os
import shutil
from importlib.resources import files
from pathlib import Path
from typing import Final

from sawa_lab import signals
from sawa_lab.errors import InputError
from sawa_lab.finding.installed import installed
from sawa_lab.outputs import cannot_write, check_folder

# How `--data` reaches the kernels of the servers that the command line starts.
DATA_VARIABLE: Final = "SAWA_DATA"
REPLAYS_VARIABLE: Final = "SAWA_REPLAYS"
SAVES_VARIABLE: Final = "SAWA_SAVES"
CACHE_VARIABLE: Final = "SAWA_CACHE"
# On a server that is open to others, whose saves and replays a kernel keeps.
VISITOR_VARIABLE: Final = "HTTP_X_SAWA_VISITOR"
DEFAULT_WORKSPACE: Final = Path("sawa-workspace")

GAME_FILE: Final = "game.py"

_COPIED_FOLDERS: Final = ("data", "notebooks")
_COPIED: Final = ("**/*.toml", "**/*schema.json", "*.ipynb")


def packaged(folder: str) -> Path:
    return Path(str(files(f"sawa_{folder}")))


def is_workspace(folder: Path) -> bool:
    has_content = any(any((folder / "data" / game).glob("*.toml")) for game in installed())
    return has_content or any(folder.glob(f"games/*/{GAME_FILE}"))


def games_folder(data: Path) -> Path:
    """Only beside a workspace's `data`, so that naming some other folder runs nothing."""
    data = Path(os.path.abspath(data))  # noqa: PTH100, since a link must not be followed
    return (data.parent if data.name == "data" else data) / "games"


def manual_files(workspace: Path) -> dict[Path, Path]:
    """The manual, which notebooks link to: each file's place in a workspace, and its source."""
    source = packaged("docs")
    pages = (path for kind in ("*.md", "images/*.png") for path in source.glob(kind))
    return {workspace / "docs" / path.relative_to(source): path for path in pages}


def nearest_workspace() -> Path | None:
    return next(filter(is_workspace, (Path.cwd(), *Path.cwd().parents)), None)


def data_folder(chosen: str | Path | None = None) -> Path:
    """The chosen folder, else the nearest workspace's, else the packaged one."""
    return own_data_folder(chosen) or packaged("data")


def own_data_folder(chosen: str | Path | None = None) -> Path | None:
    if chosen := chosen or os.environ.get(DATA_VARIABLE):
        folder = Path(chosen).expanduser()
        if not (folder.is_dir() or (folder.name == "data" and is_workspace(folder.parent))):
            raise InputError(f"{folder}: There is no such folder. Name a workspace's data folder.")
        return folder / "data" if is_workspace(folder) else folder
    workspace = nearest_workspace()
    return workspace / "data" if workspace else None


def replay_folder(data: Path) -> Path:
    """In the workspace that `data` belongs to, where a designer sees them; else the user's own."""
    if chosen := os.environ.get(REPLAYS_VARIABLE):
        return _visitors_own(chosen)
    return _visitors_own((data.parent if is_workspace(data.parent) else _user_folder()) / "replays")


def save_folder(game: str) -> Path:
    return _visitors_own(os.environ.get(SAVES_VARIABLE) or _user_folder() / "saves") / game


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("sawa", appauthor=False))


def _visitors_own(folder: str | Path) -> Path:
    return Path(folder, os.environ.get(VISITOR_VARIABLE, ""))


def _user_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("sawa", appauthor=False)


@signals.held()
def create_workspace(folder: Path) -> None:
    """Copy the packaged notebooks, content and manual into `folder`, overwriting nothing."""
    check_folder(folder)
    for name in _COPIED_FOLDERS:
        if (folder / name).exists():
            raise InputError(f"{folder / name}: It already exists. Choose another folder.")
    try:
        for name in _COPIED_FOLDERS:
            source = packaged(name)
            for path in (each for kind in _COPIED for each in source.glob(kind)):
                copy = folder / name / path.relative_to(source)
                copy.parent.mkdir(parents=True, exist_ok=True)
                # Contents only: an installed package may be read-only, and a copy must not be.
                shutil.copyfile(path, copy)
        for copy, path in manual_files(folder).items():
            if not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
    except OSError as error:
        for name in _COPIED_FOLDERS:
            shutil.rmtree(folder / name, ignore_errors=True)
        raise cannot_write(folder, error) from None
