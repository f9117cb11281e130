"""`check`: all that is wrong with a game's content, and all that looks unmeant."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any, Final

from sawa_core.kit.game import OwnAction
from sawa_core.kit.schema import LANGUAGES
from sawa_lab.bots import named_bots
from sawa_lab.content import translations
from sawa_lab.content.actions import workspace_actions
from sawa_lab.content.faults import faults
from sawa_lab.content.sources import content_files, read_sources
from sawa_lab.design import Design, load
from sawa_lab.errors import InputError, described
from sawa_lab.games import game_named
from sawa_lab.texts import own_lines, text_files
from sawa_lab.workspace import data_folder

# How a problem starts if an unreadable file might hold what it asks for.
_LACKS: Final = ("There is no", "It needs a")


@dataclass(repr=False)
class Report:
    """False if it has errors. Each line names a file, a place in it, and the fix."""

    folder: Path
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return not self.errors

    def __repr__(self) -> str:
        lines = [f"error: {each}" for each in self.errors]
        lines += (f"warning: {each}" for each in self.warnings)
        totals = f"{self.folder}: {len(self.errors)} error(s), {len(self.warnings)} warning(s)."
        return "\n".join([*lines, totals])

    def _repr_html_(self) -> str:
        return f'<pre style="white-space:pre-wrap">{escape(repr(self))}</pre>'


def check(
    game: str | Design[Any] = "song",
    data: str | Path | None = None,
    actions: Sequence[OwnAction] = (),
) -> Report:
    """Takes what `load` takes, and goes on past each mistake to find the rest. Or a design."""
    if isinstance(game, Design):
        found = (game.game.failures(game), game.game.oversights(game.content))
        name = game.game.name
        return Report(Path(name), *([*described(each, lambda _: name)] for each in found))
    known, root = game_named(game), data_folder(data)
    sources = read_sources(root / game)
    report = Report(sources.folder, [*sources.faults])
    with _collecting(report):
        actions = (*workspace_actions(root, known), *actions)
    problems, content = faults(known, sources.tables, actions)
    if not sources.whole:
        present = [each for each in problems if each.place[0] in sources.tables]
        problems, content = [each for each in present if not each.message.startswith(_LACKS)], None
        report.warnings.append(f"{sources.folder}: Until every file opens, this list is partial.")
    report.errors += sorted(
        described(problems, sources.origin), key=lambda line: line.split(": ")[0]
    )
    if content:
        hints = (*known.oversights(content), *translations.untranslated_content(content))
        report.warnings += described(hints, sources.origin)
    report.warnings += translations.untranslated_actions(actions)
    report.warnings += _unread_files(root, game)
    _check_texts(report, root, game)
    with _collecting(report):
        named_bots(root)
    if report:
        report.errors += described(known.failures(load(game, root, actions)), sources.origin)
    return report


def _check_texts(report: Report, root: Path, game: str) -> None:
    known = len(report.errors)
    for name in (each for language in LANGUAGES for each in text_files(game, language)):
        with _collecting(report):
            own_lines(root, name)
    if len(report.errors) == known:
        report.warnings += translations.untranslated_lines(root, game)


def _unread_files(root: Path, game: str) -> Iterator[str]:
    """Such as the `mine.toml.txt` that Notepad makes of `mine.toml`."""
    read = {*content_files(root / game)}
    read |= {root / name for language in LANGUAGES for name in text_files(game, language)}
    for path in sorted((root / game).rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(root).parts)
        if ".toml" in path.name.lower() and not (hidden or path in read):
            yield f"{path}: It is not read. To use it, name it *.toml, directly in {root / game}."


@contextmanager
def _collecting(report: Report) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        report.errors += str(error).splitlines()
