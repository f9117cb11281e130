"""The files by which a build finds its game: a workspace's folder, or an installed package."""

import sys
from importlib import metadata
from pathlib import Path
from typing import Final, NamedTuple

from sawa_lab.art import MOST_ART_BYTES
from sawa_lab.errors import InputError
from sawa_lab.files import read_bytes
from sawa_lab.finding.installed import GROUP, installed, is_sawas_own
from sawa_lab.finding.snapshots import files_in
from sawa_lab.games import Game
from sawa_lab.shipping.requirements import imported_by

MOST_GAME_BYTES: Final = 200_000_000


class GameCode(NamedTuple):
    files: dict[str, bytes]
    libraries: list[str]  # Those that the game's own code imports.


def game_code(game: Game) -> GameCode:
    own, beside = _own_files(game)
    if sum(path.stat().st_size for path in own.values()) > MOST_GAME_BYTES:
        raise InputError(
            f"export: {game.name!r} is over the limit of {MOST_GAME_BYTES:,} bytes. Move out of "
            "its folder what it does not use."
        )
    sources = (path for path in own.values() if path.suffix == ".py")
    libraries = [name for path in sources for name in imported_by(path, beside)]
    files = {name: read_bytes(path, MOST_ART_BYTES) for name, path in own.items()}
    return GameCode(files | _registration(game), list(dict.fromkeys(libraries)))


def _own_files(game: Game) -> tuple[dict[str, Path], set[str]]:
    """By their places in the build, and the names of the modules among them."""
    if game.folder:
        inner = {path.relative_to(game.folder): path for path in files_in(game.folder)}
        modules = {each.parts[0].removesuffix(".py") for each in inner if each.suffix == ".py"}
        return {f"games/{game.name}/{k.as_posix()}": path for k, path in inner.items()}, modules
    if is_sawas_own(game.name):
        return {}, set()
    top = sys.modules[installed()[game.name].module.partition(".")[0]]
    homes = [Path(each) for each in getattr(top, "__path__", ())]
    paths = {path: home.parent for home in homes for path in files_in(home)}
    paths = paths or {Path(str(top.__file__)): Path(str(top.__file__)).parent}
    placed = {f"package/{path.relative_to(base).as_posix()}": path for path, base in paths.items()}
    return placed, {top.__name__}


def _registration(game: Game) -> dict[str, bytes]:
    """A build's packages are only on its path, so this stands in for installing them."""
    names = (name for name in installed() if is_sawas_own(name) or name == game.name)
    entries = "".join(f"{name} = {installed()[name].value}\n" for name in names)
    version = metadata.version("sawa")
    home = f"package/sawa-{version}.dist-info"
    return {
        f"{home}/METADATA": f"Metadata-Version: 2.1\nName: sawa\nVersion: {version}\n".encode(),
        f"{home}/entry_points.txt": f"[{GROUP}]\n{entries}".encode(),
    }
