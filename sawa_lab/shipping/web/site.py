"""What goes into a web build."""

import json
from collections.abc import Iterator, Mapping
from hashlib import sha256
from importlib import import_module, metadata
from importlib.resources import files
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any, Final
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sawa_core.kit.schema import LANGUAGES
from sawa_lab import measured
from sawa_lab.art import Art, font_widths
from sawa_lab.content.shapes import type_schema_of
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import FORMAT, decoded
from sawa_lab.finding.installed import is_sawas_own
from sawa_lab.finding.mistakes import naming_mistakes
from sawa_lab.online.plan import plan_for
from sawa_lab.records import MisfitError, read_record
from sawa_lab.shipping.contents import Contents, game_files
from sawa_lab.shipping.manifest import MANIFEST
from sawa_lab.shipping.web.bytecode import compiled
from sawa_lab.shipping.web.modules import file_of, modules_for
from sawa_lab.shipping.web.page import page_files
from sawa_lab.shipping.web.runtime import VERSION, runtime_files
from sawa_lab.texts import text_files
from sawa_lab.validation import plain
from sawa_lab.workspace import packaged

_SCRIPTS: Final = ("web/*.js", "stage/browser/*.js", "stage/browser/*.css")


def site_of(design: Design[Any], options: Mapping[str, Any], served: bool = False) -> Contents:
    """Folders are named by what they hold, so no cache can mix two exports.

    One that is `served` talks to the `sawa serve` that it came from.
    """
    own = _as_utf_8(game_files(design)[0])
    sources = {name: raw for name, raw in own.items() if name.endswith(".py")}
    modules = modules_for(design.game, sources)
    with measured.recording() as measures:
        scene = _rehearsed(design, options)
    opening = {"game": design.game.name, "options": options, "measured": measures}
    opening |= {"served": {"has_rooms": bool(plan_for(design))}} if served else {}
    own |= {"opening.json": json.dumps(opening).encode(), **dict(_installed_texts(design))}
    runtime = runtime_files()
    code = _zipped(dict(_code(modules, [face.file for face in scene.faces])))
    archives = compiled({"code.zip": code, "stdlib.zip": runtime["python_stdlib.zip"]}, runtime)
    widgets = packaged("widgets")
    scripts = (path for pattern in _SCRIPTS for path in sorted(widgets.glob(pattern)))
    game = {path.relative_to(widgets).as_posix(): path.read_bytes() for path in scripts}
    game |= {"code.zip": archives["code.zip"], "game.zip": _zipped(own)}
    python = _runtime(runtime, archives["stdlib.zip"])
    folders = {"game": _folder("game", game), "runtime": _folder("runtime", python)}
    placed = {f"{folders['game']}/{name}": raw for name, raw in game.items()}
    placed |= {f"{folders['runtime']}/{name}": raw for name, raw in python.items()}
    manifest = {"format": FORMAT, "game": design.game.name, "sawa": metadata.version("sawa")}
    return {
        **page_files(design, scene, folders, placed),
        **placed,
        "NOTICES.txt": _notices([face.file for face in scene.faces]),
        MANIFEST: json.dumps(manifest).encode(),
    }


def _rehearsed(design: Design[Any], options: Mapping[str, Any]) -> Any:
    """Its scene, having measured all that the page cannot."""
    game, chosen = design.game, dict(options)
    try:
        read_record(game.content, plain(design.tables))
    except MisfitError as error:
        raise InputError(
            f"export: A web build cannot read the content's value {error}. Give its field a plain "
            "type, such as a number, text, an enum, a list, a dict or a dataclass."
        ) from None
    type_schema_of(game)
    list(Art(game.art_folder(design)).mistakes())
    with naming_mistakes():
        screens = import_module(game.screens)
        scene = screens.open_game(design, chosen.pop("seed", None), None, True, **chosen).scene
    for path in filter(Path.is_absolute, (Path(face.file) for face in scene.faces)):
        font_widths(path, path.read_bytes())
    return scene


def _as_utf_8(contents: Contents) -> Contents:
    return {
        name: decoded(raw, Path(name))[0].encode() if name.endswith((".py", ".toml")) else raw
        for name, raw in contents.items()
    }


def _installed_texts(design: Design[Any]) -> Iterator[tuple[str, bytes]]:
    """Sawa's own, under which a workspace's lie. `sawa_data` has no other files in a web build."""
    game, home = design.game, packaged("data")
    yield "package/sawa_data/__init__.py", b""
    for language in LANGUAGES:
        for path in filter(None, (f.installed for f in text_files(home, game, language))):
            if path.is_relative_to(home) and (is_sawas_own(game.name) or "stage" in path.parts):
                for each in filter(Path.exists, (path, path.with_name("retired.txt"))):
                    yield (
                        f"package/sawa_data/{each.relative_to(home).as_posix()}",
                        each.read_bytes(),
                    )
    yield "package/sawa_data/bots.toml", (home / "bots.toml").read_bytes()


def _code(modules: list[str], fonts: list[str]) -> Iterator[tuple[str, bytes]]:
    for module in modules:
        path, place = Path(str(file_of(module))), module.replace(".", "/")
        if path.name != "__init__.py":
            yield f"{place}.py", path.read_bytes()
            continue
        for each in (path, *path.parent.glob("*.css")):
            yield f"{place}/{each.name}", each.read_bytes()
    home = packaged("widgets") / "stage/font"
    for font in (home / name for name in fonts if not Path(name).is_absolute()):
        for each in (font, font.with_suffix(".json")):
            yield f"sawa_widgets/stage/font/{each.name}", each.read_bytes()


def _runtime(runtime: Mapping[str, bytes], stdlib: bytes) -> Contents:
    """Not every file server knows that .mjs is JavaScript."""
    lock = {"info": json.loads(runtime["pyodide-lock.json"])["info"], "packages": {}}
    return {
        "pyodide.js": runtime["pyodide.mjs"],
        "pyodide.asm.js": runtime["pyodide.asm.mjs"],
        "pyodide.asm.wasm": runtime["pyodide.asm.wasm"],
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": stdlib,
    }


def _folder(kind: str, contents: Contents) -> str:
    digest = sha256(b"".join(name.encode() + raw for name, raw in sorted(contents.items())))
    return f"{kind}/{digest.hexdigest()[:12]}"


def _zipped(contents: Contents) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    folders = {f"{p}/" for name in contents for p in PurePosixPath(name).parents if p.name}
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name in sorted((*folders, *contents)):
            archive.writestr(ZipInfo(name), contents.get(name, b""), ZIP_DEFLATED)
    return packed.getvalue()


def _notices(fonts: list[str]) -> bytes:
    licences, home = files(__package__) / "licences", packaged("widgets") / "stage/font"
    families = sorted({name.partition("-")[0] for name in fonts if not Path(name).is_absolute()})
    parts = {
        f"Pyodide {VERSION}, whose source is at https://github.com/pyodide/pyodide": (
            licences / "pyodide.txt"
        ),
        "Python, in Pyodide. Its standard library may be compiled here": licences / "python.txt",
        **{f"The font {name}": home / f"{name}-OFL.txt" for name in families},
    }
    return "".join(f"==== {k}\n\n{v.read_text('utf-8')}\n" for k, v in parts.items()).encode()
