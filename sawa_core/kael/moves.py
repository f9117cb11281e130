"""What a player does: moving, jumping, striking and using."""

from typing import Final

from sawa_core.kael import beasts, hands, zones
from sawa_core.kael.bodies import PACKS, Player, gap, stride, touching
from sawa_core.kael.content import KEY
from sawa_core.kael.layout import make_step
from sawa_core.kael.state import RunState
from sawa_core.kit.compass import HEADINGS, part

PICKS: Final = tuple(f"pick {n}" for n in range(8))
ACTIONS: Final = (*HEADINGS, "run", "walk", "jump", "strike", "use", "next", "play", "give", *PICKS)

_HASTE_PERCENT: Final = 140
_SLOW_PERCENT: Final = 60


def perform(run: RunState, player: Player, action: str) -> None:
    rules = run.content.rules
    if action in HEADINGS:
        player.heading = action
    elif action in ("run", "walk"):
        player.running = action == "run"
    elif action == "next" or action in PICKS:
        player.chosen = player.chosen + 1 if action == "next" else PICKS.index(action)
    elif player.state != "alive":
        return
    elif action in ("play", "give"):
        (hands.play if action == "play" else hands.give)(run, player)
    elif player.tied:
        return
    elif action == "use":
        _use(run, player)
    elif action == "jump" and run.time >= player.lands + rules.jump_rest_ms:
        player.lands = run.time + rules.jump_ms * run.twist.jump // 100
        run.tell("jumped", player)
    elif (
        action == "strike"
        and run.time >= player.struck + rules.strike_rest_ms
        and not player.carrying
    ):
        _strike(run, player)


def move(run: RunState, player: Player) -> None:
    if make_step(player):
        run.visited |= 1 << player.room
    rules, time, twist = run.content.rules, run.time, run.twist
    speed = stride(rules.run if player.running else rules.walk)
    speed = speed * (twist.player_speed + run.perks["speed"]) // 100
    if player.carrying:
        speed = speed * rules.carry_percent // 100
    if time < player.hasted:
        speed = speed * _HASTE_PERCENT // 100
    if time < player.slowed:
        speed = speed * _SLOW_PERCENT // 100
    east, south = HEADINGS["stop" if player.tied else player.heading]
    across, down = part(east, speed, 1000), part(south, speed, 1000)
    if twist.grip < 100 and not player.tied:
        across += part(player.across - across, 100 - twist.grip, 100)
        down += part(player.down - down, 100 - twist.grip, 100)
    player.across, player.down = across, down
    if across or down:
        run.layout.fit_step(player, run.shut, True)
        if (player.running or twist.loud) and time >= player.hushed:
            run.disturb("noise", player)


def strike_reach(run: RunState) -> int:
    return run.content.rules.reach * (125 + run.perks["reach"]) // 100


def can_leave(run: RunState, *players: Player) -> bool:
    return run.unlocked or any(KEY in player.cards for player in players)


def _strike(run: RunState, player: Player) -> None:
    """All round. It cannot reach what clings to the striker."""
    player.struck = run.time
    run.tell("struck", player)
    for beast in run.beasts[:]:
        if touching(beast, player, strike_reach(run)) and beast.holding != player.seat:
            beasts.struck(run, beast)
    if task := run.task_in(player.room):
        task.struck(run, player, strike_reach(run))


def _use(run: RunState, player: Player) -> None:
    """Free a companion; or else work the puzzle; or else use the nearest thing."""
    reach = run.content.rules.reach
    for beast in run.beasts:
        held = None if beast.holding in (None, player.seat) else run.players[beast.holding or 0]
        if held and touching(held, player, reach):
            run.tell("freed", held)
            run.set_free(beast)
            beast.stunned = run.time + 3 * run.content.rules.stun_ms
            return
    if (task := run.task_in(player.room)) and task.used(run, player, reach):
        return
    usable = (*PACKS, "sigil", *["exit"] * can_leave(run, player))
    near = (t for t in run.things[player.room] if t.kind in usable and touching(t, player, reach))
    if not (thing := min(near, key=lambda each: gap(each, player), default=None)):
        return
    if thing.kind in PACKS:
        hands.open_pack(run, player, thing)
    elif thing.kind == "sigil":
        zones.begin(run, player)
    else:
        if not run.unlocked:
            hands.remove(player, KEY)
            run.unlocked = True
            run.tell("unlocked", player)
        run.escape(player)
