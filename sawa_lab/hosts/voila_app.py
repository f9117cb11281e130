"""A game as a Voila app: one generated cell, and a kernel for each visitor."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

import nbformat
from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

from sawa_lab.design import Design
from sawa_lab.hosts.connection import PromptConnection, listening_arguments
from sawa_lab.workspace import DATA_VARIABLE

_CELL: Final = """\
from sawa_lab import load
from sawa_widgets import {call}

{call}(load({game!r}), fill_window=True, **{options!r})"""

_RECONNECT_SECONDS: Final = 5

_SETTINGS: Final = {
    # Checks the Host header, so that another site cannot rebind its name to this port.
    "Voila": {"tornado_settings": {"allow_remote_access": False}},
    "VoilaConfiguration": {"show_tracebacks": True},
    # For a page that was closed while it loaded, and so never connected.
    "MappingKernelManager": {"cull_idle_timeout": 60, "cull_interval": 15},
}


class VisitorConnection(PromptConnection):
    """Ends the kernel of a tab that went without a word, as one that crashes does."""

    def disconnect(self) -> Any:
        super().disconnect()  # type: ignore[no-untyped-call]
        IOLoop.current().call_later(_RECONNECT_SECONDS, self._end_if_deserted, self.kernel_id)

    async def _end_if_deserted(self, kernel_id: str) -> None:
        kernels = self.multi_kernel_manager
        if kernel_id in kernels and not kernels.kernel_model(kernel_id)["connections"]:
            await kernels.shutdown_kernel(kernel_id)


class _PageHandler(TornadoVoilaHandler):
    async def prepare(self) -> None:
        await super().prepare()
        # Reading the token sets its cookie. Without that the page's shutdown beacon is refused.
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


def serve_game(
    design: Design[Any], options: dict[str, str | int], port: int | None, open_browser: bool
) -> None:
    """`options` go to `play`, or to `fight` if they name a rival."""
    cell = _CELL.format(
        call="fight" if "rival" in options else "play", game=design.game, options=options
    )
    os.environ[DATA_VARIABLE] = str(design.folder.parent.resolve())
    # Voila serves files from beside its notebook, so that is alone in a folder of its own.
    with TemporaryDirectory(prefix="sawa-") as folder:
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(cell)],
            metadata={
                "title": design.texts["en"]("game.title"),
                "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            },
        )
        path = Path(folder, f"{design.game}.ipynb")
        nbformat.write(notebook, path)
        arguments = [
            str(path),
            *listening_arguments("Voila", VisitorConnection, port, open_browser),
        ]
        _GameServer.launch_instance(argv=arguments, config=Config(_SETTINGS))
