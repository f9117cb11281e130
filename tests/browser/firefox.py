"""Firefox, through Mozilla's own driver, since Playwright needs a build of its own."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from marionette_driver.marionette import Marionette

from tests.browser.hosts import free_port, wait_until

KEYS = {"Enter": "\ue006", "Escape": "\ue00c", "ArrowUp": "\ue013", "ArrowDown": "\ue015"}
REACH = """const [ms, done] = arguments, { clock } = document.querySelector(".sawa-stage");
const there = () => clock.running && clock.timed && clock.at(performance.now()) >= ms;
const look = () => (there() ? done() : setTimeout(look, 2));
look();"""


def find():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def ensure():
    if not find() and shutil.which("apt-get") and os.geteuid() == 0:
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "-y", "--no-install-recommends", "firefox-esr"]):
            subprocess.call(["apt-get", "-qq", *step], env=environment)
    return find()


class Firefox:
    def __init__(self, driver):
        self._driver = driver

    def run(self, script):
        return self._driver.execute_script(f"return {script}", sandbox=None)

    def open(self, url):
        self._driver.navigate(url)

    def expect_status(self, pattern):
        def matching():
            said = self.run("document.querySelector('.sawa-status')?.textContent ?? ''")
            return said if re.search(pattern, said) else None

        return wait_until(matching, f"the status {pattern!r}", 90)

    def press(self, key):
        typed = KEYS.get(key, key)
        self._driver.actions.sequence("key", "keys").key_down(typed).key_up(typed).perform()

    def reach(self, ms):
        self._driver.execute_async_script(REACH, [ms], sandbox=None, script_timeout=60_000)


@contextmanager
def firefox(folder):
    if not (program := find()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Firefox found.")
    options = {"headless": True, "gecko_log": str(folder / "firefox.log"), "workspace": str(folder)}
    driver = Marionette(port=free_port(), bin=program, startup_timeout=180, **options)
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=800)
        yield Firefox(driver)
    finally:
        driver.cleanup()
