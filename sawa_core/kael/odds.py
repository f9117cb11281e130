"""The tables that are rolled on, and the exact chances that follow from them."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar, get_args

from sawa_core.kael.content import Kael, Pack, Rarity

_T = TypeVar("_T")


def type_weights(pack: Pack) -> dict[str, int]:
    return {key: getattr(pack, key) for key in ("functional", "negative", "corrupt", "collectible")}


def roulette(kael: Kael) -> dict[str, int]:
    return {
        key: getattr(kael.gambles, f"roulette_{key}") for key in ("good", "corrupt", "negative")
    }


def box(kael: Kael) -> dict[str, int]:
    return {key: getattr(kael.gambles, f"box_{key}") for key in ("pack", "nothing", "harm")}


def chances(weights: Mapping[_T, int]) -> dict[_T, Fraction]:
    return {key: Fraction(weight, sum(weights.values())) for key, weight in weights.items()}


def card_weights(kael: Kael, *types: str) -> dict[str, int]:
    """A card is half as likely as one a rarity below. Collectibles are all alike."""
    halving = {"common": 4, "rare": 2, "epic": 1}
    return {
        name: 1 if (card := kael.cards[name]).type == "collectible" else halving[card.rarity]
        for name in kael.of_type(*types)
    }


def fused_from(kael: Kael, rarity: Rarity) -> list[str]:
    """What a fusion that works may give, each as likely."""
    better = "rare" if rarity == "common" else "epic"
    return [n for n in kael.of_type("functional", "collectible") if kael.cards[n].rarity == better]


def fusion_percent(kael: Kael, puzzles: int, perk: int = 0) -> int:
    return min(100, kael.lobby.fusion_percent + puzzles * kael.lobby.puzzle_percent + perk)


def price(kael: Kael, name: str) -> int:
    return int(getattr(kael.merchant, kael.cards[kael.seeming(name)].rarity))


def sale(kael: Kael, name: str) -> int:
    """The merchant is not fooled by a corrupt card, and pays a coin for one."""
    kind = kael.cards[name].type
    if kind in ("functional", "collectible"):
        return price(kael, name) * kael.merchant.pays_percent // 100
    return int(kind == "corrupt")


def mean_sale(kael: Kael, weights: Mapping[str, int]) -> Fraction:
    return sum((p * sale(kael, name) for name, p in chances(weights).items()), Fraction())


def pack_sale(kael: Kael, pack: Pack) -> Fraction:
    kinds = chances(type_weights(pack)).items()
    return pack.cards * sum(
        (p * mean_sale(kael, card_weights(kael, k)) for k, p in kinds), Fraction()
    )


def draws_to_collect(count: int) -> Fraction:
    """The coupon collector's mean."""
    return count * sum((Fraction(1, n) for n in range(1, count + 1)), Fraction())


def ruin(purse: int, floor: int, stake: int, prize: int, chance: float, bets: int) -> float:
    """Of falling below `floor` within so many equal bets."""
    alive = {purse: 1.0}
    for _ in range(bets):
        after = defaultdict[int, float](float)
        for coins, share in alive.items():
            after[coins - stake + prize] += share * chance
            after[coins - stake] += share * (1 - chance)
        alive = {coins: share for coins, share in after.items() if coins >= floor}
    return 1 - sum(alive.values())


def gamble_returns(kael: Kael) -> dict[str, Fraction]:
    """Coins back for each one staked, if all that is won is sold. Curses count as nothing."""
    gambles, wheel = kael.gambles, chances(roulette(kael))
    spin = wheel["good"] * mean_sale(kael, card_weights(kael, "functional", "collectible"))
    opened = chances(box(kael))["pack"] * pack_sale(kael, kael.prime_pack)
    return {
        "roulette": (spin + wheel["corrupt"]) / max(1, gambles.roulette_price),
        "double": Fraction(2 * gambles.double_percent, 100),
        "box": opened / max(1, gambles.box_price),
    }


def loops(kael: Kael) -> dict[str, Fraction]:
    """Coins gained for each one spent, at the best odds and the lowest prices that can be had."""
    merchant, lobby = kael.merchant, kael.lobby
    perks = sorted(card.amount for card in kael.cards.values() if card.perk == "fusion")
    works = Fraction(fusion_percent(kael, lobby.most_puzzles, sum(perks[-lobby.slots :])), 100)
    found = {"buy a pack, sell": pack_sale(kael, kael.pack) / max(1, merchant.pack)}
    cheapest = Fraction(10**9)
    for rarity in get_args(Rarity):
        listed = getattr(merchant, rarity)
        found[f"buy {rarity}, sell"] = Fraction(
            listed * merchant.pays_percent // 100, max(1, listed)
        )
        # One comes from a trap offer, or from fusing three of the rarity below.
        cheapest = min(
            cheapest, Fraction(max(1, listed * (100 - merchant.trap_discount_percent) // 100))
        )
        gain = works * mean_sale(kael, dict.fromkeys(fused_from(kael, rarity), 1)) + 1 - works
        found[f"buy 3 {rarity}, fuse, sell"] = gain / (3 * cheapest)
        cheapest = 3 * cheapest
    found |= {
        f"{name}, sell": back for name, back in gamble_returns(kael).items() if name != "double"
    }
    return {name: back - 1 for name, back in found.items()}
