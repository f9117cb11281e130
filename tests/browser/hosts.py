"""Real servers on loopback, started the way a user starts them."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil
from playwright.sync_api import expect

TOKEN = "sawa-tests"
LAB_CONFIG = {"LabApp": {"expose_app_in_browser": True}}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Timed out waiting for {what}."
        time.sleep(0.1)
    return result


@dataclass
class Server:
    port: int
    folder: Path
    process: psutil.Process

    def url(self, path="", port=None):
        return f"http://127.0.0.1:{port or self.port}/{path}"

    def kernels(self):
        found = []
        for child in self.process.children(recursive=True):
            with suppress(psutil.Error):
                if "ipykernel_launcher" in child.cmdline():
                    found.append(child)
        return found

    def end_sessions(self):
        for session in json.loads(self.api("sessions")):
            self.api(f"sessions/{session['id']}", "DELETE")

    def api(self, path, method="GET"):
        request = urllib.request.Request(self.url(f"api/{path}?token={TOKEN}"), method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return response.read()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serve(folder, *arguments, program=(sys.executable, "-m"), patience=60):
    """Run `PROGRAM ARGUMENTS --port N --no-browser` with Jupyter settings of its own."""
    port, home = free_port(), folder / ".jupyter"
    (home / "config").mkdir(parents=True, exist_ok=True)
    (home / "config/jupyter_lab_config.json").write_text(json.dumps(LAB_CONFIG))
    environment = {
        **os.environ,
        "SAWA_REPLAYS": str(folder / "replays"),
        "SAWA_SAVES": str(folder / "saves"),
        "JUPYTER_TOKEN": TOKEN,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "IPYTHONDIR": str(home / "ipython"),
    }
    command = [*program, *arguments, f"--port={port}", "--no-browser"]
    log = folder / f"server-{port}.log"
    with log.open("w") as output:
        process = psutil.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        wait_until(lambda: _listening(port) or process.poll() is not None, "the server", patience)
        assert process.poll() is None, log.read_text()
        yield Server(port, folder, process)
    finally:
        if process.poll() is None:
            family = [process, *process.children(recursive=True)]
            process.terminate()
            for straggler in psutil.wait_procs(family, timeout=10)[1]:
                straggler.kill()


def write_notebook(path, *cells):
    """A cell that starts with `# ` is Markdown."""
    new = nbformat.v4
    notebook = new.new_notebook(
        cells=[
            (new.new_markdown_cell if cell.startswith("# ") else new.new_code_cell)(cell)
            for cell in cells
        ],
        metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    )
    nbformat.write(notebook, path)


class Notebook:
    """A notebook that is open in JupyterLab."""

    def __init__(self, page, server=None, name=None):
        """Without a name, whichever the server opens on. Without a server, the one in front."""
        self.page = page
        if server:
            path = f"lab/workspaces/{Path(name).stem}/tree/{name}" if name else ""
            page.goto(server.url(f"{path}?token={TOKEN}"))
        self.wait_for("")

    def wait_for(self, words):
        """The one in front, once it shows these words and has a kernel."""
        front = self.page.locator(".jp-NotebookPanel:visible").filter(has_text=words)
        front.locator(".jp-Notebook-ExecutionIndicator[data-status='idle']").wait_for()

    def cell(self, index):
        return self.page.locator(
            f".jp-Notebook:visible .jp-Cell[data-windowed-list-index='{index}']"
        )

    def run(self, index):
        cell = self.cell(index)
        count = cell.locator(".jp-InputPrompt").text_content()
        # While Lab is still restoring its layout it may take the focus back and lose the key.
        for _ in range(10):
            cell.locator(".cm-content").click()
            self.page.keyboard.press("Control+Enter")
            with suppress(AssertionError):
                return expect(cell.locator(".jp-InputPrompt")).not_to_have_text(count, timeout=2000)
        raise AssertionError(f"Cell {index} did not run.")

    def output(self, index):
        return self.cell(index).locator(".jp-OutputArea-output")
