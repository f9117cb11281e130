"""A player's settings for one game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Final

from sawa_core.kit.schema import Id, Language, Limits, Record
from sawa_lab.saves import Ledger

# Some players tap ahead of what they hear, and a browser can overstate its own lag.
LEAST_AUDIO_MS: Final = -200
MOST_LAG_MS: Final = 800

_Short = Annotated[str, Limits(max_length=40)]


@dataclass(frozen=True, kw_only=True)
class Settings(Record):
    """None follows the browser."""

    language: Language | None = None
    reduced_motion: bool | None = None
    music_percent: Annotated[int, Limits(ge=0, le=100)] = 100
    muted: bool = False
    audio_ms: Annotated[int, Limits(ge=LEAST_AUDIO_MS, le=MOST_LAG_MS)] = 0
    picture_ms: Annotated[int, Limits(ge=0, le=MOST_LAG_MS)] = 0
    # Physical codes by action: two keys and a gamepad button. Empty for the game's own.
    bindings: Mapping[Id, tuple[_Short, _Short, _Short]] = field(default_factory=dict)
    key_labels: Mapping[_Short, _Short] = field(default_factory=dict)
    taught: bool = False
    switches: Mapping[Id, bool] = field(default_factory=dict)  # The game's own. Each starts on.


class SettingsFile(Ledger[Settings]):
    def __init__(self, game: str) -> None:
        super().__init__(game, "settings", Settings())

    @property
    def settings(self) -> Settings:
        return self.value

    def change(self, **changes: Any) -> None:
        self.amend(lambda saved: replace(saved, **changes))
