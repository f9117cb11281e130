"""`sawa serve` on loopback, and scripted pages to talk to it."""

import json
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from secrets import token_hex
from time import monotonic

import websocket

from sawa_lab.online.packing import unpack
from tests.browser.hosts import serve

BUILD = "game/0"
PATIENCE_SECONDS = 300
# The real server, with a stand-in for the web build, which is slow to make.
_WITHOUT_A_BUILD = f"""
import sys
from unittest.mock import patch
from sawa_lab.cli import main
files = {{"index.html": b"<p>Hello", "{BUILD}/game.zip": bytes(20_000_000)}}
with patch("sawa_lab.shipping.web.site.site_of", return_value=files):
    # A scripted page answers a ping only while it waits for something.
    with patch("sawa_lab.serving.server.PING_SECONDS", 3600):
        main()
"""


@contextmanager
def server_for(folder, game, *flags):
    program = (sys.executable, "-c", _WITHOUT_A_BUILD)
    with serve(folder, "serve", game, *flags, program=program, patience=PATIENCE_SECONDS) as server:
        server.log = (folder / f"server-{server.port}.log").read_text
        yield server


def fetch(server, path, body=None, **headers):
    """The status and the body."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)
    try:
        named = {key.replace("_", "-"): each for key, each in headers.items()}
        connection.request("GET" if body is None else "POST", path, body, named)
        return (answer := connection.getresponse()).status, answer.read()
    finally:
        connection.close()


class Page:
    def __init__(self, server, tab=None, browser=None, **options):
        self.tab, self.browser = tab or token_hex(16), browser or token_hex(16)
        options["skip_utf8_validation"] = True  # It is done in Python, a byte at a time.
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{server.port}/line",
            timeout=PATIENCE_SECONDS,
            http_no_proxy=["*"],
            **options,
        )
        self.heard = []
        self.send("hello", tab=self.tab, browser=self.browser, build=BUILD)
        self.until("welcome")

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self

    def until(self, kind, test=lambda _: True):
        """The next such message. Raises `ConnectionError` if the server hangs up first."""
        deadline = monotonic() + PATIENCE_SECONDS
        while monotonic() < deadline:
            code, text = self.socket.recv_data(control_frame=True)
            if code == websocket.ABNF.OPCODE_CLOSE:
                raise ConnectionError
            if code == websocket.ABNF.OPCODE_TEXT:
                self.heard.append(message := json.loads(text))
                if message["type"] == kind and test(message):
                    return message
        raise AssertionError(f"No {kind} came, after {self.heard[-3:]!r:.500}")

    def refusal(self, kind, **fields):
        return self.send(kind, **fields).until("refused")["why"]

    def ask(self, *request):
        """Of the island."""
        return self.send("ask", number=0, request=request).until("reply")["reply"]


def seated(server, count=2):
    """A new room's name, and its pages, with the host first."""
    pages = [Page(server) for _ in range(count)]
    room = pages[0].send("make", name="Ana").until("room")["room"]
    for page in pages[1:]:
        page.send("join", room=room, name="").until("room")
    return room, *pages


def state_in(frame, design):
    state = design.game.begin(design.content, design.game.setup(design.content, 0, {}))
    unpack(frame["state"], state)
    return state
