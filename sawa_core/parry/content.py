"""All the content of Ashen Parry as one immutable value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Final, Literal

from sawa_core.kit.game import Content
from sawa_core.kit.schema import (
    Colour,
    From,
    Help,
    Id,
    Limits,
    Problem,
    Record,
    Words,
    unknown,
    within,
)

Kind = Literal["normal", "feint", "unblockable"]
Way = Literal["any", "left", "right"]
Look = Literal["warden", "widow", "king"]

AttackId = Annotated[str, From("attacks")]
BossId = Annotated[str, From("bosses")]
CosmeticId = Annotated[str, From("cosmetics")]
Ms = Annotated[int, Limits(ge=0, le=10_000)]
Window = Annotated[int, Limits(ge=0, le=1000)]

MOST_IN_A_COMBO: Final = 12


@dataclass(frozen=True, kw_only=True)
class Rules(Record):
    blow_ms: Annotated[int, Limits(ge=1, le=1000)]
    tie_ms: Annotated[int, Limits(ge=0, le=100)]
    recovery_ms: Ms
    dash_cooldown_ms: Ms
    opening_ms: Ms
    transition_ms: Ms
    slow_motion_ms: Ms
    resume_ms: Ms
    cosmetic: CosmeticId


@dataclass(frozen=True, kw_only=True)
class Death(Record):
    """Each is a time after the blow."""

    freeze_ms: Ms
    flash_ms: Ms
    silence_ms: Ms
    message_ms: Ms
    retry_ms: Ms
    vibration: Annotated[tuple[Window, ...], Limits(max_length=9)]


@dataclass(frozen=True, kw_only=True)
class Victory(Record):
    """Each is a time after the slow motion."""

    crumble_ms: Ms
    screen_ms: Ms
    vibration: Annotated[tuple[Window, ...], Limits(max_length=9)]


@dataclass(frozen=True, kw_only=True)
class Modes(Record):
    slow_percent: Annotated[int, Limits(ge=20, le=100), Help("Practice's slow motion.")] = 50
    plus_percent: Annotated[int, Limits(ge=10, le=100), Help("Of each window, in New Game+.")] = 75
    least_window_ms: Annotated[Window, Help("New Game+ shrinks no window below this.")] = 9


@dataclass(frozen=True, kw_only=True)
class Attack(Record):
    kind: Kind = "normal"
    windup_ms: Annotated[int, Limits(ge=100, le=5000), Help("From its sign to its strike.")]
    dash: Annotated[Way, Help("The way that a dash must go.")] = "any"
    reveal_ms: Annotated[Ms | None, Help("It looks normal until this long before it strikes.")] = (
        None
    )
    then: Annotated[AttackId | None, Help("The next attack of a combo.")] = None
    then_ms: Annotated[int, Limits(ge=1, le=5000), Help("From this strike to that one.")] = 600


@dataclass(frozen=True, kw_only=True)
class Phase(Record):
    parry_ms: Annotated[Window, Help("Either side of the strike: a parry survives.")]
    perfect_ms: Annotated[Window, Help("Either side of the strike: a parry ends the phase.")]
    dash_ms: Annotated[Window, Help("Either side of the strike: a dash survives.")]
    pattern: Annotated[tuple[AttackId, ...], Limits(min_length=1, max_length=50)]
    shuffle: Annotated[bool, Help("A new order each time, but for the first attack.")] = False
    windup_percent: Annotated[int, Limits(ge=25, le=400), Help("Scales every windup.")] = 100
    rest_ms: Annotated[Ms, Help("From one blow to the next sign.")]
    jitter_ms: Annotated[Ms, Help("Up to this much more rest, at random.")] = 0

    def windup(self, attack: Attack) -> int:
        return attack.windup_ms * self.windup_percent // 100


@dataclass(frozen=True, kw_only=True)
class Tune(Record):
    bpm: Annotated[int, Limits(ge=60, le=200)] = 96
    root: Annotated[int, Limits(ge=33, le=57), Help("A MIDI note.")] = 45
    motif: Annotated[
        tuple[Annotated[int, Limits(ge=-12, le=24)], ...],
        Limits(min_length=1, max_length=16),
        Help("Semitones above the root."),
    ] = (0, 3, 7, 3)


@dataclass(frozen=True, kw_only=True)
class Boss(Record):
    name: Words
    first: Phase
    second: Phase
    epithet: Words
    look: Look
    after: Annotated[BossId | None, Help("Locked until that one is beaten.")] = None
    reward: Annotated[CosmeticId | None, Help("For the first victory.")] = None
    trigger: Annotated[Literal["time", "attacks", "pattern"], Help("What ends phase 1.")] = "time"
    seconds: Annotated[int, Limits(ge=1, le=600), Help("For the time trigger.")] = 30
    attacks: Annotated[int, Limits(ge=1, le=200), Help("For the attacks trigger.")] = 7
    tune: Tune = Tune()

    @property
    def phases(self) -> dict[str, Phase]:
        return {"first": self.first, "second": self.second}


@dataclass(frozen=True, kw_only=True)
class Cosmetic(Record):
    name: Words
    cloak: Colour
    trim: Colour


@dataclass(frozen=True, kw_only=True)
class Parry(Content):
    bosses: Mapping[Id, Boss]
    attacks: Mapping[Id, Attack]
    cosmetics: Mapping[Id, Cosmetic]
    rules: Rules
    death: Death
    victory: Victory
    modes: Modes = Modes()

    def combo(self, name: str) -> list[Attack]:
        """The attack and those that follow on it."""
        chain = [self.attacks[name]]
        while (then := chain[-1].then) in self.attacks and len(chain) <= MOST_IN_A_COMBO:
            chain.append(self.attacks[str(then)])
        return chain

    def attacks_of(self, phase: Phase) -> list[Attack]:
        return [attack for name in phase.pattern for attack in self.combo(name)]

    def problems(self) -> Iterator[Problem]:
        yield from unknown(("rules", "cosmetic"), "cosmetic", self.rules.cosmetic, self.cosmetics)
        for name, attack in self.attacks.items():
            place = ("attacks", name, "then")
            if attack.then is not None:
                yield from unknown(place, "attack", attack.then, self.attacks)
            if len(self.combo(name)) > MOST_IN_A_COMBO:
                yield Problem(
                    place, f"The combo loops, or passes {MOST_IN_A_COMBO}. End it sooner."
                )
        if not self.bosses:
            yield Problem(("bosses",), "It needs a boss. Add one.")
        for name, boss in self.bosses.items():
            yield from within(("bosses", name), self._boss_problems(boss))

    def _boss_problems(self, boss: Boss) -> Iterator[Problem]:
        if boss.reward is not None:
            yield from unknown(("reward",), "cosmetic", boss.reward, self.cosmetics)
        if boss.after is not None:
            yield from unknown(("after",), "boss", boss.after, self.bosses)
        if self._waits_for_itself(boss):
            yield Problem(("after",), "It can never be unlocked: these go round. Remove one.")
        for key, phase in boss.phases.items():
            for number, name in enumerate(phase.pattern):
                yield from unknown((key, "pattern", number), "attack", name, self.attacks)
        known = set(boss.second.pattern) <= self.attacks.keys()
        if known and all(each.kind != "normal" for each in self.attacks_of(boss.second)):
            yield Problem(
                ("second", "pattern"), "Nothing here can be parried. Add a normal attack."
            )

    def _waits_for_itself(self, boss: Boss) -> bool:
        earlier = boss
        for _ in self.bosses:
            if earlier.after not in self.bosses:
                return False
            if (earlier := self.bosses[str(earlier.after)]) is boss:
                return True
        return False
