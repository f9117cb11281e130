"""Monsters. Each is a few behaviours, named in content: it wakes, hunts, moves and touches."""

from typing import Final

from sawa_core.kael import hands, powers
from sawa_core.kael.bodies import (
    PACKS,
    TICK_MS,
    Beast,
    Placed,
    Player,
    Spot,
    Thing,
    gap,
    step_along,
    stride,
    touching,
)
from sawa_core.kael.content import KEY
from sawa_core.kael.layout import make_step, somewhere
from sawa_core.kael.state import RunState

_IDLE_PERCENT: Final = 55
_THINK_MS: Final = 200


def tick(run: RunState, beast: Beast) -> None:
    make_step(beast)
    if run.time < beast.stunned:
        beast.across = beast.down = 0
        return
    if run.time % _THINK_MS == 0:
        beast.awake = _is_awake(run, beast)
        prey = _prey(run, beast) if beast.awake else None
        beast.prey = prey.seat if prey else None
    if beast.holding is not None:
        _hold(run, beast, run.players[beast.holding])
        return
    _move(run, beast)
    if beast.awake and beast.kind.touch != "none" and run.time >= beast.ready:
        for player in run.living:
            if touching(beast, player, beast.kind.reach) and _can_touch(run, beast, player):
                _touch(run, beast, player)
                break
    if beast.kind.power != "none":
        powers.use(run, beast)


def solitude(run: RunState, player: Player) -> int:
    """How far the nearest living companion is."""
    return min((gap(player, each) for each in run.living if each is not player), default=10**6)


def _is_awake(run: RunState, beast: Beast) -> bool:
    if beast.kind.wakes == "split":
        together = len({each.room for each in run.living}) < 2
        if together or beast.woken == 0:
            beast.woken = 0 if together else run.time
        return not together and run.time >= beast.woken + beast.kind.delay_ms
    return beast.kind.wakes == "always" or run.time < beast.woken


def _prey(run: RunState, beast: Beast) -> Player | None:
    living = run.living
    match beast.kind.hunts:
        case "in_room":
            living = [each for each in living if each.room == beast.room]
        case "most_cards":
            return min(living, key=lambda each: (-len(each.cards), gap(each, beast)), default=None)
        case "loneliest":
            return max(living, key=lambda each: solitude(run, each), default=None)
        case "cause" if beast.kind.wakes == "pack":
            living = [each for each in living if each.seat == beast.prey]
        case "none" | "cause":
            return None
    return min(living, key=lambda each: gap(each, beast), default=None)


def _move(run: RunState, beast: Beast) -> None:
    kind, prey = beast.kind, None if beast.prey is None else run.players[beast.prey]
    pace = stride(kind.speed) * run.twist.monster_speed // 100
    if kind.moves == "echo" and (prey or beast.trail):
        _echo(run, beast, prey)
        return
    if kind.moves == "mirror" and prey and prey.room == beast.room:
        beast.across, beast.down = -prey.across, -prey.down
        run.layout.fit_step(beast, run.layout.doors, False)
        return
    goal: Placed | None = prey or (beast.lure if beast.awake else None)
    if kind.moves == "scavenge":
        goal = _scavenge(run, beast)
    if (kind.touch == "steal" and beast.loot) or (kind.touch != "none" and run.time < beast.ready):
        goal = _wander(run, beast)
    elif goal is None and kind.idles == "wander":
        goal, pace = _wander(run, beast), pace * _IDLE_PERCENT // 100
    if goal is None or (kind.power == "rope" and prey):
        beast.across = beast.down = 0
        return
    x, y = run.layout.waypoint(beast, goal)
    beast.across, beast.down = step_along(x - beast.x, y - beast.y, pace)
    run.layout.fit_step(beast, run.shut, False)


def _wander(run: RunState, beast: Beast) -> Placed:
    if beast.goal is None or touching(beast, beast.goal, 50):
        rooms = [room for room in run.layout.beside(beast.room) if room in run.layout.open_rooms]
        room = beast.room if beast.is_guard else run.luck.choice(rooms)
        beast.goal = somewhere(run.layout, room, run.luck)
    return beast.goal


