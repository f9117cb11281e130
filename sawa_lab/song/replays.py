"""Recordings of fights. Each carries the content that it used, so it outlives any edit."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from importlib.resources.abc import Traversable
from io import BytesIO
from itertools import zip_longest
from pathlib import Path
from secrets import token_hex
from typing import Annotated, Any, Final, Literal
from zipfile import ZIP_DEFLATED, ZipFile

from sawa_core.kit.schema import Limits, Line, Record
from sawa_core.song import RULES_VERSION, Fight, Scenario, Song
from sawa_core.song.effects.phrases import Word
from sawa_core.song.fight.events import Event, Scored
from sawa_core.song.measures import BEAT
from sawa_core.song.outcome import Outcome, outcome
from sawa_core.song.run.state import Picks, Run
from sawa_core.song.terms import Side
from sawa_lab.content.actions import workspace_actions
from sawa_lab.design import Design, load, validated
from sawa_lab.errors import InputError
from sawa_lab.files import FORMAT, read_json, write_text
from sawa_lab.song.excerpts import actions_used, excerpt
from sawa_lab.song.scenarios import build_scenario, run_scenario
from sawa_lab.texts import read_texts
from sawa_lab.validation import as_tables, build
from sawa_lab.workspace import data_folder, packaged, replay_folder

Score = tuple[int, Side, int]  # Tick, in whose favour, points.

SUFFIX: Final = ".replay.json"
MOST_ZIPPED: Final = 1000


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
class Replay:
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

    def on(self, design: Design[Song]) -> "Replay":
        """The same set-up and presses on other content, still set against what was recorded."""
        scenario = build_scenario(as_tables(self.scenario), design.content, "today's content")
        return replace(self, design=design, scenario=scenario)

    def differences(self) -> list[str]:
        """Run it again, and say where it departs from the recording. Empty if it ends the same."""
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
        for key, value in outcome(fight).items():
            if self.outcome.get(key) != value:
                found.append(f"{key}: recorded {self.outcome.get(key)}, now {value}")
        return found

    def save(self, path: str | Path) -> None:
        tables = excerpt(self.design, self.scenario)
        stored = {
            "format": FORMAT,
            "game": self.design.game,
            "rules_version": self.rules_version,
            "actions": actions_used(self.design, tables, self.scenario),
            "content": tables,
            "scenario": as_tables(self.scenario),
            "scores": self.scores,
            "outcome": self.outcome,
            **({"run": as_tables(self.run)} if self.run else {}),
        }
        write_text(Path(path), json.dumps(stored, ensure_ascii=False, separators=(",", ":")))


def scores_in(events: Iterable[Event]) -> tuple[Score, ...]:
    return tuple((each.time, each.side, each.points) for each in events if isinstance(each, Scored))


def _described(score: Score | None) -> str:
    return f"{score[2]} to the {score[1]} at beat {score[0] / BEAT:.5g}" if score else "none"


def new_replay_path(design: Design[Song], scenario: Scenario) -> Path:
    name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{scenario.rival.id or 'sandbox'}-{token_hex(2)}"
    return replay_folder(design.folder.parent) / f"{name}{SUFFIX}"


def recorded_replays(design: Design[Song]) -> list[Path]:
    """Newest first."""
    return sorted(replay_folder(design.folder.parent).glob(f"*{SUFFIX}"), reverse=True)


def zipped_replays(design: Design[Song]) -> bytes:
    """The newest, for a playtester to send."""
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in recorded_replays(design)[:MOST_ZIPPED]:
            with suppress(OSError):
                archive.write(path, path.name)
    return packed.getvalue()


def open_replay(
    path: str | Path | None = None, actions: Sequence[Word] = (), data: str | Path | None = None
) -> Replay:
    """Read a replay, by default the latest.

    Actions that it names come from the workspace's `actions.py`, or from `actions`.
    """
    if path is None and not (path := next(iter(recorded_replays(load(data=data))), None)):
        raise InputError("No fight has been recorded yet. Play one, or name a replay file.")
    file = Path(path)
    if file.suffix.lower() == ".toml":
        raise InputError(f"{file}: That is a scenario, not a replay. Use the `scenario` command.")
    return read_replay(file, actions, data)


def read_replay(
    file: Traversable, actions: Sequence[Word] = (), workspace: str | Path | None = None
) -> Replay:
    stored = build(_Stored, read_json(file), lambda _: file)
    if stored.actions:
        actions = (*workspace_actions(data_folder(workspace)), *actions)
    if missing := set(stored.actions) - {getattr(each, "name", None) for each in actions}:
        names = ", ".join(sorted(missing))
        raise InputError(
            f"{file}: actions: It uses a designer's actions ({names}), and holds no code. "
            f"Define them in actions.py, or call open_replay(path, actions=[{names}])."
        )
    content = validated("song", stored.content, lambda _: f"{file}: content", actions)
    # Text is no part of a recording, and today's content need not even be valid to open one.
    data = packaged("data")
    design = Design("song", data / "song", content, read_texts(data, "song"), stored.content)
    scenario = build_scenario(stored.scenario, content, f"{file}: scenario")
    return Replay(design, scenario, stored.scores, stored.outcome, stored.rules_version, stored.run)
