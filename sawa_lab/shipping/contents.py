"""What goes into a build."""

import json
from collections.abc import Iterator, Mapping, Sequence
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from typing import Any

import nbformat

from sawa_core.kit.schema import LANGUAGES, fill, suggest
from sawa_lab.art import MOST_ART_BYTES, Art
from sawa_lab.checks.isolation import played_findings
from sawa_lab.content.actions import ACTIONS_FILE, actions_file
from sawa_lab.content.saving import files_of, refuse_cell_actions
from sawa_lab.content.sources import sound_sources
from sawa_lab.design import Design
from sawa_lab.errors import InputError, refuse, refuse_lines
from sawa_lab.files import FORMAT, read_bytes, read_toml
from sawa_lab.finding.snapshots import files_in
from sawa_lab.hosts.app_notebooks import game_notebook, joined_notebook
from sawa_lab.shipping import requirements
from sawa_lab.shipping.game_code import game_code
from sawa_lab.shipping.manifest import MANIFEST, NOTEBOOK, Manifest
from sawa_lab.texts import text_files
from sawa_lab.validation import as_tables
from sawa_lab.workspace import packaged

Contents = dict[str, bytes]


def game_files(design: Design[Any]) -> tuple[Contents, list[str]]:
    """The game as a workspace has it, for either kind of build, and its libraries."""
    refuse_cell_actions(design, "export")
    actions = actions_file(design.workspace_data) if design.game.own_action else None
    _refuse_unplayable(design)
    code = game_code(design.game)
    own = {ACTIONS_FILE: read_bytes(actions)} if actions else {}
    libraries = [*(requirements.imported_by(actions) if actions else ()), *code.libraries]
    return {**own, **code.files, **dict(_data(design))}, libraries


def contents_of(
    design: Design[Any], explorers: Sequence[str], options: Mapping[str, Any], server: bool = False
) -> Contents:
    carried, own = game_files(design)
    notebook = (
        joined_notebook(
            design, [_notebook(path) for name in explorers for path in _found(design, name)]
        )
        if explorers
        else game_notebook(design, options)
    )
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
    readme += f"\n{words['server']}" * server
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
        **carried,
        **dict(_package()),
    }


def _refuse_unplayable(design: Design[Any]) -> None:
    refuse_lines(list(Art(design.game.art_folder(design)).mistakes()))
    refuse(design.game.failures(design), lambda _: "export")
    refuse_lines([f"export: {said}" for level, said in played_findings(design) if level == "stops"])


def _found(design: Design[Any], name: str) -> list[Path]:
    """Among the game's balance notebooks. A workspace's own come before the packaged."""
    homes = (packaged("notebooks"), design.workspace_data.parent / "notebooks")
    pattern = f"*{design.game.name}-balance*.ipynb"
    paths = (path for home in homes for path in sorted(home.glob(pattern)))
    known = {path.stem.rpartition("-")[2]: path for path in paths}
    if name == "all" and known:
        return list(known.values())
    if name.endswith(".ipynb") and Path(name).is_file():
        return [Path(name)]
    for topic, path in known.items():
        if name in (topic, path.stem, path.name):
            return [path]
    fix = suggest(name, ["all", *known]) if known else "Name a notebook's file."
    raise InputError(f"export: There is no explorer {name!r}. {fix}")


def _notebook(path: Path) -> Any:
    try:
        return nbformat.read(path, as_version=4)
    except Exception:  # nbformat has no one error for a damaged file.
        raise InputError(
            f"{path}: It is not a notebook. Open it in JupyterLab and save it."
        ) from None


def _data(design: Design[Any]) -> Iterator[tuple[str, bytes]]:
    """Each file has the place in the build that it has in the workspace."""
    root, game = design.workspace_data, design.game
    home = f"games/{game.name}/data" if game.folder else f"data/{game.name}"
    for path in sound_sources(game, design.folder).paths:
        yield f"{home}/{path.name}", read_bytes(path)
    for path, text in files_of(design).items():
        yield f"{home}/{path.name}", text.encode()
    if (art := game.art_folder(design)) and art.is_relative_to(design.folder):
        for path in files_in(art) if art.is_dir() else ():
            yield (
                f"{home}/{path.relative_to(design.folder).as_posix()}",
                read_bytes(path, MOST_ART_BYTES),
            )
    texts = (file.own for language in LANGUAGES for file in text_files(root, game, language))
    for path in filter(Path.exists, (*texts, root / "bots.toml")):
        if path.is_relative_to(root):
            yield f"data/{path.relative_to(root).as_posix()}", read_bytes(path)


def _package() -> Iterator[tuple[str, bytes]]:
    for name in requirements.PACKAGES:
        home = Path(str(files(name)))
        for path in sorted(home.rglob("*")):
            inner = path.relative_to(home)
            if path.is_file() and not any(
                part.startswith((".", "__pycache__")) for part in inner.parts
            ):
                yield f"package/{name}/{inner.as_posix()}", path.read_bytes()
