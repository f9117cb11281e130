"""The file by which a build is known, and which tells its launcher what to start."""

from dataclasses import dataclass
from typing import Annotated, Final

from sawa_core.kit.schema import Id, Limits, Record

MANIFEST: Final = "sawa-build.json"
NOTEBOOK: Final = "app.ipynb"
SITE: Final = "site"  # The web build, in an app that carries the server.


@dataclass(frozen=True, kw_only=True)
class Manifest(Record):
    game: Id
    sawa: Annotated[str, Limits(max_length=40)]
    oldest_python: tuple[int, int]
    ranges: tuple[str, ...]  # What to install on a Python that is too new for the pinned versions.
