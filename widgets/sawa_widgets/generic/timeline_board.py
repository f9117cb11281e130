"""A game in real time: buttons, held keys and the pointer become timed inputs."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

from sawa_core.kit.game import STAGE_SIZE, Action
from sawa_core.kit.state import State
from sawa_core.kit.timeline import RELEASE, Timeline, actions_of_kind, kind_of
from sawa_widgets.generic.board import MORE, PAUSE, Board
from sawa_widgets.generic.host import Host
from sawa_widgets.generic.keys import buttons_of
from sawa_widgets.generic.painter import Region
from sawa_widgets.generic.session import Session
from sawa_widgets.generic.state_text import visible_state
from sawa_widgets.generic.theme import ZOOM
from sawa_widgets.shell.menu import DIRECTIONS, MENU_KEYS, Control
from sawa_widgets.stage.painter import Frame
from sawa_widgets.stage.scene import RELEASED

_RUN_UP_MS: Final = 500
_LAST_LOOK_MS: Final = 800  # The end stays on show, and its sound plays out, before the result.
_SAVE_EVERY_MS: Final = 3000
_TEXT_EVERY_MS: Final = 100
_DEALS: Final = 30
# These reach the regions that have no key, even if the game has taken the arrows.
_STEPPING: Final = {"PageUp": "left", "PageDown": "right", "Pad4": "left", "Pad5": "right"}
_USING: Final = ("Enter", "NumpadEnter", "Pad11")


class TimelineBoard(Board):
    music = False

    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host, session)
        assert isinstance(session.game, Timeline)
        self._game = self._guess = session.game
        buttons, self.keys = buttons_of(self._game), dict[str, tuple[int, Action]]()
        # In a game with a pointer, a click is its first button.
        aims = buttons and session.people and actions_of_kind(self._game, "pointer")
        self.clicked = (self.viewer, buttons[0]) if aims else None
        self._down: dict[str, tuple[int, Action]] = {}  # By the key or the finger that holds it.
        self._saved_at = self._game.time
        self._text: tuple[int, dict[str, str]] = (-1, {})

    @property
    def holds(self) -> bool:
        return True

    @property
    def follows_pointer(self) -> bool:
        return True

    @property
    def in_play(self) -> bool:
        return True

    def bind(self) -> None:
        """Take up the keys as the player has them now."""
        people, bound = self.session.people, self.host.keys.by_code(self.host.preferences.keymap)
        self.keys = {code: (people[n], each) for code, (n, each) in bound.items() if people}

    def title(self) -> str:
        return self.say("game.title")

    def shown(self) -> tuple[State, float]:
        return self._guess, self._guess.time / 1000

    def is_open(self, action: Action) -> bool:
        return bool(self.session.people) and self._guess.takes(action)

    def as_text(self, game: State) -> dict[str, str]:
        if self._text[0] != (moment := game.time // _TEXT_EVERY_MS):
            self._text = moment, visible_state(game, self.viewer, _DEALS)
        return self._text[1]

    def unmarked(self, regions: Sequence[Region]) -> list[Action]:
        pressed = (each for each in self._guess.actions if kind_of(self._guess, each) != "pointer")
        marked = [each.action for each in regions]
        is_touch = self.host.preferences.device == "touch"
        if self.host.look.draw:
            others = filter(None, [self.clicked]) if is_touch else self.keys.values()
            marked += [action for _, action in others]
        left = [each for each in pressed if each not in marked and self.is_open(each)]
        return [*left, PAUSE] if is_touch and self.host.top is self else left

    def controls_for(self, regions: Iterable[Region]) -> list[Control]:
        bound = [action for _, action in self.keys.values()]
        return super().controls_for(each for each in regions if each.action not in [*bound, PAUSE])

    def uncover(self) -> None:
        self.bind()
        self.session.recording.start(self.host.browser, self.host.music, _RUN_UP_MS)

    def connect(self) -> None:
        """A view that comes back finds the clock stopped."""
        self.bind()
        if self.host.top is self and self._game.time > self._saved_at:
            self.pause(self._game.time)

    def action_for(self, code: str) -> str | None:
        return code

    def press(self, action: str, time: float | None) -> None:
        code = action.removesuffix(RELEASED)
        # Someone who plays alone may hold any of the gamepads.
        bound = self.keys.get(code) or self.keys.get(code.partition("@")[0] * self._is_alone)
        if code != action:
            self._lift(code, time)
        elif time is None:
            self.pause(self._game.time)
        elif bound:
            self._put_down(code, *bound, time)
        elif (way := _STEPPING.get(code) or MENU_KEYS.get(code)) in DIRECTIONS:
            self.step(str(way))
        elif (way == "confirm" or code in _USING) and self.focus:
            self._touch(code, self.region_at(self.focus.x, self.focus.y), time)

    @property
    def _is_alone(self) -> bool:
        return len(self.session.people) == 1

    def click(self, x: float, y: float, time: float | None) -> None:
        if time is None:
            self.pause(self._game.time)
        else:
            self.pointer("down", "", x, y, time)
            self.pointer("up", "", x, y, time)

    def pointer(self, phase: str, finger: str, x: float, y: float, time: float) -> None:
        region = self.region_at(x, y)
        if self.session.people and phase != "up" and not (region and phase == "down"):
            place = (round(min(max(n / ZOOM, 0), most)) for n, most in zip((x, y), STAGE_SIZE))  # noqa: B905
            self._aim(tuple(place), time)
        if phase == "up":
            self._lift(f"finger {finger}", time)
        elif phase == "down":
            self._touch(f"finger {finger}", region, time)

    def _aim(self, place: tuple[int, ...], time: float) -> None:
        for name in actions_of_kind(self._game, "pointer"):
            self._give(self.viewer, (name, *place), time)

    def _touch(self, source: str, region: Region | None, time: float) -> None:
        if region and region.action is MORE:
            self.page += 1
        elif region and region.action is PAUSE:
            self.host.browser.stop()
            self.pause(time)
        elif bound := (self.viewer, region.action) if region else self.clicked:
            self._put_down(source, *bound, time)

    def _put_down(self, source: str, seat: int, action: Action, time: float) -> None:
        if (seat, action) not in self._down.values():
            self._give(seat, action, time)
        if kind_of(self._game, action) == "held":
            self._down[source] = seat, action

    def _lift(self, source: str, time: float | None) -> None:
        """A key that two sources hold comes up with the last of them."""
        if (held := self._down.pop(source, None)) and held not in self._down.values():
            self._give(held[0], (RELEASE, held[1]), time or 0)

    def _give(self, seat: int, action: Action, time: float) -> None:
        self.session.recording.offer(action, round(time), seat)

    def confirm(self, time: float) -> None:
        session = self.session
        session.recording.confirm(
            round(min(time, session.watched.until if session.watched else time))
        )
        if session.ended and time >= self._game.time + _LAST_LOOK_MS:
            self.host.browser.stop()
            self._finish()
        elif self._game.time >= self._saved_at + _SAVE_EVERY_MS:
            self._saved_at = self._game.time
            self.host.keep()

    def pause(self, time: float) -> None:
        self.session.recording.pause(time)
        self.session.let_go(self.session.people)
        self._down, self._guess, self._saved_at = {}, self._game, self._game.time
        if self.session.ended:
            self._finish()
        else:
            self.host.keep()
            self.host.show_pause()

    def _finish(self) -> None:
        self._guess = self._game
        self.host.keep()
        self.host.show_result()

    def lay_out(self) -> Iterable[Control]:
        """The regions of the last frame serve, since drawing again for each input would be slow."""
        return self.controls_for(self.regions)

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        guess: Any
        lead = self.host.preferences.settings.picture_ms
        guess, _, news = self.session.recording.look(None if now is None else now + lead)
        self._guess = guess
        self.host.sound(news)
        super().draw(frame, now, seconds)
        self.refresh()
