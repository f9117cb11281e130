"""Sawa's Song, as the lab sees it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from statistics import median
from typing import Any, Final

from sawa_core.kit.bots import Bot
from sawa_core.kit.human import Human
from sawa_core.song import RULES_VERSION, Fight, Song
from sawa_core.song.bots.player import BeatPlayer
from sawa_core.song.bots.restricted import OffBeat, hide, mash, stand_still
from sawa_core.song.bots.tactics import play_well
from sawa_core.song.effects.words import Word
from sawa_core.song.measures import BEAT
from sawa_core.song.run.tour import Tour
from sawa_core.song.warnings import warnings
from sawa_lab.games import WIN_RATE, Game, Measure, Row, Setup, check_keys
from sawa_lab.song.dry_runs import failures
from sawa_lab.song.matches import LOADOUT, check_run, match
from sawa_lab.song.replays import FightReplay
from sawa_lab.song.scenarios import build_scenario, start_fight
from sawa_lab.song.trials import trial_for
from sawa_lab.workspace import packaged

_MEASURES: Final = {
    "won": WIN_RATE,
    "fights_won": Measure("fights won in a run"),
    "marks": Measure("marks"),
    "advantage": Measure("advantage, from -1 to 1"),
    "lead": Measure("lead, in points a beat"),
}


class SongGame(Game):
    cost = 1000.0
    step = BEAT
    compiles = True
    own_action = Word
    player = BeatPlayer
    replay_class = FightReplay

    failures = staticmethod(failures)
    trial = staticmethod(trial_for)

    def check_play(self, content: Song, given: Mapping[str, Any]) -> None:
        check_keys(given, ["rival", *LOADOUT], "play")
        if given:
            match(content, **given)
        else:
            check_run(content)

    def setup(self, content: Song, seed: int, chosen: Mapping[str, Any]) -> Setup:
        return Setup(seed, chosen)

    def begin(self, content: Song, setup: Setup) -> Fight | Tour:
        """A whole run, unless the set-up names one fight or the content has no championship."""
        if tables := setup.options.get("scenario"):
            return start_fight(build_scenario(tables, content, "scenario"), content)
        if content.championship is None:
            return start_fight(match(content, seed=setup.seed), content)
        return Tour(content, setup.seed)

    def begin_episode(self, content: Song, seed: int, chosen: Mapping[str, Any]) -> Fight:
        check_keys(chosen, ["rival", *LOADOUT], "environment")
        return Fight(match(content, seed=seed, **chosen).setup(content), listening=False)

    def forking(self, design: Any, table: str) -> object:
        from sawa_lab.song.forks import TABLES, BeforeAFight

        check_run(design.content)
        check_keys([table], TABLES, "worth")
        return BeforeAFight(table)

    def best_exploit(self, design: Any, bot: str, jobs: int) -> tuple[str, Any]:
        from sawa_lab.song.builds.searching import best_exploit

        return best_exploit(design, bot, jobs)

    def goal_figures(self) -> Mapping[str, Any]:
        from sawa_lab.song.goal_figures import FIGURES

        return FIGURES

    def art_folder(self, design: Any) -> Path:
        return Path(design.folder, "art")

    def own_sheet(self, table: str) -> object:
        from sawa_lab.song.pattern_sheets import SHEETS

        return SHEETS.get(table.strip().lower())

    def bots(self, skills: Mapping[str, Human]) -> Iterable[Bot]:
        expert = skills["expert"]
        styles = {"masher": mash, "hider": hide, "statue": stand_still}
        return OffBeat("offbeat", expert), *(Bot(n, expert, each) for n, each in styles.items())

    def measures(self, row: Row) -> Mapping[str, Measure]:
        return {key: each for key, each in _MEASURES.items() if key in row}

    def tally(self, row: Row) -> Mapping[Any, int]:
        """Wins are counted under how many artifacts they held."""
        return {"beats": row.get("beats", 0), row.get("artifact_count", 0): row["won"]}

    def summary(self, totals: Counter[Any]) -> Mapping[str, object]:
        held = list(winners_artifacts(totals).elements())
        return {"beats": totals["beats"], "artifacts_median": median(held) if held else None}


def winners_artifacts(totals: Counter[Any]) -> Counter[int]:
    return Counter({held: wins for held, wins in totals.items() if isinstance(held, int) and wins})


GAME: Final = SongGame(
    "song",
    Song,
    Tour,
    play_well,
    warnings=warnings,
    screens="sawa_widgets.song.opening",
    data=packaged("data") / "song",
    version=RULES_VERSION,
)
