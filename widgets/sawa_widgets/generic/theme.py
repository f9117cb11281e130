"""The colours round a designer's drawing, and the words for its actions."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from sawa_core.kit.game import STAGE_SIZE, Action
from sawa_core.kit.inspection import as_data
from sawa_lab.art import Art
from sawa_lab.errors import InputError
from sawa_lab.games import Look, check_keys
from sawa_lab.texts import Texts
from sawa_widgets.shell.screens import PAGE
from sawa_widgets.shell.skin import Skin
from sawa_widgets.stage.easing import mix
from sawa_widgets.stage.lettering import BOOK, CARVED, PLUMP, ROUND, Face

NIGHT: Final = "#1d2433"
SKIN: Final = Skin(
    face=ROUND,
    ink="#f4f1e8",
    dim="#98a2b8",
    accent="#ffd166",
    paper="#1d2433f5",
    tile="#2c3650",
    edge="#4a587c",
    radius=10,
)
ZOOM: Final = PAGE.width / STAGE_SIZE[0]  # From a drawing's units to the screens'.


_BUNDLED: Final = {"round": ROUND, "carved": CARVED, "book": BOOK, "plump": PLUMP}


def skin_for(look: Look, art: Art, caller: str) -> Skin:
    """The shades that a game does not give are mixed from its `paper` and its `ink`."""
    given = look.colours or {}
    if not isinstance(given, Mapping):
        raise InputError(f'{caller}: colours: Found {given!r}. Write it as {{"paper": "#102030"}}.')
    check_keys(given, ("paper", "ink", "accent"), f"{caller}: colours")
    for name, colour in given.items():
        if not re.fullmatch("#[0-9a-fA-F]{6}", str(colour)):
            raise InputError(f"{caller}: colours: {name}: Found {colour!r}. Write it as #rrggbb.")
    skin = replace(SKIN, face=_face_for(look.font, art))
    if not given:
        return skin
    paper = given.get("paper", NIGHT)
    is_light = sum(bytes.fromhex(paper[1:])) > 420
    ink = given.get("ink", NIGHT if is_light else SKIN.ink)
    accent = given.get("accent", "#9a4a00" if is_light else SKIN.accent)
    tile, edge, dim = (_mixed(paper, ink, share) for share in (0.1, 0.28, 0.65))
    return replace(skin, ink=ink, accent=accent, paper=f"{paper}f5", tile=tile, edge=edge, dim=dim)


def _mixed(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(mix(a, b, share)) for a, b in pairs).hex()


def _face_for(font: str | None, art: Art) -> Face:
    if font in _BUNDLED or not font:
        return _BUNDLED[font or "round"]
    path, digest = art.font(font, _BUNDLED)
    return Face(f"Sawa {digest[:12]}", str(path))


def words_for(action: Action, say: Texts) -> str:
    """Each word of an action is looked up under `[action]` in the game's text."""
    data = as_data(action)
    if isinstance(data, dict):
        return words_for(next(iter(data.values()), ""), say)
    if isinstance(data, tuple):
        return " ".join(words_for(part, say) for part in data)
    return say.lines.get(f"action.{data}") or str(data).replace("_", " ")


def label_for(action: Action, say: Texts) -> str:
    words = words_for(action, say)
    return words[:1].upper() + words[1:]
