"""All that a player can decide outside a fight. Screens and bots go through here alike."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from sawa_core.kit.streams import Stream
from sawa_core.song.content import Song
from sawa_core.song.rules import Opening
from sawa_core.song.run.fights import draw_bracket, shop_perks
from sawa_core.song.run.state import (
    Equipped,
    Offer,
    Pick,
    Run,
    Spoils,
    Upgrade,
    Ware,
    championship_of,
    changed,
)
from sawa_core.song.run.upgrades import fitting_slots
from sawa_core.song.run.wares import on_display, price, roll_stock, selling_price
from sawa_core.song.terms import PLAYS


class Choice(NamedTuple):
    verb: Literal["start", "fan", "open", "take", "sell", "close", "leave"]
    what: Ware = ""  # A class or a drafted instrument, a fan, a kind of reward, or a ware.
    slot: int | None = None  # The instrument to drop, upgrade or sell.


def new_run(song: Song, seed: int, start: Opening | None = None, encore: int = 0) -> Run:
    start = start or song.rules.start
    starters = dict.fromkeys(championship_of(song).starter_artifacts)
    gift = islice(Stream.derive(seed, "starter artifact").shuffled(starters), start == "draft")
    bracket = draw_bracket(song, seed)
    return Run(seed=seed, start=start, bracket=bracket, artifacts=tuple(gift), encore=encore)


def choices(song: Song, run: Run) -> list[Choice]:
    """None while a fight is due, or once the run is over."""
    if run.phase == "start":
        names = song.classes if run.start == "class" else _draft(song, run)
        return [Choice("start", name) for name in names]
    if run.spoils is None:
        return []
    if offer := run.spoils.offer:
        return [*_deals(song, run, offer), Choice("close")]
    return [
        *(Choice("open", each.kind) for each in run.spoils.available if not each.claimed),
        *(Choice("fan", fan) for fan in run.spoils.fans if not run.spoils.fan),
        Choice("leave"),
    ]


def _draft(song: Song, run: Run) -> list[str]:
    commons = [
        name
        for name, each in song.instruments.items()
        if each.rarity == "common" and each.makes_notes
    ]
    order = Stream.derive(run.seed, "draft").shuffled(commons)
    return list(islice(order, championship_of(song).choices))


def _deals(song: Song, run: Run, offer: Offer) -> Iterator[Choice]:
    slots = range(len(run.instruments))
    for ware in on_display(song, run, offer):
        if price(song, run, offer, ware) > run.shells:
            continue
        if isinstance(ware, Upgrade):
            yield from (Choice("take", ware, slot) for slot in fitting_slots(song, run, ware))
        elif ware in song.instruments and len(slots) == len(PLAYS):
            yield from (Choice("take", ware, slot) for slot in slots)
        else:
            yield Choice("take", ware)
    if offer.kind == "instrument_shop" and len(slots) > 1:
        yield from (Choice("sell", run.instruments[slot].id, slot) for slot in slots)


def choose(song: Song, run: Run, choice: Choice) -> Run:
    if choice not in choices(song, run):
        raise ValueError(f"{choice} is not open now. Pick one of `choices(song, run)`.")
    return carry_out(song, run, choice)


def carry_out(song: Song, run: Run, choice: Choice) -> Run:
    """As `choose`, for a caller that has just taken it from `choices`."""
    verb, what, slot = choice
    if run.spoils is None:
        return _start(song, run, str(what))
    match verb:
        case "fan":
            return changed(run, spoils=changed(run.spoils, fan=str(what)))
        case "open":
            return _open(song, run, run.spoils, str(what))
        case "take":
            return _take(song, run, run.spoils, what, slot)
        case "sell":
            kept = tuple(held for held in run.instruments if held.id != what)
            shells = run.shells + selling_price(song, str(what))
            return changed(run, instruments=kept, shells=shells)
        case "close":
            return changed(run, spoils=changed(run.spoils, opened=None))
    return changed(run, spoils=None)


def trade_ins(song: Song, run: Run, ware: Ware) -> dict[int, Run]:
    """By slot, the run after selling that instrument and then buying `ware`, if that pays for it.

    It is two choices made as one, and the new instrument takes the place of the old.
    """
    outcomes = {}
    for sale in choices(song, run):
        if sale.verb == "sell" and sale.slot is not None:
            sold = choose(song, run, sale)
            if Choice("take", ware) in choices(song, sold):
                bought = choose(song, sold, Choice("take", ware))
                in_place = with_ware(song, run, ware, sale.slot).instruments
                outcomes[sale.slot] = changed(bought, instruments=in_place)
    return outcomes


def _start(song: Song, run: Run, name: str) -> Run:
    if run.start == "draft":
        picks = tuple(_pick(song, each, each == name) for each in _draft(song, run))
        return changed(run, instruments=(Equipped(name),), picks=picks)
    start = song.classes[name]
    run = changed(run, picks=tuple(Pick("classes", each, each == name) for each in song.classes))
    instruments = tuple(map(Equipped, start.instruments))
    return changed(run, player_class=name, instruments=instruments, artifacts=start.artifacts)


def _open(song: Song, run: Run, spoils: Spoils, kind: str) -> Run:
    offer, gift = next(each for each in spoils.offers if each.kind == kind), 0
    if offer.kind == "shells":
        offer, gift = changed(offer, claimed=True), championship_of(song).shells_gift
    elif offer.stock is None:
        stock = roll_stock(song, run, offer.kind, spoils.genre)
        offer = changed(offer, stock=stock)
        run = changed(run, picks=(*run.picks, *(_pick(song, ware, False) for ware in stock)))
        gift = shop_perks(song, run).shells if offer.shop else 0
    return changed(run, spoils=_showing(spoils, offer), shells=run.shells + gift)


def _take(song: Song, run: Run, spoils: Spoils, ware: Ware, slot: int | None) -> Run:
    offer = spoils.offer
    assert offer, "Taking is a choice only while an offer is open."
    shells = run.shells - price(song, run, offer, ware)
    if offer.kind == "instrument_shop" and slot is not None:
        shells += selling_price(song, run.instruments[slot].id)
    stock = tuple(each for each in offer.stock or () if each != ware)
    spoils = _showing(spoils, changed(offer, stock=stock, claimed=not offer.shop))
    picks, shown = list(run.picks), _pick(song, ware, False)
    if shown in picks:
        picks[picks.index(shown)] = _pick(song, ware, True)
    run = with_ware(song, run, ware, slot)
    return changed(run, spoils=spoils, shells=shells, picks=tuple(picks))


def _pick(song: Song, ware: Ware, taken: bool) -> Pick:
    if isinstance(ware, Upgrade):
        return Pick("upgrades", ware.id, taken)
    return Pick("artifacts" if ware in song.artifacts else "instruments", ware, taken)


def with_ware(song: Song, run: Run, ware: Ware, slot: int | None) -> Run:
    """The run with a ware in place, unpaid. An instrument that is dropped takes its upgrade."""
    held = list(run.instruments)
    if isinstance(ware, Upgrade):
        assert slot is not None, "An upgrade goes on an instrument."
        held[slot] = changed(held[slot], upgrade=ware)
    elif ware in song.artifacts:
        return changed(run, artifacts=(*run.artifacts, ware))
    elif slot is None:
        held.append(Equipped(ware))
    else:
        held[slot] = Equipped(ware)
    return changed(run, instruments=tuple(held))


def _showing(spoils: Spoils, offer: Offer) -> Spoils:
    """With an offer brought up to date, and open unless it has been claimed."""
    offers = tuple(offer if each.kind == offer.kind else each for each in spoils.offers)
    return changed(spoils, offers=offers, opened=None if offer.claimed else offer.kind)
