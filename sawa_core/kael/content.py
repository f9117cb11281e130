"""All the content of Kael's Collection as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Final, Literal

from sawa_core.kit.game import Content
from sawa_core.kit.schema import Colour, From, Help, Id, Limits, Record, Words

CardType = Literal["functional", "negative", "corrupt", "collectible", "kael"]
Rarity = Literal["common", "rare", "epic"]
Effect = Literal[
    "heal", "shield", "haste", "flash", "reveal", "hush",
    "hurt", "slow", "shout", "fumble", "blind", "tax"
]  # fmt: skip
Perk = Literal["speed", "life", "reach", "coins", "healing", "fusion"]
Icon = Literal[
    "shoe", "ruler", "piggy", "mug", "stapler", "lanyard",
    "fern", "stamp", "receipt", "cushion", "mop", "clock",
]  # fmt: skip
Mood = Literal["curious", "saboteur", "pursuer"]
Look = Literal[
    "tick", "mirror", "maw", "noose", "abacus", "ear", "twin", "inverse", "thief", "echo", "sitter",
    "shadow", "mask", "spiral", "sack", "kael",
]  # fmt: skip
PuzzleKind = Literal[
    "parkour", "slay", "chase", "smash", "flood", "escort", "shrink", "mirror", "bomb", "hold",
    "impostor", "cascade",
]  # fmt: skip

MOST_SEATS: Final = 4
KEY: Final = "key"  # It is carried as a card is, and no card may have its id.

CardId = Annotated[str, From("cards")]
MonsterId = Annotated[str, From("monsters")]
Ms = Annotated[int, Limits(ge=0, le=600_000)]
Amount = Annotated[int, Limits(ge=0, le=9999)]
Few = Annotated[int, Limits(ge=0, le=9)]
Percent = Annotated[int, Limits(ge=0, le=100)]
Scale = Annotated[int, Limits(ge=10, le=300), Help("In percent.")]
Span = Annotated[int, Limits(ge=0, le=9999), Help("In hundredths of a tile.")]
Speed = Annotated[int, Limits(ge=0, le=1200), Help("In hundredths of a tile a second.")]
Party = Annotated[int, Limits(ge=1, le=MOST_SEATS), Help("The smallest party that it needs.")]


@dataclass(frozen=True, kw_only=True)
class Rules(Record):
    life: Annotated[int, Limits(ge=1, le=40)]
    walk: Speed
    run: Speed
    carry_percent: Percent
    reach: Span
    jump_ms: Ms
    jump_rest_ms: Ms
    strike_rest_ms: Ms
    stun_ms: Ms
    hardened_ms: Ms
    mercy_ms: Ms
    returns: Few
    return_ms: Ms
    hand: Annotated[int, Limits(ge=1, le=8)]
    apart: Span
    patience_s: Annotated[int, Limits(ge=10, le=1800)]
    trial_s: Annotated[int, Limits(ge=10, le=1800)]


@dataclass(frozen=True, kw_only=True)
class Maps(Record):
    loop_percent: Percent
    zones: Annotated[int, Limits(ge=0, le=2)]
    packs: Annotated[int, Limits(ge=0, le=30)]
    zone_packs: Few
    coin_piles: Annotated[int, Limits(ge=0, le=30)]
    coins: Amount
    monsters: Few
    monsters_a_pair: Few
    atmospheric: Few
    anomalies: Few
    guard: MonsterId
    gentle_runs: Few = 0


@dataclass(frozen=True, kw_only=True)
class Pack(Record):
    cards: Annotated[int, Limits(ge=1, le=4)]
    functional: Amount
    negative: Amount
    corrupt: Amount
    collectible: Amount


@dataclass(frozen=True, kw_only=True)
class Host(Record):
    sabotage_percent: Percent
    vanish_ms: Annotated[Ms, Limits(ge=1000)]
    extra_anomalies: Few
    shadow: MonsterId
    pursuer: MonsterId


@dataclass(frozen=True, kw_only=True)
class Lobby(Record):
    coins: Amount
    slots: Annotated[int, Limits(ge=1, le=4)]
    brought: Few
    fusion_percent: Percent
    puzzle_percent: Percent
    most_puzzles: Few
    curse_percent: Percent


@dataclass(frozen=True, kw_only=True)
class Merchant(Record):
    common: Amount
    rare: Amount
    epic: Amount
    pack: Amount
    pays_percent: Percent
    stock: Annotated[int, Limits(ge=1, le=5)]
    trap_percent: Percent
    trap_discount_percent: Percent
    least_refresh: Amount
    most_refresh: Amount


@dataclass(frozen=True, kw_only=True)
class Gambles(Record):
    roulette_price: Amount
    roulette_good: Amount
    roulette_corrupt: Amount
    roulette_negative: Amount
    double_percent: Percent
    box_price: Amount
    box_pack: Amount
    box_nothing: Amount
    box_harm: Amount
    wager_price: Amount
    unhurt_percent: Amount
    swift_percent: Amount
    thorough_percent: Amount
    swift_s: Amount


@dataclass(frozen=True, kw_only=True)
class Card(Record):
    name: Words
    type: CardType
    rarity: Rarity = "common"
    colour: Colour = "#9aa0aa"
    effect: Effect | None = None
    amount: Annotated[Amount, Help("Points, seconds or percent, as its effect or perk needs.")] = 0
    perk: Annotated[Perk | None, Help("Of a collectible, while it is equipped.")] = None
    icon: Annotated[Icon | None, Help("Its picture, in place of its effect's.")] = None
    disguise: Annotated[
        CardId | None, Help("A corrupt card looks like this, and does it first.")
    ] = None


@dataclass(frozen=True, kw_only=True)
class Monster(Record):
    name: Words
    rule: Annotated[Words, Help("What Kael says of it, once it has been met.")]
    look: Look
    party: Party = 1
    atmospheric: bool = False
    weight: Amount = 1
    wakes: Literal["always", "pack", "noise", "split"] = "always"
    awake_ms: Ms = 0
    hunts: Literal["none", "in_room", "nearest", "most_cards", "loneliest", "cause"] = "in_room"
    moves: Literal["chase", "mirror", "echo", "scavenge"] = "chase"
    idles: Literal["wander", "still"] = "wander"
    touch: Literal["none", "bite", "latch", "steal"] = "bite"
    only_if: Literal["always", "moving", "apart"] = "always"
    power: Literal["none", "rope", "twin", "meddle", "forge", "distort"] = "none"
    damage: Annotated[int, Limits(ge=0, le=40)] = 0
    life: Annotated[Few, Help("Strikes that kill it; 0 if they only stun.")] = 0
    speed: Speed = 200
    reach: Span = 70
    range: Annotated[Span, Help("Of its hearing or its rope, in hundredths of a tile.")] = 0
    delay_ms: Annotated[Ms, Limits(le=20_000)] = 0
    every_ms: Annotated[Ms, Limits(ge=100)] = 1500


@dataclass(frozen=True, kw_only=True)
class Puzzle(Record):
    name: Words
    task: Words
    kind: PuzzleKind
    party: Party = 1
    weight: Amount = 1
    seconds: Annotated[int, Limits(ge=1, le=300)] = 30
    count: Annotated[int, Limits(ge=1, le=6)] = 3
    speed: Speed = 200
    damage: Annotated[int, Limits(ge=0, le=40)] = 0


@dataclass(frozen=True, kw_only=True)
class Anomaly(Record):
    name: Words
    text: Words
    weight: Amount = 1
    player_speed: Scale = 100
    monster_speed: Scale = 100
    grip: Annotated[int, Limits(ge=5, le=100), Help("In percent.")] = 100
    jump: Scale = 100
    healing: Scale = 100
    dark: bool = False
    loud: Annotated[bool, Help("Walking is as noisy as running.")] = False
    slam_ms: Annotated[Ms, Help("A door slams this often; 0 for never.")] = 0
    monsters: Few = 0
    packs: Few = 0


@dataclass(frozen=True, kw_only=True)
class Kael(Content):
    cards: Mapping[Id, Card]
    monsters: Mapping[Id, Monster]
    puzzles: Mapping[Id, Puzzle]
    anomalies: Mapping[Id, Anomaly]
    rules: Rules
    maps: Maps
    pack: Pack
    prime_pack: Pack
    host: Host
    lobby: Lobby
    merchant: Merchant
    gambles: Gambles

    def of_type(self, *types: str) -> list[str]:
        return [name for name, card in self.cards.items() if card.type in types]

    def seeming(self, name: str) -> str:
        """What its holder takes it for."""
        return name if name == KEY else self.cards[name].disguise or name
