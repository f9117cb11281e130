"""Games that are made to try a bot."""

from dataclasses import dataclass
from random import Random

from sawa_core import Content, Timeline, Turns
from sawa_core.kit.streams import Stream


@dataclass(frozen=True)
class Nothing(Content):
    size: int = 0


class InARow(Turns):
    """Tic-tac-toe, unless a subclass says otherwise."""

    seats, width, height, length = (0, 1), 3, 3, 3

    def __init__(self, numbers, seed):
        super().__init__(numbers, seed)
        self.marks, self.winner = {}, None

    def legal(self):
        return [(x, y) for x in range(3) for y in range(3) if 10 * x + y not in self.marks]

    def move(self, action):
        cell, seat = 10 * action[0] + action[1], self.to_move
        self.marks[cell] = seat
        for way in (1, 9, 10, 11):
            if self.run(cell, way) + self.run(cell, -way) > self.length:
                self.winner = seat
        self.over = self.winner is not None or len(self.marks) == self.width * self.height
        self.to_move = 1 - seat

    def run(self, cell, way):
        return 1 + self.run(cell + way, way) if self.marks.get(cell) == self.to_move else 0

    def outcome(self):
        return {"winner": self.winner}


class ConnectFour(InARow):
    width, height, length = 7, 6, 4

    def legal(self):
        free = ((x, y) for x in range(7) for y in range(6) if 10 * x + y not in self.marks)
        return [(x, y) for x, y in free if not y or 10 * x + y - 1 in self.marks]


class Pocket:
    def __init__(self, seed):
        self.dice, self.pythons = Stream.derive(seed, "pocket"), Random(seed)


class Guess(Turns):
    """Name one of ten numbers. Only a cheat wins more than one game in ten."""

    def __init__(self, numbers, seed, kept):
        super().__init__(numbers, seed)
        self.kept, self.card, self.pockets = kept, self.luck.below(10), [Pocket(seed)]
        self.won = False

    def legal(self):
        return range(10)

    def move(self, action):
        pocket = self.pockets[0]
        answers = (
            self.card,
            self.luck.below(10),
            pocket.dice.below(10),
            pocket.pythons.randrange(10),
        )
        self.won, self.over = action == answers[self.kept], True

    def redeal(self, seat):
        self.card = self.luck.below(10)

    def outcome(self):
        return {"won": self.won}


class Doors(Timeline):
    """As `Guess`, in real time: be behind the door that opens."""

    actions = tuple("abcde")

    def __init__(self, numbers, seed):
        super().__init__(numbers, seed)
        self.door, self.won = "a", False

    def press(self, action):
        self.door = action

    def tick(self):
        if self.time >= 800:
            self.won, self.over = self.door == self.luck.choice(self.actions), True

    def outcome(self):
        return {"won": self.won}
