"""Starting and stopping the world process, and the one thing that is done while it is stopped."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event, Thread
from typing import Final

from sawa_core.kit.refusal import RefusedError
from sawa_lab.errors import InputError
from sawa_lab.online.locking import sole_use
from sawa_lab.refuges import passwords
from sawa_lab.refuges.links import WORLD_VARIABLE
from sawa_lab.refuges.store import Store
from sawa_lab.workspace import save_folder

_WATCH_SECONDS: Final = 1
_FAREWELL_SECONDS: Final = 10


def database() -> Path:
    return save_folder("refuges") / "world.sqlite"


@contextmanager
def sole_store() -> Iterator[Store]:
    path = database()
    with sole_use(path, path.with_suffix(".lock")), closing(Store(path)) as store:
        yield store


def make_creator(name: str, password: str) -> None:
    try:
        hashed = passwords.hash_for(name, password)
    except RefusedError as error:
        fixes = {
            "bad_name": "NAME: Write {} to {} letters, digits, _ or -.".format(
                *passwords.NAME_LENGTHS
            ),
            "bad_password": "password: Write {} to {} characters.".format(
                *passwords.PASSWORD_LENGTHS
            ),
        }
        raise InputError(f"creator: {fixes[str(error)]}") from None
    with sole_store() as store:
        try:
            store.set_admin(passwords.tidied(name), passwords.folded(name), hashed)
        except sqlite3.Error as error:
            raise InputError(f"{database()}: Cannot write it ({error}). Check the disk.") from None


class WorldProcess:
    def __init__(self, data: Path, seed: int | None, port: int = 0) -> None:
        command = [sys.executable, "-m", "sawa_lab.refuges.server", str(data), str(port)]
        self.process = subprocess.Popen(
            [*command, *([] if seed is None else [str(seed)])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            # Signals are for the app, which then closes this in good order.
            start_new_session=True,
        )
        assert self.process.stdout
        if not (said := self.process.stdout.readline()).strip().isdecimal():
            rest = self.process.communicate()[0]
            raise InputError((said + rest).strip() or "The world process did not start.")
        self.port = int(said)

    def stop(self) -> None:
        try:
            print(self.process.communicate(timeout=_FAREWELL_SECONDS)[0], end="", file=sys.stderr)
        except subprocess.TimeoutExpired:
            self.process.kill()


@contextmanager
def world_process(data: Path, seed: int | None) -> Iterator[None]:
    """If it dies it is started again, on the same port, and players log in anew."""
    world, stopping = WorldProcess(data, seed), Event()

    def watch() -> None:
        nonlocal world
        while not stopping.wait(_WATCH_SECONDS):
            if world.process.poll() is not None:
                try:
                    world = WorldProcess(data, None, world.port)
                    print("The world stopped, and has been started again.", file=sys.stderr)
                except InputError as error:
                    print(f"The world has stopped, and cannot start: {error}", file=sys.stderr)
                    stopping.wait(10 * _WATCH_SECONDS)

    os.environ[WORLD_VARIABLE] = str(world.port)
    (watcher := Thread(target=watch, daemon=True)).start()
    try:
        yield
    finally:
        stopping.set()
        watcher.join()
        world.stop()
        del os.environ[WORLD_VARIABLE]
