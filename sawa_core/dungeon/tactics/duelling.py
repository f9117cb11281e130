"""A bot's turn in a duel: the card that does most for its energy, one at a time."""

from collections.abc import Callable

from sawa_core.dungeon.content import Card, Dungeon
from sawa_core.dungeon.duel import Duel
from sawa_core.dungeon.hero import Hero
from sawa_core.dungeon.sides import amounts
from sawa_core.dungeon.sight import View


def in_duel(view: View) -> str:
    if len(view.actions) == 1:
        return view.actions[0]
    cards, rules, me, enemy = view.content.cards, view.content.rules, view.me, view.enemy
    hits = [
        amounts(cards[name], rules, enemy.strength, enemy.magic, enemy.weak > 0).damage
        for name in view.coming
        for _ in range(cards[name].hits)
    ]
    hits = [hit for hit in hits if hit][me.dodge :]
    coming = sum(hits)
    threat = max(0, coming - me.block)

    def worth(card: Card) -> float:
        damage, block, heal, poison = amounts(card, rules, me.strength, me.magic, me.weak > 0)
        dealt = damage * max(0, card.hits - enemy.dodge) - (0 if card.pierce else enemy.block)
        if dealt >= enemy.life:
            return 1000
        saved = min(threat, block + sum(hits[: card.dodge])) + card.weaken * coming / 4
        return (
            max(dealt, damage / 4)
            + saved * (20 if threat >= me.life else 1.2)
            + min(heal, me.most_life - me.life) * 1.2
            + min(2.5 * poison, enemy.life / 2)
            + 2 * card.draw
            + 5 * card.energy
        )

    best, most = "end", 0.0
    for action in view.actions:
        verb, _, name = action.partition(" ")
        if verb == "discard":
            return f"discard {min(view.hand, key=lambda n: _for_its_cost(cards[n], worth))}"
        if verb == "use" and _is_time_for(cards[name], view, threat):
            return action
        if verb == "play" and (value := _for_its_cost(cards[name], worth)) > most:
            best, most = action, value
    return best


def standing(dungeon: Dungeon, hero: Hero, duel: Duel | None) -> float:
    """In life, for a search. An item is worth keeping, and an enemy costs life while it lasts."""
    items = sum(max(8, dungeon.cards[name].heal * 0.9) for name in hero.bag)
    if duel is None:
        return hero.life + items
    me, enemy = duel.hero, duel.enemy
    left = max(0, enemy.life - 2 * enemy.poison)
    return me.life + items - 1.5 * me.poison - 0.5 * left - 6 + 2 * min(enemy.weak, 2) - me.weak


def _for_its_cost(card: Card, worth: Callable[[Card], float]) -> float:
    return worth(card) / (card.cost or 0.3)


def _is_time_for(card: Card, view: View, threat: int) -> bool:
    me = view.me
    if card.heal:
        return me.most_life - me.life >= card.heal or threat >= me.life
    if card.block or card.dodge:
        return threat >= min(me.life, card.block or 12)
    return view.enemy.life > me.life or 3 * me.life < me.most_life
