"""A game as it was at a git revision, and what has moved since."""

import subprocess
import tarfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from sawa_lab.answers.sampling import Ruling, Sampler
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
        archive = _git(workspace, "archive", commit.decode().strip(), "--", *wanted)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        (data := Path(folder, design.workspace_data.name)).mkdir(exist_ok=True)
        yield load(design.game.name, data)


def what_moved(before: Sampler, after: Sampler, rulings: Sequence[Ruling]) -> list[str]:
    """On the same seeds, for each goal that is a band."""
    old, new = before.design.tables, after.design.tables
    edits = list(changes_between(old, new))
    lines = [f"Values that changed: {charts.listed(edits, 12)}."]
    for ruling in (each for each in rulings if each.goal.between):
        goal, runs = ruling.goal, min(_PAIRS, ruling.goal.most_runs)
        then, now = (
            each.results(goal, runs).column(goal.column)[:runs] for each in (before, after)
        )
        change = (
            "no change" if then == now else paired_difference(then, now).verdict(f"+{ruling.form}")
        )
        lines.append(f"{goal.name}: {change}, over {runs} paired games.")
    return lines
