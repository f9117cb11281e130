"""The screen at the bottom of the shell's stack, and the menu and help that open over it."""

from collections.abc import Mapping, Sequence
from typing import Final, cast, get_args

from sawa_core.kit.schema import fill
from sawa_widgets.refuges.hints import how_to_move
from sawa_widgets.refuges.remote_link import RemoteLink
from sawa_widgets.refuges.visitor import OPEN_TO_ALL, TRAYS, PageName, Visitor
from sawa_widgets.shell.menu import DIRECTIONS, MENU_KEYS
from sawa_widgets.shell.options import Pause
from sawa_widgets.shell.questions import Question
from sawa_widgets.shell.screens import Host, Screen
from sawa_widgets.shell.skin import Act
from sawa_widgets.shell.steering import Steering
from sawa_widgets.stage.painter import Frame

# The joystick on the screen has codes of its own, so that no rebinding can break it.
_STICK: Final = {f"Stick{way.title()}": way for way in DIRECTIONS}


class World(Screen[Host]):
    """The island and its HTML pages. It has no controls on the canvas."""

    def __init__(self, host: Host, visitor: Visitor) -> None:
        super().__init__(host)
        self._visitor = visitor
        self._steering, self._heading = Steering(), "stop"

    def title(self) -> str:
        return self.say("game.title")

    @property
    def in_play(self) -> bool:
        return self._visitor.page == "game"

    @property
    def holds(self) -> bool:
        return self.in_play

    @property
    def phase(self) -> object:
        return self._visitor.page

    @property
    def theme(self) -> str:
        seen = self._visitor.seen
        return "storm" if seen and seen.phase != "calm" else "calm"

    def connect(self) -> None:
        self._steering.let_go()
        self._visitor.connect()
        self.host.browser.start(0, [])

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        """The scene paints the island, whichever screen is on top."""

    def action_for(self, code: str) -> str | None:
        code = code.partition("@")[0]  # Any gamepad will do.
        if not self.in_play and code in MENU_KEYS:
            # The page itself moves the focus and presses its buttons.
            return "pause" if MENU_KEYS[code] == "back" else None
        return _STICK.get(code) or self.host.preferences.action_for(code)

    def press(self, action: str, time: float | None) -> None:
        visitor, page = self._visitor, self._visitor.page
        if self._steering.takes(action) or page == "offline":
            return
        if action == "pause" and self.in_play:
            self._show_menu()
        elif action == "pause":
            visitor.open("landing" if page in OPEN_TO_ALL else "game")
        elif page in ("game", *TRAYS) and action in TRAYS and not visitor.is_watching:
            visitor.open("game" if action == page else cast(PageName, action))

    def steer(self) -> None:
        """Tell the world of a new heading. A player stands still behind a tray or a menu."""
        if not self.host.top.in_play:
            self._steering.let_go()
        if self._heading != self._steering.heading:
            self._heading = self._steering.heading
            self._visitor.steer(self._heading)

    def act(self, action: str, fields: Mapping[str, str]) -> None:
        """A control of the page has been used."""
        (verb, _, rest), visitor = action.partition(" "), self._visitor
        match verb:
            case "open" if rest == "menu" and self.in_play:
                self._show_menu()
            case "open" if rest in get_args(PageName):
                visitor.open(cast(PageName, rest))
            case "options":
                self.host.show_options()
            case "translate":
                self.host.translate()
            case "connect":
                visitor.connect()
            case "play":
                visitor.play(self.say("landing.guest"))
            case "sign_up" | "log_in":
                visitor.identify(verb, fields)
            case "do":
                visitor.do(rest)
            case "admin" | "order":
                visitor.administer(fill(rest or fields.get("order", ""), fields))
            case "account":
                visitor.administer("", fields.get("value"))
            case "search":
                visitor.search_accounts(fields.get("value", ""))

    def _show_menu(self) -> None:
        visitor, host = self._visitor, self.host

        def close_and(act: Act) -> None:
            host.pop()
            act()

        rows: dict[str, Act] = {"help.title": self._show_help}
        if visitor.is_creator:
            rows["hud.admin"] = lambda: close_and(lambda: visitor.open("admin"))
        if island := visitor.saved_island:
            island.keep_replay()
        if island or isinstance(visitor.link, RemoteLink):
            rows |= host.replay_entries()
        if not island:
            rows["menu.log_out"] = lambda: close_and(visitor.log_out)
        host.push(Menu(host, {} if visitor.is_watching else rows, visitor.name))

    def _show_help(self) -> None:
        say = self.say
        notes = [how_to_move(self.host.preferences, say), say("help.signs"), say("help.arrows")]
        self.host.push(Question(self.host, say("help.title"), notes, {"menu.back": None}))


class Menu(Pause):
    """The pause menu of a world that does not pause."""

    def __init__(self, host: Host, extras: Mapping[str, Act], name: str) -> None:
        super().__init__(host, extras)
        self._name = name

    def title(self) -> str:
        return self.say("menu.title")

    def notes(self) -> Sequence[str]:
        return [self.say("menu.note", name=self._name)] if self._name else []
