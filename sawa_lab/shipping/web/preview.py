"""`play --web`: a web build, served from a temporary folder."""

import os
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from tempfile import TemporaryDirectory
from typing import Any, Final

from sawa_lab import signals
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.online.address import MEDIA_TYPES
from sawa_lab.shipping.exporting import export

# Saves belong to an address, so the same port is tried first each time.
_USUAL_PORTS: Final = range(8870, 8900)


class Server(ThreadingTCPServer):
    """Not `HTTPServer`, which looks up its own name first, and on macOS can wait long for that."""

    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # There it would share a port that is in use.


class Files(SimpleHTTPRequestHandler):
    extensions_map = MEDIA_TYPES

    def log_message(self, *_: object) -> None:
        """It would fill the terminal."""

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed, or reloaded.
            super().handle()


def preview(
    design: Design[Any], options: Mapping[str, Any], host: str, port: int | None, opens: bool
) -> None:
    with signals.interruptible(), TemporaryDirectory(prefix="sawa-") as folder:
        site = export(Path(folder, "site"), design, web=True, **options)
        with _listening(site, host, port) as server, suppress(KeyboardInterrupt):
            address = f"http://{host}:{server.server_address[1]}/"
            print(f"The web build is at {address}. Stop it with Ctrl+C.", flush=True)
            if opens:
                webbrowser.open(address)
            server.serve_forever()


def _listening(site: Path, host: str, port: int | None) -> Server:
    for each in [port] if port else _USUAL_PORTS:
        try:
            return Server((host, each), partial(Files, directory=str(site)))
        except OSError as error:
            cause = error.strerror
    raise InputError(f"play: Cannot listen on {host}:{each} ({cause}). Choose another --port.")
