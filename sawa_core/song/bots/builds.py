"""Runs as they might stand midway, without playing the fights that led there."""

from dataclasses import replace
from typing import Final

from sawa_core.kit.bots import Bot
from sawa_core.kit.streams import Stream
from sawa_core.song.bots.bot import begin_run, make_choices
from sawa_core.song.content import Song
from sawa_core.song.fight.fight import Fight
from sawa_core.song.measures import BEAT
from sawa_core.song.run.fights import next_fight
from sawa_core.song.run.rewards import after_fight
from sawa_core.song.run.state import Run
from sawa_core.song.scenario import Switches

# Large enough that what artifacts add at a fight's start and end moves no mark.
_SCALE: Final = 1000


def assume_win(song: Song, run: Run, marks: int) -> Run:
    """The next fight ends midway between the advantages that give these marks and the next."""
    steps = (0, *sorted(song.rules.marks_percent), 100)
    lead = (steps[marks] + steps[marks + 1]) // 2
    brief = replace(next_fight(song, run), song_beats=1, rules=Switches(scoring="gain"))
    fight = Fight(brief.setup(song), listening=False)
    unit = _SCALE * fight.setup.rival.par
    fight.player.esteem, fight.rival.esteem = (100 + lead) * unit, (100 - lead) * unit
    fight.advance(BEAT)
    return after_fight(song, run, fight)


def sample_build(
    song: Song, seed: int, bot: Bot, rival: str | None = None, first_marks: int | None = None
) -> Run:
    """Before any fight, or one with `rival`. Each win so far had 0, 1 or 2 marks alike."""
    run, luck = begin_run(song, seed, bot), Stream.derive(seed, "sampled build")
    stages = [n for n in range(len(run.bracket)) if n or first_marks is None]
    if rival:
        stages = [n for n in stages if _could_meet(song, run, n, rival)] or stages
    stage = luck.choice(stages or [0])
    if rival:
        met = replace(run.bracket[stage], rival=rival)
        run = replace(run, bracket=(*run.bracket[:stage], met, *run.bracket[stage + 1 :]))
    for number in range(stage):
        marks = luck.below(len(song.rules.marks_percent) + 1)
        marks = marks if number or first_marks is None else first_marks
        run = make_choices(song, assume_win(song, run, marks), bot)
    return run


def _could_meet(song: Song, run: Run, stage: int, rival: str) -> bool:
    fixture = run.bracket[stage]
    league = song.leagues[fixture.league]
    if fixture.boss or league.opener in (rival, fixture.rival):
        return rival == fixture.rival
    return rival in league.rivals
