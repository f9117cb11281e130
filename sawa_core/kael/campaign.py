"""All that lasts from run to run. Each function gives a new campaign, and leaves the old one."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from sawa_core.kael import odds, packs
from sawa_core.kael.briefing import Briefing
from sawa_core.kael.content import Kael, Mood
from sawa_core.kael.run import Run
from sawa_core.kit.schema import Id, Limits, Problem, Record, unknown
from sawa_core.kit.streams import MOST_SEED, Stream

Wager = Literal["unhurt", "swift", "thorough"]
_Count = Annotated[int, Limits(ge=0)]


@dataclass(frozen=True)
class Offer(Record):
    price: _Count
    card: Id | None = None  # None for a pack.


@dataclass(frozen=True, kw_only=True)
class Campaign(Record):
    seed: Annotated[int, Limits(ge=0, le=MOST_SEED)]
    coins: _Count
    runs: _Count = 0
    rolls: _Count = 0  # Each draw in the lobby has its own stream, so reloading changes none.
    board: tuple[Id, ...] = ()
    stash: tuple[Id, ...] = ()  # Cards to play, and spare collectibles.
    kept: tuple[Id, ...] = ()  # The kinds of card that stay at home.
    equipped: tuple[Id, ...] = ()
    curses: tuple[Id, ...] = ()  # They fall as the next run starts.
    puzzles: _Count = 0  # Solved in the lobby, toward the next fusion.
    stock: tuple[Offer, ...] = ()
    refresh: _Count = 0
    wager: Wager | None = None
    fate: Literal["hunted", "free", "dead"] | None = None  # Hunted is past the final door.

    def problems(self, kael: Kael) -> Iterator[Problem]:
        offered = tuple(offer.card for offer in self.stock if offer.card)
        goods = ("functional", "corrupt", "collectible")
        for key, names, types in (
            ("board", self.board, ("collectible", "kael")),
            ("stash", self.stash, goods),
            ("kept", self.kept, goods),
            ("equipped", self.equipped, ("collectible",)),
            ("curses", self.curses, ("negative",)),
            ("stock", offered, goods),
        ):
            fitting = dict.fromkeys(kael.of_type(*types))
            for name in dict.fromkeys(names):
                yield from unknown((key,), f"{' or '.join(types)} card", name, fitting)
            if key in ("board", "equipped") and len(set(names)) < len(names):
                yield Problem((key,), "A card is listed twice. List each once.")

    def rolled(self) -> tuple["Campaign", Stream]:
        return replace(self, rolls=self.rolls + 1), Stream.derive(self.seed, "lobby", self.rolls)

    def gaining(self, kael: Kael, *names: str) -> "Campaign":
        """A curse on coins falls at once."""
        after = self
        for name in names:
            card = kael.cards[name]
            if card.type in ("collectible", "kael") and name not in after.board:
                after = replace(after, board=(*after.board, name))
            elif card.type == "negative" and card.effect == "tax":
                after = replace(
                    after, coins=after.coins - after.coins * min(100, card.amount) // 100
                )
            elif card.type == "negative":
                after = replace(after, curses=(*after.curses, name))
            else:
                after = replace(after, stash=(*after.stash, name))
        return after

    def missing(self, kael: Kael) -> list[str]:
        return [name for name in kael.of_type("collectible", "kael") if name not in self.board]

    def mood(self, kael: Kael) -> Mood:
        if not self.missing(kael):
            return "pursuer"
        total = len(kael.of_type("collectible", "kael"))
        return (
            "saboteur" if 100 * len(self.board) >= kael.host.sabotage_percent * total else "curious"
        )

    def packed(self, kael: Kael, party: int) -> list[str]:
        """The cards that go on the next run."""
        usable = [name for name in self.stash if kael.cards[name].type != "collectible"]
        return [name for name in usable if name not in self.kept][
            : party * min(kael.lobby.brought, kael.rules.hand)
        ]


def begin(kael: Kael, seed: int) -> Campaign:
    return restocked(kael, Campaign(seed=seed, coins=kael.lobby.coins))


def restocked(kael: Kael, campaign: Campaign) -> Campaign:
    """A pack, and cards. A trap is a corrupt one at a discount, which looks like any bargain."""
    (campaign, luck), merchant = campaign.rolled(), kael.merchant
    stock = [Offer(merchant.pack)]
    for _ in range(merchant.stock - 1):
        is_trap = luck.chance(merchant.trap_percent)
        name = packs.roll(kael, luck, *(["corrupt"] if is_trap else ["functional", "collectible"]))
        stock.append(
            Offer(
                odds.price(kael, name) * (100 - is_trap * merchant.trap_discount_percent) // 100,
                name,
            )
        )
    refresh = luck.between(merchant.least_refresh, merchant.most_refresh)
    return replace(campaign, stock=tuple(stock), refresh=refresh)


def departure(kael: Kael, campaign: Campaign, party: int, final: bool) -> tuple[int, Briefing]:
    """The next map's seed, and what its run is told."""
    mood = campaign.mood(kael)
    return Stream.derive(campaign.seed, "map", campaign.runs).below(MOST_SEED), Briefing(
        party=str(party),
        mood="saboteur" if mood == "pursuer" and not final else mood,
        cards=" ".join(campaign.packed(kael, party)),
        equipped=" ".join(campaign.equipped),
        curses=" ".join(campaign.curses),
        deal="yes" * (campaign.missing(kael) == kael.of_type("kael")),
        gentle="yes" * (campaign.runs < kael.maps.gentle_runs),
    )


def wins_wager(kael: Kael, wager: Wager, outcome: Mapping[str, Any]) -> bool:
    met = {
        "unhurt": not outcome["damage"],
        "swift": outcome["seconds"] <= kael.gambles.swift_s,
        "thorough": outcome["solved"] == kael.maps.zones,
    }
    return bool(outcome["won"] and met[wager])


def payout(kael: Kael, wager: Wager) -> int:
    return kael.gambles.wager_price * int(getattr(kael.gambles, f"{wager}_percent")) // 100


def can_take_run(other: Campaign, departed: Campaign, run: Run) -> bool:
    """Whether a run that left from `departed` can come home to a copy that has changed since."""
    same = ("seed", "runs", "fate", "wager", "curses")
    gone = Counter(run.briefing.cards.split()) - Counter(other.stash)
    return not gone and all(getattr(other, key) == getattr(departed, key) for key in same)


def after_run(kael: Kael, campaign: Campaign, run: Run) -> Campaign:
    """Only what was carried out comes home. The board and what is equipped are never lost."""
    outcome, stash, wager = run.outcome(), list(campaign.stash), campaign.wager
    if run.briefing.lobby:
        return replace(
            campaign, puzzles=min(kael.lobby.most_puzzles, campaign.puzzles + outcome["won"])
        )
    for name in run.briefing.cards.split():
        stash.remove(name)
    winnings = payout(kael, wager) if wager and wins_wager(kael, wager, outcome) else 0
    home = replace(
        campaign,
        runs=campaign.runs + 1,
        coins=campaign.coins + run.coins * outcome["won"] + winnings,
        stash=tuple(stash),
        curses=(),
        wager=None,
        fate=("free" if outcome["won"] else "dead") if run.is_final else None,
    )
    return restocked(kael, home.gaining(kael, *run.haul * outcome["won"]))
