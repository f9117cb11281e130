"""The two who face each other, as a fight changes them."""

from typing import NamedTuple

from sawa_core.kit.game import Input
from sawa_core.kit.streams import Stream
from sawa_core.song.fight.pieces import RivalMove
from sawa_core.song.measures import LONG_AGO


class Homecoming(NamedTuple):
    time: int
    cell: tuple[int, int]


class SlotState:
    def __init__(self) -> None:
        self.played_at = self.ready_at = self.pressed_at = LONG_AGO
        self.idle = False  # Played since the player's cell last changed.

    def clone(self) -> "SlotState":
        twin = SlotState()
        twin.played_at, twin.ready_at = self.played_at, self.ready_at
        twin.pressed_at, twin.idle = self.pressed_at, self.idle
        return twin


class Character:
    def __init__(self, esteem: int, earworm: int) -> None:
        self.esteem = esteem
        self.earworm = earworm


class Player(Character):
    def __init__(
        self, esteem: int, earworm: int, column: int, row: int, slots: list[SlotState]
    ) -> None:
        super().__init__(esteem, earworm)
        self.column, self.row, self.slots = column, row, slots
        self.streak = self.stepped_at = 0
        self.invulnerable_until = self.anchored_until = LONG_AGO
        self.next_step_at = self.stepped_on_beat = LONG_AGO
        self.waiting_step: Input | None = None
        self.homecoming: Homecoming | None = None  # Set during an advance.
        # Over the whole fight. They are counted here, since there may be no events to count.
        self.presses = self.on_beat = self.best_streak = self.hits_taken = 0

    def clone(self) -> "Player":
        slots = [slot.clone() for slot in self.slots]
        twin = Player(self.esteem, self.earworm, self.column, self.row, slots)
        twin.streak, twin.stepped_at = self.streak, self.stepped_at
        twin.invulnerable_until, twin.anchored_until = self.invulnerable_until, self.anchored_until
        twin.next_step_at, twin.stepped_on_beat = self.next_step_at, self.stepped_on_beat
        twin.waiting_step, twin.homecoming = self.waiting_step, self.homecoming
        twin.presses, twin.on_beat = self.presses, self.on_beat
        twin.best_streak, twin.hits_taken = self.best_streak, self.hits_taken
        return twin


class Opponent(Character):
    def __init__(self, esteem: int, earworm: int, rows: tuple[int, ...], luck: Stream) -> None:
        super().__init__(esteem, earworm)
        self.rows, self.luck = rows, luck
        self.moves: list[RivalMove] = []
        self.phase = 0  # 0 is the opening pattern.

    def clone(self) -> "Opponent":
        twin = Opponent(self.esteem, self.earworm, self.rows, self.luck.clone())
        twin.moves, twin.phase = self.moves.copy(), self.phase
        return twin
