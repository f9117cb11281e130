"""`sawa serve` on one core, under scripted visitors, and then killed.

python -m tests.benchmarks.serving refuges|kael [MINUTES]
"""

import asyncio
import json
import os
import re
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from secrets import token_hex
from tempfile import TemporaryDirectory
from time import monotonic
from unittest import mock

import numpy as np
from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from sawa_core.kit.compass import HEADINGS
from sawa_lab import open_replay
from sawa_lab.refuges.hosting import make_creator
from sawa_lab.refuges.store import Store
from sawa_lab.workspace import create_workspace
from tests.browser.hosts import serve
from tests.serving import fetch

VISITORS = 100
PARTY = 4
WARES = ("speed", "life", "shelter")
TIME = re.compile(r'"(?:time|until)":(\d+)')


class Visitor:
    """It turns about three times a second, and sets its clock four times, as a page does."""

    def __init__(self, number):
        self.number, self.random, self.name = number, Random(number), f"visitor{number}"
        self.time, self.played_ms, self.delays = None, 0, []
        self.replies, self.rooms = asyncio.Queue(), asyncio.Queue()
        self.bought, self.finished = 0, set()

    async def connect(self, server, build):
        headers = {"X-Real-IP": f"192.0.2.{self.number}"}
        request = HTTPRequest(f"ws://127.0.0.1:{server.port}/line", headers=headers)
        self.socket = await websocket_connect(request, on_message_callback=self.hear)
        self.send("hello", tab=token_hex(16), browser=token_hex(16), build=build)

    def send(self, kind, **fields):
        self.socket.write_message(json.dumps({"type": kind, **fields}))

    def hear(self, text):
        if text and text.startswith(('{"type":"look"', '{"type":"tick"')):
            time = int(found[1]) if (found := TIME.search(text)) else self.time
            self.played_ms, self.time = self.played_ms + time - (self.time or time), time
        elif text:
            self.read(json.loads(text))

    def read(self, message):
        match message:
            case {"type": "sync", "sent": sent}:
                self.delays.append(monotonic() * 1000 - sent)
            case {"type": "reply", "reply": reply}:
                self.replies.put_nowait(reply)
            case {"type": "room", "room": room, "chairs": chairs, "playing": 0, "chair": 0}:
                self.rooms.put_nowait(room)
                if all(chairs):
                    self.send("start", asked={"seed": self.random.randrange(9999), "options": {}})
            case {"type": "frame", "over": True, "replay": [name, _]}:
                self.finished.add(name)
            case {"type": "frame"}:
                self.time = None
                self.send("ready")

    async def ask(self, *request):
        self.send("ask", number=0, request=request)
        return await self.replies.get()

    async def play(self):
        for number in range(1, sys.maxsize):
            await asyncio.sleep(self.random.uniform(0.2, 0.3))
            self.send("sync", sent=round(monotonic() * 1000))
            if self.time and self.random.random() < 0.75:
                way = self.random.choice(list(HEADINGS))
                self.send("press", number=number, at=self.time + 150, action=way)

    async def shop(self, seconds):
        while True:
            await asyncio.sleep(self.random.expovariate(1 / seconds))
            await self.ask("do", "sell")
            self.bought += await self.ask("do", f"buy {self.random.choice(WARES)}") == {}


async def gather(game, visitors):
    if game == "kael":
        for first in range(0, VISITORS, PARTY):
            visitors[first].send("make", name="")
            room = await visitors[first].rooms.get()
            for each in visitors[first + 1 : first + PARTY]:
                each.send("join", room=room, name="")
        return
    await visitors[0].ask("log_in", visitors[0].name, "benchmark")
    for each in visitors[1:]:
        assert "refused" not in await each.ask("sign_up", each.name, "benchmark")
        await visitors[0].ask("admin", each.name, "pay 1000000")


async def load_it(server, game, minutes):
    process, build = server.process, re.search(rb"game/\w+", fetch(server, "/")[1])[0].decode()
    process.cpu_affinity(process.cpu_affinity()[:1])
    empty, visitors = process.memory_info().rss / 1e6, list(map(Visitor, range(VISITORS)))
    for each in visitors:
        await each.connect(server, build)
    await gather(game, visitors)
    tasks = [asyncio.create_task(each.play()) for each in visitors]
    if game == "refuges":
        pace = 12 * minutes  # So that there is still something to buy when it is killed.
        tasks += [asyncio.create_task(each.shop(pace)) for each in visitors[1:]]
    print(f"With nobody: {empty:.0f} MB")
    for minute in range(1, minutes + 1):
        began, used = monotonic(), sum(process.cpu_times()[:2])
        for each in visitors:
            each.played_ms, each.delays = 0, []
        await asyncio.sleep(60)
        seconds, megabytes = monotonic() - began, process.memory_info().rss / 1e6
        speed = min(each.played_ms for each in visitors) / 1000 / seconds
        median, p99 = np.percentile([ms for each in visitors for ms in each.delays], [50, 99])
        print(
            f"Minute {minute}: {(sum(process.cpu_times()[:2]) - used) / seconds:.0%} of a core, "
            f"slowest clock {speed:.3f}, answers in {median:.0f} ms (p99 {p99:.0f}), "
            f"{megabytes:.0f} MB, {(megabytes - empty) / VISITORS:.2f} for each visitor",
            flush=True,
        )
    process.kill()
    for task in tasks:
        task.cancel()
    return visitors


def count_what_is_left(folder, game, visitors):
    if game == "kael":
        names = set().union(*(each.finished for each in visitors))
        kept = sum(open_replay(folder / "replays/kael" / name).over for name in names)
        return f"{kept} of {len(names)} finished games"
    with closing(Store(folder / "saves/refuges/world.sqlite")) as store:
        purses = [store.purse(store.account(each.name).id) for each in visitors]
    held = (sum(getattr(purse, ware) for ware in WARES) for purse in purses)
    kept = sum(min(count, each.bought) for count, each in zip(held, visitors, strict=True))
    return f"{kept} of {sum(each.bought for each in visitors)} confirmed purchases"


def main(game, minutes="20"):
    with TemporaryDirectory() as name:
        create_workspace(folder := Path(name, "workspace"))
        with mock.patch.dict(os.environ, SAWA_SAVES=str(folder / "saves")):
            make_creator("visitor0", "benchmark")
        with serve(folder, "sawa_lab", "serve", game, "--url=http://127.0.0.1") as server:
            visitors = asyncio.run(load_it(server, game, int(minutes)))
        print("After kill -9:", count_what_is_left(folder, game, visitors))
        print((folder / f"server-{server.port}.log").read_text())


if __name__ == "__main__":
    main(*sys.argv[1:])
