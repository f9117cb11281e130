"""Where the hero's cards lie."""

from collections import Counter

from sawa_core.dungeon import Crawl
from sawa_core.dungeon.duel import Duel


class Hand:
    """A card keeps its place and its number for a whole turn, so the next is where it was seen."""

    def __init__(self) -> None:
        self.places: list[str] = []  # "" where a card has been played.
        self.picked = 0  # Of two cards that are alike, the one here is the first to go.
        self._turn: tuple[int, int] | None = None

    def follow(self, crawl: Crawl, duel: Duel) -> None:
        if (turn := (crawl.tally.duels, duel.hero.turns)) != self._turn:
            self._turn, self.places = turn, list(duel.hero.hand)
        unplaced = Counter(duel.hero.hand)
        for place in sorted(range(len(self.places)), key=lambda each: each == self.picked):
            if unplaced[self.places[place]]:
                unplaced[self.places[place]] -= 1
            else:
                self.places[place] = ""
        for name in unplaced.elements():
            if "" in self.places:
                self.places[self.places.index("")] = name
            else:
                self.places.append(name)
