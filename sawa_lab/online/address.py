"""Where the server listens, and which requests are meant for it."""

import socket
from ipaddress import ip_address
from typing import Final, NamedTuple
from urllib.parse import urlsplit

from sawa_lab.errors import InputError

LOOPBACK: Final = "127.0.0.1"
# Windows takes these from its registry, where they are often wrong.
MEDIA_TYPES: Final = {".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm"}


class Address(NamedTuple):
    host: str = LOOPBACK
    port: int | None = None
    url: str | None = None  # What visitors type, if a proxy or a name leads here.

    def check(self) -> None:
        try:
            parts = urlsplit(self.url or "http://localhost")
        except ValueError:
            parts = urlsplit("")
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise InputError(f"--url: Found {self.url!r}. Write it as https://game.example.org/.")

    @property
    def is_behind_a_proxy(self) -> bool:
        """Only then is a header believed about whom a request is from."""
        return bool(self.url) and self.host in (LOOPBACK, "::1", "localhost")

    def is_named(self, host: str) -> bool:
        """Any other name may be a stranger's, pointed here so that their page can get in."""
        name, machine = host.lower().strip("[]"), socket.gethostname().lower()
        public = urlsplit(self.url or "").hostname
        return name in ("localhost", self.host.lower(), machine, f"{machine}.local", public) or (
            _is_numeric(name)
        )

    def is_own_page(self, origin: str, host: str) -> bool:
        """`host` is the request's, with its port."""
        public = urlsplit(self.url or "")
        ours = [f"http://{host}", f"https://{host}", f"{public.scheme}://{public.netloc}"]
        return origin.lower() in map(str.lower, ours)


def _is_numeric(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
