"""A fight, as the stage and the lab drive it."""

from bisect import insort

from sawa_core.kit.game import Input
from sawa_core.kit.schema import suggest
from sawa_core.song.fight.contacts import can_hit
from sawa_core.song.fight.events import Event
from sawa_core.song.fight.scheduler import next_wake
from sawa_core.song.fight.state import BY_TIME, State
from sawa_core.song.fight.tick import drift, resolve
from sawa_core.song.measures import BEAT, CELL, HALF_CELL
from sawa_core.song.outcome import Outcome, outcome
from sawa_core.song.terms import PLAYS, STEPS


class Fight(State):
    actions: tuple[str, ...] = (*STEPS, *PLAYS)

    def outcome(self) -> Outcome:
        return outcome(self)

    def score(self, seat: int) -> float:
        """For a search. A note on its way down the rival's row is half as good as a hit."""
        aimed = [n for n in self.notes if n.owner == "player" and n.row in self.rival.rows]
        coming = sum(self.setup.points[note.rank] for note in aimed if can_hit(note))
        earworms = 2 * (self.rival.earworm - self.player.earworm)
        return self.player.esteem - self.rival.esteem + earworms + coming / 2

    def observe(self, seat: int) -> list[float]:
        """For a learner: its own figures, and then the points in each cell, on three boards.

        The boards are of its own notes, of the rival's that can hit, and of telegraphs.
        """
        setup, player, columns = self.setup, self.player, self.setup.rules.board.columns
        waits = [max(0, slot.ready_at - self.time) / BEAT for slot in player.slots]
        rows = [float(row + 1 in self.rival.rows) for row in range(setup.rows)]
        own = (player.column, player.row, player.streak, player.esteem, self.rival.esteem)
        harmful = [n for n in self.notes if n.owner == "player" or can_hit(n)]
        placed = [(int(n.owner == "rival"), n.row, n.x, n.rank) for n in harmful]
        placed += [(2, n.row, n.x, min(n.kind.rank, setup.top_rank)) for n in self.arrivals]
        boards = [0.0] * (3 * setup.rows * columns)
        for board, row, x, rank in placed:
            column = min(columns, (x + HALF_CELL) // CELL)
            boards[(board * setup.rows + row - 1) * columns + column - 1] += setup.points[rank]
        return [*map(float, own), (setup.timing.end - self.time) / BEAT, *waits, *rows, *boards]

    def act(self, given: Input) -> None:
        """Queue an input for an instant that has not been resolved yet."""
        if given.action not in self.actions:
            fix = suggest(given.action, self.actions)
            raise ValueError(f"There is no action {given.action!r}. {fix}")
        if given.time <= self.time:
            raise ValueError(f"Tick {given.time} has passed. Act after tick {self.time}.")
        if self.inputs and given.time < self.inputs[-1].time:
            insort(self.inputs, given, key=BY_TIME)
        elif not self.over:
            self.inputs.append(given)

    def advance(self, until: int) -> list[Event]:
        """Resolve every instant up to and including `until`, and say what happened."""
        while self.time < until and not self.over:
            if (wake := next_wake(self)) <= until:
                resolve(self, wake)
            else:
                drift(self, until)
        events, self.events = self.events, []
        return events
