"""What a reward or a shop holds, and what it costs."""

from itertools import islice

from sawa_core.kit.streams import Stream
from sawa_core.song.championship import RewardKind
from sawa_core.song.content import Song
from sawa_core.song.memory import remembered
from sawa_core.song.run.fights import shop_perks
from sawa_core.song.run.state import Offer, Run, Upgrade, Ware, championship_of, table_of
from sawa_core.song.run.upgrades import fitting_slots, upgrade_weights


@remembered
def ware_weights(song: Song, kind: RewardKind, genre: str | None) -> dict[Ware, int]:
    """All that a kind of reward draws from, whatever the player has."""
    table, by_rarity = table_of(kind), vars(championship_of(song).rarity_weights)
    if table == "upgrades":
        return dict(upgrade_weights(song).items())
    return {
        name: by_rarity[item.rarity]
        for name, item in getattr(song, table).items()
        if kind != "genre_instrument" or (genre and item.genre == genre)
    }


def can_offer(song: Song, run: Run, ware: Ware) -> bool:
    if run.owns(ware):
        return False
    return not isinstance(ware, Upgrade) or bool(fitting_slots(song, run, ware))


def roll_stock(song: Song, run: Run, kind: RewardKind, genre: str | None) -> tuple[Ware, ...]:
    """The whole table is put in order first, so what is owned changes nobody else's place."""
    stream = Stream.derive(run.seed, "stock", len(run.bouts), kind)
    order = stream.by_weight(ware_weights(song, kind, genre))
    size = 1 if kind in ("upgrade", "artifact") else championship_of(song).choices
    return tuple(islice((ware for ware in order if can_offer(song, run, ware)), size))


def on_display(song: Song, run: Run, offer: Offer) -> tuple[Ware, ...]:
    """Its stock, less what has since been got elsewhere or has ceased to fit."""
    return tuple(ware for ware in offer.stock or () if can_offer(song, run, ware))


def price(song: Song, run: Run, offer: Offer, ware: Ware) -> int:
    """Rounded to the nearest shell, and nothing outside a shop."""
    if not offer.shop:
        return 0
    prices = championship_of(song).prices
    if isinstance(ware, Upgrade):
        listed = prices.upgrade.powerful if ware.powerful else prices.upgrade.simple
    elif ware in song.artifacts:
        listed = getattr(prices.artifact, song.artifacts[ware].rarity)
    else:
        listed = getattr(prices.instrument, song.instruments[ware].rarity)
    percent = shop_perks(song, run).price_percent
    return (listed * percent + 50) // 100


def selling_price(song: Song, instrument: str) -> int:
    return int(getattr(championship_of(song).prices.selling, song.instruments[instrument].rarity))
