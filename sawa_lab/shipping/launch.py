"""Starts a build. Its `run.py` calls this once the environment is ready."""

from contextlib import nullcontext
from pathlib import Path
from typing import Any

from sawa_lab import signals
from sawa_lab.design import Design, load
from sawa_lab.files import read_json, read_text
from sawa_lab.hosts.creators import ask_and_make
from sawa_lab.hosts.ending import clean_ending
from sawa_lab.hosts.quick_start import skip_iri_grammar
from sawa_lab.shipping.manifest import MANIFEST, NOTEBOOK, SITE, Manifest
from sawa_lab.validation import build


def _design(folder: Path) -> Design[Any]:
    manifest = build(Manifest, read_json(folder / MANIFEST), lambda _: folder / MANIFEST)
    return load(manifest.game, folder / "data")


def launch_server(
    folder: Path, port: int | None, open_browser: bool, host: str | None, url: str | None
) -> None:
    from sawa_lab.online.address import LOOPBACK, Address
    from sawa_lab.serving.server import serve

    with clean_ending():
        site = folder / SITE
        paths = filter(Path.is_file, site.rglob("*"))
        files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
        serve(_design(folder), files, Address(host or LOOPBACK, port, url), open_browser)


def launch(
    folder: Path, port: int | None, open_browser: bool, host: str | None, creator: str | None = None
) -> None:
    skip_iri_grammar()
    import nbformat

    from sawa_lab.hosts.voila_app import serve

    with clean_ending():
        design = _design(folder)
        if creator is not None:
            ask_and_make(design.game, creator)
            return
        notebook = nbformat.reads(read_text(folder / NOTEBOOK), as_version=4)
        is_the_game = notebook.metadata.get("fills_window")
        hosting = design.game.hosting(design, None) if is_the_game else nullcontext()
        with signals.held(then_dropped=True), hosting:
            serve(notebook, folder / "data", port, open_browser, host)
