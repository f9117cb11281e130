"""One person's visit: which page they are on, and what they ask of the world."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from time import monotonic
from typing import Final, Literal

from sawa_core.refuges import Refuges
from sawa_core.refuges.events import News
from sawa_lab.design import Design, with_tables
from sawa_lab.refuges.links import Link, PrivateLink, ReplayLink
from sawa_lab.refuges.saved_island import SavedIslandLink
from sawa_lab.refuges.service import Reply
from sawa_lab.refuges.snapshots import Snapshot
from sawa_lab.validation import plain
from sawa_widgets.refuges.remote_link import RemoteLink

PageName = Literal[
    "landing", "sign_up", "login", "game", "inventory", "shop", "place", "admin", "offline"
]
OPEN_TO_ALL: Final = ("landing", "sign_up", "login")
TRAYS: Final = ("inventory", "shop", "place")

_TOAST_MS: Final = 2600
_RETRY_SECONDS: Final = 1
_REPORT_MS: Final = 400  # How often an open Admin asks for its figures again.


class Visitor:
    def __init__(self, design: Design[Refuges], link: Link) -> None:
        self.design, self.link = design, link
        self.page: PageName = "landing"
        self.seen: Snapshot | None = None
        self.island = 0
        self.name, self.is_creator = "", False
        self.refusal: Reply = {}  # Of the last thing that was asked on this page.
        self.done: News | None = None  # The last thing that came about.
        self.admin: Reply = {}
        self._search, self._reported_at = "", 0
        self.last_name = ""  # Of a login that was cut short, to offer again.
        self._lost_at = 0.0

    @property
    def content(self) -> Refuges:
        return self.design.content

    @property
    def is_watching(self) -> bool:
        return isinstance(self.link, ReplayLink)

    @property
    def saved_island(self) -> SavedIslandLink | None:
        """Its link, on an island that has no accounts."""
        return self.link if isinstance(self.link, SavedIslandLink) else None

    @property
    def is_exposed(self) -> bool:
        """Whether a danger has been announced, and the player is under no roof that stops it."""
        seen = self.seen
        return bool(seen and seen.danger and seen.me and not seen.me.covered)

    @property
    def toast(self) -> News | None:
        fresh = self.done and self.seen and 0 <= self.seen.time - self.done.time < _TOAST_MS
        return self.done if fresh else None

    def _send(self, then: Callable[[Reply], None], *request: str) -> None:
        """Over a network, `then` is called later."""
        if isinstance(self.link, RemoteLink):
            self.link.request(lambda reply: then(self._heard(reply)), *request)
        else:
            then(self._heard(self.link.ask(*request)))

    def _heard(self, reply: Reply) -> Reply:
        if reply.get("refused") == "offline":
            self._cut_short("offline", "offline")
            self._lost_at = monotonic()
        return reply

    def _cut_short(self, page: PageName, reason: str) -> None:
        self.last_name, self.name = self.name or self.last_name, ""
        self.page, self.refusal = page, {"refused": reason}

    def _ask(self, if_done: Callable[[Reply], None], *request: str) -> None:
        def hear(reply: Reply) -> None:
            self.refusal = reply if "refused" in reply else {}
            if not self.refusal:
                if_done(reply)

        self._send(hear, *request)

    def connect(self) -> None:
        self._ask(self._greet, "hello")

    def _greet(self, hello: Reply) -> None:
        """The world's content counts, since the files may have changed while it ran."""
        if plain(hello["content"]) != plain(self.design.tables):
            edited = with_tables(self.design, hello["content"], lambda _: "the world")
            self.design = replace(edited, saved=None)
        self.island, self.seen = hello["island"], None
        if self.page == "offline" and self.last_name:
            self._cut_short("login", "restarted")
        elif self.page == "offline":
            self.page = "landing"
        self.look()

    def come_back(self, login: Reply | None) -> None:
        """The server may still know this tab, after a reload or a dropped connection."""
        self.connect()
        if login:
            self._arrive(login, "game")

    def look(self) -> list[News]:
        if self.page == "offline" and monotonic() > self._lost_at + _RETRY_SECONDS:
            self.connect()
        if self.page == "offline" or "refused" in (reply := self._heard(self.link.ask("look"))):
            return []
        self.seen = seen = Snapshot.unpacked(reply["snapshot"])
        if self.name and seen.seat is None:
            self._cut_short("login", "logged_out")
        for news in seen.news:
            if news.name != "hit" and (news.name != "refused" or self.page == "game"):
                self.done = news
        if self.page == "admin" and self.admin and seen.time >= self._reported_at + _REPORT_MS:
            self._reported_at = seen.time
            self._update_report()
        return list(seen.news)

    def _update_report(self) -> None:
        """Players earn and spend while Admin is open. What it last said of an order stays."""

        def take(reply: Reply) -> None:
            if "refused" not in reply and self.admin.get("name") == reply["name"]:
                self.admin = {**reply, "result": self.admin["result"]}

        self._send(take, "admin", self.admin["name"], "", self._search)

    def open(self, page: PageName) -> None:
        self.page = page if self.name or page in OPEN_TO_ALL else "login"
        self.refusal, self.admin, self.done = {}, {}, None
        if self.page == "admin":
            self._search, self._reported_at = "", 0
            self.administer("")

    def play(self, guest: str) -> None:
        if isinstance(self.link, PrivateLink):
            self._arrive(self.link.enter(guest), "game")
        else:
            self.open("sign_up")

    def identify(self, how: Literal["sign_up", "log_in"], fields: Mapping[str, str]) -> None:
        def admitted(reply: Reply) -> None:
            self._arrive(reply, "admin" if reply["creator"] else "game")

        self._ask(admitted, how, str(fields.get("name", "")), str(fields.get("password", "")))

    def _arrive(self, reply: Reply, page: PageName) -> None:
        self.name, self.is_creator = reply["name"], reply["creator"]
        self.look()
        self.open(page)

    def log_out(self) -> None:
        self.name = self.last_name = ""
        self._ask(lambda _: self.open("landing"), "log_out")

    def steer(self, heading: str) -> None:
        self._heard(self.link.ask("do", heading))

    def do(self, action: str) -> None:
        def done(_: Reply) -> None:
            self.page = "game" if self.page == "place" else self.page

        self.done = None
        self._ask(done, "do", action)

    def administer(self, action: str, name: str | None = None) -> None:
        def take(reply: Reply) -> None:
            result = "applied" if reply["changed"] else "unchanged"
            self.admin = {**reply, "result": action and result}

        self._ask(take, "admin", name or self.admin.get("name", ""), action, self._search)

    def search_accounts(self, text: str) -> None:
        self._search = text
        self.administer("")
