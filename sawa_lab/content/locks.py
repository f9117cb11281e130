"""The hidden folder in which those who edit the same content keep out of each other's way."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout

from sawa_lab.errors import InputError

EDITING_FOLDER: Final = ".editing"
_WAIT_SECONDS: Final = 60


def make_editing_folder(folder: Path) -> Path:
    """It ignores itself, since a workspace may be in a git repository of the designer's own."""
    (editing := folder / EDITING_FOLDER).mkdir(parents=True, exist_ok=True)
    if not (ignore := editing / ".gitignore").exists():
        ignore.write_bytes(b"*\n")
    return editing


@contextmanager
def save_lock(folder: Path) -> Iterator[None]:
    """Waits until no other thread or process is saving to `folder`."""
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(make_editing_folder(folder) / "save.lock", _WAIT_SECONDS))
        except Timeout:
            raise InputError(
                f"{folder}: Another save has not ended after {_WAIT_SECONDS} seconds, so nothing "
                "was saved. Let it end or stop it, and save again."
            ) from None
        except OSError as error:
            raise InputError(
                f"{folder}: Cannot write there ({error.strerror}), so nothing was saved. "
                "Make it writable, or free some space."
            ) from None
        yield
