"""Exact odds for a design, in the situations that a designer asks about."""

from dataclasses import replace
from fractions import Fraction

from sawa_core.song import Song
from sawa_core.song.bots.builds import assume_win
from sawa_core.song.championship import RewardKind
from sawa_core.song.run.choices import choices, choose, new_run
from sawa_core.song.run.odds import reward_chances
from sawa_core.song.run.rewards import reward_weights
from sawa_core.song.run.state import Run
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.song.matches import check_run


def situation(design: Design[Song], boss_next: bool = False, artifacts: int | None = None) -> Run:
    """The first class after its first win, or after the one before the first boss."""
    check_run(design.content)
    song = design.content
    run = new_run(song, 0, "class")
    run = choose(song, run, choices(song, run)[0])
    if len(run.bracket) < 2:
        raise InputError(f"{design.folder}: leagues: One fight brings no rewards. Add another.")
    while run.phase == "fight" and (not run.bouts or (boss_next and not run.fixture.boss)):
        run = replace(assume_win(song, run, 0), spoils=None)
    return run if artifacts is None else replace(run, artifacts=tuple(song.artifacts)[:artifacts])


def reward_odds(
    design: Design[Song], marks: int, boss_next: bool = False, artifacts: int | None = None
) -> dict[RewardKind, tuple[Fraction, Fraction]]:
    """For each type that can be drawn, its weight and the chance that it shows."""
    song, run = design.content, situation(design, boss_next, artifacts)
    if not 0 <= marks <= len(song.rules.marks_percent):
        raise InputError(f"marks: Found {marks}. Write 0 to {len(song.rules.marks_percent)}.")
    chances = reward_chances(song, run, marks)
    return {
        kind: (Fraction(w, 100), chances[kind]) for kind, w in reward_weights(song, run).items()
    }
