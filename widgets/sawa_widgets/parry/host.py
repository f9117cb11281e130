"""What the screens of Ashen Parry share."""

from typing import Final, Protocol

from sawa_core.parry import Parry
from sawa_core.parry.modes import Challenge, Mode
from sawa_core.parry.progress import Progress
from sawa_lab.design import Design
from sawa_lab.texts import Texts
from sawa_widgets.shell import screens
from sawa_widgets.shell.keymap import PAUSE, WALKING, Binding

BINDINGS: Final[dict[str, Binding]] = {
    "parry": ("Space", "KeyJ", "Pad0"),
    "left": WALKING["left"],
    "right": WALKING["right"],
    "pause": PAUSE,
}


class Host(screens.Host, Protocol):
    design: Design[Parry]
    mode: Mode
    is_slow: bool  # In practice.

    @property
    def progress(self) -> Progress: ...

    def show_gate(self, boss: str | None = None) -> None: ...

    def challenge(self, challenge: Challenge) -> None: ...

    def wear(self, cosmetic: str) -> None: ...


def key_for(host: Host, action: str) -> str:
    return host.preferences.labels(action, host.say)[0]


def time_words(ms: int, say: Texts) -> str:
    return say("duel.seconds", whole=ms // 1000, hundredths=f"{ms % 1000 // 10:02}")
