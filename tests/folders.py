"""Games of a designer's own, written into a test's workspace."""

from pathlib import Path
from textwrap import dedent

from sawa_lab.new_games import new_game

HEAD = """\
from dataclasses import dataclass, field

from sawa_core import Content, Timeline, Turns
from sawa_lab import prototype
"""

TIC_TAC_TOE = """
@dataclass(frozen=True)
class Numbers(Content):
    size: int = 3

LINES = [tuple(map(int, line)) for line in "012 345 678 036 147 258 048 246".split()]

class Rules(Turns):
    seats = (0, 1)

    def __init__(self, numbers, seed):
        super().__init__(numbers, seed)
        self.board, self.winner = [None] * 9, None

    def legal(self):
        return [("mark", n) for n, mark in enumerate(self.board) if mark is None]

    def move(self, action):
        self.board[action[1]] = seat = self.to_move
        if any(self.board[a] == self.board[b] == self.board[c] == seat for a, b, c in LINES):
            self.winner = seat
        self.over, self.to_move = self.winner is not None or None not in self.board, 1 - seat

    def outcome(self):
        return {"winner": self.winner}

GAME = prototype("noughts", Numbers(), Rules)
"""

# Each seat holds three cards that the other cannot see, and the higher total wins.
HIGH_CARDS = """
@dataclass(frozen=True)
class Numbers(Content):
    held: int = 3

class Rules(Turns):
    seats = (0, 1)

    def __init__(self, numbers, seed):
        super().__init__(numbers, seed)
        deck = list(self.luck.shuffled(range(50, 80)))
        self.hands = [[deck.pop() for _ in range(numbers.held)] for _ in self.seats]
        self.deck, self.points = deck, [0, 0]

    def legal(self):
        return [("play", card) for card in self.hands[self.to_move]]

    def move(self, action):
        self.hands[self.to_move].remove(action[1])
        self.points[self.to_move] += action[1]
        self.to_move, self.over = 1 - self.to_move, not any(self.hands)

    def redeal(self, seat):
        other = self.hands[1 - seat]
        unseen = list(self.luck.shuffled(other + self.deck))
        self.hands[1 - seat], self.deck = unseen[: len(other)], unseen[len(other) :]

    def outcome(self):
        return {"winner": self.points.index(max(self.points))}

GAME = prototype("cards", Numbers(), Rules)
"""

# It counts the ticks for which a key is down, and notes where each shot was aimed.
GALLERY = """
@dataclass(frozen=True)
class Numbers(Content):
    length_ms: int = 3000

class Rules(Timeline):
    actions = {"up": "held", "fire": "button", "aim": "pointer"}

    def __init__(self, numbers, seed):
        super().__init__(numbers, seed)
        self.held, self.shots = 0, []

    def press(self, action):
        if action == "fire":
            self.shots.append(self.pointer())

    def tick(self):
        self.held += self.is_held("up")
        self.over = self.time >= self.content.length_ms

    def outcome(self):
        return {"won": bool(self.shots), "held": self.held}

def draw(painter, game):
    painter.text(f"{game.shots} {game.pointer()}", 320, 180, 20, "#ffffff")

GAME = prototype("gallery", Numbers(), Rules, draw=draw)
"""


def write_game(name, source, *changes, **files):
    """Each pair of `changes` is a replacement in the source. Returns the path of game.py."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    (folder := Path.cwd() / "games" / name).mkdir(parents=True, exist_ok=True)
    for module, text in {"game": HEAD + source, **files}.items():
        (folder / f"{module}.py").write_text(dedent(text), encoding="utf-8")
    return folder / "game.py"


def copy_example(example, name=None):
    return new_game(name or example, example, Path.cwd())[0]


def line_of(path, words):
    lines = path.read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if words in line)
