"""Pig: roll to fill the pot, and hold to bank it. A one empties the pot and ends your turn."""

from dataclasses import dataclass

from sawa_core import Content, Turns
from sawa_lab import prototype
from sawa_widgets import shapes


@dataclass(frozen=True)
class Numbers(Content):
    goal: int = 100


class Pig(Turns):
    seats = (0, 1)

    def __init__(self, numbers, seed):
        super().__init__(numbers, seed)
        self.banked, self.pot, self.die, self.turns = [0, 0], 0, 5, 0

    def legal(self):
        return ["roll", "hold"]

    def move(self, action):
        if action == "roll":
            self.die = self.luck.between(1, 6)
            self.pot = self.pot + self.die if self.die > 1 else 0
        self.announce(action if self.pot else "bust")
        self.over = self.banked[self.to_move] + self.pot >= self.content.goal
        if action == "hold" or self.die == 1 or self.over:
            self.banked[self.to_move] += self.pot
            self.to_move, self.pot, self.turns = 1 - self.to_move, 0, self.turns + 1

    def outcome(self):
        return {"winner": self.banked.index(max(self.banked)), "turns": self.turns}


def tactics(game):
    return "hold" if game.pot >= 20 else "roll"


def draw(painter, game):
    painter.picture("table.svg", 320, 180)
    for seat, x in ((0, 110), (1, 530)):
        with painter.group(x, 180, alpha=1 if seat == game.to_move else 0.6):
            turned = 6.283 * min(1, game.banked[seat] / game.content.goal)
            painter.shape(shapes.arc(0, -20, 62, 0, turned, 48), None, "#ffd166", 9)
            painter.picture(f"pig{seat}.svg", 0, -20, 96)
            painter.text(f"{game.banked[seat]} / {game.content.goal}", 0, 72, 24, "#ffffff")
    with painter.group(320, 150, angle=max(0, 0.2 - painter.seconds) * 8):
        painter.picture("die.svg", 0, 0, 100, frames=6, frame=game.die - 1)
    painter.text(painter.say("pot", points=game.pot), 320, 236, 28, "#ffd166")
    painter.button("roll", 258, 300)
    painter.button("hold", 382, 300)


look = {"draw": draw, "sounds": {"roll": 72, "bust": 45}, "colours": {"paper": "#123c36"}}
GAME = prototype("pig", Numbers(), Pig, tactics, **look)
