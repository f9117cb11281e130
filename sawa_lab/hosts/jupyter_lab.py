"""JupyterLab on a workspace."""

import os
from pathlib import Path
from typing import Final

from jupyterlab.labapp import LabApp
from traitlets.config import Config

from sawa_lab.hosts.connection import listening_options
from sawa_lab.workspace import DATA_VARIABLE

_FIRST_NOTEBOOK: Final = "notebooks/play.ipynb"


def serve_workspace(folder: Path, data: Path | None, port: int | None, open_browser: bool) -> None:
    if data:
        os.environ[DATA_VARIABLE] = str(data)
    start = f"/lab/tree/{_FIRST_NOTEBOOK}" if (folder / _FIRST_NOTEBOOK).exists() else "/lab"
    config = Config()
    config.ServerApp.update(
        listening_options(port),
        root_dir=str(folder),
        open_browser=open_browser,
        # Containers run as root, and the server is on loopback and behind its token.
        allow_root=True,
    )
    config.LabApp.update(
        default_url=start,
        open_browser=open_browser,
        # Nothing here needs the internet, so Lab should not ask for news or updates.
        news_url=None,
        check_for_updates_class="jupyterlab.NeverCheckForUpdate",
    )
    LabApp.launch_instance(argv=[], config=config)  # type: ignore[no-untyped-call]
