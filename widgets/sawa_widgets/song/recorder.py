"""Keeps the replay file of one live fight up to date."""

from sawa_core.song import Fight, Scenario, Song
from sawa_core.song.outcome import outcome
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.replays import new_replay_path
from sawa_lab.song.replays import FightReplay, InRun
from sawa_lab.song.scenarios import continued
from sawa_widgets.stage.live import Live


class Recorder:
    def __init__(self, design: Design[Song], scenario: Scenario, live: Live[Fight]) -> None:
        self._design, self._scenario, self._live = design, scenario, live
        self.path = new_replay_path(design, scenario.rival.id or "sandbox")
        self.failure: InputError | None = None
        self.run: InRun | None = None

    @property
    def replay(self) -> FightReplay:
        """What it records is the fight as it was played, so checking it later is a real test."""
        live, fight = self._live, self._live.confirmed.clone()
        events = [*live.events, *fight.advance(0)]
        scenario = continued(self._scenario, live.inputs, fight.time)
        return FightReplay.of_fight(self._design, scenario, events, outcome(fight), self.run)

    def save(self) -> None:
        """A disk that is full or read-only costs the recording, not the game."""
        self.failure = None
        try:
            if self._live.confirmed.time > 0:
                self.replay.save(self.path)
        except InputError as error:
            self.failure = error
