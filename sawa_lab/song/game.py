"""Sawa's Song, as the lab sees it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import median
from typing import Any, Final

from sawa_core.kit.bots import Bot
from sawa_core.kit.game import Input
from sawa_core.kit.human import Human
from sawa_core.song import RULES_VERSION, Fight, Scenario, Song
from sawa_core.song.bots.bot import OffBeat
from sawa_core.song.bots.restricted import hide, mash
from sawa_core.song.effects.phrases import Word
from sawa_core.song.oversights import oversights
from sawa_lab.balance.results import Row
from sawa_lab.design import Design
from sawa_lab.games import WIN_RATE, Game, Measure, check_keys
from sawa_lab.song.dry_runs import failures
from sawa_lab.song.matches import check_run, match
from sawa_lab.song.replays import FightReplay, read_replay, scores_in
from sawa_lab.song.scenarios import continued, run_scenario, start_fight
from sawa_lab.song.trials import trial_for

_MEASURES: Final = {
    "won": WIN_RATE,
    "fights_won": Measure("fights won in a run"),
    "marks": Measure("marks"),
    "advantage": Measure("advantage, from -1 to 1"),
    "lead": Measure("lead, in points a beat"),
}


class SongGame(Game):
    name = "song"
    content = Song
    rules_version = RULES_VERSION
    own_action = Word

    oversights = staticmethod(oversights)
    failures = staticmethod(failures)
    trial = staticmethod(trial_for)
    read_replay = staticmethod(read_replay)

    def check_play(self, design: Design[Song], options: Mapping[str, Any], caller: str) -> None:
        check_keys(options, ["rival"], caller)
        if options:
            match(design.content, options["rival"])
        else:
            check_run(design)

    def bots(self, skills: Mapping[str, Human]) -> Iterable[Bot]:
        expert = skills["expert"]
        return OffBeat("offbeat", expert), Bot("masher", expert, mash), Bot("hider", expert, hide)

    def measures(self, row: Row) -> Mapping[str, Measure]:
        return {key: each for key, each in _MEASURES.items() if key in row}

    def tally(self, row: Row) -> Mapping[Any, int]:
        """Wins are counted under how many artifacts they held."""
        return {"beats": row["beats"], row.get("artifact_count", 0): row["won"]}

    def summary(self, totals: Counter[Any]) -> Mapping[str, object]:
        held = list(winners_artifacts(totals).elements())
        return {"beats": totals["beats"], "artifacts_median": median(held) if held else None}

    def start(self, design: Design[Song], seed: int) -> Fight:
        return start_fight(_scenario(design.content, seed), design.content)

    def record(
        self, design: Design[Song], seed: int, inputs: Sequence[Input], until: int
    ) -> FightReplay:
        scenario = continued(_scenario(design.content, seed), inputs, until)
        fight, events = run_scenario(scenario, design.content)
        return FightReplay(design, scenario, scores_in(events), fight.outcome())


def winners_artifacts(totals: Counter[Any]) -> Counter[int]:
    return Counter({held: wins for held, wins in totals.items() if isinstance(held, int) and wins})


def _scenario(song: Song, seed: int) -> Scenario:
    rival, player_class = (
        list(table)[seed % len(table)] if table else None for table in (song.rivals, song.classes)
    )
    return match(song, rival, player_class=player_class, seed=seed)


GAME: Final = SongGame()
