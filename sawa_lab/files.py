"""Reading files however an editor saved them, and writing them safely."""

import errno
import json
import os
import re
import shutil
import time
import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib.resources.abc import Traversable
from math import inf
from pathlib import Path
from typing import Any, Final

from sawa_lab.errors import InputError, NewerFormatError
from sawa_lab.measured import IN_BROWSER

Tables = dict[str, Any]

FORMAT: Final = 1
MOST_BYTES: Final = 2_000_000
MOST_DEPTH: Final = 24

_PAUSES_SECONDS: Final = (0.01, 0.05, 0.2, 0.5) if os.name == "nt" else ()
# Mac Roman and CP850 are left out: no detector tells them from Windows-1252 by a few accents.
_ENCODINGS: Final = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "Windows-1252"}
# tomllib's time and memory grow with the square of a dotted key's length.
_ENDLESS_KEY: Final = re.compile(r"""(?:\.[ \t]*(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*){100}""")
# tomllib reads these at any length, and Python then refuses to print them.
_ENDLESS_NUMBER: Final = re.compile(r"\b0[xob][0-9a-fA-F_]{1000}")


def read_bytes(path: Traversable, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        raise InputError(f"{path}: Cannot read it ({error.strerror}). Check the path.") from None
    if len(raw) > most:
        raise InputError(f"{path}: It is over the limit of {most:,} bytes. Make it smaller.")
    return raw


def read_text(path: Traversable) -> str:
    """A web build's files were all written by Sawa."""
    raw = read_bytes(path)
    return raw.decode(errors="replace") if IN_BROWSER else decoded(raw, path)[0]


def decoded(raw: bytes, path: Traversable) -> tuple[str, str]:
    """A file's text, and the name of its encoding."""
    from charset_normalizer import from_bytes

    # The library's scores are made for prose. Left to them, a file of symbols is refused, and
    # UTF-8 can lose to Windows-1252. So the likeliest encoding that fits is taken.
    likeliest = list(_ENCODINGS)
    fitting = from_bytes(raw, cp_isolation=likeliest, threshold=inf, preemptive_behaviour=False)
    match = min(fitting, key=lambda each: likeliest.index(each.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise InputError(
            f"{path}: It is not text in an encoding that Sawa reads. Save it as UTF-8."
        )
    return text.replace("\r\n", "\n").replace("\r", "\n"), _ENCODINGS[match.encoding]


def read_toml(path: Path) -> Tables:
    """The file's tables, without its `format` key, which may be left out."""
    text = read_text(path)
    if _ENDLESS_KEY.search(text):
        raise _too_deep(path)
    if number := _ENDLESS_NUMBER.search(text):
        raise InputError(f"{path}: The number {number[0][:12]}... is too long. Write less.")
    try:
        tables = tomllib.loads(text)
    except ValueError as error:
        curly = re.search("[=[,] *[“”‘’]", text)  # noqa: RUF001
        fix = 'Use straight quotes, ", not curly ones.' if curly else "Correct it there."
        if re.search("(?m)^[^#\"'\n]*\xa0", text):
            fix = "It has a no-break space, as pasted text may. Retype the spaces there."
        raise InputError(f"{path}: Not valid TOML: {error}. {fix}") from None
    except RecursionError:
        raise _too_deep(path) from None
    return _checked(tables, path)


def read_json(path: Traversable) -> Tables:
    try:
        tables = json.loads(read_text(path))
    except ValueError as error:
        raise InputError(f"{path}: Not valid JSON: {error}. Use an undamaged copy.") from None
    except RecursionError:
        raise _too_deep(path) from None
    if not isinstance(tables, dict):
        raise InputError(f"{path}: It is not a file of Sawa's. Check the path.")
    return _checked(tables, path)


def write_text(path: Path, text: str) -> None:
    write_files({path: text.encode()})


def write_files(contents: Mapping[Path, bytes]) -> None:
    """All or nothing: each is written in full beside its place before any is replaced."""
    drafts: dict[Path, Path] = {}
    before: dict[Path, bytes] = {}
    path = Path()
    try:
        for path, raw in contents.items():
            # A link stays a link.
            target = Path(os.path.realpath(path))
            drafts[target] = target.parent / f".{target.name}.{os.getpid()}"
            _write_draft(drafts[target], target, raw)
        for path, draft in drafts.items():
            old = path.read_bytes() if len(drafts) > 1 and path.exists() else None
            patiently(draft.replace, path)
            before |= {} if old is None else {path: old}
    except OSError as error:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        for replaced, old in before.items():
            with suppress(OSError):
                replaced.write_bytes(old)
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        fix = "Free some space" if full else "Make it writable, close what has it open"
        raise InputError(
            f"{path}: Cannot write it ({error.strerror}). {fix}, or try elsewhere."
        ) from None


def patiently(move: Callable[[Path], object], target: Path) -> None:
    """Windows refuses to move onto a file that is open, as it briefly is for a virus scan."""
    for pause in _PAUSES_SECONDS:
        with suppress(PermissionError):
            move(target)
            return
        time.sleep(pause)
    move(target)


def _write_draft(draft: Path, target: Path, raw: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "It is read-only")
    target.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("wb") as file:
        file.write(raw)
        file.flush()
        # Without this, a power cut can leave the new name on an empty file.
        os.fsync(file.fileno())
    if target.is_file():
        shutil.copymode(target, draft)


def nests_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MOST_DEPTH):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
        ]
    return bool(level)


def _checked(tables: Tables, path: Traversable) -> Tables:
    """Refuse nesting past the limit and formats that this version cannot read."""
    if nests_too_deep(tables):
        raise _too_deep(path)
    version = tables.pop("format", FORMAT)
    if version != FORMAT or isinstance(version, bool):
        newer = isinstance(version, int) and version > FORMAT
        fix = "Upgrade Sawa, or correct the number." if newer else f"Write {FORMAT}, unquoted."
        raise (NewerFormatError if newer else InputError)(
            f"{path}: format: This version of Sawa reads format {FORMAT}, not {version!r}. {fix}"
        )
    return tables


def _too_deep(path: Traversable) -> InputError:
    return InputError(f"{path}: It nests more than {MOST_DEPTH} levels deep. Flatten it.")
