"""A loopback proxy that holds every byte back, in both directions."""

import queue
import random
import socket
import threading
import time
from contextlib import contextmanager, suppress


def _in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


def _read(source, held, delay):
    with suppress(OSError):
        while chunk := source.recv(1 << 16):
            held.put((time.monotonic() + delay(), chunk))
    held.put((0, b""))


def _write(target, held):
    with suppress(OSError), target:
        for due, chunk in iter(held.get, (0, b"")):
            time.sleep(max(0, due - time.monotonic()))
            target.sendall(chunk)
        target.shutdown(socket.SHUT_RDWR)


def _accept(listener, port, delay):
    with suppress(OSError):
        while True:
            ends = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
            for source, target in (ends, ends[::-1]):
                target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                held = queue.SimpleQueue()
                _in_background(_read, source, held, delay)
                _in_background(_write, target, held)


@contextmanager
def slow_link(port, delay_seconds, jitter_seconds=0):
    def delay():
        return delay_seconds + random.uniform(-jitter_seconds, jitter_seconds)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        _in_background(_accept, listener, port, delay)
        yield listener.getsockname()[1]
