from dataclasses import replace

import pytest

from sawa_core.kael import Run, campaign, lobby, odds
from sawa_core.kael.campaign import Campaign, Offer
from sawa_core.kit.game import Input
from sawa_core.kit.refusal import RefusedError
from sawa_lab import InputError, check, load, simulate
from sawa_lab.kael import studies

DESIGN = load("kael")
KAEL = DESIGN.content


def holding(*names, seed=0, coins=100):
    return Campaign(seed=seed, coins=coins).gaining(KAEL, *names)


def test_fusion_takes_three_of_a_rarity_and_gives_better_or_worse():
    three = ["plaster", "coffee", "umbrella"]
    for names in (three[:2], [*three[:2], "holiday"], ["plaster"] * 3):
        with pytest.raises(RefusedError):
            lobby.fuse(KAEL, holding(*three, "holiday"), names)
    results = [lobby.fuse(KAEL, holding(*three, seed=seed), three) for seed in range(60)]
    made = {(each.topic, KAEL.cards[each.cards[0]].type) for each in results}
    assert {kind for topic, kind in made if topic == "botched"} == {"corrupt", "negative"}
    assert {KAEL.cards[r.cards[0]].rarity for r in results if r.topic == "fused"} == {"rare"}
    assert not any(set(three) & set(each.campaign.stash) for each in results)


def test_the_merchant_rotates_sets_traps_and_buys_for_less():
    stocks = [campaign.begin(KAEL, seed) for seed in range(30)]
    assert len({each.refresh for each in stocks}) > 5
    assert any(o.card and KAEL.cards[o.card].type == "corrupt" for s in stocks for o in s.stock)
    again = lobby.refresh(KAEL, stocks[0]).campaign
    assert again.stock != stocks[0].stock and again.coins == stocks[0].coins - stocks[0].refresh
    bought = lobby.buy(KAEL, replace(holding(), stock=(Offer(16, "plaster"),)), 0).campaign
    assert lobby.sell(KAEL, bought, "plaster").campaign.coins == 89
    with pytest.raises(RefusedError, match="too_dear"):
        lobby.box(KAEL, holding(coins=1))


def played(held, leave, final=False):
    seed, brief = campaign.departure(KAEL, held, 1, final)
    run = Run(KAEL, seed, **brief.options())
    if leave:
        run.coins = 15
        run.act(Input(1, 0, "leave"))
        run.advance(1)
    else:
        run.unlocked = True
        run.escape(run.players[0])
    return campaign.after_run(KAEL, held, run)


def test_a_wipe_loses_the_cards_brought_and_the_bet_but_nothing_equipped():
    held = lobby.toggle(KAEL, holding("plaster", "coffee", "holiday", "shoe"), "shoe").campaign
    held = lobby.wager(KAEL, held, "unhurt").campaign
    lost, won = played(held, leave=True), played(held, leave=False)
    assert (lost.stash, lost.equipped, lost.board, lost.coins) == (
        ("holiday",),
        ("shoe",),
        ("shoe",),
        80,
    )
    assert (sorted(won.stash), won.coins) == (
        sorted(held.stash),
        80 + campaign.payout(KAEL, "unhurt"),
    )


def test_cards_that_are_kept_at_home_do_not_go():
    held = lobby.keep_home(KAEL, holding("plaster", "plaster", "coffee"), "plaster").campaign
    assert (held.packed(KAEL, 4), played(held, leave=True).stash) == (["coffee"], ("plaster",) * 2)
    assert len(lobby.keep_home(KAEL, held, "plaster").campaign.packed(KAEL, 4)) == 3


def test_kael_turns_as_the_board_fills_and_the_final_run_ends_the_campaign():
    relics = KAEL.of_type("collectible")
    assert [holding(*relics[:n]).mood(KAEL) for n in (9, 10, 12)] == [
        "curious",
        "saboteur",
        "saboteur",
    ]
    assert [campaign.departure(KAEL, holding(*relics[:n]), 1, False)[1].deal for n in (11, 12)] == [
        "",
        "yes",
    ]
    full = holding(*relics, "deal")
    assert [played(full, leave, final=True).fate for leave in (True, False)] == ["dead", "free"]
    assert played(full, leave=True).fate is None


def test_no_loop_prints_money_and_check_says_when_one_does():
    assert max(odds.loops(KAEL).values()) < 0 and max(odds.gamble_returns(KAEL).values()) < 1
    assert "prints money" in repr(check(DESIGN.tweak({"merchant.pack": 1, "rules.patience_s": 10})))


def test_exact_odds_agree_with_the_lobby_and_the_coupon_collector():
    quick = DESIGN.tweak({"maps.monsters": 0, "maps.zones": 0, "pack.collectible": 500})
    for finding in (
        studies.fusion(DESIGN, 400),
        studies.gambles(DESIGN, 300),
        studies.collection(quick, 1, 6),
    ):
        rows = finding.table.dropna()
        assert len(rows) > 2 and ((rows.value - rows.exact).abs() < rows.high - rows.low).all()
    assert odds.ruin(2, 1, 1, 2, 0.5, 2) == 0.25


def test_a_trial_that_cannot_be_is_refused():
    with pytest.raises(InputError, match="Did you mean 'rope'"):
        simulate(DESIGN, runs=1, monster="ropes")
    with pytest.raises(InputError, match="party: There is no '5'"):
        simulate(DESIGN, runs=1, party=5)
    with pytest.raises(InputError, match="needs a party of 2"):
        simulate(DESIGN, runs=1, party=1, monster="rope")
