"""Starts a build. Its `run.py` calls this once the environment is ready."""

import sys
from pathlib import Path

import nbformat

from sawa_lab.design import load
from sawa_lab.errors import InputError
from sawa_lab.files import read_json, read_text
from sawa_lab.hosts.voila_app import serve
from sawa_lab.shipping.manifest import MANIFEST, NOTEBOOK, Manifest
from sawa_lab.validation import build


def launch(folder: Path, port: int | None, open_browser: bool, host: str | None) -> None:
    try:
        manifest = build(Manifest, read_json(folder / MANIFEST), lambda _: folder / MANIFEST)
        load(manifest.game, folder / "data")
        notebook = nbformat.reads(read_text(folder / NOTEBOOK), as_version=4)
        serve(notebook, folder / "data", port, open_browser, host)
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
