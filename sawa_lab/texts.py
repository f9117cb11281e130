"""Player-facing text, by language."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

from sawa_core.kit.schema import LANGUAGES, Language, Problem, fill, suggest
from sawa_lab.errors import InputError, refuse
from sawa_lab.files import Tables, read_toml
from sawa_lab.games import GAMES
from sawa_lab.workspace import packaged

_SHARED_FOLDER: Final = "stage"
_OPEN_SECTIONS: Final = ("counter.",)  # Content names its own counters.


@dataclass(frozen=True)
class Texts:
    language: Language
    lines: Mapping[str, str]

    def __call__(self, key: str, /, **blanks: object) -> str:
        return fill(self.lines[key], blanks)


def check_language(language: object, caller: str) -> None:
    if language not in LANGUAGES:
        fix = suggest(language, LANGUAGES)
        raise InputError(f"{caller}: language: {language!r} is not known. {fix}")


def text_files(game: str, language: Language) -> list[Path]:
    """Within a data folder. A game that was made in a notebook has none of its own."""
    folders = (_SHARED_FOLDER, game) if game in GAMES else (_SHARED_FOLDER,)
    return [Path(folder, "text", f"{language}.toml") for folder in folders]


def read_texts(data: Path, game: str) -> dict[Language, Texts]:
    """A workspace overrides the packaged lines, so it need not have every one."""
    texts: dict[Language, Texts] = {}
    for language in LANGUAGES:
        # English stands in for a line that has no translation.
        lines: dict[str, str] = dict(texts[LANGUAGES[0]].lines) if texts else {}
        for name in text_files(game, language):
            lines |= packaged_lines(name) | own_lines(data, name)
        texts[language] = Texts(language, lines)
    return texts


@cache
def packaged_lines(name: Path) -> dict[str, str]:
    return dict(_flatten(read_toml(packaged("data") / name)))


def own_lines(data: Path, name: Path) -> dict[str, str]:
    if not (path := data / name).exists():
        return {}
    lines = dict(_flatten(read_toml(path)))
    refuse(_problems(lines, packaged_lines(name.with_stem(LANGUAGES[0]))), lambda _: path)
    return lines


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
