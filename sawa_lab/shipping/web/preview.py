"""`play --web`: a web build, served from a temporary folder."""

import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from sawa_lab import signals
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.shipping.exporting import export

# Saves belong to an address, so the same port is tried first each time.
_USUAL_PORTS: Final = range(8870, 8900)


class Files(SimpleHTTPRequestHandler):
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
            address = f"http://{host}:{server.server_port}/"
            print(f"The web build is at {address}. Stop it with Ctrl+C.", flush=True)
            if opens:
                webbrowser.open(address)
            server.serve_forever()


def _listening(site: Path, host: str, port: int | None) -> ThreadingHTTPServer:
    for each in [port] if port else _USUAL_PORTS:
        try:
            return ThreadingHTTPServer((host, each), partial(Files, directory=str(site)))
        except OSError as error:
            cause = error.strerror
    raise InputError(f"play: Cannot listen on {host}:{each} ({cause}). Choose another --port.")
