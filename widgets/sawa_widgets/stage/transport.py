"""What a stage needs of its host: Jupyter, a worker in a web page, or a test."""

from collections.abc import Sequence
from typing import Any, Protocol

from sawa_lab.art import Picture
from sawa_widgets.stage.painter import Gradient

Message = dict[str, Any]
# A method or a property of a canvas's 2D context, and its arguments or its value. Beside those
# there are `switchCanvas` and `clear`.
Command = tuple[str, tuple[Any, ...]]


class Canvases(Protocol):
    """What one view draws on and with. Each thing is named by a reference, for use in commands."""

    def canvas(self, width: int, height: int) -> str: ...

    def gradient(self, gradient: Gradient) -> str: ...

    def image(self, picture: Picture) -> str: ...

    def drop(self, reference: str) -> None: ...

    def send(self, commands: Sequence[Command], frame_messages: Sequence[Message]) -> None:
        """A frame. The messages take effect as it shows."""

    def close(self) -> None: ...


class Transport(Protocol):
    """It passes what the browser says to `Stage.receive`."""

    def tell(self, message: Message, buffers: Sequence[bytes]) -> None: ...

    def new_canvases(self) -> Canvases: ...

    def restyle(self) -> None:
        """The stage's `appearance` has changed."""
