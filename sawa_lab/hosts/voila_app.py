"""A game as a Voila app: one generated cell, and a kernel for each visitor."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

import nbformat
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

from sawa_lab.design import Design
from sawa_lab.hosts.connection import listening_options
from sawa_lab.workspace import DATA_VARIABLE

_CELL: Final = """\
from sawa_lab import load
from sawa_widgets import play

play(load({game!r}), fill_window=True)"""

# A tab that closes says so. These catch one that could not: a crash, or a close while loading.
_CULLING: Final = {"cull_idle_timeout": 120, "cull_interval": 30, "cull_connected": False}


class _PageHandler(TornadoVoilaHandler):
    async def prepare(self) -> None:
        await super().prepare()
        # Reading the token sets its cookie. Without that the page's shutdown beacon is refused,
        # and every closed tab leaves a kernel behind.
        _ = self.xsrf_token


class _GameServer(Voila):
    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths: list[str] = [
            str(Path(__file__).with_name("template")),
            *self.template_paths,
        ]

    def init_handlers(self) -> list[tuple[Any, ...]]:
        """Only the root is the game: anywhere else, a stray request would start a kernel."""
        return [
            ("/()", _PageHandler, *rest)
            if handler is TornadoVoilaHandler
            else (url, handler, *rest)
            for url, handler, *rest in super().init_handlers()
        ]


def serve_game(design: Design[Any], port: int | None, open_browser: bool) -> None:
    os.environ[DATA_VARIABLE] = str(design.folder.parent.resolve())
    # Voila serves files from beside its notebook, so that is alone in a folder of its own.
    with TemporaryDirectory(prefix="sawa-") as folder:
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(_CELL.format(game=design.game))],
            metadata={
                "title": design.texts["en"]("game.title"),
                "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            },
        )
        path = Path(folder, f"{design.game}.ipynb")
        nbformat.write(notebook, path)
        config = Config()
        config.Voila.update(
            listening_options(port),
            open_browser=open_browser,
            # Checks the Host header, so that another site cannot rebind its name to this port.
            tornado_settings={"allow_remote_access": False},
        )
        config.MappingKernelManager.update(_CULLING)
        config.VoilaConfiguration.update(
            show_tracebacks=True, extension_denylist=["@voila-dashboards/jupyterlab-preview"]
        )
        _GameServer.launch_instance(argv=[str(path)], config=config)
