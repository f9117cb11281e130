"""The other ways to meet a boss. Each is the same duel, on content that has been changed."""

from dataclasses import replace
from typing import Any, Final, Literal, NamedTuple, get_args

from sawa_core.parry.content import Attack, Boss, Parry, Phase, Way

Mode = Literal["duel", "practice", "mirror", "plus", "rush"]

MODES: Final[tuple[Mode, ...]] = get_args(Mode)

_OPPOSITE: Final[dict[Way, Way]] = {"any": "any", "left": "right", "right": "left"}


class Challenge(NamedTuple):
    """A rush begins at `boss`. Only practice has a `phase`, and can be `slow`."""

    boss: str
    mode: Mode = "duel"
    phase: int = 1
    slow: bool = False

    def options(self) -> dict[str, str]:
        """For a replay."""
        practice = {"phase": str(self.phase), "slow": "yes" if self.slow else "no"}
        mode = {} if self.mode == "duel" else {"mode": self.mode}
        return {"boss": self.boss, **mode, **(practice if self.mode == "practice" else {})}

    @staticmethod
    def read(boss: str, mode: Mode = "duel", phase: object = 1, slow: object = "no") -> "Challenge":
        """From its options."""
        return Challenge(boss, mode, int(str(phase)), slow == "yes")


def changed_for(parry: Parry, challenge: Challenge) -> Parry:
    if challenge.mode == "mirror":
        attacks = {k: replace(each, dash=_OPPOSITE[each.dash]) for k, each in parry.attacks.items()}
        return replace(parry, attacks=attacks)
    if challenge.mode == "plus":
        return replace(
            parry, bosses={k: _tightened(parry, each) for k, each in parry.bosses.items()}
        )
    return _slowed(parry) if challenge.slow else parry


def _tightened(parry: Parry, boss: Boss) -> Boss:
    def window(ms: int) -> int:
        return max(min(ms, parry.modes.least_window_ms), ms * parry.modes.plus_percent // 100)

    first, second = (
        replace(
            p,
            parry_ms=window(p.parry_ms),
            perfect_ms=window(p.perfect_ms),
            dash_ms=window(p.dash_ms),
        )
        for p in (boss.first, boss.second)
    )
    return replace(boss, first=first, second=second)


def _slowed(parry: Parry) -> Parry:
    """The fight takes longer, windows and all. The fades round it do not."""

    def longer(item: object, *keys: str) -> dict[str, Any]:
        times = ((key, getattr(item, key)) for key in keys)
        return {key: ms * 100 // parry.modes.slow_percent for key, ms in times if ms is not None}

    def attack(each: Attack) -> Attack:
        return replace(each, **longer(each, "windup_ms", "reveal_ms", "then_ms"))

    def phase(each: Phase) -> Phase:
        return replace(
            each, **longer(each, "parry_ms", "perfect_ms", "dash_ms", "rest_ms", "jitter_ms")
        )

    bosses = {
        name: replace(
            each, first=phase(each.first), second=phase(each.second), **longer(each, "seconds")
        )
        for name, each in parry.bosses.items()
    }
    rules = replace(
        parry.rules, **longer(parry.rules, "blow_ms", "recovery_ms", "dash_cooldown_ms")
    )
    return replace(
        parry, bosses=bosses, rules=rules, attacks={k: attack(a) for k, a in parry.attacks.items()}
    )
