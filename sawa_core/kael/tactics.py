"""How bots play. Their numbers are rules of thumb, and no part of the game."""

from typing import Final

from sawa_core.kael.bodies import PACKS, Deed, Placed, Player, Spot, Thing, gap
from sawa_core.kael.content import KEY
from sawa_core.kael.layout import MIDDLE
from sawa_core.kael.sight import View
from sawa_core.kit.compass import heading_to

Plan = tuple[Placed, Deed]

_TRIES: Final = 2


def explorer(view: View) -> list[str]:
    """The party sees every room and tries each puzzle together, while it has life and time."""
    return _presses(view, _urgent(view) or _errand(view, view.party[0], thorough=True))


def sprinter(view: View) -> list[str]:
    """It tries no puzzle, and leaves as soon as it can."""
    return _presses(view, _urgent(view) or _errand(view, view.party[0], thorough=False))


def companion(view: View) -> list[str]:
    """It keeps near a person, and leaves packs, sigils and the key's door to them."""
    people = [each for each in view.party if each.seat not in view.companions]
    if not people:
        return explorer(view)
    leader, seat = min(people, key=lambda each: gap(each, view.me)), view.me.seat
    beside = Spot(
        leader.room, leader.x + 1500 * (seat % 2 * 2 - 1), leader.y + 1200 * (seat // 2 * 2 - 1)
    )
    exits = [thing for thing in view.things_in(view.me.room) or () if thing.kind == "exit"]
    leaving: Plan | None = (
        (exits[0], "use") if exits and (view.unlocked or KEY in view.me.cards) else None
    )
    return _presses(view, _urgent(view) or leaving or (beside, "run" if leader.running else "walk"))


def _urgent(view: View) -> Plan | None:
    if view.held and not view.me.carrying:
        return min(view.held, key=lambda each: gap(each, view.me)), "use"
    if view.puzzle_room not in (None, view.me.room):
        return None
    return view.hint


def _is_wanted(view: View, thing: Thing, thorough: bool) -> bool:
    if thing.kind == "card":
        spare = len(view.hand) < view.content.rules.hand
        return (
            thing.card == KEY
            or spare
            or view.content.cards[thing.card].type in ("collectible", "kael")
        )
    if thing.kind == "sigil":
        return thorough and view.tries.count(thing.room) < _TRIES and view.puzzle_room is None
    return thing.kind != "exit"


def _errand(view: View, leader: Player, thorough: bool) -> Plan:
    me = view.me
    health = sum(each.life for each in view.party) / (view.most_life * len(view.party))
    thorough = thorough and health > 0.4 and 3 * view.time < 2 * view.ends
    known = ((room, view.things_in(room)) for room in view.rooms_from(leader.room))
    way_out = None
    can_leave = view.unlocked or view.has_key
    for room, things in known:
        way_out = way_out or next((thing for thing in things or () if thing.kind == "exit"), None)
        if way_out and can_leave and (view.unlocked or not thorough):
            break
        if can_leave and things is not None and (view.unlocked or not thorough):
            continue
        if things is None or (
            room != me.room and any(_is_wanted(view, t, thorough) for t in things)
        ):
            return Spot(room, *MIDDLE), "walk"
        if wanted := [thing for thing in things if _is_wanted(view, thing, thorough)]:
            # A sigil is for last, when the room has been cleared.
            thing = min(wanted, key=lambda each: (each.kind == "sigil", gap(each, me)))
            return thing, "use" if thing.kind in (*PACKS, "sigil") else "walk"
    return (way_out, "use") if way_out else (me.spot, "walk")


def _presses(view: View, plan: Plan) -> list[str]:
    (goal, deed), me, ahead, rules = plan, view.me, view.ahead, view.content.rules
    x, y = view.waypoint(ahead, goal)
    near = gap(ahead, goal) if goal.room == me.room else 10**6
    presses, chased, deaf = _card(view), False, False
    for seen in view.monsters:
        kind, distance = view.content.monsters[seen.name], gap(seen, ahead)
        is_threat = seen.active and (kind.touch != "none" or kind.power == "rope")
        chased, deaf = chased or (is_threat and distance < 3500), deaf or kind.wakes == "noise"
        if (
            (is_threat or seen.laden)
            and distance < 10 * view.strike_reach
            and "strike" not in presses
        ):
            presses.append("strike")
    if deed in ("use", "strike") and near < 9 * rules.reach and deed not in presses:
        presses.append(deed)
    if deed == "leap" and any(
        m.shape == "pit" and 0 < m.x - m.size - ahead.x < 1300 for m in view.marks
    ):
        presses.append("jump")
    heading = (
        "stop" if near < (1000 if deed == "use" else 600) else heading_to(x - ahead.x, y - ahead.y)
    )
    if deed == "leap" and goal.x - ahead.x > 1200:
        heading = "e"
    if heading != me.heading:
        presses.append(heading)
    if (
        hurry := deed == "run" or (deed != "leap" and chased and not deaf and near > 2500)
    ) != me.running:
        presses.append("run" if hurry else "walk")
    return presses


def _card(view: View) -> list[str]:
    me, cards = view.me, view.content.cards
    for number, name in enumerate(view.hand if me.cards and not me.carrying else ()):
        card, in_peril = cards[name], view.time < me.hurt + 2500
        wanted = {
            "heal": view.most_life - me.life >= min(card.amount, 6),
            "shield": True,
            "reveal": True,
        }
        if wanted.get(str(card.effect), in_peril):
            return [f"pick {number}", "play"]
    return []
