"""Set Sawa up in its own environment, then run it.

python run.py         JupyterLab, on the start notebook
python run.py test    every check; further arguments go to pytest
python run.py ...     anything else goes to the `sawa` command, as in `python run.py play`
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
PIP = [PYTHON, "-m", "pip"]
OLDEST_PYTHON = (3, 11)


def run(*command: str, cwd: "Path | None" = None) -> int:
    try:
        return subprocess.call(command, cwd=cwd)
    except OSError:
        return 1


def report(command: "list[str]", gently: bool = False) -> "tuple[int, str]":
    """Its status and its output. Run `gently`, it gets only the time that nothing else wants."""
    idle = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0) * gently
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, creationflags=idle
    ) as process:
        if gently and sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, 19)
        output = process.communicate()[0]
    return process.returncode, output.decode(errors="replace")


def install_with_uv(arguments: "list[str]") -> bool:
    """It is ten times as fast as pip, but would pass over an index that pip is set to use."""
    if ".index-url=" in report([*PIP, "config", "list"])[1]:
        return False
    uv = [PYTHON, "-m", "uv", "pip", "install", "--python", PYTHON, *arguments]
    return not any(report(step)[0] for step in ([*PIP, "install", "uv"], uv))


def install(extras: str) -> None:
    """Skipped while pyproject.toml is unchanged, so that later starts need no network."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    receipt = ENVIRONMENT / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if run(PYTHON, "-c", "") == 0 and receipt.exists() and extras in receipt.read_text():
        return
    print("Installing Sawa into .venv. The first time takes a minute or more.", file=sys.stderr)
    if not (PROGRAMS / ("pip.exe" if os.name == "nt" else "pip")).exists() or run(PYTHON, "-c", ""):
        try:
            venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Cannot make {ENVIRONMENT}: {error}\nOn Debian, install python3-venv first.")
    wanted = ["--quiet", "--editable", f".{extras}"]
    # The tests compile what they import, which is far less than all that they install.
    done = install_with_uv(wanted if extras else [*wanted, "--compile-bytecode"])
    if not done and subprocess.call([*PIP, "install", *wanted], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed, as pip says above. Check the network and run it again.")
    for stale in ENVIRONMENT.glob("installed-*"):
        stale.unlink()
    receipt.write_text(extras)


def test(pytest_arguments: "list[str]") -> int:
    install("[dev]")
    # Without bytecode, each of the tests' many kernels would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    pytest = [PYTHON, "-m", "pytest"]
    others = [*pytest, "tests", "--ignore=tests/browser", "-n", "auto", "--dist=worksteal"]
    checks = {
        # The browser's tests mostly wait for music, so the others run in their gaps.
        **({} if pytest_arguments else {"other tests": others}),
        "ruff": [PYTHON, "-m", "ruff", "check"],
        "formatting": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [str(PROGRAMS / "lint-imports")],
    }
    print(f"Running alongside, to report at the end: {', '.join(checks)}.", flush=True)
    with ThreadPoolExecutor(max_workers=2) as aside:
        reports = aside.map(partial(report, gently=True), checks.values())
        has_browser = run(PYTHON, "-m", "tests.browser.chromium", cwd=ROOT) == 0
        failed = ["pytest"] * bool(run(*pytest, *pytest_arguments or ["tests/browser"], cwd=ROOT))
    for name, (status, output) in zip(checks, reports, strict=True):
        print(output, end="")
        failed += [name] if status else []
    if not has_browser:
        warning = "NO BROWSER TEST RAN. Install Chrome or Chromium, or set SAWA_BROWSER to one."
        print("!" * len(warning), warning, "!" * len(warning), sep="\n", file=sys.stderr)
        if os.environ.get("CI"):
            failed.append("browser")
    if failed:
        print("Failed: " + ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


def sawa(arguments: "list[str]") -> int:
    install("")
    os.environ["SAWA_PROGRAM"] = f"python {sys.argv[0]}"
    command = [PYTHON, "-m", "sawa_lab", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec. Ctrl+C reaches the server too, which must get to stop its kernels.
    signal.signal(signal.SIGINT, lambda *_: None)
    return run(*command)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Sawa needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__, flush=True)
    elif not arguments or (arguments[0].startswith("-") and arguments[0] != "--version"):
        return sawa(["lab", str(ROOT), *arguments])
    return sawa(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
