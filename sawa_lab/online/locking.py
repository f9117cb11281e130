"""What only one running server may have: a game's rooms, or the island's database."""

from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from sawa_lab.errors import InputError


def sole_use(path: Path, lock: Path) -> AbstractContextManager[object]:
    try:
        lock.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(lock).acquire(timeout=0)
    except Timeout:
        raise InputError(f"{path}: A running game has it. Stop that one first.") from None
    except OSError as error:
        raise InputError(f"{lock.parent}: Cannot save there ({error.strerror}).") from None
