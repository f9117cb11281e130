"""Puzzles of carrying. A carrier is slow, and can neither strike nor play a card."""

from typing import ClassVar

from sawa_core.kael.bodies import Deed, Mark, Player, Shape, touching
from sawa_core.kael.state import RunState, Task


class Escort(Task):
    shape: ClassVar[Shape] = "load"
    lifted = 0

    def lay(self, starter: Player) -> list[Mark]:
        return [*self.scattered(self.shape, 1, 3000, 4000), self.far_flag()]

    def used(self, run: RunState, player: Player, reach: int) -> bool:
        if self.holder == player.seat:
            self.put_down(run, player)
        elif self.holder is None and touching(player, self.marks[0], reach):
            self.holder, player.carrying, self.lifted = player.seat, True, run.time
        else:
            return False
        return True

    def put_down(self, run: RunState, player: Player) -> None:
        self.holder, player.carrying = None, False

    def fumbles(self, player: Player) -> bool:
        return player.state != "alive" or player.room != self.room

    def tick(self, run: RunState, here: list[Player]) -> None:
        if self.holder is None:
            return
        if self.fumbles(player := run.players[self.holder]):
            self.put_down(run, player)
        else:
            self.marks[0] = self.marks[0]._replace(x=player.x, y=player.y)
            self.result = touching(player, self.marks[1], 90) or None

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        return (self.marks[0], "use") if self.holder is None else (self.marks[1], "run")


class Bomb(Escort):
    """It goes off if it is put down, or if its carrier is hurt."""

    shape = "bomb"

    def fumbles(self, player: Player) -> bool:
        return super().fumbles(player) or player.hurt > self.lifted

    def put_down(self, run: RunState, player: Player) -> None:
        super().put_down(run, player)
        self.result = False
        for each in run.living:
            if touching(each, self.marks[0], 250):
                run.wound(each, self.rule.damage, self.name)
