"""What a finished fight does to a run: its shells, and the reward screen."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice
from typing import Final

from sawa_core.kit.streams import Stream
from sawa_core.song.championship import FANS, REWARD_KINDS, RewardKind
from sawa_core.song.content import Song
from sawa_core.song.fight import esteem
from sawa_core.song.fight.events import EarwormPaid, EsteemGranted, Event, Hit
from sawa_core.song.fight.state import State
from sawa_core.song.loadout import genre_sets
from sawa_core.song.perks import perks
from sawa_core.song.run.state import Bout, Offer, Run, Spoils, championship_of, changed, table_of
from sawa_core.song.run.upgrades import slot_of
from sawa_core.song.run.wares import can_offer, ware_weights

_WHOLE: Final = Fraction(1)


def after_fight(song: Song, run: Run, fight: State, events: Sequence[Event] = ()) -> Run:
    if run.phase != "fight" or not fight.over:
        raise ValueError("A run takes only its next fight, and only once that is over.")
    won, player = esteem.winning(fight), fight.player
    rewarded = won and len(run.bouts) + 1 < len(run.bracket)
    bout = Bout(
        won=won,
        marks=esteem.marks(fight),
        esteem=player.esteem,
        rival_esteem=fight.rival.esteem,
        shells=winnings(fight) if rewarded else 0,
        presses=player.presses,
        on_beat=player.on_beat,
        best_streak=player.best_streak,
        scorers=_scorers(events) if events else (),
    )
    run = changed(run, bouts=(*run.bouts, bout), shells=run.shells + bout.shells, picks=())
    return changed(run, spoils=roll_spoils(song, run, bout.marks)) if rewarded else run


def _scorers(events: Sequence[Event]) -> tuple[tuple[str, int], ...]:
    """An earworm's points are shared by the items that left it, as their stacks were."""
    points, stacks = Counter[str](), Counter[str]()
    for event in events:
        if isinstance(event, Hit) and event.side == "player":
            points[event.note.source] += event.points
            stacks[event.note.source] += event.earworm
        elif isinstance(event, EsteemGranted) and event.side == "player":
            points[event.source] += event.points
    paid = sum(e.points for e in events if isinstance(e, EarwormPaid) and e.side == "player")
    for source, count in (+stacks).most_common():
        points[source] += (share := paid * count // stacks.total())
        paid, stacks[source] = paid - share, 0
    return tuple((+points).most_common())


def winnings(fight: State) -> int:
    share = min(_WHOLE, esteem.meter(esteem.advantage(fight)))
    purse = (2 * fight.setup.rival.purse * share.numerator // share.denominator + 1) // 2
    return purse + fight.shells + perks(fight.setup, "reward").shells


def _genre_on_offer(song: Song, run: Run) -> str | None:
    shared = genre_sets([slot_of(song, held) for held in run.instruments])
    return next(iter(shared), None) if run.fixture.boss else None


def reward_weights(song: Song, run: Run) -> dict[RewardKind, int]:
    """The kinds that can be drawn before the run's next fight, in hundredths of their weights."""
    championship, genre = championship_of(song), _genre_on_offer(song, run)
    shrinking = championship.artifact_weight_percent
    weights = {}
    for kind in REWARD_KINDS:
        wares = (ware for ware, weight in ware_weights(song, kind, genre).items() if weight)
        if kind == "shells" or any(can_offer(song, run, ware) for ware in wares):
            owned = min(len(run.artifacts), len(shrinking) - 1)
            percent = shrinking[owned] if table_of(kind) == "artifacts" else 100
            weights[kind] = getattr(championship.weights, kind) * percent
    return {kind: weight for kind, weight in weights.items() if weight}


def rewards_a_fan(song: Song, marks: int, kinds: int) -> int:
    return max(0, min(marks + song.rules.win_counts_as_mark, (kinds - 1) // FANS))


def roll_spoils(song: Song, run: Run, marks: int) -> Spoils:
    """The random reward is drawn first, and then one for each fan in turn."""
    number = len(run.bouts)
    kinds = list(Stream.derive(run.seed, "rewards", number).by_weight(reward_weights(song, run)))
    fans = list(islice(Stream.derive(run.seed, "fans", number).shuffled(list(song.fans)), FANS))
    each = rewards_a_fan(song, marks, len(kinds))
    offers = map(Offer, kinds, [None, *fans * each])
    return Spoils(offers=tuple(offers), genre=_genre_on_offer(song, run))
