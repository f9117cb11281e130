"""`new-game`: a copy of an example in a workspace's `games/`, with a notebook."""

import re
from pathlib import Path
from typing import Final

from sawa_core.kit.schema import suggest
from sawa_lab.errors import InputError
from sawa_lab.files import write_files
from sawa_lab.finding.installed import installed
from sawa_lab.finding.registry import NAME_PATTERN, NAME_RULE
from sawa_lab.finding.snapshots import files_in
from sawa_lab.outputs import check_folder
from sawa_lab.workspace import GAME_FILE, games_folder, manual_files, packaged

_NOTEBOOK: Final = "notebook.ipynb"


def example_names() -> list[str]:
    return sorted(path.parent.name for path in packaged("examples").glob(f"*/{GAME_FILE}"))


def new_game(name: str, example: str, workspace: Path) -> tuple[Path, Path]:
    """Returns the game's folder and its notebook. Nothing is overwritten."""
    if example not in (known := example_names()):
        raise InputError(f"--from: There is no example {example!r}. {suggest(example, known)}")
    if not re.fullmatch(NAME_PATTERN, name):
        raise InputError(f"new-game: {name!r} cannot be a game's name. {NAME_RULE}")
    if name in (*installed(), "stage"):
        raise InputError(f"new-game: The name {name!r} is taken. Choose another.")
    folder = games_folder(workspace / "data") / name
    notebook = workspace / "notebooks" / f"{name}.ipynb"
    for path in filter(Path.exists, (folder, notebook)):
        raise InputError(f"{path}: It already exists. Choose another name, or move it away.")
    check_folder(workspace)
    source = packaged("examples") / example
    copies = {folder / path.relative_to(source): path for path in files_in(source)}
    copies[notebook] = source / _NOTEBOOK
    contents = {copy: _renamed(path, example, name) for copy, path in copies.items()}
    missing = {c: path for c, path in manual_files(workspace).items() if not c.exists()}
    write_files(contents | {copy: path.read_bytes() for copy, path in missing.items()})
    return folder, notebook


def _renamed(path: Path, old: str, new: str) -> bytes:
    if old == new or path.suffix not in (".py", ".ipynb", ".toml"):
        return path.read_bytes()
    title, text = new.replace("_", " ").capitalize(), path.read_text(encoding="utf-8")
    text = re.sub(rf'(?<=\("){old}(?=")|(?<=\(\\"){old}(?=\\")|(?<=s/){old}\b', new, text)
    text = re.sub(r'(?m)^title = ".*"$', f'title = "{title}"', text)
    return text.replace(f'"# {old.capitalize()}\\n"', f'"# {title}\\n"').encode()
