"""Opens a web build's game. `worker.js` calls it, and carries its messages to the page."""

import json
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Final, cast

from sawa_lab import measured
from sawa_lab.design import load
from sawa_lab.finding.mistakes import describe_mistake
from sawa_widgets.online.line import Line
from sawa_widgets.shell.shell import Shell
from sawa_widgets.stage.stage import Stage
from sawa_widgets.stage.transport import Message
from sawa_widgets.web.canvases import PageCanvases

_encode: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class PageTransport:
    def __init__(self, stage: Stage, post: Callable[..., None]) -> None:
        """`post(text, *buffers)` sends to the page."""
        self._stage, self._post_text = stage, post

    def _post(self, message: Message, buffers: Sequence[bytes]) -> None:
        self._post_text(_encode(message), *buffers)

    def tell(self, message: Message, buffers: Sequence[bytes]) -> None:
        self._post({"kind": "message", "message": message}, buffers)

    def new_canvases(self) -> PageCanvases:
        return PageCanvases(self._post)

    def restyle(self) -> None:
        appearance = self._stage.appearance()
        fonts = appearance.pop("fonts")
        message = {"kind": "appearance", "appearance": appearance, "families": list(fonts)}
        self._post(message, list(fonts.values()))


def start(folder: str, post: Callable[..., None]) -> Callable[[str], None]:
    """Returns the function that takes the page's messages."""
    opening = json.loads(Path(folder, "opening.json").read_bytes())
    measured.carried.update(opening["measured"])
    design, options = load(opening["game"], Path(folder, "data")), opening["options"]
    screens = import_module(design.game.screens)
    stage: Stage = screens.open_game(design, options.pop("seed", None), None, True, **options)
    stage.on_error = describe_mistake
    stage.transport = PageTransport(stage, post)
    stage.transport.restyle()
    if not (served := opening.get("served")):
        return lambda text: stage.receive(json.loads(text))
    shell = cast(Shell, stage.scene)
    shell.go_online(Line(lambda order: post(_encode({"kind": "line", **order})), **served))

    def receive(text: str) -> None:
        if (message := json.loads(text))["type"] == "line":
            stage.carry_out(lambda: shell.hear(message["message"]))
        else:
            stage.receive(message)

    return receive
