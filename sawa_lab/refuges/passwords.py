"""Names, passwords, and the slowing of those who guess."""

import re
import unicodedata
from collections.abc import Callable, Hashable
from functools import cache
from threading import Semaphore
from typing import TYPE_CHECKING, Final

from sawa_core.kit.refusal import RefusedError

if TYPE_CHECKING:
    from argon2 import PasswordHasher

NAME_LENGTHS: Final = (3, 16)
PASSWORD_LENGTHS: Final = (8, 128)

_FREE_FAILURES: Final = 3
_LONGEST_WAIT_SECONDS: Final = 300
_FORGOTTEN_SECONDS: Final = 3600

# Sinhala and Persian spell with these. They only shape the letters beside them.
_JOINERS: Final = "\u200c\u200d"
# These marks show nothing, so with them one name could pass for another.
_UNSEEN: Final = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# In the letters of `_kind`: marks sit on a letter, and never pile up higher than a script needs.
_SPELLING: Final = re.compile("(?:L(?:j?m){0,6}j?|d)+")

_hashing = Semaphore(2)  # Each takes 64 MB.


@cache
def _hasher() -> "PasswordHasher":
    """A web build has no argon2, and no passwords."""
    from argon2 import PasswordHasher

    return PasswordHasher()


def tidied(name: str) -> str:
    return unicodedata.normalize("NFKC", name.strip()[: 10 * NAME_LENGTHS[1]])


def folded(name: str) -> str:
    """Two names that fold alike are one account."""
    return re.sub(f"[{_JOINERS}]", "", tidied(name)).casefold()


def _kind(character: str) -> str:
    """L for a letter, m for a mark, j for a joiner, d for a digit, _ or -, and ? for the rest."""
    if character.isalpha():
        return "L"
    if unicodedata.category(character) in ("Mn", "Mc") and not _UNSEEN.match(character):
        return "m"
    if character in _JOINERS:
        return "j"
    return "d" if character.isalnum() or character in "_-" else "?"


def _is_valid_name(name: str) -> bool:
    kinds = "".join(map(_kind, tidied(name)))
    fits = NAME_LENGTHS[0] <= len(kinds.replace("j", "")) <= NAME_LENGTHS[1]
    return fits and bool(_SPELLING.fullmatch(kinds))


def _bytes(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def hash_for(name: str, password: str) -> str:
    """For a new account, whose name and password it checks first."""
    if not _is_valid_name(name):
        raise RefusedError("bad_name")
    if not PASSWORD_LENGTHS[0] <= len(password) <= PASSWORD_LENGTHS[1]:
        raise RefusedError("bad_password")
    with _hashing:
        return _hasher().hash(_bytes(password))


def matches(hashed: str | None, password: str) -> bool:
    """An unknown name takes as long as a known one."""
    from argon2.exceptions import InvalidHashError, VerificationError

    with _hashing:
        if hashed is None:
            _hasher().hash(b"")
            return False
        try:
            return _hasher().verify(hashed, _bytes(password))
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
