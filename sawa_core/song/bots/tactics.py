"""The standard way to play a beat: dodge first, then aim, then use what is ready."""

from typing import Final

from sawa_core.kit.bots import Intent
from sawa_core.kit.floats import added
from sawa_core.song.bots.danger import HORIZON, HURRY_BEATS, Danger
from sawa_core.song.bots.knacks import Knack
from sawa_core.song.bots.view import View
from sawa_core.song.measures import BEAT
from sawa_core.song.rules import Board
from sawa_core.song.terms import PLAYS, STEPS

Cell = tuple[int, int]

# In points. A point lost counts for more than one sent, which may yet miss.
_CAUTION: Final = 2.5
_PER_ROW_AWAY: Final = 0.3
_PER_COLUMN_AWAY: Final = 0.1
_FOR_A_STREAK: Final = 0.25
_FOR_A_DASH: Final = 2.0
_OF_STEP_POINTS: Final = 0.75  # Not every beat has a step, and not every step is on it.
_OF_TRIAL_POINTS: Final = 0.6  # In a real fight, many notes miss.
_PUSH_BEATS: Final = 3  # For which the rival is likely to stay in a block's new row.


class _Aim:
    """With the rival in some rows; lists run by the player's row."""

    def __init__(self, gains: list[list[int]], appeal: list[float]) -> None:
        self.gains = gains  # For each slot, the points that a play would land.
        self.best = [max(each[1:]) for each in gains]
        self.appeal = appeal  # Of being in that row, beat after beat.


def play_well(view: View) -> list[Intent]:
    if "tactics" not in view.memory:
        view.memory["tactics"] = Tactics(view)
    tactics: Tactics = view.memory["tactics"]
    return tactics.decide(view)


def _aimed(knack: Knack) -> tuple[tuple[int, int], ...]:
    """What goes down the row of a vibrato is shaken out of it by the next play."""
    beside = tuple(each for each in knack.lanes if each[0])
    return beside if knack.scatters and beside else knack.lanes


class _Step:
    def __init__(self, action: str, column: int, row: int) -> None:
        self.action, self.column, self.row = action, column, row


def _steps_from(column: int, row: int, board: Board) -> list[_Step]:
    steps = [_Step(action, column + across, row + down) for action, (across, down) in STEPS.items()]
    columns, rows = board.player_columns, board.rows
    return [each for each in steps if 1 <= each.column <= columns and 1 <= each.row <= rows]


def _pushes(view: View) -> dict[Cell, float]:
    """The worth of walking into a block, or up to it, so as to push it into the rival's row."""
    found: dict[Cell, float] = {}
    rival = view.rival_rows
    for column, row, points, beats in view.blocks():
        for way in (-1, 1):
            behind = column, row - way
            gain = _OF_TRIAL_POINTS * points * (int(row + way in rival) - int(row in rival))
            if behind == (view.column, view.row):
                found[column, row] = gain * min(_PUSH_BEATS, beats - 1)
            elif gain > 0 and beats > 2:
                found[behind] = gain * min(_PUSH_BEATS, beats - 2)
    return found


