"""The server's three doors: the build's files, the inbox, and each page's connection."""

import gzip
import json
import mimetypes
import re
from asyncio import Future
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Any, Final

from tornado.ioloop import IOLoop
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from sawa_core.kit.refusal import RefusedError
from sawa_lab.files import nests_too_deep
from sawa_lab.online.address import MEDIA_TYPES, Address
from sawa_lab.online.allowance import Allowance
from sawa_lab.online.venue import STEP_SECONDS, Message, Venue, encoded
from sawa_lab.serving.inbox import Inbox
from sawa_lab.serving.reporting import report

MOST_MESSAGE_BYTES: Final = 4096
MOST_CONNECTIONS: Final = 500
MOST_FROM_ONE_ADDRESS: Final = 128
MOST_UNSENT_BYTES: Final = 1_000_000

_HELLO_SECONDS: Final = 10
_CHUNK_BYTES: Final = 1 << 17
_SECRET: Final = re.compile("[0-9a-f]{32}")
# These come many times a second in play. Any other may touch the disk, and costs more.
_CHEAP: Final = ("press", "sync", "ping")
_COST: Final = 6


@dataclass
class Site:
    """What the handlers share. The build is in memory, so no path can lead out of it."""

    files: dict[str, bytes]
    address: Address
    venue: Venue | None
    inbox: Inbox
    connections: Counter[str] = field(default_factory=Counter)  # By address.
    arrivals: Allowance = field(default_factory=lambda: Allowance(MOST_FROM_ONE_ADDRESS, 2))
    zipped: dict[str, bytes] = field(init=False)

    def __post_init__(self) -> None:
        plain = (name for name in self.files if not name.endswith((".zip", ".png")))
        self.zipped = {name: gzip.compress(self.files[name], 5) for name in plain}


def _digest(secret: object) -> str | None:
    is_one = isinstance(secret, str) and _SECRET.fullmatch(secret)
    return sha256(str(secret).encode()).hexdigest()[:32] if is_one else None


class _Guarded(RequestHandler):
    def initialize(self, site: Site) -> None:
        self.site = site

    @property
    def address(self) -> str:
        return self.request.remote_ip or ""

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "same-origin")  # A room's link is its key.

    def prepare(self) -> None:
        request, address = self.request, self.site.address
        if not address.is_named(request.host_name):
            raise HTTPError(HTTPStatus.MISDIRECTED_REQUEST)
        origin = request.headers.get("Origin")
        if origin is not None and not address.is_own_page(origin, request.host):
            raise HTTPError(HTTPStatus.FORBIDDEN)

    def write_error(self, status_code: int, **_: Any) -> None:
        misdirected = status_code == HTTPStatus.MISDIRECTED_REQUEST
        hint = ". To use this name, start the server with --url." * misdirected
        self.set_header("Content-Type", "text/plain")
        self.finish(HTTPStatus(status_code).phrase + hint)

    def log_exception(self, kind: Any, error: BaseException | None, trace: Any) -> None:
        if error and not isinstance(error, HTTPError):
            report(error)


class Files(_Guarded):
    async def get(self, name: str) -> None:
        if (name := name or "index.html") not in self.site.files:
            raise HTTPError(HTTPStatus.NOT_FOUND)
        contents = self.site.files[name]
        if name in self.site.zipped and "gzip" in self.request.headers.get("Accept-Encoding", ""):
            contents = self.site.zipped[name]
            self.set_header("Content-Encoding", "gzip")
        kind = MEDIA_TYPES.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("Content-Length", len(contents))
        self.set_header("Vary", "Accept-Encoding")
        # A folder is named by what it holds.
        self.set_header("Cache-Control", "max-age=31536000" if "/" in name else "no-cache")
        with suppress(StreamClosedError):
            for start in range(0, len(contents), _CHUNK_BYTES):
                self.write(contents[start : start + _CHUNK_BYTES])
                await self.flush()


class Uploads(_Guarded):
    async def post(self, kind: str) -> None:
        inbox, body = self.site.inbox, self.request.body
        if not (tester := _digest(self.request.headers.get("X-Sawa-Browser"))):
            raise HTTPError(HTTPStatus.BAD_REQUEST)
        if not inbox.admits(self.address):
            raise HTTPError(HTTPStatus.TOO_MANY_REQUESTS)
        is_note = kind == "note"
        self.set_status(
            inbox.take_note(tester, body) if is_note else await inbox.take_replay(tester, body)
        )


class Connection(_Guarded, WebSocketHandler):
    """A venue's `Guest`. Whoever breaks a limit is cut off, and may come back."""

    tab = browser = ""
    _is_counted = False

    def check_origin(self, origin: str) -> bool:
        return self.site.address.is_own_page(origin, self.request.host)

    def prepare(self) -> None:
        super().prepare()
        counts = self.site.connections
        is_full = (
            counts.total() >= MOST_CONNECTIONS or counts[self.address] >= MOST_FROM_ONE_ADDRESS
        )
        if is_full or not self.site.arrivals.take(self.address):
            raise HTTPError(HTTPStatus.SERVICE_UNAVAILABLE)

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self.site.connections[self.address] += 1
        self._is_counted, self._unsent, self._allowance = True, 0, Allowance(240, 80)
        IOLoop.current().call_later(_HELLO_SECONDS, lambda: None if self.tab else self._cut_off())

    def on_message(self, text: str | bytes) -> None:
        if not self._is_counted:
            return None
        try:
            message = json.loads(text, parse_constant=int)
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict) or nests_too_deep(message):
            return self._cut_off()
        if not self._allowance.take(cost=1 if message.get("type") in _CHEAP else _COST):
            return self._cut_off()
        try:
            return self._hear(message)
        except RefusedError as error:
            return self.send({"type": "refused", "why": str(error)})

    def _hear(self, message: Message) -> None:
        if not self.tab:
            self._greet(message)
        elif message.get("type") == "ping":
            self.send({"type": "pong"})
        elif self.site.venue:
            self.site.venue.hear(self, message)
        else:
            raise RefusedError("unknown")

    def _greet(self, message: Message) -> None:
        tab, browser = _digest(message.get("tab")), _digest(message.get("browser"))
        if not (tab and browser):
            self._cut_off()
        elif f"{message.get('build')}/game.zip" not in self.site.files:
            self.send({"type": "outdated"})
        else:
            self.tab, self.browser = tab, browser
            self.send({"type": "welcome"})
            if self.site.venue:
                self.site.venue.arrive(self)

    def send(self, message: Message | str) -> None:
        """It never waits. One that falls too far behind is cut off."""
        text = message if isinstance(message, str) else encoded(message)
        if self._unsent > MOST_UNSENT_BYTES:
            # A write counts until the loop's next turn, even if it went out at once.
            IOLoop.current().call_later(STEP_SECONDS, self._cut_off_if_behind)

        def sent(writing: "Future[None]") -> None:
            self._unsent -= size
            if not writing.cancelled():
                writing.exception()

        size = len(text)
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(sent)
            self._unsent += size

    def _cut_off_if_behind(self) -> None:
        if self._is_counted and self._unsent > MOST_UNSENT_BYTES:
            self._cut_off()

    def _cut_off(self) -> None:
        self.close(1008)
        # Not at once, since the venue may be going through its guests.
        IOLoop.current().add_callback(self.on_close)

    def on_close(self) -> None:
        if not self._is_counted:
            return
        self._is_counted = False
        self.site.connections -= Counter([self.address])
        if self.tab and self.site.venue:
            self.site.venue.depart(self)
