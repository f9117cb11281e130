"""One attempt at a boss, or in a rush at each in turn."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any, Final, Literal, Self

from sawa_core.kit.timeline import Timeline
from sawa_core.parry.content import Parry, Phase
from sawa_core.parry.events import Blow, Cause, Died, Dodged, Enraged, Ignored, Parried, Signalled
from sawa_core.parry.modes import Challenge, changed_for
from sawa_core.parry.sight import Sight, look_time, sight_of

Stage = Literal[
    "opening", "fighting", "transition", "slow_motion", "interlude", "won", "dead", "left"
]

DEFENCES: Final = ("parry", "left", "right")

_LONG_AGO: Final = -(10**9)


class Duel(Timeline):
    actions = (*DEFENCES, "leave")
    tick_ms = 1

    content: Parry

    def __init__(self, content: Parry, seed: int, boss: str, **options: Any) -> None:
        self.challenge = challenge = Challenge.read(boss, **options)
        super().__init__(changed_for(content, challenge), seed)
        self.rules, names = self.content.rules, list(content.bosses)
        self.speed_percent = content.modes.slow_percent if challenge.slow else 100
        self.line_up = tuple(names[names.index(boss) :]) if challenge.mode == "rush" else (boss,)
        self.fallen = 0  # How many of those.
        self.stage: Stage = "opening"
        self.since = 0  # When the stage began.
        self.late_ms: int | None = None  # The latest press's error, if a blow was showing.
        self.blows: list[Blow] = []  # Unanswered, by strike. Some have not begun to show.
        self.dashed_at = self._defended_at = _LONG_AGO
        self.survived = 0
        self.cause: Cause | None = None  # Set as soon as the player is doomed.
        self._doomed_at = 0
        self._meet(challenge.phase)

    def _meet(self, phase: int) -> None:
        self.boss, self.phase = self.content.bosses[self.line_up[self.fallen]], phase
        self._to_come: list[str] = []  # The rest of this pass through the pattern.
        self._planned, self._survived_before = 0, self.survived
        self._quota = {
            "attacks": self.boss.attacks,
            "pattern": len(self.content.attacks_of(self.boss.first)),
        }.get(self.boss.trigger)
        self._enter("opening")
        self._plan(self.time + self.rules.opening_ms + self.windows.rest_ms)

    @property
    def windows(self) -> Phase:
        return self.boss.first if self.phase == 1 else self.boss.second

    @property
    def showing(self) -> list[Blow]:
        return [blow for blow in self.blows if blow.starts <= self.time]

    @property
    def fought_ms(self) -> int:
        """From when control began, to the winning parry or to now."""
        ended = self.since if self.stage == "slow_motion" else self.time
        lingered = self.rules.slow_motion_ms if self.stage == "won" else 0
        return max(0, ended - lingered - self.rules.opening_ms)

    def outcome(self) -> dict[str, Any]:
        rushed = {"bosses_beaten": self.fallen} if self.challenge.mode == "rush" else {}
        return {
            "won": self.fallen == len(self.line_up),
            "passed_phase_1": self.phase == 2 or self.fallen > 0,
            "seconds": self.fought_ms / 1000,
            "attacks_survived": self.survived,
            "cause": self.cause or ("left" if self.stage == "left" else ""),
            **rushed,
        }

    def clone(self) -> Self:
        twin = copy(self)
        twin.luck, twin.blows, twin._to_come = self.luck.clone(), [*self.blows], [*self._to_come]
        twin.waiting, twin.events = [*self.waiting], [*self.events]
        return twin

    def redeal(self, seat: int) -> None:
        """A blow that has not begun is unknown, and a feint is what it seems."""
        coming, showing = len(self.blows), self.showing
        self.blows = [blow.as_seen(self.time) for blow in showing]
        self._planned -= coming - len(showing)
        self.luck.mix(self._to_come)
        if coming and not showing:
            resumes = self.time if self.stage == "fighting" else self._stage_ends() or self.time
            self._plan(resumes + self._rest())

    def score(self, seat: int) -> float:
        return 200 * self.fallen + 100 * self.phase + self.survived - 1000 * bool(self.cause)

    def press(self, action: str) -> None:
        if action == "leave":
            self._leave()
        elif self.stage != "fighting" or self.time < self._defended_at + self.rules.recovery_ms:
            return
        elif action == "parry" and (blow := self._perfectly_timed()):
            self._break_phase(blow)
        elif not self.cause:
            self._defend(action)

    def _leave(self) -> None:
        if self.fallen < len(self.line_up) and not self.cause:
            self._end("left")

    def _perfectly_timed(self) -> Blow | None:
        reach = min(self.windows.perfect_ms, self.windows.parry_ms)
        normal = (blow for blow in self.showing if blow.attack.kind == "normal")
        return next((blow for blow in normal if abs(self.time - blow.strikes) <= reach), None)

    def _break_phase(self, blow: Blow) -> None:
        self.cause = None  # A death in the same frame is undone.
        self.survived, self.late_ms = self.survived + 1, self.time - blow.strikes
        self.events.append(Parried(self.time, blow, perfect=True))
        self._end_phase()

    def _end_phase(self) -> None:
        if self.phase == 1 and self.challenge.mode != "practice":
            self._enrage()
        else:
            self._enter("slow_motion")
            self.blows, self.fallen = [], self.fallen + 1

    def _defend(self, action: str) -> None:
        blow = min(self.showing, key=lambda each: abs(self.time - each.strikes), default=None)
        self.late_ms = self.time - blow.strikes if blow else None
        cause = self._parry_fault(blow) if action == "parry" else self._dash_fault(blow, action)
        if cause:
            self._doom(cause)
            return
        assert blow, "A defence against nothing is always at fault."
        self._defended_at = self.time
        if action == "parry":
            self.events.append(Parried(self.time, blow, perfect=False))
        else:
            self.dashed_at = self.time
            self.events.append(Dodged(self.time, blow, action))
        self._survive(blow)

    def _parry_fault(self, blow: Blow | None) -> Cause | None:
        if not blow:
            return "parry_early"
        if self.time < blow.strikes - self.windows.parry_ms and blow.seems(self.time) == "normal":
            return "parry_early"
        if blow.attack.kind != "normal":
            return "parry_feint" if blow.attack.kind == "feint" else "parry_unblockable"
        return "parry_late" if self.time > blow.strikes + self.windows.parry_ms else None

    def _dash_fault(self, blow: Blow | None, way: str) -> Cause | None:
        if self.time < self.dashed_at + self.rules.dash_cooldown_ms:
            return "dash_cooldown"
        if not blow or self.time < blow.strikes - self.windows.dash_ms:
            return "dash_early"
        if self.time > blow.strikes + self.windows.dash_ms:
            return "dash_late"
        return None if blow.attack.dash in ("any", way) else "dash_direction"

    def _doom(self, cause: Cause) -> None:
        """Death waits out its frame, in which a perfect parry would still win."""
        self.cause, self._doomed_at = cause, self.time

    def _survive(self, blow: Blow) -> None:
        self.blows.remove(blow)
        self.survived += 1
        if self.phase == 1 and self.survived - self._survived_before == self._quota:
            self._end_phase()

    def tick(self) -> None:
        if self.time == self._stage_ends():
            self._next_stage()
        if self.stage == "fighting" and not self.cause:
            self._attack()
        if self.cause and self.time >= self._doomed_at + self.rules.tie_ms:
            self.events.append(Died(self.time, self.cause))
            self._end("dead")

    def _stage_ends(self) -> int | None:
        match self.stage:
            case "opening":
                length = self.rules.opening_ms
            case "transition":
                length = self.rules.transition_ms
            case "slow_motion":
                length = self.rules.slow_motion_ms
            case "interlude":
                length = self.content.victory.screen_ms
            case "fighting" if self.phase == 1 and self._quota is None and not self.cause:
                length = self.boss.seconds * 1000
            case _:
                return None
        return self.since + max(1, length)

    def _next_stage(self) -> None:
        if self.fallen == len(self.line_up):
            self._end("won")
        elif self.stage == "slow_motion":
            self._enter("interlude")
        elif self.stage == "interlude":
            self._meet(1)
        elif self.stage == "fighting":
            self._end_phase()
        else:
            self._enter("fighting")

    def _attack(self) -> None:
        if self.blows and self.time >= max(blow.starts for blow in self.blows):
            self._plan(self.blows[-1].strikes + self.rules.blow_ms + self._rest())
        for blow in list(self.blows):
            if self.time in (blow.starts, blow.reveals):
                self.events.append(Signalled(self.time, blow))
            if self.time == blow.strikes + self.rules.blow_ms and self.stage == "fighting":
                self._land(blow)

    def _land(self, blow: Blow) -> None:
        if blow.attack.kind != "feint":
            self._doom("no_defence")
        elif not self.cause:
            self.events.append(Ignored(self.time, blow))
            self._survive(blow)

    def _rest(self) -> int:
        return self.windows.rest_ms + self.luck.below(self.windows.jitter_ms + 1)

    def _plan(self, starts: int) -> None:
        """The next combo is known once the last has begun to show, whatever the player does."""
        phase = self.windows
        if not self._to_come:
            first, *rest = phase.pattern
            order = self.luck.shuffled(range(len(rest))) if phase.shuffle else range(len(rest))
            self._to_come = [first, *(rest[number] for number in order)]
        combo = self.content.combo(name := self._to_come.pop(0))
        starts = max(starts, self.time + 1)
        strikes = starts + phase.windup(combo[0])
        for attack in combo:
            if self.phase == 1 and self._planned == self._quota:
                return
            shows = max(starts, strikes - phase.windup(attack))
            self.blows.append(Blow(attack, shows, strikes, name))
            self._planned += 1
            strikes, name = strikes + attack.then_ms, str(attack.then)

    def _enrage(self) -> None:
        self.phase, self.blows, self._to_come = 2, [], []
        self._enter("transition")
        self.events.append(Enraged(self.time))
        self._plan(self.time + self.rules.transition_ms)

    def _enter(self, stage: Stage) -> None:
        self.stage, self.since = stage, self.time

    def _end(self, stage: Stage) -> None:
        self._enter(stage)
        self.over = True

    def next_wake(self) -> int:
        return min((time for time in self._wakes() if time > self.time), default=self.time + 1)

    def _wakes(self) -> Iterator[int]:
        yield self._stage_ends() or 0
        yield self._doomed_at + self.rules.tie_ms if self.cause else 0
        for blow in self.blows:
            yield from (blow.starts, blow.reveals, blow.strikes + self.rules.blow_ms)

    def next_look(self, reaction_ms: int) -> int:
        """One look for each blow. It stops on the way wherever the plan could change."""
        looks = (look_time(blow, reaction_ms) for blow in self.blows)
        stops = (self.next_wake(), *looks, *(given.time for given in self.waiting))
        return min(time for time in stops if time > self.time)

    def view(self, reaction_ms: int) -> Sight | None:
        dashes = (given.time for given in self.waiting if given.action in ("left", "right"))
        dash_ready = max((self.dashed_at, *dashes)) + self.rules.dash_cooldown_ms
        return sight_of(self.showing, self.time, reaction_ms, self.phase, dash_ready, self.rules)

    def slips(self, meant_to_press: bool) -> Sequence[str]:
        return DEFENCES
