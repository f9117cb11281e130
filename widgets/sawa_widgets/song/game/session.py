"""The run being played, which saves itself at every change."""

from sawa_core.song import Song
from sawa_core.song.rules import Opening
from sawa_core.song.run.choices import Choice, choices, new_run
from sawa_core.song.run.state import Run
from sawa_lab.design import Design
from sawa_lab.games import seed_or_random
from sawa_lab.song.saves import Records, SavedRun, records_file, run_file, run_tables
from sawa_lab.texts import Texts
from sawa_widgets.song.cards import CardMaker
from sawa_widgets.song.recorder import Recorder


def progress_of(run: Run, say: Texts) -> str:
    if run.over:
        return say("run.summary")
    if run.phase == "start":
        return say(f"start.{run.start}_title")
    return say("run.progress", number=len(run.bouts) + 1, fights=len(run.bracket))


def standing_of(saved: SavedRun, say: Texts) -> str:
    """Enough to tell two runs apart, even if they parted in one shop."""
    run, design = saved
    won = sum(bout.won for bout in run.bouts)
    blanks = {"won": won, "fights": len(run.bracket), "shells": run.shells, "seed": run.seed}
    standing = say(f"standing.{run.phase}", **blanks)
    if not (design and run.instruments):
        return standing
    cards = CardMaker(design.content, say)
    gear = (*(held.id for held in run.instruments), *run.artifacts)
    return f"{standing} ({', '.join(cards.ware(name).title for name in gear)})"


class Session:
    def __init__(self, today: Design[Song], seed: int | None) -> None:
        self.today = self.design = today  # A saved run may go on with the content that it had.
        self.file = run_file(today)
        self.records = records_file(today)
        self.recorder: Recorder | None = None  # Of the latest fight.
        self._seed = seed
        self.run = new_run(today.content, seed or 0)

    @property
    def song(self) -> Song:
        return self.design.content

    @property
    def choices(self) -> list[Choice]:
        return choices(self.song, self.run)

    def saved(self) -> SavedRun | None:
        """What Continue would open. Saving after this call replaces it."""
        return SavedRun(self.run, self.design) if self.file.failed else self.file.read()

    def is_wanted(self, run: Run) -> bool:
        """Whether the player most likely came back for it: it has begun, on any seed asked for."""
        return run.phase != "start" and self._seed in (None, run.seed)

    @property
    def unlocked(self) -> int:
        return min(self.records.value.encores, len(self.today.content.encores))

    def begin(
        self, seed: int | None = None, start: Opening | None = None, encore: int | None = None
    ) -> None:
        """By default, on the encore of the last run."""
        seed = self._seed if seed is None else seed
        encore = min(self.unlocked, self.run.encore if encore is None else encore)
        self.design = self.today
        self.advance(new_run(self.song, seed_or_random(seed), start, encore))

    def resume(self, run: Run, design: Design[Song]) -> None:
        self.run, self.design = run, design
        self._unlock(run)

    def advance(self, run: Run) -> None:
        """The run goes on whether or not it can be written."""
        self.run = run
        self.file.keep(run_tables(self.design, run))
        self._unlock(run)

    def _unlock(self, run: Run) -> None:
        if run.phase == "victory" and self.today.content.encores:
            self.records.amend(lambda old: Records(encores=max(old.encores, run.encore + 1)))

    def overwrite(self) -> None:
        self.file.read()
        self.advance(self.run)
