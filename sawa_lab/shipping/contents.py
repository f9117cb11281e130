"""What goes into a build."""

import json
from collections.abc import Iterator, Sequence
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from typing import Any

import nbformat

from sawa_core.kit.schema import LANGUAGES, fill, suggest
from sawa_lab.content.actions import ACTIONS_FILE, actions_file
from sawa_lab.content.saving import files_of, refuse_cell_actions
from sawa_lab.content.sources import content_files
from sawa_lab.design import Design
from sawa_lab.errors import InputError, refuse
from sawa_lab.files import FORMAT, read_bytes, read_toml
from sawa_lab.hosts.app_notebooks import game_notebook, joined_notebook
from sawa_lab.shipping import requirements
from sawa_lab.shipping.manifest import MANIFEST, NOTEBOOK, Manifest
from sawa_lab.texts import text_files
from sawa_lab.validation import as_tables
from sawa_lab.workspace import packaged

Contents = dict[str, bytes]


def contents_of(design: Design[Any], explorers: Sequence[str]) -> Contents:
    design.game.check_play(design, {}, "export")
    refuse_cell_actions(design, "export")
    actions = actions_file(design.folder.parent) if design.game.own_action else None
    refuse(design.game.failures(design), lambda _: "export")
    notebook = (
        joined_notebook(
            design, [_notebook(path) for name in explorers for path in _found(design, name)]
        )
        if explorers
        else game_notebook(design, {})
    )
    own = requirements.imported_by(actions) if actions else ()
    pins = requirements.pinned(wanted := requirements.direct(bool(explorers), own))
    python = requirements.oldest_python(pins)
    manifest = Manifest(
        game=design.game.name,
        sawa=metadata.version("sawa"),
        oldest_python=python,
        ranges=tuple(map(str, wanted)),
    )
    words = read_toml(packaged("data") / "stage" / "readme.toml")["readme"]
    readme = f"{words['start']}\n{words['explorers' if explorers else 'game']}"
    blanks = {"title": notebook.metadata.title, "python": ".".join(map(str, python))}
    blanks |= {f"send_{code}": say("game.send_back") for code, say in design.texts.items()}
    texts = {
        MANIFEST: json.dumps({"format": FORMAT, **as_tables(manifest)}),
        NOTEBOOK: nbformat.writes(notebook),
        "README.md": fill(readme, blanks),
        "requirements.txt": "".join(f"{name}=={version}\n" for name, version in pins.items()),
    }
    return {
        **{name: text.encode() for name, text in texts.items()},
        "run.py": files(__package__).joinpath("launcher.py").read_bytes(),
        **({ACTIONS_FILE: read_bytes(actions)} if actions else {}),
        **dict(_data(design)),
        **dict(_package()),
    }


def _found(design: Design[Any], name: str) -> list[Path]:
    """Among the game's balance notebooks. A workspace's own come before the packaged."""
    homes = (packaged("notebooks"), design.folder.parents[1] / "notebooks")
    pattern = f"*{design.game.name}-balance*.ipynb"
    paths = (path for home in homes for path in sorted(home.glob(pattern)))
    known = {path.stem.rpartition("-")[2]: path for path in paths}
    if name == "all":
        return list(known.values())
    if name.endswith(".ipynb") and Path(name).is_file():
        return [Path(name)]
    for topic, path in known.items():
        if name in (topic, path.stem, path.name):
            return [path]
    raise InputError(f"export: There is no explorer {name!r}. {suggest(name, ['all', *known])}")


def _notebook(path: Path) -> Any:
    try:
        return nbformat.read(path, as_version=4)
    except Exception:  # nbformat has no one error for a damaged file.
        raise InputError(
            f"{path}: It is not a notebook. Open it in JupyterLab and save it."
        ) from None


def _data(design: Design[Any]) -> Iterator[tuple[str, bytes]]:
    root, edited = design.folder.parent, files_of(design)
    texts = (
        root / name for language in LANGUAGES for name in text_files(design.game.name, language)
    )
    for path in filter(Path.exists, (*content_files(design.folder), *texts, root / "bots.toml")):
        raw = edited[path].encode() if path in edited else read_bytes(path)
        yield f"data/{path.relative_to(root).as_posix()}", raw


def _package() -> Iterator[tuple[str, bytes]]:
    for name in requirements.PACKAGES:
        home = Path(str(files(name)))
        for path in sorted(home.rglob("*")):
            inner = path.relative_to(home)
            if path.is_file() and not any(
                part.startswith((".", "__pycache__")) for part in inner.parts
            ):
                yield f"package/{name}/{inner.as_posix()}", path.read_bytes()
