"""Finding Chrome or Chromium. Run as a module, it installs one, and Firefox, if it can."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import firefox

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
USUAL_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    *(
        os.path.expandvars(rf"%{folder}%\Google\Chrome\Application\chrome.exe")
        for folder in ("ProgramFiles", "ProgramFiles(x86)", "LocalAppData")
    ),
]


def find(playwright):
    chosen = os.environ.get("SAWA_BROWSER")
    places = [*map(shutil.which, NAMES), *USUAL_PLACES, playwright.chromium.executable_path]
    candidates = [shutil.which(chosen)] if chosen else places
    return next((place for place in candidates if place and Path(place).is_file()), None)


def installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"]
        yield [["apt-get", "update", "-qq"], install]
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


def ensure():
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    with sync_playwright() as playwright:
        for commands in [] if os.environ.get("SAWA_BROWSER") else installers():
            if find(playwright):
                break
            print("Installing Chromium for the browser tests.", flush=True)
            for command in commands:
                subprocess.call(command, env=environment)
        return find(playwright)


if __name__ == "__main__":
    firefox.ensure()
    sys.exit(0 if ensure() else 1)
