"""What a bot may know: its own room, and the rooms that the party has been in, as they seem."""

from typing import NamedTuple

from sawa_core.kael import hands, moves
from sawa_core.kael.bodies import TICK_MS, Deed, Mark, Player, Spot, Thing
from sawa_core.kael.content import KEY
from sawa_core.kael.layout import ROOMS
from sawa_core.kael.state import RunState


class Sighting(NamedTuple):
    room: int
    x: int
    y: int
    name: str
    active: bool  # Awake, and not stunned.
    laden: bool


class View:
    """`me` and `party` are the game's own, and must not be changed."""

    def __init__(self, run: RunState, me: Player, reaction_ms: int) -> None:
        self._run, self.content, self.me, self.party = run, run.content, me, run.living
        self._ticks = ticks = reaction_ms // TICK_MS
        # Where it will be when what it decides now is pressed.
        self.ahead = Spot(me.room, me.x + me.across * ticks, me.y + me.down * ticks)
        self.time, self.ends, self.most_life = run.time, run.ends, run.most_life
        self.unlocked, self.tries, self.companions = run.unlocked, run.tries, run.companions
        self.strike_reach, self.waypoint = moves.strike_reach(run), run.layout.waypoint
        self.puzzle_room = run.puzzle.room if run.puzzle else None

    @property
    def hand(self) -> list[str]:
        return [self.content.seeming(name) for name in hands.playable(self._run, self.me)]

    @property
    def has_key(self) -> bool:
        return any(KEY in player.cards for player in self.party)

    @property
    def monsters(self) -> list[Sighting]:
        run, ticks = self._run, self._ticks
        return [
            Sighting(
                b.room,
                b.x + b.across * ticks,
                b.y + b.down * ticks,
                b.name,
                b.awake and run.time >= b.stunned,
                bool(b.loot),
            )
            for b in run.beasts
            if b.room == self.me.room and b.holding != self.me.seat
        ]

    @property
    def held(self) -> list[Player]:
        """Companions who need freeing."""
        run = self._run
        return [
            run.players[b.holding]
            for b in run.beasts
            if b.holding is not None and b.holding != self.me.seat
        ]

    @property
    def hint(self) -> tuple[Mark, Deed] | None:
        task = self._run.task_in(self.me.room)
        return task.hint(self.me) if task else None

    @property
    def marks(self) -> list[Mark]:
        task = self._run.task_in(self.me.room)
        return [mark for mark in task.marks if mark.shape != "hatch"] if task else []

    def rooms_from(self, start: int) -> list[int]:
        """Those that are not sealed, nearest first."""
        run = self._run
        sealed = [
            z.hidden
            for z in run.layout.zones
            if any(t.kind == "sigil" for t in run.things[z.trial])
        ]
        return sorted(
            (r for r in range(ROOMS) if r not in sealed), key=lambda r: run.layout.hops[start][r][1]
        )

    def things_in(self, room: int) -> list[Thing] | None:
        """None for a room that nobody has seen."""
        run = self._run
        if not (run.revealed or run.visited >> room & 1):
            return None
        return [
            thing._replace(kind="pack")
            if thing.kind == "fake"
            else thing
            if not thing.card
            else thing._replace(card=self.content.seeming(thing.card))
            for thing in run.things[room]
        ]
