"""A screen of a game: it lists its controls, and keys, gamepad and mouse move among them alike."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Final, Generic, Literal, Protocol, TypeVar

from sawa_lab.texts import Texts
from sawa_widgets.shell.guard import Source
from sawa_widgets.shell.keymap import WALKING
from sawa_widgets.shell.menu import DIRECTIONS, MENU_KEYS, Control, neighbour
from sawa_widgets.shell.preferences import Preferences
from sawa_widgets.shell.skin import LEAST_TEXT, Act, Skin
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.scene import BrowserIO
from sawa_widgets.stage.shapes import Area

# The page is painted once for each input, and only what moves over it on every frame.
PAGE: Final = Area(0, 0, 1280, 720)

Answers = Mapping[str, Act | None]  # By the key of each one's text. None only closes the question.
Sense = Literal["audio", "picture"]

_ALARM: Final = "#c2357a"
_WALKING_KEYS: Final = {codes[1]: way for way, codes in WALKING.items()}


def motion_in(page: Area) -> Area:
    """All but the strip at the foot in which warnings show."""
    return page._replace(height=page.height - 30)


class Host(Protocol):
    preferences: Preferences
    browser: BrowserIO
    say: Texts
    page: Area
    veil: str  # The colour over a screen that a panel covers.

    @property
    def skin(self) -> Skin: ...

    @property
    def switches(self) -> Sequence[str]: ...

    @property
    def senses(self) -> Sequence[Sense]: ...

    @property
    def key_columns(self) -> Sequence[str]: ...

    @property
    def top(self) -> "Screen[Any]": ...

    @property
    def unsaved(self) -> bool: ...

    @property
    def trouble(self) -> str:
        """With the server, in words."""

    def push(self, screen: "Screen[Any]") -> None: ...

    def pop(self) -> None: ...

    def translate(self) -> None:
        """Into the next language."""

    def name_of(self, action: str) -> str: ...

    def ask(self, title: str, text: str, answers: Answers, **blanks: object) -> None:
        """`title` and `text` are keys of the text files. The first answer is the safe one."""

    def show_options(self) -> None: ...

    def pause_with(self, extras: Mapping[str, Act]) -> None:
        """The pause menu, with these rows of the game's own at its end."""

    def title_entries(self) -> dict[str, Act]:
        """What every title screen offers."""

    def replay_entries(self) -> dict[str, Act]:
        """The one that sends the replays back, if there is any."""

    def tell_of_unreadable(self) -> None: ...


HostT = TypeVar("HostT", bound=Host)


class Screen(Generic[HostT]):
    music = True  # False for one that runs the clock itself, or is silent.
    typing: ClassVar[bool] = False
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

    @property
    def follows_pointer(self) -> bool:
        """Whether it wants every move, press and lift, in place of clicks, while its clock runs."""
        return False

    @property
    def in_play(self) -> bool:
        """Whether presses now play a game in real time, and do not work a menu."""
        return False

    @property
    def phase(self) -> object:
        """It changes when presses come to mean something else, as when a result comes up."""
        return self.in_play, self.in_play or bool(self.controls)

    def repeats(self, source: Source) -> bool:
        """Whether this press is one that people make many times in quick succession."""
        if isinstance(source, str):
            again = source == "confirm" and self.focused and self.focused.repeats
            return source in DIRECTIONS or bool(again)
        control = self._control_at(*source)
        return bool(control and (control.repeats or self._only_previews(control)))

    def hint(self, key: str, /, **blanks: object) -> str:
        """A line of text, as it is worded for the device in use."""
        return self.host.preferences.hint(self.say, key, **blanks)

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

    def each_second(self) -> None:
        """In a page that has a server, whether or not the clock runs."""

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
        has_ways = "up" in self.host.preferences.defaults
        return MENU_KEYS.get(code) or bound or (None if has_ways else _WALKING_KEYS.get(code))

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
        if not (control := self._control_at(x, y)):
            return
        if self._only_previews(control):
            self._move_to(control.area)
            return
        self.focus = control.area
        if control.click:
            control.click(x)
        else:
            self._use(control)

    def _only_previews(self, control: Control) -> bool:
        is_finger = self.host.preferences.device == "touch"
        return is_finger and control.previews and control.area != self.focus

    def pointer(self, phase: str, finger: str, x: float, y: float, time: float) -> None:
        """As a scene's, for one that `follows_pointer`."""

    def _control_at(self, x: float, y: float) -> Control | None:
        return next((each for each in self.controls if each.area.contains(x, y)), None)

    def _move_to(self, area: Area) -> None:
        if area != self.focus:
            self.focus = area
            self.host.browser.play("menu_move")

    def _use(self, control: Control) -> None:
        if control.activate:
            self.host.browser.play("menu_yes")
            control.activate()

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        frame.cached(self.host.page, self._version, self.paint_with_warning)
        self.animate(frame.pane(motion_in(self.host.page)), seconds)

    def draw_beneath(self, frame: Frame) -> None:
        """What it keeps on other panes while a panel covers it."""

    def paint_page(self, painter: Painter, focus: bool = True) -> None:
        self.paint(painter)
        for control in self.controls:
            control.paint(painter, focus and control.area == self.focus)

    def paint_with_warning(self, painter: Painter) -> None:
        self.paint_all(painter)
        if self.warning:
            page = self.host.page
            strip = page._replace(
                top=page.bottom - (high := 30 if page == PAGE else 84), height=high
            )
            painter.shape(strip.outline(0), _ALARM)
            self.host.skin.paragraph(painter, self.warning, strip, LEAST_TEXT, "#ffffff")

    def paint_all(self, painter: Painter) -> None:
        self.paint_page(painter)

    @property
    def warning(self) -> str:
        return self.say("save.unwritten") if self.host.unsaved else self.host.trouble

    def status(self) -> str:
        label = self.focused.label if self.focused else ""
        return " | ".join(filter(None, (self.title(), self.warning, label)))


class Panel(Screen[HostT]):
    """A screen that opens over another, which stays in sight behind a veil."""

    def __init__(self, host: HostT) -> None:
        super().__init__(host)
        self.cover_top()

    def cover_top(self) -> None:
        top = self.host.top
        self._below: Screen[Any] = top._below if isinstance(top, Panel) else top
        self.music = top.music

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
        painter.shape(self.host.page.outline(0), self.host.veil)
        self.paint_page(painter)
