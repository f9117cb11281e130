"""Which seat a key, a gamepad or a finger plays."""

from collections.abc import Sequence
from typing import Final

from sawa_lab.kael.saves import Device
from sawa_widgets.kael import devices
from sawa_widgets.kael.touch import TouchPad
from sawa_widgets.shell.keymap import Keymap
from sawa_widgets.shell.steering import Steering
from sawa_widgets.stage import scene
from sawa_widgets.stage.scene import RELEASED

_SPARE: Final[tuple[Device, ...]] = ("keys_a", "pad_1")


class Party:
    """The first person also has the screen, and keys A and gamepad 1 while nobody else does."""

    def __init__(self, seats: Sequence[Device]) -> None:
        self._seats, self.touch = seats, TouchPad()
        self.people = [seat for seat, device in enumerate(seats) if device != "bot"]
        self.first = self.people[0] if self.people else 0
        self.in_use: list[str] = list(seats)  # What each seat was last played with, or "touch".
        self._owners = {device: self.first for device in _SPARE if self.people}
        self._owners |= {seats[seat]: seat for seat in self.people}
        self._steering = [Steering() for _ in seats]
        self._actions: dict[str, str] = {}
        self.has_finger = False
        self.names: dict[int, str] = {}  # By seat, in a room.

    def bind(self, keymap: Keymap) -> None:
        """While nobody has keys B, their walking keys go with keys A."""
        self._actions = {}
        for device in self._owners:
            found = devices.actions_of(keymap, device)
            if device == "keys_a" and "keys_b" not in self._owners:
                spare = devices.actions_of(keymap, "keys_b")
                found |= {code: way for code, way in spare.items() if way in devices.WAYS}
            self._actions |= {code: f"{device} {action}" for code, action in found.items()}

    def action_for(self, code: str) -> str | None:
        return self._actions.get(code) or self._actions.get(code.replace("Numpad", "Digit"))

    def notice(self, device: scene.Device) -> None:
        """A menu has been worked with this, so the first person is likely to play with it."""
        self.has_finger = device == "touch"
        if self.people:
            has_pad = device == "pad" and self._owners["pad_1"] == self.first
            own = "pad_1" if has_pad else self._seats[self.first]
            self.in_use[self.first] = "touch" if self.has_finger else own

    def press(self, action: str) -> tuple[int, str | None]:
        """For one that `action_for` gave: the seat, and what it does other than steer."""
        device, deed = action.split(" ", 1)
        seat = next(seat for own, seat in self._owners.items() if own == device)
        if not deed.endswith(RELEASED):
            self.in_use[seat] = device
            if seat == self.first and self.has_finger:
                self.has_finger = False
                self.touch.let_go()
        if self._steering[seat].takes(deed):
            return seat, None
        if deed.endswith(RELEASED):
            return seat, "walk" if deed.startswith("run") else None
        return seat, deed

    def heading(self, seat: int) -> str:
        if self.in_use[seat] == "touch":
            return self.touch.stick.heading
        return self._steering[seat].heading

    def let_go(self) -> None:
        self.touch.let_go()
        for steering in self._steering:
            steering.let_go()

    @property
    def columns(self) -> list[int]:
        """Those of the bindings that someone is playing with."""
        used = (self.in_use[seat] for seat in self.people)
        return list(dict.fromkeys(devices.column_of(each) for each in used if each != "touch"))
