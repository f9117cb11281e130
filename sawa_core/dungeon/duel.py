"""A duel: the hero and one enemy play cards by turns until one of them falls."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import Self

from sawa_core.dungeon.content import Card, Dungeon
from sawa_core.dungeon.events import Dodged, Healed, Hurt, Played, TurnBegan
from sawa_core.dungeon.hero import Hero
from sawa_core.dungeon.monsters import cards_at, life_at, stats_at
from sawa_core.dungeon.sides import Amounts, Side
from sawa_core.kit.streams import Stream

Tell = Callable[..., None]  # Takes an event's class, and its fields after `time`.


def hero_side(dungeon: Dungeon, hero: Hero, luck: Stream) -> Side:
    """Cards above the hero's dexterity sit the duel out."""
    luck.mix(pile := [name for name in hero.deck if hero.can_use(name)])
    armour = sum(card.block for card in hero.equipment)
    return Side(
        who="hero",
        turn=hero.turn,
        life=hero.life,
        most_life=hero.most_life,
        strength=hero.strength,
        magic=hero.magic,
        armour=armour,
        block=armour,
        luck=luck,
        pile=pile,
    )


def enemy_side(dungeon: Dungeon, name: str, depth: int, life: int, luck: Stream) -> Side:
    enemy = dungeon.enemies[name]
    rank, (strength, magic) = dungeon.rank_of(enemy), stats_at(dungeon, enemy, depth)
    luck.mix(pile := list(cards_at(dungeon, enemy, depth) * rank.copies))
    return Side(
        who="enemy",
        turn=rank,
        life=life,
        most_life=life_at(dungeon, enemy, depth),
        strength=strength,
        magic=magic,
        luck=luck,
        pile=pile,
    )


class Duel:
    def __init__(self, dungeon: Dungeon, name: str, hero: Side, enemy: Side, tell: Tell) -> None:
        self._cards, self._rules, self.tell = dungeon.cards, dungeon.rules, tell
        self.name, self.hero, self.enemy = name, hero, enemy
        self.to_discard = 0  # Cards that the hero must pick before the turn can end.
        self.coming: tuple[str, ...] = ()  # What the enemy will play next, which the hero is shown.

    def clone(self, tell: Tell) -> Self:
        twin = copy(self)
        twin.hero, twin.enemy, twin.tell = self.hero.clone(), self.enemy.clone(), tell
        return twin

    def redeal(self, luck: Stream) -> None:
        """The hero knows no pile's order, and of the enemy's cards only those that are coming."""
        luck.mix(self.hero.pile)
        enemy, held = self.enemy, len(self.enemy.hand)
        rest = Counter(enemy.hand + enemy.pile + enemy.discards) - Counter(self.coming)
        cards = [*self.coming, *luck.shuffled(sorted(rest.elements()))]
        enemy.hand, enemy.pile, enemy.discards = cards[:held], cards[held:][::-1], []

    @property
    def over(self) -> bool:
        return self.hero.life <= 0 or self.enemy.life <= 0

    @property
    def playable(self) -> list[str]:
        hand = dict.fromkeys(self.hero.hand)
        return [name for name in hand if self.hero.can_play(self._cards[name])]

    def begin(self, ambushed: bool, primed: Sequence[str] = ()) -> None:
        """Whoever walked into the other goes first."""
        if ambushed:
            self._enemys_turn()
        self._heros_turn()
        for name in () if self.over else primed:
            self._quicken(self._cards[name])
            self._linger(self._cards[name], self.hero, self.enemy)

    def play(self, name: str) -> None:
        self.hero.spend(name, self._cards[name])
        self._resolve(name, self.hero, self.enemy)

    def use(self, name: str) -> None:
        """A consumable, which takes neither energy nor a play."""
        self._quicken(self._cards[name])
        self._resolve(name, self.hero, self.enemy)

    def end_turn(self) -> None:
        self.to_discard = self.hero.turn.discard
        self._finish_discarding()

    def discard(self, name: str) -> None:
        self.hero.discard(name)
        self.to_discard -= 1
        self._finish_discarding()

    def _finish_discarding(self) -> None:
        """The hero is asked only while there is a choice."""
        hero = self.hero
        if 0 < self.to_discard < len(hero.hand) and len(set(hero.hand)) > 1:
            return
        for name in hero.hand[: self.to_discard]:
            hero.discard(name)
        self.to_discard, hero.weak = 0, max(0, hero.weak - 1)
        self._enemys_turn()
        self._heros_turn()

    def _heros_turn(self) -> None:
        if not self.over:
            (foreseen := self.enemy.clone()).refresh()
            self.coming = tuple(self._enemys_plays(foreseen))
            self._begin_turn(self.hero)

    def _enemys_turn(self) -> None:
        enemy = self.enemy
        self._begin_turn(enemy)
        if self.over:
            return
        for name in self._enemys_plays(enemy):
            self._resolve(name, enemy, self.hero)
            if self.over:
                return
        for name in enemy.hand[: enemy.turn.discard]:
            enemy.discard(name)
        enemy.weak = max(0, enemy.weak - 1)

    def _enemys_plays(self, enemy: Side) -> Iterator[str]:
        """It plays whatever it can pay for, in the order drawn."""
        while name := next((n for n in enemy.hand if enemy.can_play(self._cards[n])), None):
            enemy.spend(name, self._cards[name])
            yield name

    def _begin_turn(self, side: Side) -> None:
        side.refresh()
        self.tell(TurnBegan, side.who)
        poison, side.poison = side.poison, max(0, side.poison - 1)
        fatigue = side.turns - self._rules.fatigue_turn
        for amount, cause in ((poison, "poison"), (fatigue, "fatigue")):
            if amount > 0 and not self.over:
                self._hurt(side, amount, 0, cause)

    def _quicken(self, card: Card) -> None:
        self.hero.energy += card.energy
        self.hero.draw(card.draw)

    def _resolve(self, name: str, user: Side, target: Side) -> None:
        card = self._cards[name]
        damage, _, heal, _ = self._linger(card, user, target)
        self.tell(Played, user.who, name)
        for _ in range(card.hits if card.damage else 0):
            if target.dodge:
                target.dodge -= 1
                self.tell(Dodged, target.who)
            elif not self.over:
                blocked = 0 if card.pierce else min(damage, target.block)
                target.block -= blocked
                self._hurt(target, damage - blocked, blocked, "card")
        if heal := min(heal, user.most_life - user.life):
            user.life += heal
            self.tell(Healed, user.who, heal)

    def _linger(self, card: Card, user: Side, target: Side) -> Amounts:
        """Apply what lasts beyond the moment."""
        scaled = user.amounts(card, self._rules)
        user.block += scaled.block
        user.dodge += card.dodge
        target.poison += scaled.poison
        target.weak += card.weaken
        return scaled

    def _hurt(self, side: Side, amount: int, blocked: int, cause: str) -> None:
        side.life = max(0, side.life - amount)
        self.tell(Hurt, side.who, amount, blocked, cause)
