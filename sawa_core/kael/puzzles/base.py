"""What the twelve puzzles share. Each is a list of marks in one room, and a clock."""

from copy import copy
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from sawa_core.kael.bodies import HEIGHT, WIDTH, Player, gap, step_along, stride, touching
from sawa_core.kael.content import Puzzle
from sawa_core.kit.streams import Stream

if TYPE_CHECKING:
    from sawa_core.kael.run import Run

Shape = Literal[
    "flag", "pit", "saw", "imp", "hare", "urn", "water", "load", "bomb", "ring", "point", "plate",
    "ghost", "shover", "hatch", "decoy", "lever",
]  # fmt: skip
Deed = Literal["walk", "run", "use", "strike", "leap"]


class Mark(NamedTuple):
    room: int
    x: int
    y: int
    shape: Shape
    size: int = 0  # A radius, or half a width.
    number: int = 0  # Its place in an order, or the life that it has left.


class Task:
    """A puzzle writes `lay`, `hint` and whichever of `tick`, `struck` and `used` it needs."""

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
        """What someone who has read the task, and sees the room, would go for next."""
        raise NotImplementedError

    def tick(self, run: "Run", here: list[Player]) -> None:
        """`here` are the living in its room."""

    def struck(self, run: "Run", player: Player, reach: int) -> None:
        pass

    def used(self, run: "Run", player: Player, reach: int) -> bool:
        return False

    def scattered(
        self, shape: Shape, count: int, left: int = 4000, right: int = WIDTH - 2000
    ) -> list[Mark]:
        """Numbered from 1, and each in a column of its own, so that none is on another."""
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

    def clear(self, run: "Run", mark: Mark) -> None:
        """It is solved once the last of that shape is gone."""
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
