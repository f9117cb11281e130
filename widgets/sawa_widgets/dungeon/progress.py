"""What is kept on disk: the run in progress, the records, and a replay of each finished run."""

from sawa_core.dungeon import Dungeon
from sawa_lab.design import Design
from sawa_lab.dungeon.saves import Records, records_file, run_file, variant_of
from sawa_lab.replays import Replay, keep_replay
from sawa_widgets.dungeon.descent import Descent


class Progress:
    def __init__(self, design: Design[Dungeon]) -> None:
        game, variant = design.game, variant_of(design)
        self.run, self.records = run_file(game, variant), records_file(game, variant)

    def keep(self, descent: Descent) -> None:
        crawl, replay = descent.crawl, descent.replay
        if crawl.over:
            self._finish(replay, crawl.won, len(crawl.path))
        else:
            self.run.keep(replay.stored())

    def _finish(self, replay: Replay, won: bool, depth: int) -> None:
        self.records.amend(
            lambda old: Records(
                runs=old.runs + 1, wins=old.wins + won, deepest=max(old.deepest, depth)
            )
        )
        keep_replay(replay, "won" if won else f"stage-{depth}")
        self.run.erase()
