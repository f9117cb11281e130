"""What the server hosts, which is rooms or one shared world, and the guests who come to it."""

import json
from collections.abc import Callable
from typing import Any, Final, Protocol

Message = dict[str, Any]

STEP_SECONDS: Final = 0.05

encoded: Final[Callable[[object], str]] = json.JSONEncoder(separators=(",", ":")).encode


class Guest(Protocol):
    """One connection. `tab` and `browser` are digests of secrets that its page keeps."""

    tab: str
    browser: str

    @property
    def address(self) -> str: ...

    def send(self, message: Message | str) -> None:
        """Text is a message that has been encoded already."""


class Venue(Protocol):
    def arrive(self, guest: Guest) -> None: ...

    def hear(self, guest: Guest, message: Message) -> None:
        """Raises `RefusedError` with the reason, for the page to word."""

    def depart(self, guest: Guest) -> None: ...

    def step(self) -> None:
        """Called every `STEP_SECONDS`."""
