"""Lander: hold up to burn, left and right to drift, and touch down gently on the pad."""

from dataclasses import dataclass

from sawa_core import Content, Timeline
from sawa_lab import prototype
from sawa_widgets import shapes

GROUND = 300_000  # Places are in thousandths of a pixel, so that they are whole numbers.


@dataclass(frozen=True)
class Numbers(Content):
    gravity: int = 2  # Speed gained in each tick of 10 ms.
    thrust: int = 5
    drift: int = 2
    fuel: int = 800  # In ticks of burning.
    safe_speed: int = 330
    pad_width: int = 90  # In pixels.


class Lander(Timeline):
    actions = {"up": "held", "left": "held", "right": "held"}

    def __init__(self, numbers, seed):
        super().__init__(numbers, seed)
        self.x, self.y, self.pad = 320_000, 60_000, 1000 * self.luck.between(90, 550)
        self.vx, self.vy, self.fuel = self.luck.between(-150, 150), 0, numbers.fuel

    def burning(self, way):
        return self.fuel > 0 and self.is_held(way) and not self.over

    def is_safe(self):
        return max(abs(self.vx), self.vy) <= self.content.safe_speed

    def tick(self):
        self.vx += self.content.drift * (self.burning("right") - self.burning("left"))
        self.vy += self.content.gravity - self.content.thrust * self.burning("up")
        self.fuel -= any(map(self.burning, self.actions))
        self.x, self.y = self.x + self.vx, min(GROUND, self.y + self.vy)
        if self.y == GROUND or not -20_000 < self.x < 660_000:
            self.over = True
            self.announce("landed" if self.outcome()["won"] else "crash")

    def outcome(self):
        on_pad = self.y == GROUND and abs(self.x - self.pad) <= 500 * self.content.pad_width
        return {"won": on_pad and self.is_safe(), "speed": self.vy, "fuel": self.fuel}

    def score(self, seat):
        """It guides the bot `search`: head for the pad, and sink more slowly nearer the ground."""
        gap, height = self.pad - self.x, GROUND - self.y
        across, down = max(-400, min(400, gap // 200)), 170 + (height - abs(gap) // 2) // 400
        return -abs(self.vx - across) - abs(self.vy - down)


def tactics(game):
    """A key stays down for as long as this keeps returning it."""
    gap, height = game.pad - game.x, GROUND - game.y
    too_slow = max(-400, min(400, gap // 250)) - game.vx
    keys = [] if abs(too_slow) < 60 else ["right" if too_slow > 0 else "left"]
    falling = game.vy + (-60 if game.is_held("up") else 40)
    return [*keys, "up"] if falling > 110 + (height - abs(gap) // 2) // 300 else keys


def draw(painter, game):
    numbers, crashed = game.content, game.over and not game.outcome()["won"]
    painter.picture("moon.svg", 320, 180)
    left = game.pad / 1000 - numbers.pad_width / 2
    painter.shape(shapes.box(left, 286, numbers.pad_width, 32), "#6ef0c222")
    painter.shape(shapes.box(left, 318, numbers.pad_width, 7, 3), "#6ef0c2")
    lean = 0.15 * (game.burning("right") - game.burning("left"))
    with painter.group(game.x / 1000, game.y / 1000, angle=2 if crashed else lean):
        if game.burning("up") or crashed:
            painter.picture("flame.png", 0, 25, 22, frames=4, frame=game.time // 60)
        painter.picture("ship.svg", 0, 0, 44)
    painter.text(painter.say("fuel"), 16, 20, 13, "#c9d2f0", align="left")
    painter.shape(shapes.box(16, 31, 120, 8, 4), "#ffffff22")
    painter.shape(shapes.box(16, 31, 120 * game.fuel / max(1, numbers.fuel), 8, 4), "#ffd166")
    speed = painter.say("speed", speed=max(abs(game.vx), game.vy), safe=numbers.safe_speed)
    painter.text(speed, 624, 22, 15, "#6ef0c2" if game.is_safe() else "#ff7a8a", align="right")
    for way, x in (("left", 38), ("right", 104), ("up", 602)):
        with painter.group(alpha=1 if game.is_held(way) else 0.6):
            painter.button(way, x, 341, 60, 34)


GAME = prototype("lander", Numbers(), Lander, tactics, draw=draw, sounds={"landed": 84})
