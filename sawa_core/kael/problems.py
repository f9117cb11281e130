"""Checks on the content that its types cannot express."""

from collections.abc import Iterator
from typing import get_args

from sawa_core.kael import odds
from sawa_core.kael.content import KEY, Card, CardType, Kael, Rarity
from sawa_core.kit.schema import Problem, unknown, within


def problems(kael: Kael) -> Iterator[Problem]:
    """Errors that make the content unplayable."""
    for name, card in kael.cards.items():
        yield from within(("cards", name), _of_card(kael, name, card))
    for kind in get_args(CardType):
        if not kael.of_type(kind):
            yield Problem(("cards",), f"It needs a card of type {kind}. Add one.")
    if len(kael.of_type("kael")) > 1:
        yield Problem(("cards",), "Only one may be of type kael. Remove the others.")
    for rarity in get_args(Rarity):
        if all(kael.cards[name].rarity != rarity for name in kael.of_type("functional")):
            yield Problem(("cards",), f"It needs a functional card that is {rarity}. Add one.")
    for table, key in (("maps", "guard"), ("host", "shadow"), ("host", "pursuer")):
        yield from unknown(
            (table, key), "monster", getattr(getattr(kael, table), key), kael.monsters
        )
    if not any(each.weight and each.party == 1 for each in kael.puzzles.values()):
        yield Problem(("puzzles",), "It needs a puzzle with a weight, for a party of 1. Add one.")
    for table in ("pack", "prime_pack"):
        if not any(odds.type_weights(getattr(kael, table)).values()):
            yield Problem((table,), "Every weight is 0. Raise one.")
    for game, weights in (("roulette", odds.roulette(kael)), ("box", odds.box(kael))):
        if not any(weights.values()):
            yield Problem(("gambles",), f"Every weight of the {game} is 0. Raise one.")
    if kael.merchant.least_refresh > kael.merchant.most_refresh:
        yield Problem(("merchant", "least_refresh"), "It is above most_refresh. Lower it.")


def _of_card(kael: Kael, name: str, card: Card) -> Iterator[Problem]:
    if name == KEY:
        yield Problem((), "That id is the exit key's. Choose another.")
    needs = {"corrupt": ("effect", "disguise"), "collectible": ("perk",), "kael": ()}
    for key in ("effect", "perk", "disguise"):
        if (getattr(card, key) is None) == (needed := key in needs.get(card.type, ("effect",))):
            fix = "needs one. Add it" if needed else "has none. Remove it"
            yield Problem((key,), f"A {card.type} card {fix}.")
    if card.disguise is not None:
        functional = dict.fromkeys(kael.of_type("functional"))
        yield from unknown(("disguise",), "functional card", card.disguise, functional)


def warnings(kael: Kael) -> Iterator[Problem]:
    """Content that is valid but probably a mistake."""
    for name, monster in kael.monsters.items():
        hits = -(-kael.rules.life // max(1, monster.damage))
        if monster.damage and monster.touch != "latch" and hits not in (3, 4):
            yield Problem(("monsters", name, "damage"), f"It kills in {hits} hits, not 3 or 4.")
    if kael.monsters[kael.maps.guard].party > 1:
        yield Problem(
            ("maps", "guard"), "It needs a party, and will guard a lone player's puzzles."
        )
    for loop, margin in odds.loops(kael).items():
        if margin > 0:
            yield Problem(("merchant", "pays_percent"), f"This prints money: {loop}. Lower it.")
