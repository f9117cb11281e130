"""The mutable state of a fight: integers, in the units of `measures`."""

from bisect import insort
from collections.abc import Sequence
from operator import attrgetter
from typing import Final, Self, TypeVar

from sawa_core.kit.game import Input
from sawa_core.kit.timeline import Timeline
from sawa_core.song.fight.characters import Character, Opponent, Player, SlotState
from sawa_core.song.fight.draft import Draft, Kind
from sawa_core.song.fight.events import Event
from sawa_core.song.fight.pieces import Arrival, Later, Note, Unit, Volley, Wave
from sawa_core.song.fight.runaway import flood
from sawa_core.song.fight.setup import Setup
from sawa_core.song.measures import CELL, LONG_AGO, ticks
from sawa_core.song.terms import Side

_Queued = TypeVar("_Queued", bound=Volley | Later)

BY_TIME: Final = attrgetter("time")


class State(Timeline):
    """Events are made only while it is `listening`. No rule reads them."""

    def __init__(self, setup: Setup, listening: bool = True) -> None:
        self.setup, self.content, self.listening = setup, setup.song, listening
        self.time: int = setup.timing.opening - 1
        self.over: bool = False
        mine, theirs = setup.player_start, setup.rival_start
        slots = [SlotState() for _ in setup.slots]
        self.player = Player(mine.esteem, mine.earworm, setup.column, setup.row, slots)
        luck = setup.rival_luck.clone()
        self.rival = Opponent(theirs.esteem, theirs.earworm, setup.rival_rows, luck)
        self.tricks = setup.tricks[0]  # The rival's effects in this phase, by trigger.
        self.notes: list[Note] = []
        self.waves: list[Wave] = []
        self.units: list[Unit] = []
        self.pieces_made = 0
        # No two notes meet before this. Whatever may bring a meeting forward lowers it.
        self.next_meeting = LONG_AGO
        self.luck = setup.luck.clone()
        self.next_play: Draft | None = None
        self.counters: dict[str, int] = {}
        self.tallies: dict[tuple[int, int], int] = {}  # What "every" and "once per" remember.
        self.shells = 0
        self.price_percent = 100
        # These four queues are kept in order of time.
        self.inputs: list[Input] = []
        self.volleys: list[Volley] = []
        self.laters: list[Later] = []
        self.arrivals = [
            Arrival(ticks(n.beat), n.owner, "board", Kind(n), n.row, round(n.column * CELL))
            for n in sorted(setup.notes, key=attrgetter("beat"))
        ]
        self.resumed: list[Later] = []  # The delayed actions run since the last whole beat.
        self.events: list[Event] = []  # type: ignore[assignment]
        # Within one instant: the actions under way, and the source of each one performed.
        self.chain: list[tuple[str, str]] = []
        self.performed: list[str] = []

    def clone(self) -> Self:
        twin = type(self)(self.setup, self.listening)
        twin.time, twin.over = self.time, self.over
        twin.player, twin.rival = self.player.clone(), self.rival.clone()
        twin.tricks = self.tricks
        twin.notes = [note.clone() for note in self.notes]
        twin.waves, twin.units = self.waves.copy(), self.units.copy()
        twin.pieces_made, twin.next_meeting = self.pieces_made, self.next_meeting
        twin.luck = self.luck.clone()
        twin.next_play = None if self.next_play is None else self.next_play.clone()
        twin.counters, twin.tallies = self.counters.copy(), self.tallies.copy()
        twin.shells, twin.price_percent = self.shells, self.price_percent
        twin.inputs, twin.volleys = self.inputs.copy(), self.volleys.copy()
        twin.laters, twin.arrivals = self.laters.copy(), self.arrivals.copy()
        twin.resumed = self.resumed.copy()
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        """Compiled objects cannot be copied field by field."""
        return self.clone()

    @property
    def in_finale(self) -> bool:
        return self.time >= self.setup.timing.finale

    def character(self, side: Side) -> Character:
        return self.player if side == "player" else self.rival

    @property
    def anchored(self) -> bool:
        return self.time < self.player.anchored_until

    def new_id(self) -> int:
        self.pieces_made += 1
        return self.pieces_made

    def enqueue(self, queue: list[_Queued], item: _Queued, what: str) -> None:
        insort(queue, item, key=BY_TIME)
        self.guard(queue, what)

    def guard(
        self, pieces: Sequence[Note | Wave | Unit | Volley | Later | Arrival], what: str
    ) -> None:
        if len(pieces) > self.setup.most_notes:
            raise flood(self.time, what, self.setup.most_notes, [each.source for each in pieces])
