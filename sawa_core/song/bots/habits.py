"""What a whole build rewards, found by playing it in an empty fight in more than one way.

So a designer's new artifact is played well with no teaching.
"""

from dataclasses import replace
from typing import Final, NamedTuple

from sawa_core.kit.game import Input
from sawa_core.song.effects.phrases import Effect
from sawa_core.song.fight.charts import Chart
from sawa_core.song.fight.fight import Fight
from sawa_core.song.fight.setup import Setup, Start, Timing
from sawa_core.song.measures import BEAT, NEVER
from sawa_core.song.rivals import Pattern
from sawa_core.song.terms import PLAYS

_BEATS: Final = 12
_LANDING_BEATS: Final = 8
_LONG_STREAK: Final = 16


class Habits(NamedTuple):
    """In points a beat, if every note were to hit."""

    columns: list[float]  # For standing in each, less the worst. There is no column 0.
    stepping: float  # For a step on each beat, against standing still.
    streak: int  # The longest that anything asks for.


def habits_of(setup: Setup, slots: list[int]) -> Habits:
    """A way of playing is tried only if some effect could tell the difference.

    `slots` are those to play whenever they are ready.
    """
    effects = [held.effect for each in setup.effects.values() for held in each]
    conditions = [each for effect in effects for each in effect.conditions]
    asked, is_unknown = {each.word.name for each in conditions}, any(map(_has_own_action, effects))
    streak = max([0, *(each.number for each in conditions if each.word.name == "combo")])
    minds_columns = is_unknown or "column" in asked
    minds_steps = (
        is_unknown or "idle" in asked or bool({"move", "syncopate"} & setup.effects.keys())
    )
    columns, stepping = [0.0] * (setup.player_columns + 1), 0.0
    if minds_columns or minds_steps:
        empty, home = _emptied(setup), setup.rules.board.start_column
        tried = range(1, len(columns)) if minds_columns else [home]
        standing = {column: _points(empty, slots, column, False) for column in tried}
        for column, points in standing.items():
            columns[column] = points - min(standing.values())
        stepping = _points(empty, slots, home, True) - standing[home] if minds_steps else 0
    return Habits(columns, stepping, _LONG_STREAK if is_unknown else streak)


def _has_own_action(effect: Effect) -> bool:
    actions = (each.action or each for each in effect.actions)
    return any(each.word.text for each in actions)


def _emptied(setup: Setup) -> Setup:
    """Against a rival who fills every row, and does nothing."""
    rules, silent = replace(setup.rules, scoring="gain"), setup.rival.playing_only(Pattern())
    return replace(
        setup,
        rules=rules,
        timing=Timing(rules, silent.bpm, NEVER),
        rival=silent,
        charts=(Chart(silent, Pattern(), rules.board.columns),),
        rival_rows=tuple(range(1, setup.rows + 1)),
        player_start=Start(0, 0),
        rival_start=Start(0, 0),
        row=rules.board.start_row,
        notes=(),
        seed=0,  # The real fight's dice are not for a bot to know.
    )


def _points(setup: Setup, slots: list[int], column: int, stepping: bool) -> float:
    fight = Fight(setup, listening=False)
    fight.player.column, fight.player.streak = column, _LONG_STREAK
    for beat in range(_BEATS):
        fight.advance(beat * BEAT - 1)
        if stepping:
            fight.act(Input(beat * BEAT, 0, "up" if fight.player.row > setup.row else "down"))
        for number in slots:
            if fight.player.slots[number].ready_at <= beat * BEAT:
                fight.act(Input(beat * BEAT, 0, PLAYS[number]))
    fight.advance((_BEATS + _LANDING_BEATS) * BEAT)
    return fight.player.esteem / _BEATS
