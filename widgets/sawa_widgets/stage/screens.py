"""A screen of a game: it lists its controls, and keys, gamepad and mouse move among them alike."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Final, Generic, Protocol, TypeVar

from sawa_lab.texts import Texts
from sawa_widgets.stage.menu import DIRECTIONS, MENU_KEYS, Control, neighbour
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.preferences import Preferences
from sawa_widgets.stage.scene import BrowserIO
from sawa_widgets.stage.shapes import Area, box

# The page is painted once for each input, and only what moves over it on every frame.
PAGE: Final = Area(0, 0, 1280, 720)
MOTION: Final = PAGE._replace(height=PAGE.height - 20)

_ALARM: Final = "#c2357a"


class Host(Protocol):
    preferences: Preferences
    browser: BrowserIO
    say: Texts
    is_double_press: bool  # This input came hard on the heels of the last confirmation or click.
    veil: str  # The colour over a screen that a panel covers.

    @property
    def top(self) -> "Screen[Any]": ...

    @property
    def unsaved(self) -> bool: ...

    def push(self, screen: "Screen[Any]") -> None: ...

    def pop(self) -> None: ...

    def translate(self) -> None:
        """Into the next language."""


HostT = TypeVar("HostT", bound=Host)


class Screen(Generic[HostT]):
    music: ClassVar[bool] = True  # False for one that runs the clock itself, or is silent.
    typing: ClassVar[bool] = False
    follows_pointer: ClassVar[bool] = False
    pausable = True  # False while its clock runs and yet the pause key is an ordinary one.

    def __init__(self, host: HostT) -> None:
        self.host = host
        self.controls: Sequence[Control] = ()
        self.focus: Area | None = None
        self._version = object()

    @property
    def say(self) -> Texts:
        return self.host.say

    @property
    def focused(self) -> Control | None:
        return next((each for each in self.controls if each.area == self.focus), None)

    @property
    def theme(self) -> str:
        """The loop that plays under it."""
        return "menu_theme"

    @property
    def holds(self) -> bool:
        """Whether it wants to know when keys are let go."""
        return False

    def title(self) -> str:
        raise NotImplementedError

    def lay_out(self) -> Iterable[Control]:
        """The first has the focus to begin with."""
        return ()

    def paint(self, painter: Painter) -> None:
        """What lies under the controls."""

    def animate(self, painter: Painter, seconds: float) -> None:
        """What moves over them."""

    def backdrop(self) -> Sprite:
        raise NotImplementedError

    def sprites(self) -> Iterable[Sprite]:
        return ()

    def connect(self) -> None:
        """It has been opened, or a new view has."""

    def uncover(self) -> None:
        """The screen over it has closed."""

    def confirm(self, time: float) -> None:
        """As a scene's."""

    def pause(self, time: float) -> None:
        """As a scene's."""

    def escape(self) -> None:
        self.back()

    def back(self) -> None:
        self.host.pop()

    def refresh(self) -> None:
        self.controls, self._version = tuple(self.lay_out()), object()
        if not self.focused:
            self.focus = self.controls[0].area if self.controls else None

    def action_for(self, code: str) -> str | None:
        bound = self.host.preferences.action_for(code)
        return MENU_KEYS.get(code) or bound

    def press(self, action: str, time: float | None) -> None:
        focused = self.focused
        if action == "pause":
            self.escape()
        elif action == "back":
            self.back()
        elif focused and action == "confirm":
            self._use(focused)
        elif focused and focused.adjust and action in ("left", "right"):
            focused.adjust(DIRECTIONS[action][0])
            self.host.browser.play("menu_move")
        elif focused and action in DIRECTIONS:
            self._move_to(neighbour(self.controls, focused.area, action))

    def point(self, x: float, y: float) -> None:
        if control := self._control_at(x, y):
            self._move_to(control.area)

    def click(self, x: float, y: float, time: float | None) -> None:
        if control := self._control_at(x, y):
            self.focus = control.area
            if control.click:
                control.click(x)
            else:
                self._use(control)

    def pointer(self, phase: str, finger: str, x: float, y: float, time: float) -> None:
        """As a scene's, for one that `follows_pointer`."""

    def _control_at(self, x: float, y: float) -> Control | None:
        return next((each for each in self.controls if each.area.contains(x, y)), None)

    def _move_to(self, area: Area) -> None:
        if area != self.focus:
            self.focus = area
            self.host.browser.play("menu_move")

    def _use(self, control: Control) -> None:
        if control.activate and not (control.final and self.host.is_double_press):
            self.host.browser.play("menu_yes")
            control.activate()

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        frame.cached(PAGE, self._version, self.paint_with_warning)
        self.animate(frame.pane(MOTION), seconds)

    def draw_beneath(self, frame: Frame) -> None:
        """What it keeps on other panes while a panel covers it."""

    def paint_page(self, painter: Painter, focus: bool = True) -> None:
        self.paint(painter)
        for control in self.controls:
            control.paint(painter, focus and control.area == self.focus)

    def paint_with_warning(self, painter: Painter) -> None:
        self.paint_all(painter)
        if self.warning:
            painter.shape(box(0, MOTION.bottom, PAGE.width, PAGE.bottom - MOTION.bottom), _ALARM)
            painter.text(
                self.warning, PAGE.x, MOTION.bottom + 10, 15, "#ffffff", fit=PAGE.width - 20
            )

    def paint_all(self, painter: Painter) -> None:
        self.paint_page(painter)

    @property
    def warning(self) -> str:
        return self.say("save.failed") if self.host.unsaved else ""

    def status(self) -> str:
        label = self.focused.label if self.focused else ""
        return " | ".join(filter(None, (self.title(), self.warning, label)))


class Panel(Screen[HostT]):
    """A screen that opens over another, which stays in sight behind a veil."""

    def __init__(self, host: HostT) -> None:
        super().__init__(host)
        self._below: Screen[Any] = host.top._below if isinstance(host.top, Panel) else host.top

    @property
    def theme(self) -> str:
        return self._below.theme

    def backdrop(self) -> Sprite:
        return self._below.backdrop()

    def refresh(self) -> None:
        self._below.refresh()
        super().refresh()

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        self._below.draw_beneath(frame)
        super().draw(frame, now, seconds)

    def paint_all(self, painter: Painter) -> None:
        self._below.paint_page(painter, focus=False)
        self._below.animate(painter, 0)
        painter.shape(PAGE.outline(0), self.host.veil)
        self.paint_page(painter)
