"""Counts that say how a run felt."""

from dataclasses import dataclass

from sawa_core.dungeon.quests import Quest
from sawa_core.dungeon.sides import Side


@dataclass(slots=True)
class Tally:
    duels: int = 0
    turns: int = 0  # That the hero ended; the last of a won duel is not.
    tight_turns: int = 0  # All the energy was spent, and cards were left: there was a choice.
    crafted: int = 0
    quests: tuple[Quest, ...] = ()  # Of the stages that have been left.

    def end_turn(self, hero: Side) -> None:
        self.turns += 1
        self.tight_turns += not hero.energy and bool(hero.hand)

    def figures(self) -> dict[str, int]:
        return {key: getattr(self, key) for key in ("duels", "turns", "tight_turns")}
