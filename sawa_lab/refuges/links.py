"""A kernel's way to a world: the shared one, a private one, or one that is being replayed."""

import json
import socket
import time
from collections.abc import Callable
from io import BufferedRWPair
from typing import Final, Protocol

from sawa_core.kit.playback import Playback
from sawa_core.refuges import Refuges, World
from sawa_lab.design import Design
from sawa_lab.online.address import LOOPBACK
from sawa_lab.refuges import passwords
from sawa_lab.refuges.service import Reply, Service, Visit
from sawa_lab.refuges.snapshots import snapshot
from sawa_lab.refuges.store import Store
from sawa_lab.replays import Replay

# How the app's kernels learn the port of their world.
WORLD_VARIABLE: Final = "SAWA_WORLD"

_PATIENCE_SECONDS: Final = 10
_MOST_CHARACTERS: Final = 200  # Of one argument: more than any that could be valid.


class Link(Protocol):
    def ask(self, *request: str) -> Reply:
        """It is refused as `offline` if the world cannot be reached."""


class SharedLink:
    def __init__(self, port: int) -> None:
        self._port = port
        self._line: BufferedRWPair | None = None

    def ask(self, *request: str) -> Reply:
        """Nothing is asked twice: after a lost reply, only the world knows if it was done."""
        try:
            line = self._line = self._line or self._connect()
            short = [each[:_MOST_CHARACTERS] for each in request]
            line.write(json.dumps(short, ensure_ascii=False).encode(errors="replace") + b"\n")
            line.flush()
            reply: Reply = json.loads(line.readline())
        except (OSError, ValueError):
            self._line = None
            return {"refused": "offline"}
        return reply

    def _connect(self) -> BufferedRWPair:
        with socket.create_connection((LOOPBACK, self._port), _PATIENCE_SECONDS) as connection:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return connection.makefile("rwb")


class PrivateLink:
    """A world in this process, which keeps nothing, and waits while nobody looks."""

    def __init__(
        self,
        design: Design[Refuges],
        seed: int | None,
        seconds: Callable[[], float] = time.monotonic,
    ) -> None:
        self.service, self._visit = Service(design, Store(None), seed, seconds), Visit()

    def ask(self, *request: str) -> Reply:
        return self.service.answer(self._visit, list(request))

    def enter(self, name: str) -> Reply:
        """As its creator. The account has no password that would open it."""
        self.service.store.set_admin(name, passwords.folded(name), "")
        return self.service.admit(self._visit, name)


class ReplayLink:
    """It follows the player in the lowest seat, and skips the time when there is none."""

    def __init__(self, replay: Replay, seconds: Callable[[], float] = time.monotonic) -> None:
        self._replay, self._seconds, self._looked = replay, seconds, seconds()
        self._world = World(replay.design.content, replay.setup.seed)
        self._playback = Playback(replay.inputs)

    def ask(self, *request: str) -> Reply:
        world, coming = self._world, self._playback.next_input
        if request[0] != "look":
            return {"content": self._replay.design.tables, "island": world.seed}
        passed, self._looked = min(1, self._seconds() - self._looked), self._seconds()
        until = world.time + round(1000 * passed)
        until = min(self._replay.until, until if world.players or not coming else coming.time)
        news, seat = self._playback.advance(world, until), min(world.players, default=None)
        return {"snapshot": snapshot(world, seat, {}, [n for n in news if n.seat == seat]).packed()}
