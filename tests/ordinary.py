"""Content as a designer would write it, with none of Sawa's own types."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum, StrEnum
from pathlib import Path
from typing import Literal

from sawa_core import Content, Timeline
from sawa_lab import prototype


class Suit(StrEnum):
    HEARTS = "Hearts"
    SPADES = "Black spades"


class Tier(IntEnum):
    NONE = 0
    GOLD = 2


class Mood(str, Enum):  # noqa: UP042
    CALM = "calm"
    WILD = "wild"


@dataclass(frozen=True)
class Card:
    id: str
    damage: int
    bonus: int | None
    tags: list[str]
    suit: Suit = Suit.HEARTS
    reach: tuple[int, int] = (1, 2)
    cost: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Hero:
    life: int = 30
    hand: tuple[Card, ...] = (Card("jab", 1, None, []),)


@dataclass(frozen=True)
class Branch:
    length: int = 1
    twig: "Branch | None" = None


@dataclass(frozen=True)
class Numbers(Content):
    goal: int = 100
    chance: float = 0.125
    crit_percent: int = 5
    seed: int = 123456789012345678
    title: str = "007"
    hard: bool = False
    fog: bool | None = None
    limit: int | None = None
    mode: Literal["Easy", "hard"] = "Easy"
    dice: Literal[0, 6, 20] = 6
    tier: Tier = Tier.GOLD
    mood: Mood = Mood.CALM
    either: int | str = "all"
    size: tuple[int, int] = (640, 360)
    prize: tuple[str, int] = ("Gold, pure", 3)
    waves: list[int] = field(default_factory=lambda: [1, 2, 3])
    rates: list[float] = field(default_factory=lambda: [1.125])
    names: list[str] = field(default_factory=lambda: ["a | b", "c"])
    path: list[tuple[int, int]] = field(default_factory=lambda: [(0, 0), (1, 2)])
    hero: Hero = Hero()
    tree: Branch = Branch(2, Branch())
    prices: dict[str, int] = field(default_factory=lambda: {"Big Axe": 5, "#1": 7, "-x": 1})
    levels: dict[int, list[int]] = field(default_factory=lambda: {1: [2, 3]})
    cards: dict[str, Card] = field(
        default_factory=lambda: {"Strike": Card("s", 6, 1, ["Fast"], cost={"wood": 2})}
    )
    deck: list[Card] = field(
        default_factory=lambda: [Card("a", 1, None, []), Card("b", 2, 3, [], Suit.SPADES)]
    )


@dataclass(frozen=True)
class Flat(Content):
    goal: int = 100


class Rules(Timeline):
    actions = ("go",)

    def press(self, action):
        self.over = True

    def outcome(self):
        return {"won": self.over}


def design_of(content):
    return prototype("ordinary", content, Rules, lambda game: "go")


def write_folder(numbers="Numbers()", extra="", **data):
    """This module as `games/mine`, with a data file for each keyword. Returns its `data/`."""
    (folder := Path.cwd() / "games/mine/data").parent.mkdir(parents=True, exist_ok=True)
    source = f"{Path(__file__).read_text(encoding='utf-8')}\n{extra}\nGAME = design_of({numbers})\n"
    (folder.parent / "game.py").write_text(source, encoding="utf-8")
    for name, text in data.items():
        folder.mkdir(exist_ok=True)
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return folder
