"""JupyterLab on a workspace."""

import os
from pathlib import Path
from typing import Final

from jupyterlab.labapp import LabApp

from sawa_lab.hosts.connection import PromptConnection, listening_arguments
from sawa_lab.workspace import DATA_VARIABLE

_FIRST_NOTEBOOK: Final = "notebooks/play.ipynb"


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
        # Nothing here needs the internet, so Lab should not ask for news or updates.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    LabApp.launch_instance(argv=arguments)  # type: ignore[no-untyped-call]
