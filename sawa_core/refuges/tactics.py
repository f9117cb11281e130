"""How bots play. Their numbers are rules of thumb, and no part of the game."""

from math import isqrt
from typing import get_args

from sawa_core.kit.compass import heading_to
from sawa_core.refuges import island
from sawa_core.refuges.content import Ware
from sawa_core.refuges.herd import Brainrot
from sawa_core.refuges.sight import View


def cautious(view: View) -> list[str]:
    """It shelters from the warning to the end."""
    return _decide(view, 0)


def middling(view: View) -> list[str]:
    """It dashes out if it expects to keep half of the life that it has."""
    return _decide(view, 50)


def greedy(view: View) -> list[str]:
    """It dashes out if it expects to live."""
    return _decide(view, 100)


def _decide(view: View, stake_percent: int) -> list[str]:
    goal = _shelter_or_prize(view, view.danger, stake_percent) if view.danger else _forage(view)
    heading = heading_to(goal[0] - view.x, goal[1] - view.y) if goal else "stop"
    return [heading] if heading != view.heading else _errands(view)


def _distance(view: View, x: int, y: int) -> int:
    return isqrt((x - view.x) ** 2 + (y - view.y) ** 2)


def _best(view: View, brainrots: list[Brainrot]) -> tuple[int, int] | None:
    def appeal(each: Brainrot) -> float:
        return (
            view.content.grade_of(each.species).price
            / (_distance(view, each.x, each.y) + 1500) ** 2
        )

    # One that it is about to touch needs no more steering.
    reach = 6 * view.content.rules.catch_cm
    ahead = [each for each in brainrots if _distance(view, each.x, each.y) > reach]
    return max(ahead, key=appeal)[1:3] if ahead else None


def _forage(view: View) -> tuple[int, int]:
    """With none in sight, it circles the island halfway out."""
    inward = _distance(view, 0, 0) - 6 * view.content.island.radius_cm
    turn = 1 if inward > 0 else -1
    return _best(view, view.brainrots) or (
        view.x - view.y - turn * view.x // 2 + 1,
        view.y + view.x - turn * view.y // 2,
    )


def _shelter_or_prize(view: View, name: str, stake_percent: int) -> tuple[int, int] | None:
    content, danger = view.content, view.content.dangers[name]
    _, x, y = island.nearest(island.safe_from(content, view.shelters, name), view.x, view.y)
    speed = view.purse.speed_cm(content) * (100 - danger.slow_percent) / 10
    # It reckons that a third of the strikes find it.
    harm = danger.damage_per_second + danger.strike_damage * 333 / danger.strike_every_ms

    def affordable(each: Brainrot) -> bool:
        trip = _distance(view, each.x, each.y) + isqrt((each.x - x) ** 2 + (each.y - y) ** 2)
        exposed = trip / speed - max(0, view.starts_in_ms / 1000 - 1)
        return exposed * harm < view.life * stake_percent / 100 and (each.fleeting or exposed < 0)

    if stake_percent and (prize := _best(view, list(filter(affordable, view.brainrots)))):
        return prize
    return (x, y) if _distance(view, x, y) > 5 * content.island.shelter_cm else None


def _errands(view: View) -> list[str]:
    """It sells when that pays for the cheapest thing in the shop, and buys it."""
    purse, content = view.purse, view.content
    if purse.unplaced and island.has_room(content, view.shelters, view.x, view.y):
        return [f"place {max(content.shelters, key=lambda k: len(content.shelters[k].covers))}"]
    prices = {ware: purse.price_of(content, ware) for ware in get_args(Ware)}
    cheapest = min(
        ((price, ware) for ware, price in prices.items() if price is not None), default=None
    )
    if cheapest and cheapest[0] <= purse.coins:
        return [f"buy {cheapest[1]}"]
    return ["sell"] if cheapest and cheapest[0] <= purse.coins + purse.worth(content) else []
