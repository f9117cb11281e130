"""The state of a run, which the rule modules read and change. `run.py` steps it."""

from collections import Counter
from copy import copy
from dataclasses import dataclass
from typing import Any, Final, Self

from sawa_core.kael import layout
from sawa_core.kael.bodies import (
    HEIGHT,
    WIDTH,
    Beast,
    Deed,
    Mark,
    Placed,
    Player,
    Shape,
    Thing,
    gap,
    step_along,
    stride,
    touching,
)
from sawa_core.kael.briefing import Briefing
from sawa_core.kael.content import KEY, Kael, Puzzle
from sawa_core.kael.events import News, Topic
from sawa_core.kael.layout import MIDDLE, ROOMS, WALL, Door, door
from sawa_core.kael.twist import combined
from sawa_core.kit.streams import Stream
from sawa_core.kit.timeline import Timeline

_SLAM_MS: Final = 4000
_FOR_EVER: Final = 10**9


@dataclass(slots=True)
class Tally:
    packs: int = 0
    solved: int = 0
    deaths: int = 0
    damage: int = 0
    lost: int = 0  # Cards that were stolen, or vanished.


class RunState(Timeline):
    """The data of a run, and the basic changes that the rules make to it. Its map starts empty."""

    content: Kael

    def __init__(self, content: Kael, seed: int, brief: Briefing) -> None:
        super().__init__(content, seed)
        self.seed, self.briefing = seed, brief
        self.is_final, self.tally, self.ending = brief.mood == "pursuer", Tally(), ""
        self.ends = 1000 * (content.rules.trial_s if brief.is_trial else content.rules.patience_s)
        self.perks = Counter[str | None]()
        for name in brief.equipped.split():
            self.perks[content.cards[name].perk] += content.cards[name].amount
        self.most_life = content.rules.life + self.perks["life"]
        self.set_anomalies(())
        hidden = 1 if brief.puzzle else 0 if brief.monster else content.maps.zones
        self.layout = layout.generate(hidden, content.maps.loop_percent, Stream.derive(seed, "map"))
        self.home = self.layout.zones[0].trial if brief.puzzle else self.layout.start
        self.shut: dict[Door, int] = {door(*zone): _FOR_EVER for zone in self.layout.zones}
        self.things: list[tuple[Thing, ...]] = [()] * ROOMS
        self.visited, self.met, self.coins = 1 << self.home, frozenset[str](), 0
        self.revealed = self.unlocked = False
        self.puzzle: Task | None = None
        self.tries: tuple[int, ...] = ()  # The room of each puzzle that has been begun.
        self.players = [self._new_player(seat) for seat in range(int(brief.party))]
        self.living, self.beasts = self.players[:], list[Beast]()
        self.seats, self.companions = (
            range(len(self.players)),
            [*map(int, brief.companions.split())],
        )
        self.guarded: dict[int, str] = {}  # The name of the puzzle in each trial room.

    def _new_player(self, seat: int) -> Player:
        x, y = MIDDLE[0] - 1500 + 1000 * seat, MIDDLE[1]
        returns = self.content.rules.returns
        return Player(room=self.home, x=x, y=y, seat=seat, life=self.most_life, returns=returns)

    def clone(self) -> Self:
        twin = copy(self)
        twin.players, twin.beasts = [*map(copy, self.players)], [*map(copy, self.beasts)]
        twin.living = [twin.players[each.seat] for each in self.living]
        twin.luck, twin.tally, twin.shut = self.luck.clone(), copy(self.tally), dict(self.shut)
        twin.things, twin.waiting, twin.events = self.things[:], self.waiting[:], self.events[:]
        twin.puzzle = self.puzzle.clone() if self.puzzle else None
        return twin

    @property
    def haul(self) -> list[str]:
        """The cards that have been carried out."""
        out = (player for player in self.players if player.state == "escaped")
        return [name for player in out for name in player.cards if name != KEY]

    def outcome(self) -> dict[str, Any]:
        kinds = [self.content.cards[name].type for name in self.haul]
        return {
            "won": self.ending in ("escaped", "solved"),
            "seconds": self.time / 1000,
            **{
                key: getattr(self.tally, key)
                for key in ("damage", "deaths", "packs", "solved", "lost")
            },
            "collectibles": kinds.count("collectible"),
            "coins": self.coins,
            "ending": self.ending,
        }

    def tell(self, topic: Topic, player: Player | None = None, about: str = "") -> None:
        self.events.append(News(self.time, topic, player.seat if player else None, about))

    def set_anomalies(self, names: tuple[str, ...]) -> None:
        self.anomalies, self.twist = names, combined(self.content.anomalies[n] for n in names)

    def put(self, thing: Thing) -> None:
        self.things[thing.room] += (thing,)

    def take(self, thing: Thing) -> None:
        at = (here := self.things[thing.room]).index(thing)
        self.things[thing.room] = here[:at] + here[at + 1 :]

    def drop(self, where: Placed, name: str, scatter: int = 0) -> None:
        """Put a card on the floor, up to `scatter` from `where` on each axis."""
        x, y = (at + self.luck.between(-scatter, scatter) for at in (where.x, where.y))
        x, y = max(WALL, min(WIDTH - WALL, x)), max(WALL, min(HEIGHT - WALL, y))
        self.put(Thing(where.room, x, y, "card", name, self.time))

    def slam(self, room: int) -> None:
        way = door(room, self.luck.choice(self.layout.beside(room)))
        self.shut[way] = max(self.shut.get(way, 0), self.time + _SLAM_MS)
        self.tell("slammed")

    def summon(self, name: str, where: Placed) -> Beast:
        kind = self.content.monsters[name]
        self.beasts.append(
            Beast(room=where.room, x=where.x, y=where.y, name=name, kind=kind, life=kind.life)
        )
        return self.beasts[-1]

    def disturb(self, how: str, player: Player) -> None:
        """Wake the monsters that react to `how`. Noise has a range; opening a pack has none."""
        for beast in self.beasts:
            kind = beast.kind
            if kind.wakes == how and (how == "pack" or gap(beast, player) <= 10 * kind.range):
                beast.woken, beast.lure = self.time + kind.awake_ms, player.spot
                beast.prey = player.seat if how == "pack" else None

    def set_free(self, beast: Beast) -> None:
        if beast.holding is not None:
            self.players[beast.holding].tied = 0
            beast.holding, beast.ready = None, self.time + 2 * beast.kind.every_ms

    def hit(self, player: Player, damage: int, by: str) -> bool:
        """Wound the player and return True, unless they were hurt too recently."""
        if self.time < player.hurt + self.content.rules.mercy_ms:
            return False
        self.wound(player, damage, by)
        return True

    def wound(self, player: Player, damage: int, by: str) -> None:
        if player.state != "alive" or not damage:
            return
        player.hurt = self.time
        if player.shields:
            player.shields -= 1
            self.tell("shielded", player)
            return
        self.tally.damage += min(damage, player.life)
        player.life = max(0, player.life - damage)
        self.tell("hurt" if player.life else "died", player, by)
        if not player.life:
            for name in player.cards:
                self.drop(player, name)
            self.tally.deaths += 1
            player.cards, player.state = (), "dead"
            player.back_at = (self.time + self.content.rules.return_ms) * bool(player.returns)
            self._depart(player)

    def escape(self, player: Player) -> None:
        player.state = "escaped"
        self.tell("escaped", player)
        self._depart(player)

    def _depart(self, player: Player) -> None:
        player.across = player.down = 0
        for beast in self.beasts:
            if beast.holding == player.seat:
                self.set_free(beast)
        self._update_living()
        returning = any(each.state == "dead" and each.back_at for each in self.players)
        if not self.living and not returning:
            self.end("escaped" if self.unlocked else "wiped")

    def _update_living(self) -> None:
        self.living = [player for player in self.players if player.state == "alive"]

    def end(self, ending: str) -> None:
        self.over, self.ending = True, self.ending or ending

    def task_in(self, room: int) -> "Task | None":
        """The undecided puzzle in that room. A decided one takes no more inputs."""
        task = self.puzzle
        return task if task and task.room == room and task.result is None else None


