"""Names, passwords, and the slowing of those who guess."""

import re
import unicodedata
from collections.abc import Callable, Hashable
from threading import Semaphore
from typing import Final

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from sawa_core.kit.refusal import RefusedError

NAME_LENGTHS: Final = (3, 16)
PASSWORD_LENGTHS: Final = (8, 128)

_FREE_FAILURES: Final = 3
_LONGEST_WAIT_SECONDS: Final = 300
_FORGOTTEN_SECONDS: Final = 3600

_hasher = PasswordHasher()
_hashing = Semaphore(2)  # Each takes 64 MB.


def tidied(name: str) -> str:
    return unicodedata.normalize("NFKC", name.strip()[: 10 * NAME_LENGTHS[1]])


def folded(name: str) -> str:
    """Two names that fold alike are one account."""
    return tidied(name).casefold()


def _bytes(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def hash_for(name: str, password: str) -> str:
    """For a new account, whose name and password it checks first."""
    if not re.fullmatch(r"[\w-]{{{},{}}}".format(*NAME_LENGTHS), tidied(name)):
        raise RefusedError("bad_name")
    if not PASSWORD_LENGTHS[0] <= len(password) <= PASSWORD_LENGTHS[1]:
        raise RefusedError("bad_password")
    with _hashing:
        return _hasher.hash(_bytes(password))


def matches(hashed: str | None, password: str) -> bool:
    """An unknown name takes as long as a known one."""
    with _hashing:
        if hashed is None:
            _hasher.hash(b"")
            return False
        try:
            return _hasher.verify(hashed, _bytes(password))
        except (VerificationError, InvalidHashError):
            return False


class Throttle:
    """After a few failures, each one doubles the wait before the next try."""

    def __init__(self, seconds: Callable[[], float]) -> None:
        self._seconds = seconds
        self._failures: dict[Hashable, tuple[int, float]] = {}  # How many, and when the last was.

    def wait(self, *keys: Hashable) -> float:
        def left(count: int, at: float) -> float:
            pause = min(_LONGEST_WAIT_SECONDS, 2 << min(20, count - _FREE_FAILURES))
            return at + pause - self._seconds()

        known = (self._failures.get(key, (0, 0)) for key in keys)
        return max([0, *(left(count, at) for count, at in known if count >= _FREE_FAILURES)])

    def count(self, *keys: Hashable) -> None:
        """A try counts as it begins, so that many at once gain nothing."""
        now = self._seconds()
        kept = {k: each for k, each in self._failures.items() if now - each[1] < _FORGOTTEN_SECONDS}
        self._failures = kept | {key: (kept.get(key, (0, 0))[0] + 1, now) for key in keys}

    def forgive(self, *keys: Hashable) -> None:
        for key in keys:
            self._failures.pop(key, None)
