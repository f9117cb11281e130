"""A game as it was at a git revision, and what has moved since."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final
from zipfile import ZipFile

from sawa_lab.answers.sampling import Ruling, Sampler, measure_of
from sawa_lab.balance import charts
from sawa_lab.balance.estimates import paired_difference
from sawa_lab.content.changes import changes_between
from sawa_lab.design import Design, load
from sawa_lab.errors import InputError

_PAIRS: Final = 400


def _git(folder: Path, *arguments: str) -> bytes:
    try:
        done = subprocess.run(["git", "-C", str(folder), *arguments], capture_output=True)
    except OSError:
        raise InputError("against: It needs git. Install it.") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise InputError(f"against: git says: {said}. Name a commit that has {folder}.")
    return done.stdout


@contextmanager
def as_it_was(design: Design[Any], revision: str) -> Iterator[Design[Any]]:
    """Its content, its designer's actions and a folder's rules. Sawa itself is today's."""
    workspace = design.workspace_data.parent
    commit = _git(workspace, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    listed = _git(workspace, "ls-tree", "-z", "--name-only", commit.decode().strip())
    wanted = {design.workspace_data.name, "games", "actions.py"} & {*listed.decode().split("\0")}
    if not wanted:
        raise InputError(f"against: {revision} has no content in {workspace}. Name a later commit.")
    with TemporaryDirectory(prefix="sawa-") as folder:
        archive = _git(workspace, "archive", "--format=zip", commit.decode().strip(), "--", *wanted)
        with ZipFile(BytesIO(archive)) as files:
            files.extractall(folder)
        (data := Path(folder, design.workspace_data.name)).mkdir(exist_ok=True)
        yield load(design.game.name, data)


def what_moved(before: Sampler, after: Sampler, rulings: Sequence[Ruling]) -> list[str]:
    """Each goal as it stood then. A band also gets its change on the same seeds."""
    edits = list(changes_between(before.design.tables, after.design.tables))
    lines = [f"the values that changed are {charts.listed(edits, 12)}."]
    if not edits and before.design.game.code_digest == after.design.game.code_digest:
        return ["no value has changed."]
    for now in rulings:
        try:
            lines.append(f"“{now.goal.name}” {_move(before, after, now)}")
        except InputError:
            lines.append(f"“{now.goal.name}” cannot be judged on the game as it was.")
    return lines


def _move(before: Sampler, after: Sampler, now: Ruling) -> str:
    then, goal = before.rule_on(now.goal), now.goal
    was, is_now = (
        each.status + (f" at {each.found.value:{each.form}}" if each.found else "")
        for each in (then, now)
    )
    said = f"was {was}, and is now {is_now}."
    if not goal.between or goal.figure:
        return said
    runs = min(_PAIRS, goal.most_runs)
    old, new = (each.results(goal, runs).column(goal.column)[:runs] for each in (before, after))
    change = "none" if old == new else paired_difference(old, new).verdict(f"+{now.form}")
    return f"{said} The change in {measure_of(goal)}, over {runs} paired games: {change}."
