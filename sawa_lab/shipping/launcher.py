"""Install what this app needs into its own .venv, the first time, and then start it."""

import argparse
import json
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = ROOT / "requirements.txt"


def works() -> bool:
    try:
        return subprocess.call([str(PYTHON), "-c", "import pip"], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def install(ranges: "list[str]") -> None:
    """Skipped while nothing has changed, so that later starts need no network."""
    receipt, wanted = ENVIRONMENT / "installed.txt", REQUIREMENTS.read_bytes()
    ready = works()
    if ready and receipt.exists() and receipt.read_bytes() == wanted:
        return
    print("Installing, which takes a minute or two. / Instalando: un minuto o dos.", flush=True)
    if not ready:
        try:
            venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Cannot make {ENVIRONMENT}: {error}\nOn Debian, install python3-venv first.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # On a later Python the pinned versions may have no wheels, and compiling them takes an age.
    exact = [*pip, "--only-binary=:all:", "-r", str(REQUIREMENTS)]
    if subprocess.call(exact, stderr=subprocess.DEVNULL) and subprocess.call(
        [*pip, "--prefer-binary", *ranges]
    ):
        sys.exit("The installation failed, as pip says above. Check the network and run it again.")
    receipt.write_bytes(wanted)


def start(options: argparse.Namespace) -> int:
    serves = options.serve and options.creator is None
    name, last = ("launch_server", options.url) if serves else ("launch", options.creator)
    chosen = (options.port, not options.no_browser, options.host, last)
    given = f"Path({str(ROOT)!a}), *{chosen!a}"
    code = (
        "from sawa_lab.signals import end_at_once; end_at_once(); "
        f"from pathlib import Path; from sawa_lab.shipping.launch import {name}; {name}({given})"
    )
    command = [str(PYTHON), "-P", "-c", code]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec. Ctrl+C reaches the server too, which must get to stop its kernels.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, metavar="N", help="default: the first free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--host", metavar="ADDRESS", help="let others in, each with their own save")
    parser.add_argument(
        "--install", action="store_true", help="only install, to play offline later"
    )
    parser.add_argument("--creator", metavar="NAME", help="in a game with accounts, make its admin")
    parser.add_argument("--serve", action="store_true", help="start the server, for rooms")
    parser.add_argument("--url", help="with --serve, the address that a proxy gives it")
    options = parser.parse_args()
    if options.serve and not (ROOT / "site").is_dir():
        parser.error("This build has no server. Export it again, with --server.")
    if not (REQUIREMENTS.exists() and (ROOT / "package").is_dir()):
        sys.exit("Unpack the whole folder first. / Descomprime antes la carpeta entera.")
    manifest = json.loads((ROOT / "sawa-build.json").read_text(encoding="utf-8"))
    if sys.version_info < tuple(oldest := manifest["oldest_python"]):
        sys.exit(f"This needs Python {oldest[0]}.{oldest[1]} or later.")
    os.environ["PYTHONPATH"] = str(ROOT / "package")
    # A kernel that this user has set up for other work must not stand in for the app's own.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    install(manifest["ranges"])
    return 0 if options.install else start(options)


if __name__ == "__main__":
    # An exit, unlike a signal's own effect, also ends the pip that is being waited for.
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    try:
        sys.exit(main())
    except OSError as error:
        print(f"{error.filename or ROOT}: {error.strerror}. Check the disk.", file=sys.stderr)
        os._exit(2)  # An ordinary exit would try the failed output again.
