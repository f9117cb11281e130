"""What a monster does besides moving and touching."""

from typing import Final

from sawa_core.kael.bodies import Beast, Thing, touching
from sawa_core.kael.content import KEY
from sawa_core.kael.layout import somewhere
from sawa_core.kael.state import RunState

AIM_MS: Final = 900
_MOST_FAKES: Final = 5


def use(run: RunState, beast: Beast) -> None:
    kind = beast.kind
    if kind.power == "rope":
        _rope(run, beast)
    elif kind.power == "twin":
        _twin(run, beast)
    elif kind.power == "distort":
        for player in run.living:
            if player.room == beast.room:
                player.dazed = run.time + kind.delay_ms
    elif run.time >= beast.due:
        beast.due = run.time + (kind.delay_ms or kind.every_ms)
        (_meddle if kind.power == "meddle" else _forge)(run, beast)


def _rope(run: RunState, beast: Beast) -> None:
    """It takes aim, and then ties whoever is still in range and on the ground."""
    prey = None if beast.prey is None else run.players[beast.prey]
    if (
        not prey
        or prey.tied
        or run.time < beast.ready
        or not touching(beast, prey, beast.kind.range)
    ):
        beast.aims = 0
    elif not beast.aims:
        beast.aims = run.time + AIM_MS
    elif run.time >= beast.aims:
        beast.aims, beast.ready = 0, run.time + beast.kind.every_ms
        if run.time >= prey.lands and prey.state == "alive":
            beast.holding, beast.due = prey.seat, run.time + beast.kind.delay_ms
            prey.tied = beast.due
            run.tell("tied", prey, beast.name)


def _twin(run: RunState, beast: Beast) -> None:
    """Left alone for `delay_ms`, it becomes two again."""
    if any(each is not beast and each.name == beast.name for each in run.beasts):
        beast.due = 0
    elif not beast.due:
        beast.due = run.time + beast.kind.delay_ms
    elif run.time >= beast.due:
        beast.life, beast.due = beast.kind.life, 0
        run.summon(beast.name, beast).ready = run.time + beast.kind.every_ms
        run.tell("doubled", None, beast.name)


def _meddle(run: RunState, beast: Beast) -> None:
    """It moves a card or a pack into the next room, or else slams a door."""
    loose = [t for t in run.things[beast.room] if t.kind in ("pack", "card") and t.card != KEY]
    rooms = [room for room in run.layout.beside(beast.room) if room in run.layout.open_rooms]
    if loose and run.luck.below(2):
        run.take(thing := run.luck.choice(loose))
        run.put(Thing(*somewhere(run.layout, run.luck.choice(rooms), run.luck), *thing[3:]))
    else:
        run.slam(beast.room)


def _forge(run: RunState, beast: Beast) -> None:
    if sum(thing.kind == "fake" for room in run.things for thing in room) < _MOST_FAKES:
        run.put(Thing(*somewhere(run.layout, beast.room, run.luck), "fake"))
