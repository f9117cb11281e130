"""Replays and notes from testers, on their way into the workspace's `playtests`."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from http import HTTPStatus
from typing import Any, Final

from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.files import FORMAT
from sawa_lab.online.allowance import Allowance
from sawa_lab.online.notes import MOST_NAME, MOST_NOTE, NOTE_SUFFIX, RATINGS, printable
from sawa_lab.playtests import playtest_folder
from sawa_lab.replays import SUFFIX
from sawa_lab.serving.reporting import report
from sawa_lab.serving.shelf import Shelf
from sawa_lab.serving.verifying import verified

_MOST_WAITING: Final = 10


class Inbox:
    def __init__(self, design: Design[Any]) -> None:
        self._design, self._shelf = design, Shelf(playtest_folder(design))
        self._uploads, self._waiting = Allowance(30, 0.2), 0
        self._verifying = ThreadPoolExecutor(1)

    def admits(self, address: str) -> bool:
        return self._waiting < _MOST_WAITING and self._uploads.take(address)

    async def take_replay(self, tester: str, upload: bytes) -> HTTPStatus:
        self._waiting += 1
        try:
            loop = asyncio.get_running_loop()
            replay = await loop.run_in_executor(self._verifying, verified, self._design, upload)
        finally:
            self._waiting -= 1
        return self._put(tester, replay, SUFFIX) if replay else HTTPStatus.UNPROCESSABLE_ENTITY

    def take_note(self, tester: str, upload: bytes) -> HTTPStatus:
        try:
            given = json.loads(upload)
        except (ValueError, RecursionError):
            given = None
        match given:
            case {"name": str(name), "note": str(note), "rating": int() | None as rating} if (
                rating in (None, *RATINGS) and not isinstance(rating, bool)
            ):
                said = {"name": printable(name, MOST_NAME), "note": printable(note, MOST_NOTE)}
                about = {"format": FORMAT, "game": self._design.game.name, "rating": rating}
                return self._put(tester, json.dumps(about | said).encode(), NOTE_SUFFIX)
        return HTTPStatus.UNPROCESSABLE_ENTITY

    def _put(self, tester: str, contents: bytes, suffix: str) -> HTTPStatus:
        """No part of the path is a visitor's. What is sent twice is kept once."""
        folder, ending = f"tester-{tester[:8]}", f"-{sha256(contents).hexdigest()[:8]}{suffix}"
        try:
            if not any((self._shelf.folder / folder).glob(f"*{ending}")):
                self._shelf.put(f"{folder}/{datetime.now():%Y-%m-%d-%H%M%S%f}{ending}", contents)
                with suppress(OSError):
                    print(f"A {suffix.split('.')[1]} has come from {folder}.", flush=True)
        except InputError as error:
            report(error, "A playtest was turned away.")
            return HTTPStatus.INSUFFICIENT_STORAGE
        return HTTPStatus.NO_CONTENT

    def close(self) -> None:
        self._verifying.shutdown(wait=False, cancel_futures=True)
