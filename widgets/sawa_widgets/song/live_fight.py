"""A fight that is played over a link, where presses arrive some time after they were made."""

from sawa_core.kit.game import Input
from sawa_core.song import Fight
from sawa_core.song.fight.events import Event
from sawa_core.song.measures import BEAT

# How long an event stays of interest to the eye.
LINGER = 8 * BEAT


class LiveFight:
    """The confirmed fight moves only on the browser's word; frames show a guess ahead of it.

    So a press that arrives late still takes effect when it was made, and still dodges.
    """

    def __init__(self, fight: Fight) -> None:
        self.confirmed = fight
        self.inputs: list[Input] = []
        self.events: list[Event] = []
        self._recent: list[Event] = []

    def press(self, action: str, time: int) -> None:
        given = Input(max(time, self.confirmed.time + 1), 0, action)
        self.confirm(given.time - 1)
        if not self.confirmed.over:
            self.confirmed.act(given)
            self.inputs.append(given)

    def confirm(self, time: int) -> None:
        news = self.confirmed.advance(time)
        self.events += news
        horizon = self.confirmed.time - LINGER
        self._recent = [event for event in (*self._recent, *news) if event.time > horizon]

    def guess(self, time: int) -> tuple[Fight, list[Event]]:
        """The fight at `time` if nothing more is pressed, and its latest events."""
        fight = self.confirmed.clone()
        return fight, self._recent + fight.advance(time)
