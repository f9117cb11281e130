"""`export`: a folder that plays a design on any machine that has Python, or in any browser."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sawa_lab import signals
from sawa_lab.content.actions import ACTIONS_FILE
from sawa_lab.content.saving import refuse_without_files
from sawa_lab.design import Design, as_design
from sawa_lab.errors import InputError
from sawa_lab.files import patiently, write_files
from sawa_lab.games import check_keys, check_seed
from sawa_lab.outputs import cannot_write, check_file, check_folder
from sawa_lab.shipping.contents import Contents, contents_of
from sawa_lab.shipping.manifest import MANIFEST, NOTEBOOK, SITE
from sawa_lab.shipping.web.site import site_of
from sawa_lab.validation import plain
from sawa_lab.workspace import games_folder

# All that an export replaces. What else is in a build, such as .venv and replays, stays.
_OURS: Final = (
    MANIFEST,
    NOTEBOOK,
    ACTIONS_FILE,
    "README.md",
    "requirements.txt",
    "run.py",
    "data",
    "package",
    SITE,
    *("index.html", "offline.js", "icon.svg", "icon.png", "NOTICES.txt", "game", "runtime"),
)


def export(
    folder: str | Path,
    design: Design[Any] | str | None = None,
    *,
    explorers: str | Sequence[str] = (),
    zip: bool = False,
    web: bool = False,
    server: bool = False,
    **opening: Any,
) -> Path:
    """Write a standalone app of `design`, tweaks included, or by default of `data/` as it is.

        export("my-site", load("pig"), web=True, zip=True)

    With `web` it is a static site, which needs no Python. `opening` is as for `play`, such as a
    `seed` or a `rival`, and is what the build opens on.
    With `server`, the app can also be started as `sawa serve` would be.
    `explorers` names balance notebooks, or is `"all"`, to export those instead of the game.
    With `zip`, or a name that ends in .zip, it also writes FOLDER.zip, and returns that.
    """
    if not isinstance(folder, str | Path) or not isinstance(design, Design | str | None):
        raise InputError('export: Give the folder first, and then a design: export("build", song).')
    target, design = Path(folder).expanduser(), as_design(design or "song", "export")
    refuse_without_files(design, "export")
    if target.suffix.lower() == ".zip":
        target, zip = target.with_suffix(""), True
    check_folder(target)
    homes = design.workspace_data, games_folder(design.workspace_data)
    if any(target.resolve().is_relative_to(home.resolve()) for home in homes):
        raise InputError(f"{target}: It is inside the content's folder. Choose one beside it.")
    archive = Path(f"{target.resolve()}.zip")
    if zip:
        check_file(archive)
    _refuse_if_not_ours(target, archive if zip else None)
    options = _checked(design, opening)
    if explorers and (web or options):
        raise InputError("export: Explorers are not a game. Leave out --web and any set-up.")
    if server and (web or explorers or options):
        raise InputError("export: A server has the whole game. Leave out --web and any set-up.")
    if web:
        contents = site_of(design, options)
    else:
        named = [explorers] if isinstance(explorers, str) else explorers
        contents = contents_of(design, named, options, server)
    if server:
        contents |= {f"{SITE}/{name}": raw for name, raw in site_of(design, {}, True).items()}
    with signals.held():
        _replace(target, contents, (*_OURS, f"games/{design.game.name}"))
        if zip:
            write_files({archive: _zipped("" if web else f"{target.resolve().name}/", contents)})
    return archive if zip else target


def _checked(design: Design[Any], opening: Mapping[str, Any]) -> dict[str, Any]:
    options = {key: each for key, each in opening.items() if each is not None}
    check_seed(options.get("seed"), "export")
    for key in options.keys() & set(design.game.look_options):
        raise InputError(f"export: {key}: A build takes it from game.py. Pass it to `prototype`.")
    chosen = {key: each for key, each in options.items() if key != "seed"}
    if design.game.look_options:
        check_keys(chosen, (*design.game.options(design.content), "seats"), "export")
    try:
        design.game.check_play(design.content, chosen)
    except InputError as error:
        raise InputError(re.sub("(?m)^(play|fight):", "export:", str(error))) from None
    return dict(plain(options))


def _refuse_if_not_ours(target: Path, archive: Path | None) -> None:
    try:
        foreign = target.exists() and not (target / MANIFEST).is_file() and any(target.iterdir())
    except OSError as error:
        raise InputError(f"{target}: Cannot use it ({error.strerror}). Choose another.") from None
    if foreign:
        raise InputError(f"{target}: It has files, and is no export. Choose a new or empty folder.")
    if archive and archive.exists() and not _is_our_zip(archive):
        raise InputError(
            f"{archive}: It exists, and is no export. Move it, or choose another name."
        )


def _is_our_zip(archive: Path) -> bool:
    try:
        with ZipFile(archive) as packed:
            return any(MANIFEST in (name, name.partition("/")[2]) for name in packed.namelist())
    except (OSError, BadZipFile):
        return False


def _replace(target: Path, contents: Contents, ours: Sequence[str]) -> None:
    """The new build is written in full before the old one is touched."""
    try:
        target.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".export-", dir=target) as aside:
            new, old = Path(aside, "new"), Path(aside, "old")
            old.mkdir()
            for name, raw in contents.items():
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                (new / name).write_bytes(raw)
            moves = [(target / name, old / name.replace("/", "-")) for name in ours]
            moves += [(new / name, target / name) for name in ours]
            _move_all([each for each in moves if os.path.lexists(each[0])])
    except OSError as error:
        raise cannot_write(target, error) from None


def _move_all(moves: Sequence[tuple[Path, Path]]) -> None:
    """Or none. Windows will not move the folders of a build that is running."""
    with ExitStack() as undoing:
        for source, place in moves:
            place.parent.mkdir(exist_ok=True)
            patiently(source.rename, place)
            undoing.callback(place.rename, source)
        undoing.pop_all()


def _zipped(folder: str, contents: Contents) -> bytes:
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for inner, raw in contents.items():
            archive.writestr(folder + inner, raw)
    return packed.getvalue()
