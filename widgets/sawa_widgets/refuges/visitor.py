"""One person's visit: which page they are on, and what they ask of the world."""

from collections.abc import Mapping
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

    def _send(self, *request: str) -> Reply:
        if (reply := self.link.ask(*request)).get("refused") == "offline":
            self._cut_short("offline", "offline")
            self._lost_at = monotonic()
        return reply

    def _cut_short(self, page: PageName, reason: str) -> None:
        self.last_name, self.name = self.name or self.last_name, ""
        self.page, self.refusal = page, {"refused": reason}

    def _ask(self, *request: str) -> Reply | None:
        reply = self._send(*request)
        self.refusal = reply if "refused" in reply else {}
        return None if self.refusal else reply

    def connect(self) -> None:
        """The world's content counts, since the files may have changed while it ran."""
        if hello := self._ask("hello"):
            if plain(hello["content"]) != plain(self.design.tables):
                edited = with_tables(self.design, hello["content"], lambda _: "the world")
                self.design = replace(edited, saved=None)
            self.island, self.seen = hello["island"], None
            if self.page == "offline" and self.last_name:
                self._cut_short("login", "restarted")
            elif self.page == "offline":
                self.page = "landing"
            self.look()

    def look(self) -> list[News]:
        if self.page == "offline" and monotonic() > self._lost_at + _RETRY_SECONDS:
            self.connect()
        if self.page == "offline" or "refused" in (reply := self._send("look")):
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
        if "refused" not in (reply := self._send("admin", self.admin["name"], "", self._search)):
            self.admin = {**reply, "result": self.admin["result"]}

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
        if reply := self._ask(how, str(fields.get("name", "")), str(fields.get("password", ""))):
            self._arrive(reply, "admin" if reply["creator"] else "game")

    def _arrive(self, reply: Reply, page: PageName) -> None:
        self.name, self.is_creator = reply["name"], reply["creator"]
        self.look()
        self.open(page)

    def log_out(self) -> None:
        self.name = self.last_name = ""
        if self._ask("log_out") is not None:
            self.open("landing")

    def steer(self, heading: str) -> None:
        self._send("do", heading)

    def do(self, action: str) -> None:
        self.done = None
        if self._ask("do", action) is not None and self.page == "place":
            self.page = "game"

    def administer(self, action: str, name: str | None = None) -> None:
        if reply := self._ask("admin", name or self.admin.get("name", ""), action, self._search):
            result = "applied" if reply["changed"] else "unchanged"
            self.admin = {**reply, "result": action and result}

    def search_accounts(self, text: str) -> None:
        self._search = text
        self.administer("")
