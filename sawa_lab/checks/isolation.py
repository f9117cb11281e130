"""Random play in other processes, which can be stopped, and in which sets have another order."""

import json
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Final

import cloudpickle

from sawa_core.kit.bots import RANDOM, Bot
from sawa_lab.bots import find_bot
from sawa_lab.checks.random_play import Finding, Observer, findings, fingerprint
from sawa_lab.checks.rehearsal import drawing_of
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.finding.installed import is_sawas_own
from sawa_lab.finding.mistakes import is_designers

STUCK_SECONDS: Final = 10  # Of processor time, in one step of play.

_HASH_SEEDS: Final = range(1, 6)
_COMPARED_GAMES: Final = 4
_START: Final = "from sawa_lab.checks.isolation import serve; serve()"
_SET_ORDER: Final = (
    "A seed does not repeat from one start of Python to the next, so replays and comparisons are "
    "wrong. The usual cause is the order of a set, which changes each time. Write sorted(...) "
    "wherever the rules go through a set, or use a list."
)


def played_findings(design: Design[Any]) -> list[Finding]:
    """Each mistake once. Sawa's own rules have their own tests, and need no other process."""
    if is_sawas_own(design.game.name) and not design.game.folder:
        skilled = _skilled(design)
        found = list(findings(design.game, design.content, skilled, Observer()))
    else:
        with ThreadPoolExecutor(len(_HASH_SEEDS)) as pool:
            reports = list(pool.map(lambda seed: _in_a_process(design, seed), _HASH_SEEDS))
        found = [Finding(*each) for each in reports[0]["findings"]]
        prints = {tuple(each["prints"]) for each in reports if "prints" in each}
        if len(prints) > 1 and all(each.level == "warning" for each in found):
            found.append(Finding("error", _SET_ORDER))
    return list({each.message.partition(":")[0][:60]: each for each in reversed(found)}.values())[
        ::-1
    ]


def _skilled(design: Design[Any]) -> Bot:
    """A search would take too long."""
    return find_bot("expert", design) if design.game.tactics else RANDOM


def _in_a_process(design: Design[Any], hash_seed: int) -> Any:
    is_first = hash_seed == _HASH_SEEDS[0]
    job = cloudpickle.dumps((design.game, design, _skilled(design), is_first))
    ended = subprocess.run(
        [sys.executable, "-P", "-c", _START],
        input=pickle.dumps((sys.path, job)),
        capture_output=True,
        env={**os.environ, "PYTHONHASHSEED": str(hash_seed), "PYTHONIOENCODING": "utf-8"},
    )
    try:
        return json.loads(ended.stdout)
    except ValueError:
        last = (ended.stderr.decode(errors="replace").strip().splitlines() or ["no message"])[-1]
        return {"findings": [("stops", f"Random play ended Python itself: {last}")]}


def serve() -> None:
    """The other process. Whatever the game prints is kept out of the report."""
    report = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.path[:], job = pickle.load(sys.stdin.buffer)
    game, design, skilled, is_first = pickle.loads(job)
    said: dict[str, list[Any]] = {"findings": []}

    def finish() -> None:
        json.dump(said, report)
        report.flush()
        os._exit(0)

    def stuck(place: str) -> None:
        said["findings"].append(("stops", f"The game never ends: {place}. Let that loop end."))
        finish()

    observer = Observer(beat=_watchdog(stuck))
    with suppress(Exception):  # `findings` meets the same error, and words it.
        seeds = range(_COMPARED_GAMES)
        said["prints"] = [fingerprint(game, design.content, each, observer) for each in seeds]
    if is_first:
        try:
            seeing = observer._replace(draw=drawing_of(design))
            for each in findings(game, design.content, skilled, seeing):
                said["findings"].append(each)
        except InputError as error:
            said["findings"].append(("stops", str(error)))
    finish()


def _watchdog(stuck: Callable[[str], None]) -> Callable[[], None]:
    """Returns the function that says that play goes on."""
    last, player, parent = [time.process_time()], threading.get_ident(), os.getppid()

    def watch() -> None:
        while time.process_time() - last[0] < STUCK_SECONDS:
            time.sleep(0.2)
            if os.getppid() != parent:
                os._exit(1)
        innermost = frame = sys._current_frames()[player]
        while frame.f_back and not is_designers(frame):
            frame = frame.f_back
        frame = frame if is_designers(frame) else innermost
        stuck(
            f"{frame.f_code.co_filename}, line {frame.f_lineno}, in {frame.f_code.co_name}(), was "
            f"still running after {STUCK_SECONDS} seconds"
        )

    def beat() -> None:
        last[0] = time.process_time()

    threading.Thread(target=watch, daemon=True).start()
    return beat
