"""A run in a room, where each person has a screen of their own and nothing pauses."""

from collections.abc import Callable

from sawa_core.kael import Kael
from sawa_lab.design import Design
from sawa_lab.kael.saves import Device
from sawa_widgets.kael.host import Host
from sawa_widgets.kael.run_screen import RunScreen
from sawa_widgets.online.match import RemoteMatch
from sawa_widgets.online.room import Room
from sawa_widgets.online.room_screens import RoomMenu
from sawa_widgets.shell.skin import Act


class RoomRun(RunScreen):
    pausable = False

    def __init__(
        self,
        host: Host,
        design: Design[Kael],
        room: Room,
        match: RemoteMatch,
        ended: Callable[[RunScreen], None],
    ) -> None:
        seats: list[Device] = [
            "keys_a" if n == match.seat else "bot" for n in match.confirmed.seats
        ]
        super().__init__(host, design, match.setup, seats, (ended, room.return_to_lobby))
        self._room, self._match, self._is_awake = room, match, False
        self.recording, self._shown, match.on_change = match, match.confirmed, self._hear_change
        self._followed, match.on_resume = self._party.people, self._steer_again

    def _steer_again(self) -> None:
        for seat in self._party.people:
            self._headings[seat] = "stop"
            self._steer(seat, 0)

    def connect(self) -> None:
        self._hear_change()

    def _hear_change(self) -> None:
        match = self._match
        self._party.names = {seat: self._room.name_at(seat) for seat in match.confirmed.seats}
        self._party.names |= dict.fromkeys(self._party.people, self.say("room.you"))
        if match.over and not self._settled:
            while self.host.top is not self:
                self.host.pop()
            self._finish()
        elif not (self._begun or match.over) and (match.is_running or match.seat is None):
            self._start()
            self.refresh()

    def _settle(self) -> None:
        """The server says when it is over."""

    def _start(self) -> None:
        self._is_awake = True
        super()._start()

    def each_second(self) -> None:
        if self.holds and not self._is_awake:
            self._start()

    def action_for(self, code: str) -> str | None:
        is_menu = not self._settled and self.host.preferences.action_for(code) == "pause"
        return "pause" if is_menu else super().action_for(code)

    def press(self, action: str, time: float | None) -> None:
        if action == "pause" and not self._settled:
            self._show_menu(0)
        elif not action.startswith("pause"):
            self.each_second()
            super().press(action, time)

    def click(self, x: float, y: float, time: float | None) -> None:
        self.each_second()
        super().click(x, y, time)

    def pause(self, time: float) -> None:
        self._is_awake = False
        self._let_go()

    def _show_menu(self, time: float) -> None:
        self.host.browser.stop()
        self.pause(time)
        extras: dict[str, Act] = {"pause.leave": self._ask_to_leave} if self._room.is_host else {}
        self.host.push(RoomMenu(self.host, self._room, extras))

    def _leave(self) -> None:
        self._do(self._party.first, "leave", 0)

    def _remark(self, usual: str) -> str:
        if not self._match.confirmed.time:
            return self.say("room.waiting")
        return usual or self._room.remark()

    def status(self) -> str:
        return " | ".join(filter(None, (super().status(), self._remark("") * self.holds)))
