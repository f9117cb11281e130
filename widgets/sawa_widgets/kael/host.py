"""What the screens of Kael's Collection share."""

from typing import Protocol

from sawa_core.kael import Kael
from sawa_core.kael.campaign import Campaign
from sawa_lab.kael.saves import Device
from sawa_widgets.shell import screens


class Host(screens.Host, Protocol):
    @property
    def kael(self) -> Kael: ...

    @property
    def campaign(self) -> Campaign: ...

    @property
    def seats(self) -> tuple[Device, ...]: ...

    def keep(self, campaign: Campaign, seats: tuple[Device, ...] | None = None) -> None: ...

    def depart(self, final: bool) -> None: ...

    def try_puzzle(self) -> None: ...

    def start_anew(self) -> None: ...
