"""A stage as a widget."""

import re
from collections.abc import Sequence
from importlib.resources import files
from typing import Final

import anywidget
import traitlets

from sawa_lab.errors import InputError
from sawa_lab.replays import Replay
from sawa_widgets.jupyter.canvases import WidgetCanvases
from sawa_widgets.jupyter.quiet_kernel import quieten_kernel
from sawa_widgets.stage.scene import Scene
from sawa_widgets.stage.stage import Stage
from sawa_widgets.stage.transport import Message

_BROWSER: Final = files("sawa_widgets.stage") / "browser"
# anywidget takes a single module, so the files are joined, each after those it imports.
_MODULES: Final = (
    *("synth", "audio_clock", "speaker", "clock", "sharpness", "notices", "display", "page"),
    *("link", "input", "gamepad", "companion"),
)


def _script() -> str:
    paths = [*(_BROWSER / f"{name}.js" for name in _MODULES), files(__package__) / "widget.js"]
    joined = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    # anywidget would take an export such as `render` for its own.
    return re.sub(r"^import .*$|^export (?!default)", "", joined, flags=re.MULTILINE)


class _Comm:
    def __init__(self, widget: "StageWidget") -> None:
        self._widget = widget

    def tell(self, message: Message, buffers: Sequence[bytes]) -> None:
        self._widget.send(message, list(buffers))

    def new_canvases(self) -> WidgetCanvases:
        return WidgetCanvases()

    def restyle(self) -> None:
        self._widget._appearance = self._widget.stage.appearance()


class StageWidget(anywidget.AnyWidget):
    """A live game. It plays in one view at a time: the one that last said hello."""

    _esm = _script()
    _css = (_BROWSER / "companion.css").read_text(encoding="utf-8")

    _appearance = traitlets.Any().tag(sync=True)

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        super().__init__(_appearance=stage.appearance())
        stage.transport = _Comm(self)
        self.on_msg(lambda _, message, __: stage.receive(message))
        quieten_kernel()

    @property
    def scene(self) -> Scene:
        """What it shows, as in `play().scene.status()`. A scene's own members may change."""
        return self.stage.scene

    @property
    def in_view(self) -> bool:
        return self.stage.in_view

    @property
    def replay(self) -> Replay:
        """Of the latest game, as far as it has been played."""
        if (replay := self.scene.replay) is None:
            raise InputError("replay: Nothing has been played here yet. Play first.")
        return replay

    def redraw(self) -> None:
        self.stage.redraw()

    def close(self) -> None:
        self.stage.close()
        super().close()
