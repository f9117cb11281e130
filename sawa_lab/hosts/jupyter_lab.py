"""JupyterLab on a workspace."""

import os
from pathlib import Path
from typing import Final

from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp

from sawa_lab import signals
from sawa_lab.hosts.connection import PromptConnection, listening_arguments
from sawa_lab.hosts.stopping import stop_on_signal
from sawa_lab.workspace import DATA_VARIABLE

_FIRST_NOTEBOOK: Final = "notebooks/00-start-here.ipynb"


def serve_workspace(folder: Path, data: Path | None, port: int | None, open_browser: bool) -> None:
    if data:
        os.environ[DATA_VARIABLE] = str(data)
    start = f"/lab/tree/{_FIRST_NOTEBOOK}" if (folder / _FIRST_NOTEBOOK).exists() else "/lab"
    arguments = [
        *listening_arguments("ServerApp", PromptConnection, port, open_browser),
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url={start}",
        f"--LabApp.open_browser={open_browser}",
        # Containers run as root, and the server is on loopback and behind its token.
        "--allow-root",
        # Without these, a question about news covers the game, and dates cut files' names short.
        f"--LabApp.app_settings_dir={Path(__file__).with_name('lab_settings')}",
    ]
    with signals.held(then_dropped=True):
        stop_on_signal(lambda: ServerApp.instance().stop())
        LabApp.launch_instance(argv=arguments)  # type: ignore[no-untyped-call]
