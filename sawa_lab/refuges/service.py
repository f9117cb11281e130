"""What a visitor may ask of the world. Every check of who may do what is here."""

import math
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import RLock
from typing import Any, Final

from sawa_core.kit.refusal import RefusedError
from sawa_core.refuges import Refuges, orders
from sawa_core.refuges.events import News
from sawa_core.refuges.island import Shelter
from sawa_core.refuges.purse import Purse
from sawa_lab.design import Design
from sawa_lab.games import seed_or_random
from sawa_lab.refuges import passwords
from sawa_lab.refuges.running import Running
from sawa_lab.refuges.snapshots import Snapshot, snapshot
from sawa_lab.refuges.store import Account, Store
from sawa_lab.replays import new_replay_path

Reply = dict[str, Any]  # With `refused`, the key of the text that says why, if it was.

MOST_SEATS: Final = 100
MOST_ACCOUNTS: Final = 10_000
_MOST_LISTED: Final = 200


@dataclass(eq=False)
class Visit:
    """One connection. Its login is proved once, and lasts as long as it does."""

    account: Account | None = None
    seat: int | None = None
    news: deque[News] = field(default_factory=lambda: deque(maxlen=20))

    def take_news(self) -> list[News]:
        return [self.news.popleft() for _ in range(len(self.news))]


