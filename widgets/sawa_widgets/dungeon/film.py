"""An action is resolved at once, and then shown event by event."""

from collections import deque
from typing import Any, Final, NamedTuple

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.events import Dodged, Healed, Hurt, Met, Played, Slain, TurnBegan
from sawa_core.kit.game import Cue
from sawa_widgets.dungeon.descent import Descent

TRACE_MS: Final = 1500
_STEP_MS: Final = 90


class Shot(NamedTuple):
    crawl: Crawl
    event: Any  # None for how the action left things.
    ms: int
    gripping: bool = False  # The player has not yet seen what a press would answer.


class Trace(NamedTuple):
    """An event that has been shown, and lingers."""

    shot: Shot
    since: float


def _shot(crawl: Crawl, event: Any) -> Shot:
    if crawl.duel:
        match event:
            case Played(who=who):
                return Shot(crawl, event, 520 if who == "enemy" else 160, who == "enemy")
            case Hurt() | Dodged() | Healed():
                return Shot(crawl, event, 220)
            case TurnBegan():
                return Shot(crawl, event, 260, True)
            case Slain():
                return Shot(crawl, event, 700, True)
    match event:
        case Met():
            return Shot(crawl, event, 420, True)
        case Cue(name="won" | "died"):
            return Shot(crawl, event, 900, True)
    return Shot(crawl, event, 0)


class Film:
    def __init__(self, crawl: Crawl) -> None:
        self.shot = Shot(crawl.clone(), None, 0)
        self.before = self.shot.crawl  # Figures slide from where they stood then.
        self.traces: list[Trace] = []
        self.progress = 1.0
        self.now = self._began = 0.0
        self._waiting: deque[Shot] = deque()

    @property
    def rolling(self) -> bool:
        return bool(self._waiting) or self.progress < 1

    @property
    def gripping(self) -> bool:
        current = self.shot.gripping and self.progress < 1
        return current or any(shot.gripping for shot in self._waiting)

    def take(self, descent: Descent, action: str, linger: int = 0) -> list[Any]:
        crawl, walking = descent.crawl, descent.crawl.mode == "map"
        events = descent.take(action, lambda each: self._waiting.append(_shot(crawl.clone(), each)))
        self._waiting.append(Shot(crawl.clone(), None, linger or _STEP_MS * walking))
        return events

    def roll(self, now: float) -> list[Shot]:
        """The shots that have just begun."""
        self.now, begun = now, []
        self.traces = [each for each in self.traces if 0 <= now - each.since < TRACE_MS]
        if self.progress < 1:
            self.progress = min(1, (now - self._began) / self.shot.ms)
        while self._waiting and self.progress == 1:
            self.before = (
                self.shot.crawl if self.shot.event is None or self.shot.ms else self.before
            )
            self.shot, self._began = self._waiting.popleft(), now
            self.progress = float(not self.shot.ms)
            self.traces.append(Trace(self.shot, now))
            begun.append(self.shot)
        return begun

    def skip(self) -> list[Shot]:
        """To the end, and return the shots that were passed over."""
        passed, self.progress = list(self._waiting), 1
        self._waiting.clear()
        self.shot = passed[-1] if passed else self.shot
        self.before = self.shot.crawl
        return passed
