"""Player-facing text, by language."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

from sawa_core.kit.schema import LANGUAGES, Language, Problem, fill, suggest
from sawa_lab.errors import InputError, refuse
from sawa_lab.files import Tables, read_toml
from sawa_lab.workspace import packaged

_SHARED_FOLDER: Final = "stage"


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


def read_texts(data: Path, game: str) -> dict[Language, Texts]:
    """A workspace overrides the packaged lines, so it need not have every one."""
    texts = {}
    for language in LANGUAGES:
        lines: dict[str, str] = {}
        for folder in (_SHARED_FOLDER, game):
            name = Path(folder, "text", f"{language}.toml")
            lines |= _packaged_lines(name)
            if (data / name).exists():
                lines |= _own_lines(data / name, _packaged_lines(name))
        texts[language] = Texts(language, lines)
    return texts


@cache
def _packaged_lines(name: Path) -> dict[str, str]:
    return dict(_flatten(read_toml(packaged("data") / name)))


def _own_lines(path: Path, known: Mapping[str, str]) -> dict[str, str]:
    lines = dict(_flatten(read_toml(path)))
    refuse(_problems(lines, known), lambda _: path)
    return lines


def _problems(lines: Mapping[str, object], known: Mapping[str, str]) -> Iterator[Problem]:
    for key, line in lines.items():
        if key not in known:
            yield Problem((key,), f"Unknown key. {suggest(key, known)}")
        elif not isinstance(line, str):
            yield Problem((key,), "Write text in quotes.")


def _flatten(tables: Tables, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in tables.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
