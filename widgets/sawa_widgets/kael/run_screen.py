"""A run, from its briefing to how it ended."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final

from sawa_core.kael import Kael, Run
from sawa_core.kit.compass import HEADINGS, heading_to
from sawa_core.kit.game import Input
from sawa_lab.design import Design
from sawa_lab.games import Setup
from sawa_lab.kael.saves import Device
from sawa_lab.replays import Replay
from sawa_widgets.kael import coach, devices, hud, notices, sounds, surround
from sawa_widgets.kael.air import BEND_MS
from sawa_widgets.kael.art import rooms
from sawa_widgets.kael.art.palette import BLACK, SKIN
from sawa_widgets.kael.host import Host
from sawa_widgets.kael.party import Party
from sawa_widgets.kael.room_view import RoomView
from sawa_widgets.kael.windows import ARENA, Window, windows
from sawa_widgets.shell.keymap import is_pad
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.screens import PAGE, Screen
from sawa_widgets.shell.skin import Act
from sawa_widgets.stage.easing import share
from sawa_widgets.stage.live import Recording
from sawa_widgets.stage.painter import Frame, Painter, Sprite
from sawa_widgets.stage.scene import looped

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
        self._design, self._setup, self._script = design, setup, script
        self._ended, self._move_on = endings
        self.recording = Recording(
            Run(design.content, setup.seed, **setup.options), _LINGER_MS, script
        )
        self._shown, self._party = self.recording.confirmed, Party(seats)
        self._labels: Mapping[int, Mapping[str, str]] = {}  # By column of the bindings, and action.
        self._done: list[set[str]] = [set() for _ in seats]  # The actions that each has made.
        self._headings = ["stop"] * len(seats)
        self._begun = self._settled = False
        self._followed: Sequence[int] = ()  # If not everyone.

    @property
    def holds(self) -> bool:
        return self._begun and not self._settled

    @property
    def in_play(self) -> bool:
        return self.holds

    @property
    def follows_pointer(self) -> bool:
        return self.holds and self._party.has_finger

    @property
    def replay(self) -> Replay:
        recording = self.recording
        played = self._script or recording.inputs, recording.events, recording.confirmed
        return Replay.as_played(self._design, self._setup, *played)

    def _start(self) -> None:
        self._begun = True
        self._party.notice(self.host.preferences.device)
        self._read_keys()
        self.recording.start(
            self.host.browser, [looped("hunt" if self._shown.is_final else "maze")], 0
        )

    def connect(self) -> None:
        if self.holds and self.host.top is self:
            self.pause(self.recording.confirmed.time)

    def uncover(self) -> None:
        if self.holds:
            self._start()

    def confirm(self, time: float) -> None:
        self.recording.confirm(round(time))
        self._settle()

    def _settle(self) -> None:
        if self.recording.confirmed.over and not self._settled:
            self._finish()

    def _finish(self) -> None:
        self._settled, self.pausable = True, False
        self.host.browser.stop()
        self.refresh()
        self._ended(self)

    def pause(self, time: float) -> None:
        self.recording.pause(time)
        self._settle()
        self._let_go()
        if not self._settled:
            self.host.pause_with({"pause.leave": self._ask_to_leave})

    def _let_go(self) -> None:
        """Keys that were down will not be heard to come up, so everyone stops."""
        self._party.let_go()
        for seat in self._party.people:
            for action in ("stop", "walk"):
                self._do(seat, action, 0)

    def _show_menu(self, time: float) -> None:
        self.host.browser.stop()
        self.pause(time)

    def _ask_to_leave(self) -> None:
        if self._shown.briefing.is_trial:
            self._leave()
        else:
            cost = "pause.final" if self._shown.is_final else "pause.run"
            self.host.ask("pause.sure", cost, {"menu.back": None, "pause.leave": self._leave})

    def _leave(self) -> None:
        self.recording.press("leave", 0)
        self.recording.hold(0)
        self._settled = True  # So that closing the menu does not start the clock.
        self.host.pop()
        self._finish()

    def _do(self, seat: int, action: str, time: float) -> None:
        if self._script is None:
            self.recording.press(action, round(time), seat)
        if action != "use":  # That one is learnt by opening a pack.
            self._done[seat].add(action)
        self._headings[seat] = action if action in HEADINGS else self._headings[seat]

    def action_for(self, code: str) -> str | None:
        action = self._party.action_for(code)
        if self.holds:
            return action
        # Someone may jump long after the end, so the result takes none of the run's keys.
        return None if self._settled and action and not is_pad(code) else super().action_for(code)

    def back(self) -> None:
        """Only the pause menu leaves a run."""

    def press(self, action: str, time: float | None) -> None:
        if not self.holds:
            super().press(action, time)
            return
        self._play(*self._party.press(action), time or 0)

    def click(self, x: float, y: float, time: float | None) -> None:
        if not self.holds:
            super().click(x, y, time)
        elif self.host.preferences.device == "touch":
            self._party.notice("touch")

    def pointer(self, phase: str, finger: str, x: float, y: float, time: float) -> None:
        if not self.follows_pointer:
            return
        deed = self._party.touch.pointer(phase, finger, x, y)
        if deed == "pause":
            self._show_menu(time)
        elif self._party.people:
            self._play(self._party.first, deed, time)

    def _play(self, seat: int, deed: str | None, time: float) -> None:
        self._steer(seat, time)
        if deed:
            self._do(seat, deed, time)

    def _steer(self, seat: int, time: float) -> None:
        """In a mirrored room, the keys still go the way that they look."""
        room = self._shown.players[seat].room
        mirrored = any(w.mirrored and w.room == room for w in windows(self._shown, self._followed))
        east, south = HEADINGS[self._party.heading(seat)]
        if (heading := heading_to(-east if mirrored else east, south)) != self._headings[seat]:
            self._do(seat, heading, time)

    def title(self) -> str:
        run, say = self._shown, self.say
        if self._settled:
            return say(f"ending.{notices.ending_of(self.recording.confirmed)}")
        return f"B-{run.players[self._party.first].room + 1:02} | {hud.goal(run, say)}"

    def refresh(self) -> None:
        if not (self.holds and self.host.top is self):
            self._party.notice(self.host.preferences.device)
            self._read_keys()
        super().refresh()

    def _read_keys(self) -> None:
        preferences, columns = self.host.preferences, range(len(devices.COLUMN_NAMES))
        self._party.bind(preferences.keymap)
        self._labels = {each: devices.labels(preferences, each, self.say) for each in columns}

    def _controls(self) -> Iterator[str]:
        """In words, for each kind of device that someone is using."""
        say = self.say
        if "touch" in self._party.in_use:
            yield say("brief.touch")
        for column in self._party.columns:
            keys = (f"{say(f'button.{name}')} {key}" for name, key in self._labels[column].items())
            yield f"{say(devices.COLUMN_NAMES[column])}: {', '.join(keys)}."

    def _notice(self) -> notices.Notice:
        if self._settled:
            return notices.ending(self.recording.confirmed, self.say)
        return notices.briefing(self.recording.confirmed, list(self._controls()), self.say)

    def lay_out(self) -> Iterator[Control]:
        if self._settled:
            yield SKIN.button(self._notice().button, self.say("ending.on"), self._move_on)
        elif not self._begun:
            yield SKIN.button(self._notice().button, self.say("brief.go"), self._start)

    def backdrop(self) -> Sprite:
        return rooms.void()

    def _key(self, seat: int, action: str) -> str:
        device = self._party.in_use[seat]
        if device == "bot" or not self.holds:
            return ""
        if device == "touch":
            return self.say(f"button.{action}")
        return self._labels[devices.column_of(device)][action]

    def draw_beneath(self, frame: Frame) -> None:
        self._draw_run(frame, None)

    def draw(self, frame: Frame, now: float | None, seconds: float) -> None:
        self._draw_run(frame, now)
        frame.cached(PAGE, self._version, self.paint_with_warning)

    def _draw_run(self, frame: Frame, now: float | None) -> None:
        run, events, news = self.recording.look(now)
        say, self._shown = self.say, run
        for each in news:
            sounds.cue(self.host.browser, each)
            if each.name in ("opened", "fake"):
                self._done[each.seat].add("use")
        keys = [self._key(seat, "use") for seat in run.seats]
        calm = self.host.preferences.calm
        shown = windows(run, self._followed)
        words, since = hud.remark(run, events, say)
        spoken = share(run.time, since, since + BEND_MS) if words and now is not None else 1
        painter = frame.pane(ARENA)
        if len(shown) > 1:
            painter.shape(ARENA.outline(0), BLACK)
        views = [RoomView(painter, run, each, keys, calm) for each in shown]
        for view in views:
            view.draw(math.sin(math.pi * spoken) * (spoken < 1), say, self.holds)
        for view, window in zip(views, shown, strict=True):
            self._teach(painter, view, window)
            view.show_drawn(events, say)
        for seat in (each.seat for each in run.players if each.dazed and now is not None):
            if seat in self._party.people:
                self._steer(seat, 0)
        feet = (
            v.place(run.players[s])[1] for v, w in zip(views, shown, strict=True) for s in w.seats
        )
        is_in_the_way = any(y < hud.SPEECH_REACH for y in feet)
        remark = self._remark(words) * self.holds
        surround.draw(frame, run, self._party, remark, is_in_the_way, say)

    def _teach(self, painter: Painter, view: RoomView, window: Window) -> None:
        """One person in each room at a time, so that the notes never overlap."""
        run, within = (
            self._shown,
            window.area._replace(height=min(window.area.bottom, 620) - window.area.top),
        )
        for seat in window.seats if self.holds and not self.host.campaign.runs else ():
            player = run.players[seat]
            action = coach.lesson(run, player, self._done[seat])
            if action and player.state == "alive" and (key := self._key(seat, action)):
                is_drag = action == "move" and self._party.in_use[seat] == "touch"
                words = self.say("coach.drag" if is_drag else f"coach.{action}", key=key)
                pack = coach.nearest_pack(run, player) if action == "use" else None
                x, y = view.place(pack or player)
                coach.paint(painter, words, x, y + 52 * window.zoom, within)
                return

    def _remark(self, usual: str) -> str:
        return usual

    def paint(self, painter: Painter) -> None:
        if not self.holds:
            self._notice().paint(painter)
