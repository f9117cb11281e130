"""The island as `sawa serve` hosts it. `service.py` still makes every check of who may do what."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from time import monotonic
from typing import Final

from sawa_core.kit.compass import HEADINGS
from sawa_core.kit.refusal import RefusedError
from sawa_core.refuges import Refuges
from sawa_lab.design import Design
from sawa_lab.online.allowance import Allowance
from sawa_lab.online.presses import Press, Presses
from sawa_lab.online.venue import Guest, Message, encoded
from sawa_lab.refuges.hosting import sole_store
from sawa_lab.refuges.service import Reply, Service, Visit
from sawa_lab.refuges.snapshots import body_of

_STEPS_BETWEEN_LOOKS: Final = 2
_RETURN_SECONDS: Final = 600  # A tab that comes back within this is still logged in.
_MOST_WAITING_LOGINS: Final = 128
_LOGINS: Final = ("sign_up", "log_in")
_SHARED: Final = "time phase danger starts ends figures brainrots shelters strikes"


@dataclass
class _Stay:
    visit: Visit = field(default_factory=Visit)
    known: dict[str, str] = field(default_factory=dict)  # What it was last sent of each part.


class SharedIsland:
    def __init__(self, service: Service, hashing: ThreadPoolExecutor) -> None:
        self._service, self._hashing = service, hashing
        self._stays: dict[Guest, _Stay] = {}
        self._presses, self._steps = Presses[Guest](), count()
        self._logins, self._logging_in = Allowance(30, 0.5), dict[Guest, asyncio.Task[None]]()
        self._returning: dict[str, tuple[str, float]] = {}  # By tab: who, and until when.

    def arrive(self, guest: Guest) -> None:
        for earlier in [each for each in self._stays if each.tab == guest.tab]:
            self.depart(earlier)  # Its page has reloaded, or it has dropped unnoticed.
            earlier.send({"type": "elsewhere"})
        stay = self._stays[guest] = _Stay()
        name, until = self._returning.pop(guest.tab, ("", 0))
        with self._service.lock:
            self._catch_up()
            is_back = monotonic() < until and self._service.has_room_for(name)
            login = self._service.admit(stay.visit, name) if is_back else None
        self._show({guest: stay})
        guest.send({"type": "island", "seed": self._service.running.world.seed, "login": login})

    def depart(self, guest: Guest) -> None:
        if not (stay := self._stays.pop(guest, None)):
            return
        now = monotonic()
        self._returning = {tab: each for tab, each in self._returning.items() if each[1] > now}
        if account := stay.visit.account:
            self._returning[guest.tab] = account.name, now + _RETURN_SECONDS
        self._presses.forget(guest)
        self._service.leave(stay.visit)

    def hear(self, guest: Guest, message: Message) -> None:
        if not (stay := self._stays.get(guest)):
            raise RefusedError("elsewhere")
        now = self._service.running.now
        match message:
            case {"type": "sync", "sent": int(sent)}:
                guest.send({"type": "sync", "sent": sent, "time": now})
            case {"type": "press", "number": int(n), "at": int(at), "action": str(way)} if (
                way in HEADINGS
            ):
                self._presses.add(guest, Press(at, n, way), now)
            case {"type": "ask", "number": int(n), "request": [str(how), *_] as request}:
                self._answer(guest, stay, n, how, list(request))
            case _:
                raise RefusedError("unknown")

    def _answer(self, guest: Guest, stay: _Stay, number: int, how: str, request: list[str]) -> None:
        if how not in _LOGINS:
            self._catch_up()
            self._reply(guest, number, self._service.answer(stay.visit, request))
        elif (
            guest in self._logging_in
            or len(self._logging_in) >= _MOST_WAITING_LOGINS
            or not self._logins.take(guest.address)
        ):
            self._reply(guest, number, {"refused": "slow_down", "seconds": 5})
        else:
            self._logging_in[guest] = asyncio.create_task(
                self._log_in(guest, stay, number, request)
            )

    async def _log_in(self, guest: Guest, stay: _Stay, number: int, request: list[str]) -> None:
        """Hashing a password is slow, and the island goes on meanwhile."""
        try:
            reply = await asyncio.get_running_loop().run_in_executor(
                self._hashing, self._service.answer, stay.visit, request
            )
        finally:
            del self._logging_in[guest]
        if guest in self._stays:
            self._reply(guest, number, reply)
        else:
            self._service.leave(stay.visit)

    def _reply(self, guest: Guest, number: int, reply: Reply) -> None:
        """The page sees what came of a request before it hears the answer."""
        self._show({guest: self._stays[guest]})
        guest.send({"type": "reply", "number": number, "reply": reply})

    def _catch_up(self) -> None:
        running = self._service.running
        with self._service.lock:
            while due := self._presses.next_due(running.now):
                guest, press = due
                running.catch_up(press.time - 1)
                if (seat := self._stays[guest].visit.seat) is not None:
                    running.do(seat, press.action)
            running.catch_up()

    def step(self) -> None:
        self._catch_up()
        if next(self._steps) % _STEPS_BETWEEN_LOOKS == 0 and self._stays:
            self._show(dict(self._stays))

    def _show(self, stays: dict[Guest, _Stay]) -> None:
        """What all see is encoded once, and each is sent the parts that have changed."""
        with self._service.lock:
            seen, players = self._service.look(Visit()), self._service.running.world.players
            shared = {name: encoded(getattr(seen, name)) for name in _SHARED.split()}
            for guest, stay in stays.items():
                visit = stay.visit
                player = None if visit.seat is None else players[visit.seat]
                parts = {
                    **shared,
                    "seat": encoded(visit.seat),
                    "purse": encoded(player and vars(player.purse)),
                    "body": encoded(player and body_of(player)),
                    "done": encoded(self._presses.done.get(guest, 0)),
                }
                changed = [f'"{k}":{v}' for k, v in parts.items() if stay.known.get(k) != v]
                changed += [f'"news":{encoded(visit.take_news())}'] if visit.news else []
                stay.known = parts
                guest.send("{" + ",".join(['"type":"look"', *changed]) + "}")


@contextmanager
def shared_island(design: Design[Refuges]) -> Iterator[SharedIsland]:
    with sole_store() as store:
        service, hashing = Service(design, store), ThreadPoolExecutor(1)
        try:
            yield SharedIsland(service, hashing)
        finally:
            hashing.shutdown(cancel_futures=True)
            service.keep_replay()
