"""What duels, chests and pedlars offer."""

from itertools import islice

from sawa_core.dungeon.content import Dungeon
from sawa_core.dungeon.hero import Hero
from sawa_core.kit.streams import Stream


def offer(dungeon: Dungeon, hero: Hero, items: bool, count: int, luck: Stream) -> tuple[str, ...]:
    """All different, at most one level above the hero, and never equipment that is owned."""
    owned = {*hero.bag, *hero.worn.values()}
    weights = {
        name: card.weight
        for name, card in dungeon.cards.items()
        if (card.kind == "item") == items
        and card.level <= hero.dexterity + 1
        and hero.may_have(name)
        and not (card.is_equipment and name in owned)
    }
    return tuple(islice(luck.by_weight(weights), count))
