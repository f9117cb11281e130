"""What happens in a duel."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from sawa_core.parry.content import Attack, Kind

Cause = Literal[
    "parry_early",
    "parry_late",
    "parry_feint",
    "parry_unblockable",
    "dash_early",
    "dash_late",
    "dash_cooldown",
    "dash_direction",
    "no_defence",
]

MESSAGES: Final[dict[Cause, str]] = {
    "parry_early": "early",
    "parry_late": "late",
    "parry_feint": "fake",
    "parry_unblockable": "cant_block",
    "dash_early": "early",
    "dash_late": "late",
    "dash_cooldown": "early",
    "dash_direction": "missed",
    "no_defence": "missed",
}


@dataclass(frozen=True)
class Blow:
    """One use of an attack."""

    attack: Attack
    starts: int
    strikes: int
    name: str = ""  # Of the attack.

    @property
    def reveals(self) -> int:
        late = self.attack.reveal_ms
        return self.starts if late is None else max(self.starts, self.strikes - late)

    def seems(self, time: float) -> Kind:
        hidden = self.starts < self.reveals and time < self.reveals
        return "normal" if hidden else self.attack.kind

    def as_seen(self, time: int) -> "Blow":
        seen = replace(self.attack, kind=self.seems(time), reveal_ms=None)
        return Blow(seen, self.starts, self.strikes)


@dataclass(frozen=True)
class Signalled:
    """A blow's sign has appeared, or has shown what it really is."""

    time: int
    blow: Blow


@dataclass(frozen=True)
class Parried:
    time: int
    blow: Blow
    perfect: bool


@dataclass(frozen=True)
class Dodged:
    time: int
    blow: Blow
    way: str


@dataclass(frozen=True)
class Ignored:
    """A feint has come to nothing."""

    time: int
    blow: Blow


@dataclass(frozen=True)
class Enraged:
    """The transition to phase 2 has begun."""

    time: int


@dataclass(frozen=True)
class Died:
    time: int
    cause: Cause
