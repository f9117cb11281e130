import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.hosts import TOKEN, Notebook, serve, write_notebook
from tests.frozen import FOLDER
from tests.installs import Installations

INSTALLING = pytest.StashKey()
OPEN_NOTEBOOK = """async (path) => {
  audio.reset();
  await jupyterapp.commands.execute("docmanager:open", { path });
}"""
CLOSE_NOTEBOOKS = """() => {
  for (const tab of [...jupyterapp.shell.widgets("main")]) if (tab.context) tab.dispose();
}"""
expect.set_options(timeout=30_000)


def pytest_collection_finish(session):
    """The slow installs run beside the tests that come before those that need them."""
    wanted = any("installed" in item.fixturenames for item in session.items)
    if wanted and not session.config.option.collectonly:
        folder, aside = TemporaryDirectory(prefix="sawa-installed-"), ThreadPoolExecutor(1)
        session.config.add_cleanup(folder.cleanup)
        session.config.add_cleanup(aside.shutdown)
        session.stash[INSTALLING] = aside.submit(Installations(Path(folder.name)).make)


@pytest.fixture(scope="session")
def installed(request):
    return request.session.stash[INSTALLING].result()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        if not path:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chrome or Chromium found.")
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def _pages(browser):
    """Pages that record their audio, and must ask nothing of the network."""
    contexts, outside = [], []

    def make(**options):
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 800}, **options})
        context.set_default_timeout(60_000)
        context.add_init_script(path=Path(__file__).with_name("audio_spy.js"))
        # A pattern is matched in the driver, where a function would hold up every request.
        context.route(
            re.compile(r"^https?://(?!127\.0\.0\.1:)"),
            lambda route: (outside.append(route.request.url), route.abort()),
        )
        contexts.append(context)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert outside == []


@pytest.fixture
def new_page(browser):
    with _pages(browser) as make:
        yield make


@pytest.fixture
def page(new_page, request):
    in_lab = "notebook" in request.fixturenames
    return request.getfixturevalue("lab_tab") if in_lab else new_page()


def _workspace(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workspace")
    shutil.copytree(FOLDER, folder / "data")
    return folder


@pytest.fixture(scope="session")
def voila(tmp_path_factory):
    with serve(_workspace(tmp_path_factory), "sawa_lab", "play", "--rival=drummer") as server:
        yield server


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with serve(_workspace(tmp_path_factory), "sawa_lab", "lab") as server:
        yield server


@pytest.fixture(scope="session")
def lab_tab(browser, lab):
    """Shared, because loading JupyterLab takes longer than most tests."""
    with _pages(browser) as make:
        (page := make()).goto(lab.url(f"lab?token={TOKEN}"))
        page.locator(".jp-Launcher").wait_for()
        yield page


@pytest.fixture
def notebook(lab, lab_tab, request):
    """Opens a new notebook of the given cells, and runs the first."""

    def make(*cells):
        name = "".join(c if c.isalnum() else "_" for c in request.node.name) + ".ipynb"
        write_notebook(lab.folder / name, *cells)
        lab_tab.evaluate(OPEN_NOTEBOOK, name)
        (opened := Notebook(lab_tab)).run(0)
        return opened

    yield make
    lab_tab.evaluate(CLOSE_NOTEBOOKS)
    lab.end_sessions()
