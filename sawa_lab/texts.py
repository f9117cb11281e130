"""Player-facing text, by language."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from sawa_core.kit.schema import LANGUAGES, Language, Problem, fill, suggest
from sawa_lab.errors import InputError, refuse
from sawa_lab.files import Tables, read_toml
from sawa_lab.games import Game
from sawa_lab.workspace import packaged

_SHARED_FOLDER: Final = "stage"
_SHARED_TEXT: Final = Path(_SHARED_FOLDER, "text", f"{LANGUAGES[0]}.toml")
_OPEN_SECTIONS: Final = ("counter.",)  # Content names its own counters.


@dataclass(frozen=True)
class Texts:
    language: Language
    lines: Mapping[str, str]

    def __call__(self, key: str, /, **blanks: object) -> str:
        return fill(self.lines[key], blanks)


class TextFile(NamedTuple):
    """A workspace's file overrides an installed one, so it need not have every line."""

    own: Path
    installed: Path | None  # None for a game in `games/`, whose own file defines its keys.

    def installed_lines(self) -> dict[str, str]:
        return _installed_lines(self.installed) if self.installed else {}

    def own_lines(self) -> dict[str, str]:
        if not self.own.exists():
            return {}
        lines = dict(_flatten(read_toml(self.own)))
        known = self.installed and _installed_lines(self.installed.with_stem(LANGUAGES[0]))
        if self.installed and known:
            lines = {
                key: each for key, each in lines.items() if key not in _retired(self.installed)
            }
            known = _installed_lines(packaged("data") / _SHARED_TEXT) | known
        refuse(_problems(lines, known or lines), lambda _: self.own)
        return lines


def check_language(language: object, caller: str) -> None:
    if language not in LANGUAGES:
        fix = suggest(language, LANGUAGES)
        raise InputError(f"{caller}: language: {language!r} is not known. {fix}")


def text_files(data: Path, game: Game, language: Language) -> list[TextFile]:
    """The stage's, and then the game's. One that was made in a notebook has none of its own."""
    name = Path("text", f"{language}.toml")
    files = [TextFile(data / _SHARED_FOLDER / name, packaged("data") / _SHARED_FOLDER / name)]
    if game.data and game.folder:
        files.append(TextFile(game.data / name, None))
    elif game.data:
        files.append(TextFile(data / game.name / name, game.data / name))
    return files


def read_texts(data: Path, game: Game) -> dict[Language, Texts]:
    title = {"game.title": game.name.replace("_", " ").capitalize()}
    texts: dict[Language, Texts] = {}
    for language in LANGUAGES:
        # English stands in for a line that has no translation.
        lines: dict[str, str] = dict(texts[LANGUAGES[0]].lines) if texts else title
        for file in text_files(data, game, language):
            lines |= file.installed_lines() | file.own_lines()
        texts[language] = Texts(language, lines)
    return texts


@cache
def _installed_lines(path: Path) -> dict[str, str]:
    return dict(_flatten(read_toml(path))) if path.exists() else {}


@cache
def _retired(installed: Path) -> set[str]:
    """Keys that nothing reads any more, which an older workspace's file may still have."""
    path = installed.with_name("retired.txt")
    return set(path.read_text(encoding="utf-8").split()) if path.exists() else set()


def _problems(lines: Mapping[str, object], known: Mapping[str, str]) -> Iterator[Problem]:
    for key, line in lines.items():
        if key not in known and not key.startswith(_OPEN_SECTIONS):
            yield Problem((key,), f"Unknown key. {suggest(key, known)}")
        elif not isinstance(line, str):
            yield Problem((key,), "Write text in quotes.")


def _flatten(tables: Tables, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tables.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
