"""A base for games in real time. Time is in milliseconds."""

from bisect import insort
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Self

from sawa_core.kit.game import Event, Input
from sawa_core.kit.schema import suggest
from sawa_core.kit.streams import Stream

_GLANCE_MS: Final = 50


@dataclass(frozen=True)
class Cue:
    """An event that has only a name."""

    time: int
    name: str


class Timeline:
    """A game lists its `actions`, writes `press`, `tick` and `outcome`, and sets `over`."""

    actions: Sequence[str] = ()
    seats: Sequence[int] = (0,)
    tick_ms: ClassVar[int] = 10

    def __init__(self, content: Any, seed: int) -> None:
        self.content = content
        self.luck = Stream.derive(seed, "game")
        self.time = 0
        self.over = False
        self.waiting: list[Input] = []
        self.events: list[Event] = []

    def press(self, action: str) -> None:
        """An input takes effect, just before its instant's tick."""
        raise NotImplementedError(f"{type(self).__name__} needs a method press(self, action).")

    def receive(self, given: Input) -> None:
        """A game of several seats writes this in place of `press`."""
        self.press(given.action)

    def takes(self, action: str) -> bool:
        return action in self.actions

    def tick(self) -> None:
        """Called every `tick_ms`."""

    def outcome(self) -> Mapping[str, Any]:
        """`won`, and any figures. Each becomes a column of the lab's tables."""
        raise NotImplementedError(f"{type(self).__name__} needs a method outcome(self).")

    def announce(self, name: str) -> None:
        self.events.append(Cue(self.time, name))

    def next_wake(self) -> int:
        """A game that knows when it next needs a tick can skip to it: early is safe, late not."""
        return self.time + self.tick_ms - self.time % self.tick_ms

    def view(self, reaction_ms: int) -> Any:
        """What a bot is shown, or None if it has nothing to decide. Secrets are left out."""
        return self

    def view_for(self, seat: int, reaction_ms: int) -> Any:
        """A game of several seats writes this in place of `view`."""
        return self.view(reaction_ms)

    def slips(self, meant_to_press: bool) -> Sequence[str]:
        """What a bot that lapses may press by mistake, if it presses anything."""
        return self.actions if meant_to_press else ()

    def next_look(self, reaction_ms: int) -> int:
        """When a bot next decides. By default it glances often, once its last press is made."""
        return max(self.time + _GLANCE_MS, self.waiting[-1].time if self.waiting else 0)

    def act(self, given: Input) -> None:
        if not self.takes(given.action):
            fix = suggest(given.action, self.actions)
            raise ValueError(f"There is no action {given.action!r}. {fix}")
        if given.time <= self.time:
            raise ValueError(f"Time {given.time} has passed. Act after {self.time}.")
        if not self.over:
            insort(self.waiting, given, key=lambda queued: queued.time)

    def advance(self, until: int) -> list[Any]:
        while self.time < until and not self.over:
            wake = self.next_wake()
            self.time = min(wake, until, self.waiting[0].time if self.waiting else wake)
            pressed = False
            while self.waiting and self.waiting[0].time == self.time and not self.over:
                self.receive(self.waiting.pop(0))
                pressed = True
            if (self.time == wake or (pressed and self.time % self.tick_ms == 0)) and not self.over:
                self.tick()
        events, self.events = self.events, []
        return events

    def clone(self) -> Self:
        return deepcopy(self, {id(self.content): self.content})
