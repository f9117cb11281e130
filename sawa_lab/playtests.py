"""The replays that playtesters sent back."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path, PurePath
from typing import Any, Final
from zipfile import Path as ZipPath
from zipfile import ZipFile

from sawa_lab.balance.trials import trial_for
from sawa_lab.bots import SKILLS, find_bot
from sawa_lab.design import Design, as_design, own_actions
from sawa_lab.errors import InputError
from sawa_lab.files import Tables, read_json
from sawa_lab.replays import SUFFIX, Replay, read_replay

MOST_REPLAYS: Final = 10_000

_LOOSE: Final = "(loose files)"
_STAND_IN_RUNS: Final = 2
_MOST_LISTED: Final = 10


@dataclass(repr=False)
class Playtest:
    """Each tester's replays are in the order of playing. False if it has no replay."""

    source: str
    testers: dict[str, list[Any]] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)  # Why, for each file that did not open.
    simulated: bool = False
    _seen: set[object] = field(default_factory=set)

    @property
    def replays(self) -> list[Any]:
        return [replay for own in self.testers.values() for replay in own]

    def __bool__(self) -> bool:
        return bool(self.testers)

    def __repr__(self) -> str:
        counts = ", ".join(f"{name}: {len(own)}" for name, own in self.testers.items())
        lines = [f"{self.source}: {len(self.replays)} replay(s). {counts}".strip()]
        lines += (f"Skipped {why}" for why in self.skipped[:_MOST_LISTED])
        if len(self.skipped) > _MOST_LISTED:
            lines.append(f"...and {len(self.skipped) - _MOST_LISTED} more, listed in `.skipped`.")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return f'<pre style="white-space:pre-wrap">{escape(repr(self))}</pre>'


def read_playtest(design: Design[Any] | str, folder: str | Path | None = None) -> Playtest:
    """Each zip file or subfolder is one tester. A replay that was sent twice counts once.

    The folder defaults to the workspace's `playtests`. While that is missing or empty, bots stand
    in, and every chart says so. Replays of other games are passed over.
    """
    design = as_design(design, "read_playtest")
    root = Path(folder).expanduser() if folder else design.workspace_data.parent / "playtests"
    if folder and not root.exists():
        raise InputError(f"{root}: There is no such folder. Name the one that has the replays.")
    found = Playtest(str(root))
    files = list(islice(_files(root, found.skipped), MOST_REPLAYS + 1))
    if len(files) > MOST_REPLAYS:
        raise InputError(f"{root}: It is over the limit of {MOST_REPLAYS:,} replays. Split it.")
    others = set[str]()
    # A file's name begins with when it was played.
    for tester, file in sorted(files, key=lambda each: (each[0], each[1].name)):
        try:
            if (name := (tables := _unpacked(file)).get("game")) and name != design.game.name:
                others.add(str(name)[:40])
            else:
                _add(found, tester, read_replay(design.game, tables, file, own_actions(design)))
        except InputError as error:
            found.skipped.append(str(error).splitlines()[0])
    if found:
        return found
    if folder or found.skipped:
        elsewhere = f"It has replays of {', '.join(sorted(others))}. " * bool(others)
        raise InputError(f"{found}\n{elsewhere}Put the zip files from Download replays there.")
    return _stand_ins(design, root)


def _add(found: Playtest, tester: str, replay: Replay) -> None:
    """A game that was sent unfinished gives way to its continuation."""
    if (key := repr((replay.setup, replay.inputs, replay.events))) not in found._seen:
        found._seen.add(key)
        own = found.testers.setdefault(tester, [])
        own[:] = [*(each for each in own if not _goes_on(each, replay)), replay]


def _goes_on(earlier: Replay, later: Replay) -> bool:
    same = earlier.over is False and earlier.setup == later.setup and earlier.until < later.until
    return same and later.inputs[: len(earlier.inputs)] == earlier.inputs


def _unpacked(file: Traversable) -> Tables:
    try:
        return read_json(file)
    except InputError:
        raise
    except Exception:  # Each way of packing has its own errors for damage.
        raise InputError(f"{file}: It cannot be unpacked. Ask for the zip file again.") from None


def _files(root: Path, skipped: list[str]) -> Iterator[tuple[str, Traversable]]:
    for path in [root] if root.is_file() else sorted(root.rglob("*")):
        inner = path.relative_to(root).parts or (path.name,)
        tester = inner[0] if len(inner) > 1 else path.stem
        if _is_replay(PurePath(*inner)) and path.is_file():
            yield tester if len(inner) > 1 else _LOOSE, path
        elif path.suffix.lower() == ".zip" and not path.name.startswith("."):
            try:
                archive = ZipFile(path)
            except Exception:
                skipped.append(f"{path}: It is damaged, or no zip file. Ask for it again.")
                continue
            names = (name for name in archive.namelist() if _is_replay(PurePath(name)))
            yield from ((tester, ZipPath(archive, name)) for name in names)


def _is_replay(path: PurePath) -> bool:
    """A browser may rename one to `a.replay (1).json`, and macOS adds a `._` twin when it zips."""
    name, (kind, _, ending) = path.name.lower(), SUFFIX.rpartition(".")
    return kind in name and name.endswith(ending) and not name.startswith(".")


def _stand_ins(design: Design[Any], root: Path) -> Playtest:
    found = Playtest(f"No replays in {root} yet, so these are simulated", simulated=True)
    trial: Any = trial_for(design, {})
    for number, skill in enumerate(SKILLS[:2]):
        bot, own = find_bot(skill, design), found.testers.setdefault(f"stand-in {number + 1}", [])
        for seed in range(number * _STAND_IN_RUNS, (number + 1) * _STAND_IN_RUNS):
            own += trial.replays(design, bot, seed)
    return found
