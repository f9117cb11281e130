"""The players that a `SearchBot` is seated as."""

from collections.abc import Sequence
from typing import Any, Final

from sawa_core.kit.bots import SearchBot
from sawa_core.kit.game import Action
from sawa_core.kit.players import RealTimePlayer, TurnPlayer
from sawa_core.kit.search.imagining import Imagination
from sawa_core.kit.search.judging import Score, deciding_tally, own_score
from sawa_core.kit.search.plans import Planner
from sawa_core.kit.search.trees import Tree, allowed
from sawa_core.kit.streams import Stream
from sawa_core.kit.timeline import Timeline, accepts
from sawa_core.kit.turns import Turns

_STRIDE_MS: Final = 200


class TurnSearcher(TurnPlayer):
    bot: SearchBot

    _score: Score | None = None
    _has_looked = False

    def _choose(self, game: Turns, legal: list[Action], news: Sequence[Any]) -> list[Action]:
        if game._round() is None:
            return super()._choose(game, legal, news)
        legal = allowed(game, legal, self.bot.without) if self.bot.without else legal
        if len(legal) == 1 or self.bot.human.lapses(self.hands):
            return [self.dice.choice(legal)]
        luck = Stream.derive(self.seed, "search", self.seat, game.time)
        imagination = Imagination(game, self.seat, luck)
        if not self._has_looked:
            self._has_looked, self._score = True, own_score(game) or deciding_tally(imagination)
        return [Tree(imagination, self._score, self.bot.without).best(legal, self.bot.playouts)]


class RealTimeSearcher(RealTimePlayer):
    """It plans for when its presses will land, and they then go astray as any bot's do."""

    bot: SearchBot

    _planner: Planner | None = None

    def next_look(self, game: Timeline) -> int:
        return game.time + _STRIDE_MS if self._planner else game.time

    def _intents(self, game: Timeline, reaction: int) -> list[tuple[Action, float]]:
        self._planner = self._planner or Planner(game, self.dice, _STRIDE_MS, self.bot.without)
        imagination, begins = Imagination(game, self.seat, self.dice), game.time + max(1, reaction)
        step = self._planner.next_step(imagination, begins, self._holding, self.bot.playouts)
        return [(each, step.later) for each in (*step.held, *step.presses) if accepts(game, each)]
