"""Puzzles of getting somewhere."""

from typing import Final

from sawa_core.kael.bodies import HEIGHT, TICK_MS, WIDTH, Deed, Mark, Player, gap, stride, touching
from sawa_core.kael.furnishing import SIGIL
from sawa_core.kael.layout import MIDDLE
from sawa_core.kael.state import RunState, Task

_PIT: Final = 340
_ON: Final = 90  # This near a mark is on it.


class Parkour(Task):
    """Only one who has come from the sigil's side counts. A pit or a saw sends them back."""

    runners: frozenset[int] = frozenset()

    def lay(self, starter: Player) -> list[Mark]:
        pits = self.scattered("pit", min(3, self.rule.count), 2800, WIDTH - 2400)
        self.flag = self.far_flag()._replace(x=WIDTH - 1500)
        shifted = [pit._replace(x=pit.x + self.luck.between(-250, 250), size=_PIT) for pit in pits]
        return [*shifted, pits[0]._replace(x=pits[0].x + 1500, shape="saw", size=450), self.flag]

    def tick(self, run: RunState, here: list[Player]) -> None:
        span = HEIGHT - 2400
        travelled = (run.time - self.began) // TICK_MS * stride(self.rule.speed)
        saw = self.marks[-2] = self.marks[-2]._replace(y=1200 + abs(travelled % (2 * span) - span))
        for player in here:
            fell = any(abs(player.x - pit.x) < pit.size for pit in self.of_shape("pit"))
            if run.time >= player.lands and (fell or touching(saw, player, saw.size // 10)):
                (player.x, player.y), player.across, player.down = SIGIL, 0, 0
            if player.x <= SIGIL[0] + 1200:
                self.runners |= {player.seat}
            elif player.seat in self.runners and touching(player, self.flag, _ON):
                self.result = True

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        return self.flag, "leap"


class Flood(Task):
    """The water is faster than a walk, and slows a wader. It is lost when the flag goes under."""

    def lay(self, starter: Player) -> list[Mark]:
        flag = self.far_flag()
        ticks = -(-flag.x // max(1, stride(self.rule.speed)))
        self.ends = min(self.ends, self.began + TICK_MS * ticks)
        return [Mark(self.room, 0, MIDDLE[1], "water"), flag]

    def tick(self, run: RunState, here: list[Player]) -> None:
        water, flag = self.marks
        self.marks[0] = water._replace(x=water.x + stride(self.rule.speed))
        for wader in (player for player in here if player.x < water.x):
            wader.slowed = max(wader.slowed, run.time + 2 * TICK_MS)
        self.result = any(touching(player, flag, _ON) for player in here) or None

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        return self.marks[1], "run"


class Shrink(Task):
    """Every point must be lit before the ring closes past it."""

    def lay(self, starter: Player) -> list[Mark]:
        points = self.scattered("point", self.rule.count, 3000, WIDTH - 3000)
        return [Mark(self.room, *MIDDLE, "ring", WIDTH * 2 // 3), *points]

    def tick(self, run: RunState, here: list[Player]) -> None:
        size = WIDTH * 2 // 3 * (self.ends - run.time) // (self.ends - self.began)
        ring = self.marks[0] = self.marks[0]._replace(size=size)
        if any(gap(point, ring) > size for point in self.marks[1:]):
            self.result = False

    def used(self, run: RunState, player: Player, reach: int) -> bool:
        if point := self.within(player, reach, "point"):
            self.clear(run, point)
        return point is not None

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        outermost = sorted(self.marks[1:], key=lambda point: -gap(point, self.marks[0]))
        return outermost[player.seat % len(outermost)], "use"


class Mirror(Task):
    """The plates lie across the glass, and only a reflection presses them, in order."""

    def lay(self, starter: Player) -> list[Mark]:
        return self.scattered("plate", self.rule.count, MIDDLE[0] + 1200, WIDTH - 1200)

    def tick(self, run: RunState, here: list[Player]) -> None:
        near_side = (player for player in here if player.x < MIDDLE[0])
        ghosts = [Mark(self.room, WIDTH - p.x, p.y, "ghost", number=p.seat) for p in near_side]
        self.marks = [*self.of_shape("plate"), *ghosts]
        if any(touching(ghost, self.marks[0], _ON) for ghost in ghosts):
            self.clear(run, self.marks[0])

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        return self.marks[0]._replace(x=WIDTH - self.marks[0].x), "walk"


class Hold(Task):
    """Somebody must be in the ring for `count` times two seconds on end, while shovers push."""

    since: int | None = None

    def lay(self, starter: Player) -> list[Mark]:
        return [
            Mark(self.room, *MIDDLE, "ring", 2000),
            *self.scattered("shover", 6, 1500, WIDTH - 1500),
        ]

    def tick(self, run: RunState, here: list[Player]) -> None:
        ring = self.marks[0]
        for number, shover in enumerate(self.marks[1:], 1):
            if player := min(here, key=lambda each: gap(each, shover), default=None):
                self.marks[number] = self.moved(shover, player.x - shover.x, player.y - shover.y)
        for player in here:
            if self.within(player, 60, "shover") and touching(ring, player, 260):
                away = self.moved(
                    Mark(*player.spot, "ghost"), player.x - ring.x + 1, player.y - ring.y
                )
                player.x, player.y = away.x, away.y
        inside = any(touching(ring, player, ring.size // 10) for player in here)
        self.since = (self.since or run.time) if inside else None
        left = 2000 * self.rule.count - (run.time - (self.since or run.time))
        self.marks[0], self.result = ring._replace(number=-(-left // 1000)), left <= 0 or None

    def struck(self, run: RunState, player: Player, reach: int) -> None:
        for number, mark in enumerate(self.marks):
            if mark.shape == "shover" and touching(mark, player, reach):
                self.marks[number] = mark._replace(x=1300 if mark.x < player.x else WIDTH - 1300)

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        return self.marks[0], "strike" if self.within(player, 170, "shover") else "run"
