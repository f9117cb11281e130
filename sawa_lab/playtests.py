"""The replays that playtesters sent back."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from html import escape
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path, PurePath
from statistics import fmean
from typing import Any, Final
from zipfile import Path as ZipPath
from zipfile import ZipFile

from sawa_lab.balance.trials import trial_for
from sawa_lab.bots import SKILLS, find_bot
from sawa_lab.design import Design, as_design, own_actions
from sawa_lab.errors import InputError
from sawa_lab.files import Tables, read_json
from sawa_lab.online.notes import MOST_NAME, MOST_NOTE, NOTE_SUFFIX, RATINGS, Note, printable
from sawa_lab.replays import SUFFIX, Replay, read_replay
from sawa_lab.validation import build
from sawa_lab.workspace import is_workspace, packaged, replay_folder

MOST_REPLAYS: Final = 10_000

_LOOSE: Final = "(loose files)"
_STAND_IN_RUNS: Final = 2
_MOST_LISTED: Final = 10


@dataclass(repr=False)
class Playtest:
    """Each tester's replays are in the order of playing. False if it has no replay.

    for tester, replays in read_playtest("pig").testers.items():
        print(tester, len(replays))
    """

    source: str
    testers: dict[str, list[Any]] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)  # Why, for each file that did not open.
    simulated: bool = False
    notes: list[tuple[str, Note]] = field(default_factory=list)  # With each one's tester.
    _seen: set[object] = field(default_factory=set)

    @property
    def replays(self) -> list[Any]:
        return [replay for own in self.testers.values() for replay in own]

    def __bool__(self) -> bool:
        return bool(self.testers)

    def __repr__(self) -> str:
        counts = ", ".join(f"{name}: {len(own)}" for name, own in self.testers.items())
        lines = [f"{self.source}: {len(self.replays)} replay(s). {counts}".strip()]
        if ratings := [note.rating for _, note in self.notes if note.rating]:
            lines.append(
                f"Mean rating: {fmean(ratings):.1f} of {RATINGS[-1]}, from {len(ratings)}."
            )
        lines += (_in_words(*each) for each in self.notes)
        lines += (f"Skipped {why}" for why in self.skipped[:_MOST_LISTED])
        if len(self.skipped) > _MOST_LISTED:
            lines.append(f"...and {len(self.skipped) - _MOST_LISTED} more, listed in `.skipped`.")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return f'<pre style="white-space:pre-wrap">{escape(repr(self))}</pre>'


def _in_words(tester: str, note: Note) -> str:
    rating = f", {note.rating} of {RATINGS[-1]}" * bool(note.rating)
    return f"{tester}{rating}: {printable(note.note, MOST_NOTE) or 'no note'}"


def playtest_folder(design: Design[Any]) -> Path:
    """Beside `data`. Outside any workspace, it is beside the replays."""
    data = design.workspace_data
    is_installed = data == packaged("data") and not is_workspace(data.parent)
    return (replay_folder(data) if is_installed else data).parent / "playtests"


def read_playtest(design: Design[Any] | str, folder: str | Path | None = None) -> Playtest:
    """Each zip file or subfolder is one tester. A replay that was sent twice counts once.

        read_playtest("pig").notes

    The folder defaults to the workspace's `playtests`. While that is missing or empty, bots stand
    in, and every chart says so. Replays of other games are passed over.
    """
    design = as_design(design, "read_playtest")
    root = Path(folder).expanduser() if folder else playtest_folder(design)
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
            elif file.name.endswith(NOTE_SUFFIX):
                found.notes.append((tester, _note(tables, file)))
            else:
                _add(found, tester, read_replay(design.game, tables, file, own_actions(design)))
        except InputError as error:
            found.skipped.append(str(error).splitlines()[0])
    _name_testers(found)
    if found:
        return found
    if folder or found.skipped:
        elsewhere = f"It has replays of {', '.join(sorted(others))}. " * bool(others)
        raise InputError(f"{found}\n{elsewhere}Put the zip files from Download replays there.")
    return replace(_stand_ins(design, root), notes=found.notes)


def _name_testers(found: Playtest) -> None:
    """The inbox knows a tester by a number, until they sign a note."""
    signed = ((tester, printable(note.name, MOST_NAME)) for tester, note in found.notes)
    names = {tester: f"{tester} ({name})" for tester, name in signed if name}
    found.testers = {names.get(tester, tester): own for tester, own in found.testers.items()}
    found.notes = [(names.get(tester, tester), note) for tester, note in found.notes]


def _note(tables: Tables, file: Traversable) -> Note:
    return build(Note, tables, lambda _: file)


def _add(found: Playtest, tester: str, replay: Replay) -> None:
    """A game that was sent unfinished gives way to its continuation."""
    if (
        key := repr((replay.setup, replay.inputs, replay.events, replay._people))
    ) not in found._seen:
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
    is_ours = (kind in name and name.endswith(ending)) or name.endswith(NOTE_SUFFIX)
    return is_ours and not name.startswith(".")


def _stand_ins(design: Design[Any], root: Path) -> Playtest:
    found = Playtest(f"No replays in {root} yet, so these are simulated", simulated=True)
    trial: Any = trial_for(design, {})
    for number, skill in enumerate(SKILLS[:2]):
        bot, own = find_bot(skill, design), found.testers.setdefault(f"stand-in {number + 1}", [])
        for seed in range(number * _STAND_IN_RUNS, (number + 1) * _STAND_IN_RUNS):
            own += trial.replays(design, bot, seed)
    return found
