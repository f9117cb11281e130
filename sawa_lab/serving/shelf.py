"""A folder that visitors cause files to be written in, and that cannot fill the disk."""

from pathlib import Path
from typing import Final

from sawa_lab.errors import InputError
from sawa_lab.files import write_files
from sawa_lab.playtests import MOST_REPLAYS

MOST_BYTES: Final = 500_000_000


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
        self._files, self._bytes = len(sizes), sum(sizes)

    def put(self, name: str, contents: bytes) -> None:
        if self._files >= MOST_REPLAYS or self._bytes + len(contents) > MOST_BYTES:
            raise InputError(
                f"{self.folder}: It is at the limit of {MOST_REPLAYS:,} files or "
                f"{MOST_BYTES:,} bytes. Move some away, and start the server again."
            )
        write_files({self.folder / name: contents})
        self._files, self._bytes = self._files + 1, self._bytes + len(contents)
