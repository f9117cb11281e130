"""All the content of Candledeep as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from sawa_core.kit.game import Content
from sawa_core.kit.schema import From, Help, Id, Limits, Record, Words

Kind = Literal["physical", "magic", "item"]
Stat = Literal["strength", "magic", "dexterity", "life"]
Lock = Literal["open", "key", "puzzle", "hunt"]
Stone = Literal["amber", "moss", "frost", "ember"]
Feature = Literal["shrine", "pedlar", "fountain", "puzzle"]
Icon = Literal[
    "sword", "daggers", "hammer", "shield", "boot", "fang", "flame", "bolt", "frost", "star",
    "drop", "eye", "heart", "flask", "bomb", "helm", "mail", "staff", "ring", "scroll", "coin",
    "skull", "key", "chest", "candle",
]  # fmt: skip
Look = Literal[
    "rat", "slime", "bat", "goblin", "skeleton", "spider", "cultist", "wisp", "golem", "ogre",
    "witch", "moth",
]  # fmt: skip

HeroLook = Literal["hero", "knight", "sorcerer", "rogue"]
QuestKind = Literal["hunt", "chests", "explore", "swift", "unscathed", "lure"]

MaterialId = Annotated[str, From("materials")]
CardId = Annotated[str, From("cards")]
EnemyId = Annotated[str, From("enemies")]
PlaceId = Annotated[str, From("places")]
Amount = Annotated[int, Limits(ge=0, le=999)]
Fee = Annotated[int, Limits(ge=1, le=999)]  # A free raise could be taken for ever.
Few = Annotated[int, Limits(ge=0, le=9)]
Depth = Annotated[int, Limits(ge=1, le=30)]
Percent = Annotated[int, Limits(ge=0, le=100)]
Life = Annotated[int, Limits(ge=1, le=9999)]


@dataclass(frozen=True, kw_only=True)
class Turn(Record):
    """What one side of a duel may do."""

    energy: Annotated[int, Limits(ge=1, le=9), Help("For each turn.")]
    opening_hand: Annotated[int, Limits(ge=1, le=10), Help("Drawn on the first turn.")]
    draw: Annotated[int, Limits(ge=1, le=10), Help("Drawn on each later turn.")]
    hand_limit: Annotated[int, Limits(ge=1, le=10), Help("Drawing stops at this many.")]
    discard: Annotated[int, Limits(ge=0, le=10), Help("Given up at the end of a turn.")]
    plays: Annotated[int, Limits(ge=1, le=20), Help("The most cards in one turn.")]


@dataclass(frozen=True, kw_only=True)
class Rules(Turn):
    strength_percent: Annotated[Percent, Help("Each point adds this to physical cards.")]
    magic_percent: Annotated[Percent, Help("Each point adds this to magic cards.")]
    weak_percent: Annotated[Percent, Help("The damage that a weakened side loses.")]
    fatigue_turn: Annotated[int, Limits(ge=1, le=200), Help("After it, every turn hurts more.")]
    throw_tiles: Annotated[Few, Help("How far a consumable flies outside a duel.")]


@dataclass(frozen=True, kw_only=True)
class Rank(Turn):
    distinct: Annotated[int, Limits(ge=1, le=12), Help("The most different cards in a deck.")]
    copies: Annotated[int, Limits(ge=1, le=5), Help("Of each card.")]


@dataclass(frozen=True, kw_only=True)
class Start(Record):
    life: Life
    strength: Few
    magic: Few
    dexterity: Annotated[int, Limits(ge=1, le=9)]
    coins: Amount
    deck: Annotated[tuple[CardId, ...], Limits(min_length=1, max_length=40)]
    items: Annotated[tuple[CardId, ...], Limits(max_length=12)] = ()
    look: HeroLook = "hero"
    shuns: Annotated[Literal["physical", "magic"] | None, Help("It gets no such card.")] = None
    bare: Annotated[tuple[Id, ...], Limits(max_length=7), Help("What its slots never take.")] = ()
    untrained: Annotated[
        tuple[Stat, ...], Limits(max_length=4), Help("No shrine raises them.")
    ] = ()

    def allows(self, card: "Card") -> bool:
        return card.kind != self.shuns and card.slot not in self.bare


@dataclass(frozen=True, kw_only=True)
class HeroClass(Start):
    name: Words
    hint: Annotated[Words | None, Help("What it is good at.")] = None


@dataclass(frozen=True, kw_only=True)
class Heirlooms(Record):
    """How many of a run's finds can be taken into the next."""

    after_a_loss: Few = 0
    after_a_win: Few = 0


