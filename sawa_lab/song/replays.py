"""A recorded fight: a scenario with its presses, and the part of the content that it used."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from importlib.resources.abc import Traversable
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from sawa_core.kit.game import OwnAction
from sawa_core.kit.schema import Limits, Line, Record
from sawa_core.song import RULES_VERSION, Fight, Scenario, Song
from sawa_core.song.fight.events import Event, Scored
from sawa_core.song.measures import BEAT
from sawa_core.song.outcome import Outcome, outcome
from sawa_core.song.run.state import Picks, Run
from sawa_core.song.terms import Side
from sawa_lab.content.actions import workspace_actions
from sawa_lab.design import Design, embedded
from sawa_lab.errors import InputError
from sawa_lab.files import Tables
from sawa_lab.games import game_named
from sawa_lab.replays import Replay
from sawa_lab.song.excerpts import actions_used, excerpt
from sawa_lab.song.report import describe_outcome
from sawa_lab.song.scenarios import build_scenario, run_scenario
from sawa_lab.validation import as_tables, build
from sawa_lab.workspace import data_folder

Score = tuple[int, Side, int]  # Tick, in whose favour, points.


@dataclass(frozen=True, kw_only=True)
class InRun(Record):
    """Where a fight stood in a championship, and what was chosen just before it."""

    seed: int
    fight: Annotated[int, Limits(ge=1)]
    picks: Picks = ()

    @staticmethod
    def of(run: Run) -> "InRun":
        return InRun(seed=run.seed, fight=len(run.bouts) + 1, picks=run.picks)


@dataclass(frozen=True, kw_only=True)
class _Stored(Record):
    game: Literal["song"]
    rules_version: int
    actions: Annotated[tuple[Line, ...], Limits(max_length=200)]
    content: dict[str, Any]
    scenario: dict[str, Any]
    scores: tuple[Score, ...]
    outcome: dict[str, Any]
    run: InRun | None = None


@dataclass(frozen=True, repr=False)
class FightReplay(Replay):
    design: Design[Song]
    scenario: Scenario
    scores: tuple[Score, ...]
    outcome: Outcome
    rules_version: int = RULES_VERSION
    run: InRun | None = None

    def __repr__(self) -> str:
        scenario = self.scenario
        return f"<Replay: {len(scenario.inputs)} presses in {scenario.beats:g} beats>"

    def fight(self, beat: float | None = None) -> Fight:
        """The fight as it stood at `beat`, or where the recording stops."""
        return run_scenario(self.scenario, self.design.content, beat)[0]

    def state(self) -> Fight:
        return self.fight()

    def on(self, design: Design[Song]) -> Self:
        scenario = build_scenario(as_tables(self.scenario), design.content, "today's content")
        return replace(self, design=design, scenario=scenario)

    def review(self) -> tuple[str, list[str]]:
        fight, events = run_scenario(self.scenario, self.design.content)
        scores = scores_in(events)
        found = []
        for then, now in zip_longest(self.scores, scores):
            if then != now:
                first = min(score[0] for score in (then, now) if score)
                found.append(
                    f"It diverges at beat {first / BEAT:.5g}: the next points were "
                    f"{_described(then)}, and are now {_described(now)}."
                )
                break
        ending = outcome(fight)
        return describe_outcome(ending), [*found, *self.changed_figures(ending)]

    def tables(self) -> Tables:
        tables = excerpt(self.design, self.scenario)
        return {
            "actions": actions_used(self.design, tables, self.scenario),
            "content": tables,
            "scenario": as_tables(self.scenario),
            "scores": self.scores,
            "outcome": self.outcome,
            **({"run": as_tables(self.run)} if self.run else {}),
        }


def scores_in(events: Iterable[Event]) -> tuple[Score, ...]:
    return tuple((each.time, each.side, each.points) for each in events if isinstance(each, Scored))


def _described(score: Score | None) -> str:
    return f"{score[2]} to the {score[1]} at beat {score[0] / BEAT:.5g}" if score else "none"


def read_replay(
    tables: Tables,
    file: Traversable,
    actions: Sequence[OwnAction] = (),
    data: str | Path | None = None,
) -> FightReplay:
    stored, game = build(_Stored, tables, lambda _: file), game_named("song")
    if stored.actions:
        actions = (*workspace_actions(data_folder(data), game), *actions)
    if missing := set(stored.actions) - {getattr(each, "name", None) for each in actions}:
        names = ", ".join(sorted(missing))
        raise InputError(
            f"{file}: actions: It uses a designer's actions ({names}), and holds no code. "
            f"Define them in actions.py, or call open_replay(path, actions=[{names}])."
        )
    design = embedded(game, stored.content, file, actions)
    scenario = build_scenario(stored.scenario, design.content, f"{file}: scenario")
    return FightReplay(
        design, scenario, stored.scores, stored.outcome, stored.rules_version, stored.run
    )
