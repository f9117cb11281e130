"""Web builds for tests. They share one cache, since the runtime is slow to fetch and compile."""

import os
import threading
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from tempfile import gettempdir
from unittest.mock import patch

from sawa_lab import export
from sawa_lab.shipping.web.preview import Files
from sawa_lab.workspace import CACHE_VARIABLE

CACHE = Path(gettempdir(), "sawa-tests-cache")


def export_site(folder, design, **options):
    with patch.dict(os.environ, {CACHE_VARIABLE: str(CACHE)}):
        return export(folder, design, web=True, **options)


class _PlainFiles(Files):
    """A server that knows no type but a page's, a script's and a style sheet's."""

    def guess_type(self, path):
        types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
        return types.get(Path(path).suffix, "application/octet-stream")

    def log_message(self, *_):
        self.server.asked.append(self.path)


@contextmanager
def hosting(folder):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_PlainFiles, directory=str(folder)))
    server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}/"
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with server:
        try:
            yield server
        finally:
            server.shutdown()
