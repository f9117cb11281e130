"""A scene's deck, when the scene is in a real browser."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from sawa_widgets.stage.pacing import SongTime
from sawa_widgets.stage.painter import Sprite
from sawa_widgets.stage.scene import Clip
from sawa_widgets.stage.synth import RATE, Samples, to_pcm

Message = dict[str, Any]


class ConnectedBrowser:
    def __init__(
        self, tell: Callable[..., None], warm_up: Callable[[Iterable[Sprite]], None]
    ) -> None:
        self._tell, self._warm_up = tell, warm_up
        self.frame_messages: list[Message] = []  # To go with the next frame.
        self.take = 0
        self.clock: SongTime | None = None
        self.timed = True
        self.key_labels: dict[str, str] = {}
        self.prefers_calm = False

    def load(self, name: str, sound: Samples | bytes) -> None:
        if isinstance(sound, bytes):
            self._tell("decode", [sound], name=name)
        else:
            self._tell("load", [to_pcm(sound)], name=name, rate=RATE)

    def play(self, name: str, semitones: float = 0, volume: float = 1) -> None:
        self.frame_messages.append(
            {"type": "play", "name": name, "pitch": semitones, "volume": volume}
        )

    def start(
        self, at: float, clips: Sequence[Clip], focus: bool = False, timed: bool = True
    ) -> None:
        self.take += 1
        self.clock, self.timed = SongTime(at), timed
        listed = [clip._asdict() for clip in clips]
        self._tell("start", take=self.take, at=at, clips=listed, focus=focus, timed=timed)

    def stop(self) -> None:
        self.clock = None
        self._tell("stop")

    def rescore(self, clips: Sequence[Clip]) -> None:
        self.frame_messages.append({"type": "rescore", "clips": [clip._asdict() for clip in clips]})

    def vibrate(self, pattern: Sequence[int]) -> None:
        self.frame_messages.append({"type": "vibrate", "pattern": list(pattern)})

    def warm_up(self, sprites: Iterable[Sprite]) -> None:
        self._warm_up(sprites)

    def copy(self, text: str) -> None:
        self._tell("copy", text=text)

    def download(self, name: str, contents: bytes) -> None:
        self._tell("download", [contents], name=name)
