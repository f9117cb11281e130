"""A scene's `BrowserIO`, when the scene is in a real browser."""

from collections.abc import Callable, Iterable, Sequence

from sawa_widgets.stage.pacing import SongTime
from sawa_widgets.stage.painter import Sprite
from sawa_widgets.stage.scene import Clip, Press
from sawa_widgets.stage.synth import Sound
from sawa_widgets.stage.transport import Message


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
        self.prefers_calm = self.has_full_screen = False
        self.last_press = Press()
        self._marks = 0

    def greet(self, hello: Message) -> None:
        self.key_labels, self.prefers_calm = hello["labels"], hello["calm"]
        self.has_full_screen = hello["fullScreen"]
        self.last_press = Press("touch" if hello["touch"] else "keys")

    def hear(self, given: Message) -> None:
        """An input, before the scene gets it."""
        if label := given.get("label"):
            self.key_labels[given["code"]] = label
        since = max(0, given["since"] / 1000) if given["mark"] == self._marks else 0
        self.last_press = Press(given["device"], since, given.get("tookFocus", False))

    def mark(self) -> None:
        self._marks += 1
        self.frame_messages.append({"type": "mark", "number": self._marks})

    def toggle_full_screen(self) -> None:
        self._tell("fullScreen")

    def load(self, name: str, sound: Sound | bytes) -> None:
        if isinstance(sound, bytes):
            self._tell("decode", [sound], name=name)
        else:
            self._tell("load", name=name, recipe=sound.recipe())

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