@dataclass(frozen=True, kw_only=True)
class Material(Record):
    name: Words
    icon: Icon


@dataclass(frozen=True, kw_only=True)
class Recipe(Record):
    makes: CardId
    needs: Annotated[tuple[MaterialId, ...], Limits(min_length=1, max_length=8)]
    improves: Annotated[CardId | None, Help("A card of the deck that it takes the place of.")] = (
        None
    )


@dataclass(frozen=True, kw_only=True)
class QuestRule(Record):
    kind: QuestKind
    most: Annotated[Amount, Help("Turns for swift, and life for unscathed.")] = 0
    weight: Annotated[Amount, Help("How often it is set; 0 for never.")] = 1
    coins: Amount = 0
    materials: Annotated[Few, Help("How many of one kind it pays.")] = 0


@dataclass(frozen=True, kw_only=True)
class Journey(Record):
    stages: Annotated[int, Limits(ge=2, le=30)]
    first: PlaceId
    last: PlaceId
    exits: Annotated[int, Limits(ge=2, le=3), Help("The most that a stage offers.")]
    loop_percent: Annotated[Percent, Help("The chance of each corridor that is not needed.")]
    guarded_percent: Annotated[Percent, Help("The chance that traps hem a chest in.")]
    sconces: Annotated[int, Limits(ge=3, le=4), Help("In a puzzle.")]
    trap_damage: Amount
    fountain_percent: Annotated[Percent, Help("Of full life.")]
    life_percent: Annotated[Percent, Help("Enemies gain this much life with each stage.")]
    stages_per_stat: Annotated[Depth, Help("For enemies to gain a point of strength and magic.")]
    stages_per_card: Annotated[Depth, Help("For enemies to learn their next card.")]


@dataclass(frozen=True, kw_only=True)
class Trade(Record):
    strength: Fee
    magic: Fee
    dexterity: Fee
    life: Fee
    rise_percent: Annotated[int, Limits(ge=0, le=500), Help("For each earlier raise of it.")]
    life_gain: Annotated[int, Limits(ge=1, le=999)]
    chest_coins: Amount
    offered: Annotated[int, Limits(ge=1, le=4), Help("Cards to choose from, after a duel.")]
    stock: Annotated[int, Limits(ge=1, le=6), Help("Items that a pedlar sells.")]


@dataclass(frozen=True, kw_only=True)
class Slot(Record):
    name: Words
    takes: Annotated[Id, Help("Items whose `slot` is this.")]


@dataclass(frozen=True, kw_only=True)
class Card(Record):
    name: Words
    kind: Kind
    icon: Icon
    level: Annotated[int, Limits(ge=1, le=9), Help("The dexterity that it needs.")] = 1
    cost: Annotated[Few, Help("Energy.")] = 0
    damage: Amount = 0
    hits: Annotated[int, Limits(ge=1, le=9)] = 1
    pierce: Annotated[bool, Help("Its damage ignores block.")] = False
    block: Amount = 0
    dodge: Annotated[Few, Help("Hits that miss.")] = 0
    heal: Amount = 0
    poison: Amount = 0
    weaken: Annotated[Few, Help("Turns.")] = 0
    draw: Few = 0
    energy: Few = 0
    exile: Annotated[bool, Help("Once played, it is gone for the duel.")] = False
    slot: Annotated[Id | None, Help("For an item: what a slot must take.")] = None
    consumable: bool = False
    strength: Annotated[Few, Help("For equipment.")] = 0
    magic: Annotated[Few, Help("For equipment.")] = 0
    price: Annotated[Amount, Help("For an item.")] = 0
    weight: Annotated[Amount, Help("How often it is offered; 0 for never.")] = 0

    @property
    def is_equipment(self) -> bool:
        return self.kind == "item" and not self.consumable


