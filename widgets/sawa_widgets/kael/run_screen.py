"""A run, from its briefing to how it ended."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

from sawa_core.kael import Kael, Run
from sawa_core.kit.compass import HEADINGS, heading_to
from sawa_core.kit.game import Input
from sawa_lab.design import Design
from sawa_lab.games import Setup
from sawa_lab.kael.saves import Device
from sawa_lab.replays import Replay
from sawa_widgets.kael import devices, hud, notices, sounds
from sawa_widgets.kael.art.palette import SKIN
from sawa_widgets.kael.host import Host
from sawa_widgets.kael.room_view import RoomView
from sawa_widgets.kael.windows import ARENA, backdrop, windows
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import PAGE, Screen
from sawa_widgets.shell.skin import Act
from sawa_widgets.shell.steering import Steering
from sawa_widgets.stage.live import Recording
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.scene import RELEASED, looped
from sawa_widgets.stage.shapes import Area

_LINGER_MS: Final = 4000


class RunScreen(Screen[Host]):
    music = False

    def __init__(
        self,
        host: Host,
        design: Design[Kael],
        setup: Setup,
        seats: Sequence[Device],
        endings: tuple[Callable[["RunScreen"], None], Act],
        script: Sequence[Input] | None = None,
    ) -> None:
        """`endings` are what to do as it ends, and then when the player moves on."""
        super().__init__(host)
        self._design, self._setup, self._seats, self._script = design, setup, seats, script
        self._ended, self._move_on = endings
        self.take = Recording(Run(design.content, setup.seed, **setup.options), _LINGER_MS, script)
        self._shown, self._keymap = self.take.confirmed, devices.keymap(seats)
        self._steering = [Steering() for _ in seats]
        self._headings = ["stop"] * len(seats)
        self._begun = self._settled = False

    @property
    def holds(self) -> bool:
        return self._begun and not self._settled

    @property
    def in_play(self) -> bool:
        return self.holds

    @property
    def replay(self) -> Replay:
        take, inputs = self.take, self._script or self.take.inputs
        return Replay.as_played(self._design, self._setup, inputs, take.events, take.confirmed)

    def _start(self) -> None:
        self._begun = True
        self.take.start(self.host.browser, [looped("hunt" if self._shown.is_final else "maze")], 0)

    def connect(self) -> None:
        if self.holds and self.host.top is self:
            self.pause(self.take.confirmed.time)

    def uncover(self) -> None:
        if self.holds:
            self._start()

    def confirm(self, time: float) -> None:
        self.take.confirm(round(time))
        self._settle()

    def _settle(self) -> None:
        if self.take.confirmed.over and not self._settled:
            self._finish()

    def _finish(self) -> None:
        self._settled, self.pausable = True, False
        self.host.browser.stop()
        self.refresh()
        self._ended(self)

    def pause(self, time: float) -> None:
        """Keys that were down will not be heard to come up, so everyone stops."""
        self.take.pause(time)
        self._settle()
        for seat, steering in enumerate(self._steering):
            steering.let_go()
            for action in ("stop", "walk") if self._seats[seat] != "bot" else ():
                self._do(seat, action, 0)
        if not self._settled:
            self.host.pause_with({"pause.leave": self._ask_to_leave})

    def _ask_to_leave(self) -> None:
        if self._shown.briefing.is_trial:
            self._leave()
        else:
            cost = "pause.final" if self._shown.is_final else "pause.run"
            self.host.ask("pause.sure", cost, {"menu.back": None, "pause.leave": self._leave})

    def _leave(self) -> None:
        self.take.press("leave", 0)
        self.take.hold(0)
        self._settled = True  # So that closing the menu does not start the clock.
        self.host.pop()
        self._finish()

    def _do(self, seat: int, action: str, time: float) -> None:
        if self._script is None:
            self.take.press(action, round(time), seat)
        self._headings[seat] = action if action in HEADINGS else self._headings[seat]

    def action_for(self, code: str) -> str | None:
        return self._keymap.get(code) if self.holds else super().action_for(code)

    def back(self) -> None:
        """Only the pause menu leaves a run."""

    def press(self, action: str, time: float | None) -> None:
        if not self.holds:
            super().press(action, time)
            return
        seat, deed = int(action[0]), action[2:]
        if self._steering[seat].takes(deed):
            self._steer(seat, time or 0)
        elif deed.startswith("run"):
            self._do(seat, "walk" if deed.endswith(RELEASED) else "run", time or 0)
        elif not deed.endswith(RELEASED):
            self._do(seat, deed, time or 0)

    def _steer(self, seat: int, time: float) -> None:
        """In a mirrored room, the keys still go the way that they look."""
        room = self._shown.players[seat].room
        mirrored = any(w.mirrored and w.room == room for w in windows(self._shown))
        east, south = HEADINGS[self._steering[seat].heading]
        if (heading := heading_to(-east if mirrored else east, south)) != self._headings[seat]:
            self._do(seat, heading, time)

    def title(self) -> str:
        run, say = self._shown, self.say
        if self._settled:
            return say(f"ending.{notices.ending_of(self.take.confirmed)}")
        return f"B-{run.players[0].room + 1:02} | {hud.goal(run, say)}"

    def lay_out(self) -> Iterator[Control]:
        area = Area(PAGE.x - 130, notices.PANEL.bottom - 76, 260, 54)
        if self._settled:
            yield SKIN.button(area, self.say("ending.on"), self._move_on)
        elif not self._begun:
            yield SKIN.button(area, self.say("brief.go"), self._start)

    def backdrop(self) -> Sprite:
        return backdrop(self._shown, self.say)

    def _key(self, seat: int, action: str) -> str:
        code = devices.codes_of(self._seats[seat]).get(action, "")
        return self.host.preferences.label(code.partition("@")[0], self.say) if code else ""

    def _paint_seat(self, seat: int, painter: Painter) -> None:
        say, device = self.say, self._seats[seat]
        keys = ((self._key(seat, each), say(f"button.{each}")) for each in devices.BUTTONS)
        words = [f"{key}: {name}" for key, name in keys if key]
        if words:
            words.append(say("seat.pause", key="Start" if device.startswith("pad") else "Esc"))
        hud.paint_seat(
            painter, self._shown, self._shown.players[seat], say(f"device.{device}"), words, say
        )

    def draw_beneath(self, frame: Frame) -> None:
        self._draw_run(frame, None)

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        self._draw_run(frame, now)
        frame.cached(PAGE, self._version, self.paint_with_warning)

    def _draw_run(self, frame: Frame, now: float | None) -> None:
        run, events, news = self.take.look(now)
        say, self._shown = self.say, run
        for each in news:
            sounds.cue(self.host.browser, each)
        keys = [self._key(seat, "use") for seat in run.seats]
        calm = self.host.preferences.calm
        views = [RoomView(frame.pane(ARENA), run, each, keys, calm) for each in windows(run)]
        for view in views:
            view.draw()
        for view in views:
            view.show_drawn(events, say)
        for seat in (each.seat for each in run.players if each.dazed and now is not None):
            if self._seats[seat] != "bot":
                self._steer(seat, 0)
        words = hud.remark(run, events, say) * self.holds
        frame.cached(hud.SPEECH, words, lambda painter: hud.paint_speech(painter, words))
        where = [(each.room, run.time < each.dazed) for each in run.living]
        version = hud.seconds_left(run), run.coins, hud.goal(run, say), where
        frame.cached(hud.FOOT, version, lambda painter: hud.paint_foot(painter, run, say))
        for each in run.players:
            state = each.life, each.cards, each.chosen, hud.seat_state(run, each, say), say.language
            frame.cached(hud.SEATS[each.seat], state, partial(self._paint_seat, each.seat))

    def paint(self, painter: Painter) -> None:
        if not self.holds:
            (notices.paint_ending if self._settled else notices.paint_briefing)(
                painter, self.take.confirmed, self.say
            )
