"""The world process: `python -m sawa_lab.refuges.server DATA PORT [SEED]`.

It prints its port, or else why it cannot start, and ends when its standard input closes. So it
never outlives the app. Each request and each reply is a line of JSON, and none is logged.
"""

import json
import os
import signal
import sys
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread
from typing import Final

from sawa_lab.design import load
from sawa_lab.errors import InputError
from sawa_lab.online.address import LOOPBACK
from sawa_lab.refuges.hosting import sole_store
from sawa_lab.refuges.service import Service, Visit

_MOST_REQUEST_BYTES: Final = 4096
_UNWATCHED_TICK_SECONDS: Final = 0.1


class _Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64
    service: Service

    def service_actions(self) -> None:
        with self.service.lock:
            self.service.running.catch_up()


class _Connection(StreamRequestHandler):
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        """Anything but a short line of JSON ends it."""
        visit, service = Visit(), self.server.service
        try:
            with suppress(OSError, ValueError, RecursionError):
                while (line := self.rfile.readline(_MOST_REQUEST_BYTES)).endswith(b"\n"):
                    reply = service.answer(visit, json.loads(line))
                    self.wfile.write(json.dumps(reply, separators=(",", ":")).encode() + b"\n")
        finally:
            service.leave(visit)


def main(data: str, port: str, seed: str | None = None) -> None:
    # Ctrl+C is for the app, which then closes this in good order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with sole_store() as store, _Server((LOOPBACK, int(port)), _Connection) as server:
        server.service = service = Service(
            load("refuges", data), store, int(seed) if seed else None
        )
        Thread(target=server.serve_forever, args=(_UNWATCHED_TICK_SECONDS,), daemon=True).start()
        print(server.server_address[1], flush=True)
        sys.stdin.read()
        server.shutdown()
        service.lock.acquire()
        service.keep_replay()


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except (InputError, OSError) as error:
        print(error, flush=True)
        sys.exit(2)
