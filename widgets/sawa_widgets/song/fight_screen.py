"""A fight as one of the shell's screens."""

from collections.abc import Callable, Iterable, Iterator

from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import HostT, Screen
from sawa_widgets.song.fight_scene import FightScene
from sawa_widgets.stage.painter import Frame, Sprite


class FightScreen(Screen[HostT]):
    """Hands everything to a fight's scene, but for the pause, which is the game's menu."""

    music = False

    def __init__(self, host: HostT, scene: FightScene, show_pause: Callable[[], None]) -> None:
        super().__init__(host)
        self.scene, self._show_pause = scene, show_pause

    @property
    def in_play(self) -> bool:
        return self.scene.screen == "playing"

    @property
    def phase(self) -> object:
        return self.scene.screen

    @property
    def theme(self) -> str:
        return "theme"

    @property
    def follows_pointer(self) -> bool:
        """Otherwise a browser takes two thumbs for a pinch, and zooms."""
        return self.in_play and self.scene.layout.for_thumbs

    def lay_out(self) -> Iterator[Control]:
        """The scene paints the button, as a part of its card."""
        if label := self.scene.prompt():
            yield Control(self.scene.layout.button, label, lambda *_: None, self.scene.go_on)

    def connect(self) -> None:
        self.scene.open(self.host.browser, self.say)
        self.host.browser.warm_up(self.scene.sprites())
        self._follow_pause()

    def _follow_pause(self) -> None:
        if self.scene.screen == "paused" and self.host.top is self:
            self._show_pause()

    def uncover(self) -> None:
        self.scene.dress(self.say)
        if self.scene.screen == "paused":
            self.scene.resume()

    def refresh(self) -> None:
        self.pausable = self.scene.screen != "result"  # Its music runs on for a moment.
        if not self.in_play:
            self.scene.dress(self.say)
        super().refresh()

    def action_for(self, code: str) -> str | None:
        return self.scene.action_for(code)

    def escape(self) -> None:
        self.host.browser.stop()
        self._show_pause()

    def press(self, action: str, time: float | None) -> None:
        if action == "pause" and not self.in_play:
            self.escape()
        else:
            self.scene.press(action, time)
            self._follow_pause()

    def click(self, x: float, y: float, time: float | None) -> None:
        if action := self.scene.action_at(x, y, time):
            self.press(action, time)

    def pointer(self, phase: str, finger: str, x: float, y: float, time: float) -> None:
        if phase == "down":
            self.click(x, y, time)

    def confirm(self, time: float) -> None:
        self.scene.confirm(time)

    def pause(self, time: float) -> None:
        self.scene.pause(time)
        self._follow_pause()

    def backdrop(self) -> Sprite:
        return self.scene.backdrop()

    def sprites(self) -> Iterable[Sprite]:
        return self.scene.sprites()

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        self.scene.draw(frame, now)

    def draw_beneath(self, frame: Frame) -> None:
        self.scene.draw_board(frame, None)

    def status(self) -> str:
        return self.scene.status()
