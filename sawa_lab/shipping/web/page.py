"""A web build's page, its icon, and the service worker that keeps it for offline."""

import json
from collections.abc import Mapping
from html import escape
from importlib.resources import files
from typing import Any, Final

from sawa_core.kit.schema import LANGUAGES, fill
from sawa_lab.design import Design
from sawa_lab.shipping.contents import Contents

_DESCRIPTIONS: Final = ("game.description", "game.help", "web.description")
_ICON: Final = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">'
    '<rect width="64" height="64" rx="14" fill="{paper}"/>'
    '<text x="32" y="47" text-anchor="middle" font-size="44" font-weight="bold" '
    'font-family="sans-serif" fill="{accent}">{letter}</text></svg>'
)


def page_files(
    design: Design[Any], scene: Any, folders: Mapping[str, str], placed: Contents
) -> Contents:
    say, skin = design.texts[LANGUAGES[0]], getattr(scene, "skin", None)
    title, accent = say("game.title"), skin.accent if skin else "#888888"
    icon, drawing = _icon(design, scene, paper=scene.colour, accent=accent, letter=title[:1])
    build = {
        **folders,
        "name": design.game.name,
        "sizes": {name: len(raw) for name, raw in placed.items() if name[-4:] in (".zip", "wasm")},
        "words": {
            code: {k[4:]: line for k, line in each.lines.items() if k.startswith("web.")}
            | {"title": each("game.title")}
            for code, each in design.texts.items()
        },
    }
    blanks = {
        "title": title,
        "description": next(say(key, title=title) for key in _DESCRIPTIONS if key in say.lines),
        "colour": scene.colour,
        "ink": skin.ink if skin else accent,
        "accent": accent,
        "icon": icon,
        "game": folders["game"],
        "build": json.dumps(build),
    }
    page = fill(_template("index.html"), {key: escape(each) for key, each in blanks.items()})
    worker = fill(_template("offline.js"), {"files": json.dumps([icon, *placed])})
    return {"index.html": page.encode(), "offline.js": worker.encode(), icon: drawing}


def _icon(design: Design[Any], scene: Any, **blanks: str) -> tuple[str, bytes]:
    for name in ("icon.svg", "icon.png"):
        if design.game.art and (design.game.art / name).is_file():
            return name, (design.game.art / name).read_bytes()
    if hasattr(scene, "icon"):
        return "icon.svg", scene.icon().encode()
    return "icon.svg", fill(_ICON, {key: escape(each) for key, each in blanks.items()}).encode()


def _template(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