class Service:
    def __init__(
        self,
        design: Design[Refuges],
        store: Store,
        seed: int | None = None,
        seconds: Callable[[], float] = time.monotonic,
    ) -> None:
        self.design, self.store, self.lock = design, store, RLock()
        self._seated: dict[int, Visit] = {}
        self._throttle = passwords.Throttle(seconds)
        luck = seed_or_random(seed)
        seeds = store.island(luck), luck
        self.running = Running(design, seeds, store.shelters(), seconds, self._deliver)
        self.running.world.keep = self._keep

    def answer(self, visit: Visit, request: object) -> Reply:
        """A request is a list of texts: what is asked, and then its arguments."""
        if not (isinstance(request, list) and all(isinstance(each, str) for each in request)):
            return {"refused": "unknown"}
        try:
            # Hashing is slow, so these two hold the lock only around it.
            match request:
                case ["sign_up", name, password]:
                    return self._sign_up(visit, name, password)
                case ["log_in", name, password]:
                    return self._log_in(visit, name, password)
            with self.lock:
                self.running.catch_up()
                return self._answer(visit, request)
        except RefusedError as error:
            return {"refused": str(error)}
        except sqlite3.Error:
            return {"refused": "unsaved"}

    def _answer(self, visit: Visit, request: list[str]) -> Reply:
        world = self.running.world
        match request:
            case ["hello"]:
                return {"content": self.design.tables, "island": world.seed}
            case ["look"]:
                return {"snapshot": self.look(visit).packed()}
            case ["log_out"]:
                self.leave(visit)
                return {}
        if visit.account is None or visit.seat is None:
            raise RefusedError("logged_out")
        match request:
            case ["do", action] if action in world.actions:
                return self._do(visit.seat, action)
            case ["admin", name, action]:
                return self._administer(visit.account, visit.seat, name, action, "")
            case ["admin", name, action, search]:
                return self._administer(visit.account, visit.seat, name, action, search)
        raise RefusedError("unknown")

    def look(self, visit: Visit) -> Snapshot:
        names = {n: each.account.name for n, each in self._seated.items() if each.account}
        return snapshot(self.running.world, visit.seat, names, visit.take_news())

    def keep_replay(self) -> None:
        """As the world stops, if anybody came."""
        with self.lock:
            replay = self.running.replay
        if any(given.action.startswith("join") for given in replay.inputs):
            replay.save(new_replay_path(self.design, "world"))

    def has_room_for(self, name: str) -> bool:
        """Whether there is a seat, and the account has not taken one by another way."""
        account = self.store.account(passwords.folded(name))
        return bool(account and not self._visit_of(account)) and len(self._seated) < MOST_SEATS

    def _do(self, seat: int, action: str) -> Reply:
        for news in self.running.do(seat, action):
            if (news.seat, news.name) == (seat, "refused"):
                raise RefusedError(news.about)
        return {}

    def _administer(self, asker: Account, seat: int, name: str, action: str, search: str) -> Reply:
        """With no action, it only reports. `name` is the account that coins and gifts go to."""
        stored = self.store.account(passwords.folded(asker.name))
        if not (stored and stored.creator):
            raise RefusedError("not_creator")
        if not (target := self.store.account(passwords.folded(name or asker.name))):
            raise RefusedError("no_account")
        if action and not orders.is_the_creators(self.design.content, action):
            raise RefusedError("unknown")
        changed = bool(action) and self._carry_out(target, seat, action)
        return {
            **self._accounts(passwords.folded(search), target),
            "changed": changed,
            "name": target.name,
            "purse": vars(self.store.purse(target.id)),
            "harshness": self.running.world.sky.harshness,
        }

    def _carry_out(self, target: Account, seat: int, action: str) -> bool:
        """Returns whether it changed anything."""
        world = self.running.world
        match action.split(" "):
            case ["pay" | "give", *_]:
                purse = self.store.purse(target.id)
                if changes := orders.granted(purse, action) != purse:
                    self._grant(target, action)
                return changes
            case ["spawn", species]:  # It may find no room.
                before = world.herd.loose[:]
                self._do(seat, action)
                return any(b.species == species and b not in before for b in world.herd.loose)
            case ["clear"] if not world.herd.loose:
                return False
            case ["harshness", danger, percent] if world.sky.harshness[danger] == int(percent):
                return False
        self._do(seat, action)
        return True

    def _accounts(self, part: str, target: Account) -> Reply:
        """The chosen account, and those that match a search, with those who are playing first."""
        online = (each.account.name for each in self._seated.values() if each.account)
        playing = (name for name in online if part in passwords.folded(name))
        listed = dict.fromkeys((*playing, *self.store.names(part, _MOST_LISTED)))
        names = [*listed] if target.name in listed else [target.name, *listed]
        return {"names": names, "listed": len(listed), "found": self.store.count(part)}

    def _grant(self, account: Account, action: str) -> None:
        if (visit := self._visit_of(account)) and visit.seat is not None:
            self._do(visit.seat, action)
        else:
            self.store.keep(account.id, orders.granted(self.store.purse(account.id), action))

    def _sign_up(self, visit: Visit, name: str, password: str) -> Reply:
        hashed, folded = passwords.hash_for(name, password), passwords.folded(name)
        with self.lock:
            if self.store.account(folded):
                raise RefusedError("name_taken")
            if self.store.count() >= MOST_ACCOUNTS or len(self._seated) >= MOST_SEATS:
                raise RefusedError("full")
            self.store.add_account(passwords.tidied(name), folded, hashed)
            return self.admit(visit, name)

    def _log_in(self, visit: Visit, name: str, password: str) -> Reply:
        folded = passwords.folded(name)
        with self.lock:
            if wait := self._throttle.wait(folded, visit):
                return {"refused": "slow_down", "seconds": math.ceil(wait)}
            self._throttle.count(folded, visit)
            account = self.store.account(folded)
        if not passwords.matches(account.hash if account else None, password):
            raise RefusedError("wrong_login")
        with self.lock:
            self._throttle.forgive(folded, visit)
            return self.admit(visit, name)

    def admit(self, visit: Visit, name: str) -> Reply:
        """No request reaches this but through a password. An earlier visit of theirs ends."""
        account = self.store.account(passwords.folded(name))
        assert account, "Only an account that has just been found is admitted."
        self.running.catch_up()
        for each in (visit, self._visit_of(account)):
            self.leave(each or visit)
        if (seat := next((n for n in range(MOST_SEATS) if n not in self._seated), None)) is None:
            raise RefusedError("full")
        purse = self.store.purse(account.id)
        visit.account, visit.seat, self._seated[seat] = account, seat, visit
        self.running.do(seat, f"join {purse.spelled()}")
        return {"name": account.name, "creator": bool(account.creator)}

    def leave(self, visit: Visit) -> None:
        with self.lock:
            if visit.seat is not None:
                self.running.do(visit.seat, "leave")
                del self._seated[visit.seat]
            visit.account = visit.seat = None

    def _visit_of(self, account: Account) -> Visit | None:
        seated = self._seated.values()
        return next((v for v in seated if v.account and v.account.id == account.id), None)

    def _deliver(self, news: News) -> None:
        if visit := self._seated.get(news.seat):
            visit.news.append(news)

    def _keep(self, seat: int, purse: Purse, shelter: Shelter | None) -> None:
        account = self._seated[seat].account
        assert account, "A seat is given only with an account."
        try:
            self.store.keep(account.id, purse, shelter)
        except sqlite3.Error:
            raise RefusedError("unsaved") from None
