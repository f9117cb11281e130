"""Where builds are tried: one bot against one rival."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from sawa_core.kit.bots import Bot
from sawa_core.song import Scenario, Song
from sawa_core.song.bots.bot import play_fight
from sawa_core.song.run.fights import player_side
from sawa_lab.balance.batches import play_arms
from sawa_lab.balance.results import Arm, Results
from sawa_lab.design import Design
from sawa_lab.games import Row
from sawa_lab.song.builds.build import Build
from sawa_lab.song.matches import match
from sawa_lab.song.replays import FightReplay
from sawa_lab.song.trials import SetFights, fight_row, recorded

# No search comes this far, so no build was chosen on the seeds from here on.
_FRESH_SEED: Final = 1_000_000_000


@dataclass(frozen=True)
class _Heat:
    """Seeds take the builds in turn, so that a whole generation travels to the workers at once."""

    scenarios: tuple[Scenario, ...]

    def cost(self, content: Song) -> float:
        return self.scenarios[0].beats

    def _scenario(self, seed: int) -> Scenario:
        fight, build = divmod(seed, len(self.scenarios))
        return replace(self.scenarios[build], seed=fight)

    def play(self, content: Song, bot: Bot, seed: int) -> Row:
        played = play_fight(content, self._scenario(seed), bot, listening=False)
        return {"seed": seed, **fight_row(played, None)}

    def replay(self, design: Design[Song], bot: Bot, seed: int, fight: int) -> FightReplay:
        return recorded(design, play_fight(design.content, self._scenario(seed), bot))


class Arena:
    def __init__(self, design: Design[Song], bot: Bot, rival: str, jobs: int) -> None:
        self.design, self.song, self.bot, self._jobs = design, design.content, bot, jobs
        self._empty = match(self.song, rival, (), ())
        self._next_seed = 0
        self.fights, self.cpu_seconds = 0, 0.0

    def leads(self, builds: Sequence[Build], fights: int) -> list[list[float]]:
        """For each build, in points a beat. They share their seeds, which no earlier heat had."""
        first, self._next_seed = self._next_seed, self._next_seed + fights
        heat = Arm(self.design, self.bot, _Heat(tuple(map(self._scenario, builds))))
        (results,) = self._play([heat], range(first * len(builds), self._next_seed * len(builds)))
        return [results.column("lead")[n :: len(builds)] for n in range(len(builds))]

    def confirm(self, builds: Sequence[Build], fights: int) -> list[Results]:
        arms = [Arm(self.design, self.bot, SetFights(self._scenario(each))) for each in builds]
        return self._play(arms, range(_FRESH_SEED, _FRESH_SEED + fights))

    def _scenario(self, build: Build) -> Scenario:
        return replace(self._empty, player=player_side(self.song, None, *build))

    def _play(self, arms: Sequence[Arm], seeds: range) -> list[Results]:
        played = play_arms(arms, seeds, jobs=self._jobs, progress=False)
        if played[0].interrupted:
            raise KeyboardInterrupt
        self.fights += sum(each.runs for each in played)
        self.cpu_seconds += sum(each.cpu_seconds for each in played)
        return played
