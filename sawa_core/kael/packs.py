"""Opening a pack."""

from sawa_core.kael import odds
from sawa_core.kael.content import Kael, Pack
from sawa_core.kit.streams import Stream


def roll(kael: Kael, luck: Stream, *types: str) -> str:
    return next(luck.by_weight(odds.card_weights(kael, *types)))


def opened(kael: Kael, pack: Pack, luck: Stream) -> list[str]:
    return [
        roll(kael, luck, next(luck.by_weight(odds.type_weights(pack)))) for _ in range(pack.cards)
    ]


def corrupted(kael: Kael, name: str, luck: Stream) -> str:
    """One that looks the same, if there is one."""
    corrupt = kael.of_type("corrupt")
    alike = [each for each in corrupt if kael.seeming(each) == kael.seeming(name)]
    return luck.choice(alike or corrupt)
