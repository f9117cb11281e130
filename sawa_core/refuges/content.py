"""All the content of Survive and Catch Brainrots as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from sawa_core.kit.game import Content
from sawa_core.kit.schema import Colour, From, Help, Id, Limits, Record, Words

Rarity = Literal["common", "rare", "epic", "legendary"]
Ware = Literal["speed", "life", "shelter"]
Weather = Literal["acid", "lightning", "meteors", "fog"]
Building = Literal["hut", "cave", "bunker"]
Crest = Literal["antenna", "horns", "leaf", "fin", "crown", "ears"]

Ms = Annotated[int, Limits(ge=0, le=600_000)]
Cm = Annotated[int, Limits(ge=0, le=5000)]
Weight = Annotated[int, Limits(ge=0, le=10_000)]
Prices = Annotated[tuple[Annotated[int, Limits(ge=0, le=1_000_000)], ...], Limits(max_length=20)]


@dataclass(frozen=True, kw_only=True)
class Rules(Record):
    speed_cm: Annotated[int, Limits(ge=50, le=2000), Help("A second.")]
    grip_percent: Annotated[int, Limits(ge=1, le=100), Help("Less is more skid.")]
    life: Annotated[int, Limits(ge=1, le=9999)]
    heal_per_second: Annotated[int, Limits(ge=0, le=999), Help("Between events.")]
    grace_ms: Annotated[Ms, Help("Of safety, after arriving or dying.")]
    catch_cm: Annotated[int, Limits(ge=30, le=1000)]
    sight_cm: Annotated[Cm, Help("How far a bot sees brainrots.")]
    run_minutes: Annotated[int, Limits(ge=1, le=55), Help("Of a simulated run.")]


@dataclass(frozen=True, kw_only=True)
class Cycle(Record):
    every_ms: Annotated[Ms, Limits(ge=1000), Help("From the start of one event to the next.")]
    lasts_ms: Annotated[Ms, Limits(ge=100)]
    warning_ms: Ms
    blink_ms: Annotated[Ms, Help("The band blinks this long before the warning.")]


@dataclass(frozen=True, kw_only=True)
class Island(Record):
    radius_cm: Annotated[int, Limits(ge=1500, le=6000)]
    spacing_cm: Annotated[int, Limits(ge=1000, le=5000), Help("Between shelters.")]
    jitter_percent: Annotated[int, Limits(ge=0, le=20), Help("Of the spacing.")]
    shelter_cm: Annotated[int, Limits(ge=150, le=300), Help("The radius of a shelter.")]


@dataclass(frozen=True, kw_only=True)
class Herd(Record):
    population: Annotated[int, Limits(ge=0, le=150)]
    respawn_ms: Annotated[Ms, Limits(ge=25)]
    per_event: Annotated[int, Limits(ge=0, le=20), Help("They come in its first half.")]
    nearest_cm: Annotated[Cm, Help("From a shelter that is safe, to an event's brainrot.")]
    farthest_cm: Cm


@dataclass(frozen=True, kw_only=True)
class Shop(Record):
    speed: Prices
    life: Prices
    shelter: Prices
    speed_percent: Annotated[int, Limits(ge=1, le=50), Help("For each level.")]
    life_gain: Annotated[int, Limits(ge=1, le=999)]


@dataclass(frozen=True, kw_only=True)
class Grade(Record):
    name: Words
    colour: Colour
    price: Annotated[int, Limits(ge=0, le=1_000_000)]
    weight: Annotated[Weight, Help("Among those that live on the map.")]
    event_weight: Annotated[Weight, Help("Among those that an event brings.")]


@dataclass(frozen=True, kw_only=True)
class Species(Record):
    name: Words
    rarity: Rarity
    crest: Crest


@dataclass(frozen=True, kw_only=True)
class Danger(Record):
    name: Words
    look: Weather
    weight: Weight = 1
    damage_per_second: Annotated[int, Limits(ge=0, le=999)] = 0
    slow_percent: Annotated[int, Limits(ge=0, le=90)] = 0
    strike_damage: Annotated[int, Limits(ge=0, le=9999)] = 0
    strike_every_ms: Annotated[Ms, Limits(ge=200), Help("For each player.")] = 1000
    strike_delay_ms: Annotated[int, Limits(ge=25, le=5000), Help("From its mark to its fall.")] = (
        800
    )
    strike_cm: Annotated[Cm, Help("Its radius.")] = 200
    scatter_cm: Annotated[Cm, Help("How far it may be from where the player is going.")] = 200


@dataclass(frozen=True, kw_only=True)
class ShelterKind(Record):
    name: Words
    look: Building
    covers: Annotated[tuple[Annotated[str, From("dangers")], ...], Limits(max_length=8)]


@dataclass(frozen=True, kw_only=True)
class Refuges(Content):
    brainrots: Mapping[Id, Species]
    rarities: Mapping[Id, Grade]
    dangers: Annotated[Mapping[Id, Danger], Limits(max_length=6)]
    shelters: Annotated[Mapping[Id, ShelterKind], Limits(max_length=6)]
    rules: Rules
    cycle: Cycle
    island: Island
    herd: Herd
    shop: Shop

    def grade_of(self, species: str) -> Grade:
        return self.rarities[self.brainrots[species].rarity]

    def weights(self, in_event: bool) -> dict[str, int]:
        return {
            k: each.event_weight if in_event else each.weight for k, each in self.rarities.items()
        }
