"""A run as an immutable value. It is also what a save holds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from sawa_core.kit.schema import Id, Limits, Line, Problem, Record, unknown, within
from sawa_core.kit.streams import MOST_SEED
from sawa_core.song.championship import FANS, Championship, RewardKind, Stat
from sawa_core.song.content import Song
from sawa_core.song.rules import Opening

Phase = Literal["start", "fight", "rewards", "victory", "defeat"]
Tally = Annotated[int, Limits(ge=0)]

_R = TypeVar("_R", bound=Record)


@dataclass(frozen=True)
class Upgrade(Record):
    id: Id
    drawback: Stat | None = None  # A powerful upgrade has one, and a simple one has none.

    @property
    def powerful(self) -> bool:
        return self.drawback is not None


Ware = str | Upgrade  # Instruments and artifacts go by their ids, which never clash.


@dataclass(frozen=True)
class Equipped(Record):
    id: Id
    upgrade: Upgrade | None = None

    def __hash__(self) -> int:
        """It is looked up often, and hashing an upgrade too would take a second call."""
        upgrade = self.upgrade
        return hash((self.id, upgrade.id, upgrade.drawback) if upgrade else self.id)


@dataclass(frozen=True)
class Fixture(Record):
    league: Id
    rival: Id
    boss: bool = False


@dataclass(frozen=True, kw_only=True)
class Bout(Record):
    """A fight that is over."""

    won: bool
    marks: Tally
    esteem: Tally
    rival_esteem: Tally
    shells: Tally
    presses: Tally
    on_beat: Tally
    best_streak: Tally
    # The player's points by item, where that was counted. No rule reads them.
    scorers: tuple[tuple[Line, Tally], ...] = ()


@dataclass(frozen=True)
class Offer(Record):
    kind: RewardKind
    fan: Id | None = None  # Who brings it; nobody for the random reward.
    stock: tuple[Ware, ...] | None = None  # Rolled when it is first opened.
    claimed: bool = False

    @property
    def shop(self) -> bool:
        return self.kind.endswith("_shop")


@dataclass(frozen=True, kw_only=True)
class Spoils(Record):
    """The reward screen after a win."""

    offers: tuple[Offer, ...]
    genre: Id | None = None  # Of the genre instrument.
    fan: Id | None = None
    opened: RewardKind | None = None

    @property
    def fans(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(offer.fan for offer in self.offers if offer.fan))

    @property
    def available(self) -> tuple[Offer, ...]:
        return tuple(each for each in self.offers if each.fan in (None, self.fan))

    @property
    def offer(self) -> Offer | None:
        """The one that is open."""
        return next((offer for offer in self.offers if offer.kind == self.opened), None)


@dataclass(frozen=True)
class Pick(Record):
    """Something that the player was shown: a class, an instrument, an artifact or an upgrade."""

    table: Literal["classes", "instruments", "artifacts", "upgrades"]
    id: Id
    taken: bool = False


Picks = Annotated[tuple[Pick, ...], Limits(max_length=2000)]


@dataclass(frozen=True, kw_only=True)
class Run(Record):
    seed: Annotated[int, Limits(ge=0, le=MOST_SEED)]
    start: Opening
    bracket: Annotated[tuple[Fixture, ...], Limits(min_length=1)]
    player_class: Id | None = None
    instruments: tuple[Equipped, ...] = ()
    artifacts: tuple[Id, ...] = ()
    shells: Tally = 0
    bouts: tuple[Bout, ...] = ()
    spoils: Spoils | None = None
    picks: Picks = ()  # Since the last fight. No rule reads them; playtests do.
    encore: Tally = 0  # How many of the encores apply.

    @property
    def phase(self) -> Phase:
        if not self.instruments:
            return "start"
        if self.bouts and not self.bouts[-1].won:
            return "defeat"
        if len(self.bouts) >= len(self.bracket):
            return "victory"
        return "rewards" if self.spoils else "fight"

    @property
    def over(self) -> bool:
        return self.phase in ("victory", "defeat")

    @property
    def fixture(self) -> Fixture:
        """The next fight; once the run is over, its last."""
        return self.bracket[min(len(self.bouts), len(self.bracket)) - self.over]

    def owns(self, ware: Ware) -> bool:
        if isinstance(ware, Upgrade):
            return ware in [slot.upgrade for slot in self.instruments]
        return ware in self.artifacts or ware in [slot.id for slot in self.instruments]

    def problems(self, song: Song) -> Iterator[Problem]:
        """Whatever it names that the content lacks, and whatever no play could lead to."""
        if song.championship is None:
            yield Problem((), "The content has no [championship]. Add one.")
        if self.encore > len(song.encores):
            yield Problem(("encore",), f"There are {len(song.encores)} encores. Use one of those.")
        ids = [each.id for each in self.instruments]
        yield from song.loadout_problems(ids, self.artifacts)
        for each in self.instruments:
            if each.upgrade:
                yield from unknown(("instruments",), "upgrade", each.upgrade.id, song.upgrades)
        for fixture in self.bracket:
            yield from unknown(("bracket",), "league", fixture.league, song.leagues)
            yield from unknown(("bracket",), "rival", fixture.rival, song.rivals)
        if self.player_class:
            yield from unknown(("player_class",), "class", self.player_class, song.classes)
        if self.spoils:
            yield from within(("spoils",), _spoils_problems(self.spoils, song))
            if not self.bouts or self.phase != "rewards":
                yield Problem(("spoils",), "They come only between a win and a fight. Remove them.")
        if self.bouts and not self.instruments:
            yield Problem(("instruments",), "A run that has begun needs one. List one.")


def _spoils_problems(spoils: Spoils, song: Song) -> Iterator[Problem]:
    for fan in filter(None, (*spoils.fans, spoils.fan)):
        yield from unknown(("offers",), "fan", fan, song.fans)
    if len(spoils.fans) > FANS:
        yield Problem(("offers",), f"At most {FANS} fans bring them. Remove the others.")
    if len({offer.kind for offer in spoils.offers}) < len(spoils.offers):
        yield Problem(("offers",), "A kind is listed twice. List each once.")
    if spoils.fan not in (None, *spoils.fans):
        yield Problem(("fan",), "That fan brings no offer. Remove it.")
    if spoils.opened and spoils.offer not in spoils.available:
        yield Problem(("opened",), "No such offer can be opened. Remove it.")
    if spoils.genre:
        yield from unknown(("genre",), "genre", spoils.genre, song.genres)
    for offer in spoils.offers:
        table = table_of(offer.kind)
        for ware in offer.stock or ():
            name = ware if isinstance(ware, str) else ware.id
            known = getattr(song, table) if isinstance(ware, str) != (table == "upgrades") else {}
            yield from unknown(("offers",), table[:-1], name, known)


def changed(record: _R, **changes: object) -> _R:
    """As `dataclasses.replace`, which takes five times as long."""
    twin = object.__new__(type(record))
    vars(twin).update(vars(record), **changes)
    return twin


def table_of(kind: RewardKind) -> Literal["instruments", "upgrades", "artifacts"]:
    """Where the wares of a kind of reward come from."""
    if "upgrade" in kind:
        return "upgrades"
    return "artifacts" if "artifact" in kind else "instruments"


def championship_of(song: Song) -> Championship:
    if song.championship is None:
        raise ValueError("The content has no [championship], so it has no runs. Add one.")
    return song.championship
