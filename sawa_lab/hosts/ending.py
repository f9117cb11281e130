"""How a command or a build ends: with a status and a message, and never with a traceback."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, Final, TextIO

from sawa_lab import signals
from sawa_lab.errors import InputError
from sawa_lab.outputs import cannot_write

BAD_INPUT: Final = 2


@contextmanager
def clean_ending() -> Iterator[None]:
    # A title may hold characters that a Windows console's encoding lacks.
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")
    try:
        with redirect_stdout(sys.stdout and _Output(sys.stdout)) as output:
            try:
                yield
            finally:
                if output:
                    output.flush()
    except BaseException as error:
        # Whatever an interrupt turned into on its way here.
        if signals.interrupts:
            sys.exit(128 + signals.interrupts[0])
        if not isinstance(error, InputError | OSError):
            raise
        try:
            print(_message(error), file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)
        sys.exit(BAD_INPUT)


def _message(error: InputError | OSError) -> str:
    if isinstance(error, InputError):
        return str(error)
    place = f"{error.filename}: " if error.filename else ""
    return f"{place}{error.strerror or error}. Check the path and the disk's free space."


class _Output:
    """Standard output, whose failure is an InputError. Typer would hide a closed pipe."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._failure: InputError | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._noting_failure():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._noting_failure():
            self._stream.flush()

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        """It stays failed, in case a library catches the first error."""
        try:
            yield
        except OSError as error:
            _discard(self._stream)
            self._failure = cannot_write("Standard output", error)
        if self._failure:
            raise self._failure


def _discard(stream: TextIO) -> None:
    """Otherwise Python tries again as it exits, and complains."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
