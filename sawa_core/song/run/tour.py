"""A whole run on the kit's protocol: choices and fights, on one line of time."""

from collections.abc import Collection
from copy import copy
from typing import Any, NamedTuple, Self

from sawa_core.kit.game import Input
from sawa_core.kit.schema import suggest
from sawa_core.kit.timeline import Timeline
from sawa_core.kit.turns import matching
from sawa_core.song.content import Song
from sawa_core.song.fight.events import Event
from sawa_core.song.fight.fight import Fight
from sawa_core.song.run.choices import Choice, carry_out, choices, new_run
from sawa_core.song.run.fights import next_fight
from sawa_core.song.run.rewards import after_fight
from sawa_core.song.run.state import Run
from sawa_core.song.scenario import Scenario


class Performance(NamedTuple):
    """A fight, with its events and inputs in its own ticks."""

    scenario: Scenario
    fight: Fight
    events: list[Event]
    inputs: list[Input]


class Tour(Timeline):
    """Its actions are a fight's keys during one, and `Choice`s between them. Time is in ticks.

    A fight begins as soon as nothing is left to choose, and its tick 0 is the tour's `origin`.
    """

    content: Song

    def __init__(self, content: Song, seed: int, run: Run | None = None) -> None:
        super().__init__(content, seed)
        self.origin = 0
        self._enter(run or new_run(content, seed))

    def _enter(self, run: Run) -> None:
        self.run, self.over, self.waiting = run, run.over, []
        self.current: Performance | None = None
        self.actions: Collection[Any] = choices(self.content, run)
        if not (self.actions or self.over):
            scenario = next_fight(self.content, run)
            fight = Fight(scenario.setup(self.content))
            self.current, self.actions = Performance(scenario, fight, [], []), fight.actions
            self.origin = self.time - fight.time

    def takes(self, action: Any) -> bool:
        return self._meant(action) is not None

    def _meant(self, action: Any) -> Any:
        return next(iter(matching(list(self.actions), action)), None)

    def act(self, given: Input) -> None:
        if self.current:
            self.current.fight.act(pressed := Input(given.time - self.origin, 0, given.action))
            self.current.inputs.append(pressed)
        elif self.waiting or given.time <= self.time:
            raise ValueError(f"Choose one thing at a time, after {self.time}.")
        elif (choice := self._meant(given.action)) is None:
            raise ValueError(f"{given.action!r} is not open. {suggest(given.action, self.actions)}")
        else:
            self.waiting = [given._replace(action=choice)]

    def advance(self, until: int) -> list[Any]:
        while self.time < until and not self.over:
            if self.current:
                self._perform(self.current, until)
            elif self.waiting and self.waiting[0].time <= until:
                self.time, _, choice = self.waiting[0]
                self._choose(choice)
            else:
                self.time = until
        events, self.events = self.events, []
        return events

    def _choose(self, choice: Choice) -> None:
        self.announce(choice.verb)
        self._enter(carry_out(self.content, self.run, choice))

    def _perform(self, current: Performance, until: int) -> None:
        fight = current.fight
        current.events.extend(fight.advance(until - self.origin))
        self.time = self.origin + fight.time
        if fight.over:
            after = after_fight(self.content, self.run, fight)
            self.announce("won" if after.bouts[-1].won else "lost")
            self._enter(after)

    def clone(self) -> Self:
        twin = copy(self)
        twin.luck, twin.events = self.luck.clone(), self.events[:]
        if self.current:
            scenario, fight, events, inputs = self.current
            twin.current = Performance(scenario, fight.clone(), events[:], inputs[:])
        return twin

    def outcome(self) -> dict[str, Any]:
        return outcome_of(self.run)


def outcome_of(run: Run) -> dict[str, Any]:
    return {
        "won": run.phase == "victory",
        "player_class": run.player_class or "draft",
        "fights_won": sum(bout.won for bout in run.bouts),
        "lost_to": run.fixture.rival if run.phase == "defeat" else "",
        "marks": sum(bout.marks for bout in run.bouts),
        "artifact_count": len(run.artifacts),
    }