class Tactics:
    def __init__(self, view: View) -> None:
        board, habits = view.board, view.habits()
        self._danger, self._knacks = Danger(board), view.knacks
        self._column_worths = [
            _OF_TRIAL_POINTS * points - _PER_COLUMN_AWAY * abs(column - board.start_column)
            for column, points in enumerate(habits.columns)
        ]
        self._for_a_step, self._streak = _OF_TRIAL_POINTS * habits.stepping, habits.streak
        self._pushes: dict[Cell, float] = {}
        self._aims: dict[tuple[int, ...], _Aim] = {}
        self._steps = [  # By column and row.
            [_steps_from(column, row, board) for row in range(board.rows + 1)]
            for column in range(board.player_columns + 1)
        ]

    def decide(self, view: View, playing: bool = True) -> list[Intent]:
        self._danger.survey(view.threats())
        rows = view.rival_rows
        aim = self._aims.get(rows) or self._aims.setdefault(
            rows, self._aim_at(rows, view.board.rows)
        )
        ready = [slot for slot, is_ready in enumerate(view.ready) if is_ready and playing]
        here = view.column, view.row
        steps, cell = ([], here) if view.anchored else self._way(view, aim, ready, playing)
        return self._with_plays(view, aim, ready, steps, cell) if ready else steps

    def _aim_at(self, rival: tuple[int, ...], rows: int) -> _Aim:
        every = range(rows + 1)
        gains = [
            # One that scores nothing by itself is still for the rival's row.
            [
                sum(points for lane, points in _aimed(knack) or ((0, 1),) if row + lane in rival)
                for row in every
            ]
            for knack in self._knacks
        ]
        appeal = [
            added(gain[row] / each.cooldown for gain, each in zip(gains, self._knacks, strict=True))
            + _OF_STEP_POINTS * added(knack.step_points for knack in self._knacks) * (row in rival)
            - _PER_ROW_AWAY * min(abs(row - theirs) for theirs in rival)
            for row in every
        ]
        return _Aim(gains, appeal)

    def _way(
        self, view: View, aim: _Aim, ready: list[int], playing: bool
    ) -> tuple[list[Intent], Cell]:
        danger, here, row = self._danger, (view.column, view.row), view.row
        wish = aim if playing else None
        stepping = min(0.0, self._for_a_step)
        if playing and view.due % BEAT == 0:
            stepping = self._for_a_step + (_FOR_A_STREAK if view.streak < self._streak else 0.0)
        self._pushes = _pushes(view) if playing else {}
        risk = danger.cost(view.column, row)
        best = self._worth(here, wish, ready, row) - _CAUTION * risk
        way: list[Intent] = []
        goal = here
        for step in (steps := self._steps[view.column][row]):
            cell, cost = (step.column, step.row), danger.cost(step.column, step.row)
            if (score := self._worth(cell, wish, ready, row) + stepping - _CAUTION * cost) > best:
                best, way, goal, risk = score, [step.action], cell, cost
        for first in steps if risk else []:
            in_passing = danger.hit(first.column, first.row, HORIZON)
            for step in self._steps[first.column][first.row]:
                cell = step.column, step.row
                cost = in_passing + danger.cost(step.column, step.row)
                score = self._worth(cell, wish, ready, row) - _FOR_A_DASH - _CAUTION * cost
                if score > best:
                    best, way, goal = score, [first.action, (step.action, HURRY_BEATS)], cell
        return way, goal

    def _worth(self, cell: Cell, aim: _Aim | None, ready: list[int], from_row: int) -> float:
        """Of standing there, danger apart. With no aim, it is not playing."""
        column, row = cell
        value = self._column_worths[column]
        if self._pushes:
            value += self._pushes.get(cell, 0.0)
        if aim is not None:
            value += aim.appeal[row]
            for slot in ready:
                gains = aim.gains[slot]
                if gains[row] > gains[from_row]:
                    value += (gains[row] - gains[from_row]) / 2
        return value

    def _with_plays(
        self, view: View, aim: _Aim, ready: list[int], steps: list[Intent], cell: Cell
    ) -> list[Intent]:
        """Each play goes before the step or after it, whichever row suits it better."""
        before: list[Intent] = []
        after: list[Intent] = []
        mover: list[Intent] = []
        landing = cell[1] if len(steps) < 2 else view.row
        for slot in ready:
            knack, gains = self._knacks[slot], aim.gains[slot]
            moves = knack.holds or knack.shove
            first = not moves and gains[view.row] >= gains[landing]
            row = view.row if first else landing
            on_target = 2 * gains[row] > aim.best[slot]
            shields = knack.defends and self._danger.rows >> row & 1
            if not (on_target or shields or 2 * view.waited(slot) >= knack.cooldown):
                continue
            # Notes shaken out of one row may land in the one that the step is heading for.
            if knack.scatters and shields and row != cell[1]:
                continue
            if knack.scatters and row in view.rival_rows:
                leaving = sum(aim.gains[other][row] for other in ready if other != slot)
                if view.own_points_in(row) + leaving >= gains[row]:
                    continue
            if not moves:
                (before if first else after).append(PLAYS[slot])
            elif (
                not mover
                and len(steps) < 2
                and self._risk_of(knack, cell, view) * _CAUTION <= gains[row]
            ):
                mover.append(PLAYS[slot])
        return [*before, *steps, *after, *mover]

    def _risk_of(self, knack: Knack, cell: Cell, view: View) -> float:
        """What being moved or held by a play would add to the points about to be lost."""
        danger, row = self._danger, max(1, min(view.board.rows, cell[1] + knack.shove))
        home = cell[0]
        if not knack.holds:
            return danger.cost(home, row) - danger.cost(home, cell[1])
        held = min(home + knack.jump, view.board.advance_column)
        beats = min(HORIZON - 1, -(-knack.holds // BEAT))
        while_held = sum(danger.hit(held, row, span) for span in range(beats))
        return while_held + danger.hit(home, row, beats)
