"""A page and the server on a made-up clock, with 100 ms of delay each way and jitter."""

import json
from collections import deque
from random import Random

import pytest

from sawa_core.kit.inspection import state_as_data
from sawa_lab import load
from sawa_lab.games import Setup
from sawa_lab.online.plan import plan_for
from sawa_lab.online.presses import Press
from sawa_lab.online.venue import encoded
from sawa_lab.refuges.service import Service
from sawa_lab.refuges.shared_island import SharedIsland
from sawa_lab.refuges.snapshots import Snapshot
from sawa_lab.refuges.store import Store
from sawa_lab.serving import matches
from sawa_widgets.online.guessing import Guesser
from sawa_widgets.online.line import Line
from sawa_widgets.online.match import RemoteMatch
from sawa_widgets.refuges.remote_link import RemoteLink

WAYS = ("e", "n", "w", "s")
FRAME_MS, STEP_MS, TURN_MS = 10, 50, 400


class Network:
    """It is the page's line, and the server's guest."""

    tab = browser = address = "a"

    def __init__(self):
        self.ms, self._random, self._up, self._down = 0, Random(0), deque(), deque()
        self.line = Line(lambda order: self._hold(self._up, order["text"]), True)
        self.line.is_up = True

    def seconds(self):
        return self.ms / 1000

    def _hold(self, way, text):
        way.append((self.ms + self._random.uniform(70, 130), text))

    def send(self, message):
        self._hold(self._down, message if isinstance(message, str) else encoded(message))

    def frames(self, until, hear, step):
        while self.ms < until:
            self.ms += FRAME_MS
            for way, listener in ((self._up, hear), (self._down, self.line.hear)):
                while way and way[0][0] <= self.ms:
                    listener(json.loads(way.popleft()[1]))
            if self.ms % STEP_MS == 0:
                step()
            yield self.ms


@pytest.fixture
def network():
    return Network()


def test_in_kael_a_step_shows_at_once_and_is_not_taken_back(shipped, network, monkeypatch):
    monkeypatch.setattr(matches, "monotonic", network.seconds)
    design, setup = load("kael", shipped), Setup(3, {"party": "2", "anomalies": "none"})
    (real := matches.RealTimeMatch(plan_for(design), setup, (0, 1))).run(True)
    about = {"game": 1, "options": setup.options, "over": False, "is_starter": True}
    page = RemoteMatch(design, network.line, {**about, "seat": 1, "is_news": 0, **real.frame(1)})
    page.guesser = Guesser(network.line, network.seconds)
    network.line.listeners.append(page.hear)

    def hear(said):
        if said["type"] == "sync":
            network.send({**said, "time": real.now})
        else:
            real.press(1, Press(said["at"], said["number"], said["action"]))

    shown = {}
    for ms in network.frames(9000, hear, lambda: network.send({"type": "tick", **real.step()})):
        way = WAYS[ms // TURN_MS % 4]
        if 3000 <= ms < 8000 and ms % TURN_MS == 0:
            page.press(way, 0, 1)
        guess = page.guess(0)[0]
        if 3200 < ms < 8000 and ms % TURN_MS:
            assert guess.players[1].heading == way
            shown[guess.time] = guess.players[1].spot
    replay = real.replay
    for time, spot in list(shown.items())[::10]:
        assert replay.of(design, setup, replay.inputs, time).state().players[1].spot == spot
    settled = replay.of(design, setup, replay.inputs, page.confirmed.time).state()
    assert state_as_data(page.confirmed) == state_as_data(settled)


def test_on_the_island_a_step_shows_at_once_and_is_not_taken_back(shipped, network):
    design = load("refuges", shipped)
    island = SharedIsland(service := Service(design, Store(None), 1, network.seconds), None)
    page = RemoteLink(design, network.line, network.seconds)
    service.store.add_account("Ana", "ana", "")
    island.arrive(network)
    service.admit(island._stays[network].visit, "Ana")
    shown = {}
    for ms in network.frames(9000, lambda said: island.hear(network, said), island.step):
        way = WAYS[ms // TURN_MS % 4]
        if 3000 <= ms < 8000 and ms % TURN_MS == 0:
            page.ask("do", way)
        if 3200 < ms < 8000 and ms % TURN_MS > 25:
            seen = Snapshot.unpacked(page.ask("look")["snapshot"])
            assert seen.me.heading == way
            if seen.time % 25 < FRAME_MS:
                shown[seen.time] = seen.me
    replay = service.running.replay
    assert len(shown) > 100
    for time, me in list(shown.items())[::5]:
        real = replay.of(design, replay.setup, replay.inputs, time).state().players[0]
        assert abs(real.x - me.x) <= abs(real.across) and abs(real.y - me.y) <= abs(real.down)