def _echo(run: RunState, beast: Beast, prey: Player | None) -> None:
    """It records one player for `awake_ms`, and is where they were `delay_ms` ago."""
    kind, beast.across, beast.down = beast.kind, 0, 0
    if not beast.trail and prey:
        if run.time < beast.due:
            return
        beast.followed, beast.woken = prey.seat, run.time + kind.awake_ms
    followed = run.players[beast.followed]
    if run.time >= beast.woken or followed.state != "alive":
        beast.trail, beast.due = (), run.time + kind.awake_ms
        return
    beast.trail += (followed.spot,)
    if len(beast.trail) > kind.delay_ms // TICK_MS:
        (beast.room, beast.x, beast.y), beast.trail = beast.trail[0], beast.trail[1:]


def _scavenge(run: RunState, beast: Beast) -> Placed | None:
    """It leaves the key, and the pack that holds it, and rests after each find."""
    if run.time < beast.ready or run.time % _THINK_MS:
        return beast.lure
    wanted = [
        thing
        for room in (beast.room, *run.layout.beside(beast.room))
        if room in run.layout.open_rooms
        for thing in run.things[room]
        if thing.kind in ("pack", "card") and thing.card != KEY
    ]
    if thing := min(wanted, key=lambda each: gap(each, beast), default=None):
        beast.lure = Spot(thing.room, thing.x, thing.y)
        if touching(beast, thing, beast.kind.reach):
            run.take(thing)
            beast.loot, beast.ready, beast.lure = (
                (*beast.loot, thing),
                run.time + beast.kind.every_ms,
                None,
            )
    else:
        beast.lure = None
    return beast.lure


def _can_touch(run: RunState, beast: Beast, player: Player) -> bool:
    if run.time < player.lands:
        return False
    match beast.kind.only_if:
        case "moving":
            return bool(player.across or player.down)
        case "apart":
            return solitude(run, player) > 10 * run.content.rules.apart
    return True


def _touch(run: RunState, beast: Beast, player: Player) -> None:
    kind = beast.kind
    if kind.touch == "latch":
        beast.holding, beast.due = player.seat, run.time + kind.every_ms
        run.tell("latched", player, beast.name)
    elif kind.touch == "bite":
        if run.hit(player, kind.damage, beast.name):
            beast.ready = run.time + kind.every_ms
    elif not beast.loot and (cards := [name for name in player.cards if name != KEY]):
        hands.remove(player, name := run.luck.choice(cards))
        beast.loot, beast.goal = (Thing(*beast.spot, "card", name),), None
        run.tally.lost += 1
        run.tell("robbed", player, name)


def _hold(run: RunState, beast: Beast, held: Player) -> None:
    beast.across = beast.down = 0
    if not held.tied:
        beast.room, beast.x, beast.y, beast.across, beast.down = *held.spot, held.across, held.down
    if run.time >= beast.due:
        beast.due = run.time + beast.kind.every_ms
        if held.tied:
            run.set_free(beast)
        run.wound(held, beast.kind.damage, beast.name)


def struck(run: RunState, beast: Beast) -> None:
    """It drops what it has taken. It is stunned too, though not over and over."""
    rules = run.content.rules
    for thing in beast.loot:
        if thing.kind in PACKS:
            run.put(Thing(*somewhere(run.layout, beast.room, run.luck), thing.kind))
        else:
            run.drop(beast, thing.card, 500)
    if beast.loot:
        beast.loot, beast.ready = (), run.time + 4 * rules.hardened_ms
    if run.time >= beast.stunned + rules.hardened_ms:
        beast.stunned = run.time + rules.stun_ms
    run.set_free(beast)
    if beast.kind.life:
        beast.life -= 1
        if not beast.life:
            run.beasts.remove(beast)
            run.tell("slain", None, beast.name)
