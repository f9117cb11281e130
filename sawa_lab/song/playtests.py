"""The replays that playtesters sent back."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path, PurePath
from typing import Final
from zipfile import Path as ZipPath
from zipfile import ZipFile

from sawa_core.song import Song
from sawa_core.song.bots.bot import begin_run, play_run
from sawa_lab.bots import SKILLS, find_bot
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import Tables, read_json
from sawa_lab.replays import SUFFIX, read_replay
from sawa_lab.song.replays import FightReplay, InRun
from sawa_lab.song.trials import recorded

MOST_REPLAYS: Final = 10_000

_LOOSE: Final = "(loose files)"
_STAND_IN_RUNS: Final = 2
_MOST_LISTED: Final = 10


@dataclass(repr=False)
class Playtest:
    """False if it has no replay."""

    source: str
    testers: dict[str, list[FightReplay]] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)  # Why, for each file that did not open.
    simulated: bool = False

    @property
    def replays(self) -> list[FightReplay]:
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


def read_playtest(design: Design[Song], folder: str | Path | None = None) -> Playtest:
    """Each zip file or subfolder is one tester. A replay that was sent twice counts once.

    The folder defaults to the workspace's `playtests`. While that is missing or empty, bots stand
    in, and every chart says so.
    """
    root = Path(folder).expanduser() if folder else design.workspace_data.parent / "playtests"
    if folder and not root.exists():
        raise InputError(f"{root}: There is no such folder. Name the one that has the replays.")
    found = Playtest(str(root))
    files = list(islice(_files(root, found.skipped), MOST_REPLAYS + 1))
    if len(files) > MOST_REPLAYS:
        raise InputError(f"{root}: It is over the limit of {MOST_REPLAYS:,} replays. Split it.")
    seen = set[object]()
    for tester, file in files:
        try:
            replay = read_replay(design.game, _of_song(file), file, design.content.actions)
            assert isinstance(replay, FightReplay), "Every replay of this game is of a fight."
        except InputError as error:
            found.skipped.append(str(error).splitlines()[0])
        else:
            if (key := (replay.scenario.seed, replay.scenario.inputs, replay.events)) not in seen:
                seen.add(key)
                found.testers.setdefault(tester, []).append(replay)
    if found:
        return found
    if folder or found.skipped:
        raise InputError(f"{found}\nPut the zip files from Download replays there.")
    return _stand_ins(design, root)


def _of_song(file: Traversable) -> Tables:
    if (name := (tables := _unpacked(file)).get("game")) != "song":
        raise InputError(f"{file}: game: It is of {name!r}, and not of 'song'.")
    return tables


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


def _stand_ins(design: Design[Song], root: Path) -> Playtest:
    song = design.content
    found = Playtest(f"No replays in {root} yet, so these are simulated", simulated=True)
    for number, skill in enumerate(SKILLS[:2]):
        bot, own = find_bot(skill, design), found.testers.setdefault(f"stand-in {number + 1}", [])
        for seed in range(number * _STAND_IN_RUNS, (number + 1) * _STAND_IN_RUNS):
            for run, played, _ in play_run(song, begin_run(song, seed, bot), bot):
                own.append(recorded(design, played, InRun.of(run)))
    return found
