"""The way to the island of `sawa serve`. Answers come later, and one's own steps are guessed."""

from collections import deque
from collections.abc import Callable
from itertools import count, pairwise
from time import perf_counter
from typing import Any, Final

from sawa_core.refuges import Refuges, World
from sawa_core.refuges.player import TICK_MS, Player
from sawa_lab.design import Design
from sawa_lab.online.venue import Message
from sawa_lab.refuges.service import Reply
from sawa_lab.refuges.snapshots import Figure, Snapshot, figure_of
from sawa_widgets.online.guessing import Guesser
from sawa_widgets.online.line import Line

_LOOKS_KEPT: Final = 8
_OTHERS_BEHIND_MS: Final = 160  # So that there are two looks to draw them between.
_LONGEST_STEP: Final = 3000  # Further than this between two looks, a player has been moved.
_MOST_CHARACTERS: Final = 200


class RemoteLink:
    def __init__(
        self, design: Design[Refuges], line: Line, seconds: Callable[[], float] = perf_counter
    ) -> None:
        self._design, self._line, self._seconds = design, line, seconds
        self._guesser, self._numbers = Guesser(line, seconds), count()
        self._awaited: dict[int, Callable[[Reply], None]] = {}
        self._parts: Message = {}
        self._looks = deque[tuple[float, Snapshot]](maxlen=_LOOKS_KEPT)  # And when each came.
        self._news: list[Any] = []
        self._world: World | None = None  # It has only what bears on a player's steps.
        self._is_elsewhere = False
        self.on_arrival: Callable[[Reply | None], None] = lambda _: None  # With a kept login.
        line.listeners.append(self._hear)

    def request(self, then: Callable[[Reply], None], *request: str) -> None:
        if request[0] == "hello" or not self._world:
            return then(self.ask(*request))
        self._awaited[number := next(self._numbers)] = then
        short = [each[:_MOST_CHARACTERS] for each in request]
        return self._line.send("ask", number=number, request=short)

    def ask(self, *request: str) -> Reply:
        """What needs no answer from the server: "hello", "look", and "do" with a heading."""
        if not (world := self._world):
            is_lost = self._line.has_dropped or self._line.is_outdated or self._is_elsewhere
            return {"refused": "offline" if is_lost else "connecting"}
        match request:
            case ["hello"]:
                return {"content": self._design.tables, "island": world.seed}
            case ["do", heading]:
                self._guesser.press(heading)
                return {}
        return {"snapshot": self._guess(world).packed()}

    def _hear(self, message: Message) -> None:
        match message["type"]:
            case "look":
                self._see(message)
            case "sync":
                self._guesser.hear_sync(message["sent"], message["time"])
            case "reply":
                self._awaited.pop(message["number"])(message["reply"])
            case "island":
                self._world = World(self._design.content, message["seed"])
                self._is_elsewhere = False
                self.on_arrival(message["login"])
            case "down" | "elsewhere" as kind:
                self._world, self._awaited, self._is_elsewhere = None, {}, kind == "elsewhere"
                self._looks.clear()
                self._guesser.restart(0)

    def _see(self, changed: Message) -> None:
        parts = self._parts = {**self._parts, "news": [], **changed}
        seen = Snapshot.unpacked([parts[name] for name in Snapshot._fields])
        self._looks.append((1000 * self._seconds(), seen))
        self._news += seen.news
        self._guesser.confirm(seen.time, parts["done"])

    def _guess(self, world: World) -> Snapshot:
        seen, now, news, self._news = self._looks[-1][1], self._guesser.now, self._news, []
        figures = self._others(seen)
        if (me := seen.me) and seen.purse:
            player = Player(seen.purse, **self._parts["body"])
            self._walk(world, player, seen, now)
            figures[me.seat] = figure_of(world, me.seat, player, me.name)
        # The phase is the server's to change, so the clock waits for it.
        end = seen.ends if seen.phase == "event" else seen.starts
        time = max(seen.time, min(now, end - 1))
        return seen._replace(time=time, figures=list(figures.values()), news=news)

    def _walk(self, world: World, player: Player, seen: Snapshot, until: int) -> None:
        world.shelters, sky = tuple(seen.shelters), world.sky
        sky.starts, sky.danger = seen.starts, seen.danger or sky.danger
        pending = deque(self._guesser.pending)
        for world.time in range(seen.time - seen.time % TICK_MS + TICK_MS, until + 1, TICK_MS):
            while pending and pending[0].time <= world.time:
                player.heading = pending.popleft().action
            world.walk(player)
        world.time = until

    def _others(self, latest: Snapshot) -> dict[int, Figure]:
        """As they were a moment ago, which is known, in place of now, which is not."""
        ahead = max(seen.time - came for came, seen in self._looks)
        time = 1000 * self._seconds() + ahead - _OTHERS_BEHIND_MS
        figures = {each.seat: each for each in latest.figures}
        for before, after in pairwise(seen for _, seen in self._looks):
            if before.time <= time < after.time:
                share = (time - before.time) / (after.time - before.time)
                ends = {each.seat: each for each in after.figures if each.seat in figures}
                for start in (each for each in before.figures if each.seat in ends):
                    figures[start.seat] = _between(start, ends[start.seat], share)
        return figures


def _between(start: Figure, end: Figure, share: float) -> Figure:
    across, down = end.x - start.x, end.y - start.y
    if abs(across) + abs(down) > _LONGEST_STEP:
        return end
    return end._replace(x=round(start.x + share * across), y=round(start.y + share * down))