class Task:
    """A puzzle in progress: a list of marks in one room, and a time limit.

    Each subclass in `puzzles/` defines `lay` and `hint`, and may override `tick`, `struck` and
    `used`. This base is here because a run holds its puzzle, and the puzzle changes the run.
    """

    def __init__(self, name: str, rule: Puzzle, starter: Player, luck: Stream, time: int) -> None:
        self.name, self.rule, self.room, self.luck = name, rule, starter.room, luck
        self.began, self.ends = time, time + 1000 * rule.seconds
        self.holder: int | None = None
        self.result: bool | None = None
        self.marks: list[Mark] = self.lay(starter)

    def clone(self) -> Self:
        twin = copy(self)
        twin.marks, twin.luck = self.marks[:], self.luck.clone()
        return twin

    def lay(self, starter: Player) -> list[Mark]:
        raise NotImplementedError

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        """The next target and action for a player who knows the task and sees the room."""
        raise NotImplementedError

    def tick(self, run: RunState, here: list[Player]) -> None:
        """Advance one tick. `here` lists the living players in the puzzle's room."""

    def struck(self, run: RunState, player: Player, reach: int) -> None:
        pass

    def used(self, run: RunState, player: Player, reach: int) -> bool:
        return False

    def scattered(
        self, shape: Shape, count: int, left: int = 4000, right: int = WIDTH - 2000
    ) -> list[Mark]:
        """Random marks numbered from 1, each in its own column so that none overlap."""
        columns = list(self.luck.shuffled(range(count)))
        return [
            Mark(
                self.room,
                left + (right - left) * (2 * column + 1) // (2 * count),
                self.luck.between(1900, HEIGHT - 1900),
                shape,
                number=number,
            )
            for number, column in enumerate(columns, 1)
        ]

    def far_flag(self) -> Mark:
        return Mark(self.room, WIDTH - 2000, self.luck.between(2000, HEIGHT - 2000), "flag")

    def of_shape(self, *shapes: Shape) -> list[Mark]:
        return [mark for mark in self.marks if mark.shape in shapes]

    def within(self, player: Player, reach: int, *shapes: Shape) -> Mark | None:
        near = (mark for mark in self.of_shape(*shapes) if touching(mark, player, reach))
        return min(near, key=lambda mark: gap(mark, player), default=None)

    def clear(self, run: RunState, mark: Mark) -> None:
        """Remove a mark. The puzzle is solved when no mark of that shape is left."""
        self.marks.remove(mark)
        run.tell("progress", None, self.name)
        if not self.of_shape(mark.shape):
            self.result = True

    def moved(self, mark: Mark, across: int, down: int) -> Mark:
        across, down = step_along(across, down, stride(self.rule.speed))
        x, y = (
            max(1300, min(WIDTH - 1300, mark.x + across)),
            max(1300, min(HEIGHT - 1300, mark.y + down)),
        )
        return mark._replace(x=x, y=y)
