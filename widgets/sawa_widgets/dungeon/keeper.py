"""What is kept on disk: the run in progress, the records, and a replay of each finished run."""

from contextlib import suppress

from sawa_core.dungeon import Dungeon
from sawa_lab.design import Design
from sawa_lab.dungeon.saves import Records, records_file, run_file
from sawa_lab.errors import InputError
from sawa_lab.prototypes.replays import InputReplay
from sawa_lab.replays import new_replay_path
from sawa_lab.saves import SaveConflictError, Unreadable
from sawa_widgets.dungeon.descent import Descent


class Keeper:
    def __init__(self, design: Design[Dungeon]) -> None:
        self._design, self._file = design, run_file()
        self.records = records_file()
        self.failed = self.overtaken = False

    @property
    def unreadable(self) -> list[Unreadable]:
        return [*self._file.unreadable, *self.records.file.unreadable]

    def saved(self) -> InputReplay | None:
        """Reading it also makes this the tab that may write it."""
        self.overtaken = False
        return self._file.read()

    def keep(self, descent: Descent) -> None:
        crawl, replay, self.failed = descent.crawl, descent.replay, False
        try:
            if crawl.over:
                self._finish(replay, crawl.won, len(crawl.path))
            else:
                self._file.write(replay.stored())
        except SaveConflictError:
            self.overtaken = True
        except InputError:
            self.failed = True

    def _finish(self, replay: InputReplay, won: bool, depth: int) -> None:
        self.records.amend(
            lambda old: Records(
                runs=old.runs + 1, wins=old.wins + won, deepest=max(old.deepest, depth)
            )
        )
        with suppress(InputError):
            replay.save(new_replay_path(self._design, "won" if won else f"stage-{depth}"))
        self._file.erase()
