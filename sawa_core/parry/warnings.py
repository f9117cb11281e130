"""Content that is valid, and yet unlikely to be meant."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from sawa_core.kit.schema import Problem, within
from sawa_core.parry.content import Parry, Phase

MOST_MS_TO_CONTROL: Final = 2000
FRAME_MS: Final = 17


def warnings(parry: Parry) -> Iterator[Problem]:
    phases = [phase for boss in parry.bosses.values() for phase in boss.phases.values()]
    used = {name for phase in phases for name in phase.pattern}
    used |= {str(attack.then) for phase in phases for attack in parry.attacks_of(phase)}
    for name in sorted(parry.attacks.keys() - used):
        yield Problem(("attacks", name), "No boss uses it. Add it to a pattern.")
    given = {parry.rules.cosmetic, *(boss.reward for boss in parry.bosses.values())}
    for name in sorted(parry.cosmetics.keys() - given):
        yield Problem(("cosmetics", name), "Nothing unlocks it. Make it a boss's reward.")
    if parry.death.retry_ms + parry.rules.opening_ms > MOST_MS_TO_CONTROL:
        yield Problem(
            ("death", "retry_ms"),
            "With rules.opening_ms, control comes back over 2 seconds after a death. Shorten one.",
        )
    for name, boss in parry.bosses.items():
        for key, phase in boss.phases.items():
            yield from within(("bosses", name, key), _in_phase(parry, phase))


def _in_phase(parry: Parry, phase: Phase) -> Iterator[Problem]:
    rules = parry.rules
    if phase.perfect_ms > phase.parry_ms:
        yield Problem(
            ("perfect_ms",), "Only a parry can be perfect, so parry_ms caps it. Lower it."
        )
    if 2 * phase.perfect_ms + 1 < FRAME_MS:
        yield Problem(
            ("perfect_ms",),
            "It spans less than a frame, so a screen or a pad can skip it altogether. Raise it.",
        )
    for key in ("parry_ms", "dash_ms"):
        if getattr(phase, key) >= rules.blow_ms:
            yield Problem((key,), "The blow lands before it closes. Raise rules.blow_ms.")
    attacks = parry.attacks_of(phase)
    for before, after in pairwise([*attacks, attacks[0]]):
        gap = before.then_ms if before.then else rules.blow_ms + phase.rest_ms + phase.windup(after)
        both_red = before.kind == after.kind == "unblockable"
        if (both_red and gap < rules.dash_cooldown_ms) or (
            "feint" not in (before.kind, after.kind) and gap < rules.recovery_ms
        ):
            yield Problem(
                ("pattern",),
                f"Two attacks strike {gap} ms apart, too soon to answer both on time. Part them.",
            )
            return
