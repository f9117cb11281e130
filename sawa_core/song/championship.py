"""The content of a run. `data/song/championship.toml` and `upgrades.toml` explain each key."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Final, Literal, get_args

from sawa_core.kit.schema import Limits, Problem, Record, Words, unknown
from sawa_core.song.gear import Boost, Change
from sawa_core.song.notes import Effects
from sawa_core.song.presentation import FanLook, Tune
from sawa_core.song.rivals import Rival
from sawa_core.song.terms import ArtifactId, Points, RivalId

RewardKind = Literal[
    "shells",
    "instrument",
    "genre_instrument",
    "upgrade",
    "artifact",
    "instrument_shop",
    "upgrade_shop",
    "artifact_shop",
]
Stat = Literal["figure", "count", "cooldown"]
Share = Annotated[int, Limits(ge=0, le=100)]

REWARD_KINDS: Final[tuple[RewardKind, ...]] = get_args(RewardKind)
STATS: Final[tuple[Stat, ...]] = get_args(Stat)
FANS: Final = 2


@dataclass(frozen=True, kw_only=True)
class RewardWeights(Record):
    shells: Points
    instrument: Points
    genre_instrument: Points
    upgrade: Points
    artifact: Points
    instrument_shop: Points
    upgrade_shop: Points
    artifact_shop: Points


@dataclass(frozen=True, kw_only=True)
class ByRarity(Record):
    common: Points
    uncommon: Points
    rare: Points


@dataclass(frozen=True, kw_only=True)
class ByStrength(Record):
    simple: Points
    powerful: Points


@dataclass(frozen=True, kw_only=True)
class Prices(Record):
    instrument: ByRarity
    upgrade: ByStrength
    artifact: ByRarity
    selling: ByRarity


@dataclass(frozen=True, kw_only=True)
class Drawbacks(Record):
    figure: Annotated[Change, Limits(le=-1)]
    count: Annotated[Change, Limits(le=-1)]
    cooldown: Annotated[Change, Limits(ge=1)]


@dataclass(frozen=True, kw_only=True)
class Championship(Record):
    choices: Annotated[int, Limits(ge=1, le=3)]
    shells_gift: Points
    starter_artifacts: Annotated[tuple[ArtifactId, ...], Limits(max_length=200)]
    artifact_weight_percent: Annotated[tuple[Share, ...], Limits(min_length=1, max_length=50)]
    powerful_percent: Share
    weights: RewardWeights
    rarity_weights: ByRarity
    prices: Prices
    drawbacks: Drawbacks
    tune: Tune = field(default_factory=Tune)
    bpm: Annotated[float, Limits(ge=30, le=300)] = 100


@dataclass(frozen=True, kw_only=True)
class League(Record):
    rivals: Annotated[tuple[RivalId, ...], Limits(max_length=50)]
    fights: Annotated[int, Limits(ge=0, le=4)]  # Before the boss.
    boss: RivalId
    opener: RivalId | None = None  # One of its rivals, who always comes first.

    name: Words

    def problems(self, rivals: Mapping[str, Rival]) -> Iterator[Problem]:
        for index, name in enumerate(self.rivals):
            yield from unknown(("rivals", index), "rival", name, rivals)
        yield from unknown(("boss",), "rival", self.boss, rivals)
        if self.opener and self.opener not in self.rivals:
            yield Problem(("opener",), "It is not among the league's `rivals`. Add it there.")
        if len(set(self.rivals)) < self.fights:
            yield Problem(("rivals",), f"List {self.fights} different ones, or lower `fights`.")


@dataclass(frozen=True, kw_only=True)
class Encore(Record):
    """A harder championship. Every rival has its effects, and those of the encores before it."""

    name: Words
    effects: Effects


@dataclass(frozen=True, kw_only=True)
class Fan(Record):
    name: Words
    look: FanLook = "clownfish"


@dataclass(frozen=True, kw_only=True)
class UpgradeDesign(Record):
    weight: Points
    simple: Boost
    powerful: Boost
    needs_notes: bool = False

    name: Words

    @property
    def boosts(self) -> dict[str, Boost]:
        return {"simple": self.simple, "powerful": self.powerful}

    @property
    def drawbacks(self) -> tuple[Stat, ...]:
        """The categories that its powerful form leaves alone, and so can pay in."""
        return tuple(stat for stat in STATS if not getattr(self.powerful, stat))

    def problems(self) -> Iterator[Problem]:
        for strength, boost in self.boosts.items():
            if boost == Boost():
                yield Problem((strength,), "It gives nothing. Add a stat, a keyword or an effect.")
        if not self.drawbacks:
            fix = "Leave out figure, count or cooldown, for the drawback to take."
            yield Problem(("powerful",), fix)
