import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.hosts import Notebook, serve, write_notebook
from tests.frozen import FOLDER
from tests.installs import Installations

INSTALLING = pytest.StashKey()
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


@pytest.fixture
def new_page(browser):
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
def page(new_page):
    return new_page()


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


@pytest.fixture
def notebook(lab, page, request):
    """Opens a new notebook of the given cells, and runs the first."""

    def make(*cells):
        name = "".join(c if c.isalnum() else "_" for c in request.node.name) + ".ipynb"
        write_notebook(lab.folder / name, *cells)
        opened = Notebook(page, lab, name)
        opened.run(0)
        return opened

    yield make
    lab.end_sessions()
