"""Text that players of some language would not get."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from sawa_core.kit.game import OwnAction
from sawa_core.kit.schema import LANGUAGES, Place, Problem, Words
from sawa_lab.games import Game
from sawa_lab.texts import text_files

_SOURCE, *_TRANSLATED = LANGUAGES


def untranslated_content(value: Any, place: Place = ()) -> Iterator[Problem]:
    if isinstance(value, Words):
        for language in _TRANSLATED:
            if not getattr(value, language).strip():
                fix = f'It is not translated, so it shows in English. Add {language} = "...".'
                yield Problem(place, fix)
    elif is_dataclass(value):
        for key in (each.name for each in fields(value)):
            if key == "name" and getattr(value, key) is None:
                yield Problem(place, 'Players see its id. Add name = { en = "...", es = "..." }.')
            yield from untranslated_content(getattr(value, key), (*place, key))
    elif isinstance(value, Mapping):
        for key, each in value.items():
            yield from untranslated_content(each, (*place, key))


def untranslated_actions(actions: Sequence[OwnAction]) -> Iterator[str]:
    for each in actions:
        for language in _TRANSLATED:
            if not getattr(each.text, language):
                fix = f'Its card text is not translated. Add {language}="...".'
                yield f"{each.written_in}: {each.name}: {fix}"


def untranslated_lines(data: Path, game: Game) -> Iterator[str]:
    """Lines that a workspace has reworded or added in one language only."""
    for files in zip(*(text_files(data, game, language) for language in LANGUAGES), strict=True):
        own = {file: file.own_lines() for file in files}
        reworded = {
            file: {key for key, line in lines.items() if line != file.installed_lines().get(key)}
            for file, lines in own.items()
        }
        for file in files:
            known = own[file].keys() | file.installed_lines().keys()
            for other in files:
                for key in sorted(own[other].keys() - known):
                    yield f"{file.own}: {key}: It is missing, and {other.own.name} has it. Add it."
        source, *translated = files
        for file in translated:
            for key in sorted((reworded[source] & file.installed_lines().keys()) - reworded[file]):
                yield f"{file.own}: {key}: {source.own.name} rewords it. Translate it again."
