"""What can be done between runs. Each raises `RefusedError`, and changes nothing, if it cannot."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sawa_core.kael import odds, packs
from sawa_core.kael.campaign import Campaign, Wager, restocked
from sawa_core.kael.content import Kael
from sawa_core.kael.furnishing import for_party
from sawa_core.kit.refusal import RefusedError
from sawa_core.kit.streams import MOST_SEED, Stream


class Result(NamedTuple):
    campaign: Campaign
    topic: str  # The key of what Kael says.
    cards: Sequence[str] = ()


def _paying(campaign: Campaign, coins: int) -> Campaign:
    if coins > campaign.coins:
        raise RefusedError("too_dear")
    return replace(campaign, coins=campaign.coins - coins)


def _without(campaign: Campaign, names: Sequence[str]) -> Campaign:
    if Counter(names) - Counter(campaign.stash):
        raise RefusedError("not_yours")
    stash = list(campaign.stash)
    for name in names:
        stash.remove(name)
    return replace(campaign, stash=tuple(stash))


def _winning(kael: Kael, campaign: Campaign, topic: str, cards: Sequence[str]) -> Result:
    return Result(campaign.gaining(kael, *cards), topic, cards)


def fusion_percent(kael: Kael, campaign: Campaign) -> int:
    worn = (kael.cards[name] for name in campaign.equipped)
    return odds.fusion_percent(
        kael, campaign.puzzles, sum(c.amount for c in worn if c.perk == "fusion")
    )


def fuse(kael: Kael, campaign: Campaign, names: Sequence[str]) -> Result:
    rarities = {kael.cards[kael.seeming(name)].rarity for name in names}
    if len(names) != 3 or len(rarities) != 1:
        raise RefusedError("three_alike")
    after, luck = replace(_without(campaign, names), puzzles=0).rolled()
    if luck.chance(fusion_percent(kael, campaign)):
        return _winning(kael, after, "fused", [luck.choice(odds.fused_from(kael, rarities.pop()))])
    kind = "negative" if luck.chance(kael.lobby.curse_percent) else "corrupt"
    return _winning(kael, after, "botched", [packs.roll(kael, luck, kind)])


def next_puzzle(kael: Kael, campaign: Campaign, party: int) -> tuple[int, str]:
    """A seed and a puzzle, which is played without a guard."""
    luck = Stream.derive(campaign.seed, "altar", campaign.rolls, campaign.puzzles)
    return luck.below(MOST_SEED), next(luck.by_weight(for_party(kael.puzzles, party)))


def toggle(kael: Kael, campaign: Campaign, name: str) -> Result:
    """With every slot full, it takes the place of the one that was equipped first."""
    if name not in campaign.board or kael.cards[name].perk is None:
        raise RefusedError("not_yours")
    others = tuple(each for each in campaign.equipped if each != name)
    worn = others if name in campaign.equipped else (*others, name)[-kael.lobby.slots :]
    return Result(replace(campaign, equipped=worn), "equipped")


def keep_home(kael: Kael, campaign: Campaign, name: str) -> Result:
    """Every card of that kind stays, or may go again."""
    if name not in campaign.stash:
        raise RefusedError("not_yours")
    kept = tuple(sorted({*campaign.kept} ^ {name}))
    return Result(replace(campaign, kept=kept), "equipped")


def past_the_final_door(campaign: Campaign) -> Campaign:
    """From here on there is only the final run, however often the game is opened."""
    return replace(campaign, fate="hunted")


def buy(kael: Kael, campaign: Campaign, number: int) -> Result:
    offer, left = campaign.stock[number], campaign.stock[:number] + campaign.stock[number + 1 :]
    after, luck = replace(_paying(campaign, offer.price), stock=left).rolled()
    return _winning(
        kael, after, "bought", [offer.card] if offer.card else packs.opened(kael, kael.pack, luck)
    )


def sell(kael: Kael, campaign: Campaign, name: str) -> Result:
    return Result(_paying(_without(campaign, [name]), -odds.sale(kael, name)), "sold")


def refresh(kael: Kael, campaign: Campaign) -> Result:
    return Result(restocked(kael, _paying(campaign, campaign.refresh)), "refreshed")


def roulette(kael: Kael, campaign: Campaign) -> Result:
    after, luck = _paying(campaign, kael.gambles.roulette_price).rolled()
    slot = next(luck.by_weight(odds.roulette(kael)))
    card = packs.roll(kael, luck, *(["functional", "collectible"] if slot == "good" else [slot]))
    return _winning(kael, after, "unlucky" if slot == "negative" else "lucky", [card])


def double(kael: Kael, campaign: Campaign) -> Result:
    if not (stake := campaign.coins // 2):
        raise RefusedError("too_dear")
    after, luck = campaign.rolled()
    won = luck.chance(kael.gambles.double_percent)
    return Result(_paying(after, -stake if won else stake), "lucky" if won else "unlucky")


def box(kael: Kael, campaign: Campaign) -> Result:
    after, luck = _paying(campaign, kael.gambles.box_price).rolled()
    match next(luck.by_weight(odds.box(kael))):
        case "pack":
            return _winning(kael, after, "lucky", packs.opened(kael, kael.prime_pack, luck))
        case "harm":
            return _winning(kael, after, "unlucky", [packs.roll(kael, luck, "negative")])
    return Result(after, "empty")


def wager(kael: Kael, campaign: Campaign, aim: Wager) -> Result:
    if campaign.wager:
        raise RefusedError("one_wager")
    return Result(replace(_paying(campaign, kael.gambles.wager_price), wager=aim), "wagered")