@dataclass(frozen=True, kw_only=True)
class Enemy(Record):
    name: Words
    look: Look
    boss: bool = False
    intelligent: Annotated[bool, Help("It avoids traps.")] = False
    life: Life
    strength: Few = 0
    magic: Few = 0
    sight: Annotated[Few, Help("In tiles.")] = 4
    pace_percent: Annotated[Percent, Help("Its steps for each hundred of the hero's.")] = 75
    cards: Annotated[
        tuple[CardId, ...], Limits(min_length=1, max_length=12), Help("In the order learnt.")
    ]
    known: Annotated[int, Limits(ge=1, le=12), Help("How many of them, on its first stage.")] = 2
    coins: Amount
    loot: Annotated[tuple[MaterialId, ...], Limits(max_length=8)] = ()
    loot_percent: Annotated[Percent, Help("The chance of each piece of its loot.")] = 100
    first_stage: Depth = 1
    last_stage: Depth = 30


@dataclass(frozen=True, kw_only=True)
class Place(Record):
    name: Words
    hint: Annotated[Words, Help("On the exit that leads here.")]
    icon: Icon
    stone: Stone = "amber"
    enemies: Annotated[int, Limits(ge=0, le=8)] = 0
    boss: EnemyId | None = None
    traps: Annotated[int, Limits(ge=0, le=16)] = 0
    chests: Annotated[int, Limits(ge=0, le=4)] = 0
    features: Annotated[tuple[Feature, ...], Limits(max_length=4)] = ()
    locks: Annotated[
        tuple[Lock, ...], Limits(min_length=1, max_length=8), Help("One is drawn for its exits.")
    ] = ("open",)
    weight: Annotated[Amount, Help("How often an exit leads here; 0 for never.")] = 0
    first_stage: Depth = 2
    last_stage: Depth = 30


@dataclass(frozen=True, kw_only=True)
class Dungeon(Content):
    cards: Mapping[Id, Card]
    enemies: Mapping[Id, Enemy]
    places: Mapping[Id, Place]
    slots: Annotated[Mapping[Id, Slot], Limits(max_length=7)]
    rules: Rules
    enemy_rules: Rank
    boss_rules: Rank
    hero: Start
    journey: Journey
    trade: Trade
    classes: Annotated[Mapping[Id, HeroClass], Limits(max_length=4)] = field(default_factory=dict)
    materials: Annotated[Mapping[Id, Material], Limits(max_length=5)] = field(default_factory=dict)
    recipes: Mapping[Id, Recipe] = field(default_factory=dict)
    quests: Mapping[Id, QuestRule] = field(default_factory=dict)
    heirlooms: Heirlooms = Heirlooms()

    def start_of(self, hero_class: str) -> Start:
        """With no class, it is the usual hero."""
        return self.classes[hero_class] if hero_class else self.hero

    def rank_of(self, enemy: Enemy) -> Rank:
        return self.boss_rules if enemy.boss else self.enemy_rules

    def roaming_at(self, depth: int) -> list[str]:
        return [
            name
            for name, enemy in self.enemies.items()
            if not enemy.boss and enemy.first_stage <= depth <= enemy.last_stage
        ]

    def places_at(self, depth: int) -> dict[str, int]:
        """Where an exit may lead, with the weight of each."""
        return {
            name: place.weight
            for name, place in self.places.items()
            if place.weight and place.first_stage <= depth <= place.last_stage
        }
