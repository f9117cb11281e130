"""Puzzles of hitting, catching and finding."""

from sawa_core.kael import hands, packs
from sawa_core.kael.bodies import Deed, Mark, Player, gap, touching
from sawa_core.kael.layout import MIDDLE
from sawa_core.kael.state import RunState, Task


class Slay(Task):
    """The zone's own creature bites, and is thrown back by each strike."""

    def lay(self, starter: Player) -> list[Mark]:
        return [self.far_flag()._replace(shape="imp", number=self.rule.count)]

    def tick(self, run: RunState, here: list[Player]) -> None:
        (imp,) = self.marks
        if player := min(here, key=lambda each: gap(each, imp), default=None):
            self.marks[0] = self.moved(imp, player.x - imp.x, player.y - imp.y)
            if touching(imp, player, 50) and run.time >= player.lands:
                run.hit(player, self.rule.damage, self.name)

    def struck(self, run: RunState, player: Player, reach: int) -> None:
        if imp := self.within(player, reach, "imp"):
            self.marks[0] = self.scattered("imp", 4)[0]._replace(number=imp.number - 1)
            self.result = imp.number == 1 or None
            run.tell("progress", None, self.name)

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        return self.marks[0], "strike"


class Chase(Task):
    """It runs from the nearest player, and round the room when a wall is in its way."""

    def lay(self, starter: Player) -> list[Mark]:
        return [self.far_flag()._replace(shape="hare")]

    def tick(self, run: RunState, here: list[Player]) -> None:
        (hare,) = self.marks
        if player := min(here, key=lambda each: gap(each, hare), default=None):
            near = max(1, gap(player, hare))
            across, down = (4000 * each // near for each in (hare.x - player.x, hare.y - player.y))
            inward = (MIDDLE[0] - hare.x) // 2, MIDDLE[1] - hare.y
            self.marks[0] = self.moved(
                hare, across + inward[0] - inward[1], down + inward[1] + inward[0]
            )
            self.result = touching(player, hare, 90) or None

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        return self.marks[0], "run"


class Smash(Task):
    """Urns, in the order of their numbers. A wrong one puts them all back."""

    def lay(self, starter: Player) -> list[Mark]:
        self.whole = tuple(self.scattered("urn", self.rule.count))
        return list(self.whole)

    def struck(self, run: RunState, player: Player, reach: int) -> None:
        if touching(self.marks[0], player, reach):
            self.clear(run, self.marks[0])
        elif self.within(player, reach, "urn"):
            self.marks = list(self.whole)

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        return self.marks[0], "strike"


class Impostor(Task):
    """The bright doors are Kael's, and curse. The true hatch shows only from near."""

    def lay(self, starter: Player) -> list[Mark]:
        true, *false = self.scattered("decoy", self.rule.count + 1)
        return [*false, true._replace(shape="hatch", size=2600)]

    def used(self, run: RunState, player: Player, reach: int) -> bool:
        mark = self.within(player, reach, "hatch", "decoy")
        if mark and mark.shape == "hatch":
            self.result = True
        elif mark:
            self.marks.remove(mark)
            hands.gain(run, player, packs.roll(run.content, self.luck, "negative"))
        return mark is not None

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        hatch = self.marks[-1]
        return hatch if gap(hatch, player) < hatch.size else self.marks[0], "use"


class Cascade(Task):
    """Each lever shows the next, and sets something off: darkness, the doors, a new anomaly."""

    def lay(self, starter: Player) -> list[Mark]:
        self.levers = tuple(self.scattered("lever", self.rule.count))
        return [self.levers[0]]

    def used(self, run: RunState, player: Player, reach: int) -> bool:
        if not (lever := self.within(player, reach, "lever")):
            return False
        if lever.number % 3 == 1:
            for each in run.living:
                each.blinded = run.time + 1000 * self.rule.seconds // self.rule.count
        elif lever.number % 3 == 2:
            run.slam(self.room)
        elif fresh := [name for name in run.content.anomalies if name not in run.anomalies]:
            run.set_anomalies((*run.anomalies, self.luck.choice(fresh)))
        self.marks += self.levers[lever.number :][:1]
        self.clear(run, lever)
        return True

    def hint(self, player: Player) -> tuple[Mark, Deed]:
        return self.marks[0], "use"
