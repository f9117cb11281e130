"""The designer's own pictures and music, which content names by their files in `art/`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from sawa_core.kit.schema import Place, Problem
from sawa_core.song import Song
from sawa_core.song.memory import remembered
from sawa_lab.art import Art, Picture
from sawa_lab.design import Design, recent_designs
from sawa_lab.errors import InputError
from sawa_lab.workspace import data_folder


def files_named(song: Song) -> Iterator[tuple[Place, str]]:
    for table in ("rivals", "instruments", "artifacts", "classes"):
        for name, item in getattr(song, table).items():
            for key in ("picture", "music"):
                if file := getattr(item, key, None):
                    yield (table, name, key), file


def art_problems(design: Design[Song]) -> Iterator[Problem]:
    art = Art(design.game.art_folder(design))
    for place, file in files_named(design.content):
        try:
            art.picture(file) if place[-1] == "picture" else art.sound(file)
        except InputError as error:
            yield Problem(place, str(error))


def _found(song: Song, read: Callable[[Art], Any]) -> Any:
    """A replay or a save carries no files, so it takes the workspace's, or else goes without."""
    own = [each.game.art_folder(each) for each in recent_designs() if each.content is song]
    for folder in (*own[:1], data_folder(None) / "song/art"):
        with suppress(InputError):
            return read(Art(folder))
    return None


@remembered
def own_picture(song: Song, name: str | None) -> Picture | None:
    return _found(song, lambda art: art.picture(name)) if name else None


def own_music(song: Song, name: str | None) -> bytes | None:
    return _found(song, lambda art: art.sound(name)) if name else None
