"""One seat of a game, with bots in the others."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from sawa_core.kit.driver import Driver
from sawa_core.kit.streams import MOST_SEED
from sawa_lab.bots import find_bot
from sawa_lab.errors import InputError
from sawa_lab.learning.episodes import Episode

Observation = NDArray[np.float32]


class OneSeatEnv(gymnasium.Env[Observation, np.int64]):
    """The reward is 1 for a win and -1 for a loss. An action that is masked loses at once."""

    def __init__(self, episode: Episode, seat: int, opponents: object) -> None:
        if seat not in episode.seats:
            raise InputError(f"environment: seat: Found {seat!r}. Use one of {episode.seats}.")
        self._episode, self._seat = episode, seat
        self._bot, self.actions = find_bot(opponents, episode.design), episode.actions
        self.action_space = gymnasium.spaces.Discrete(len(episode.actions))
        self.observation_space = episode.observation_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        episode, rules = self._episode, self._episode.design.game
        episode.reset(seed := int(self.np_random.integers(MOST_SEED)))
        if bots := {seat: self._bot for seat in episode.game.seats if seat != self._seat}:
            episode.driver = Driver(episode.game, bots, rules.tactics, seed, rules.player)
        if episode.in_turns:
            episode.pass_time()
        return episode.observe(self._seat), {"action_mask": self.action_masks()}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode, seat = self._episode, self._seat
        if self._np_random is None:
            raise gymnasium.error.ResetNeeded("step: Call reset() first.")
        is_legal = episode.allows(seat, action) or episode.game.over
        if is_legal and not episode.game.over:
            episode.act(seat, int(action))
            episode.pass_time()
        reward, ended = episode.rewards()[seat] if is_legal else -1.0, bool(episode.game.over)
        info = {"action_mask": self.action_masks()}
        return episode.observe(seat), reward, ended or not is_legal, episode.is_too_long, info

    def action_masks(self) -> NDArray[np.int8]:
        """Under the name that Stable-Baselines3's MaskablePPO looks for."""
        return self._episode.mask(self._seat)
