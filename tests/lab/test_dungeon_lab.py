import pytest

from sawa_core.kit.runaway import RunawayError
from sawa_lab import InputError, bot, load, simulate
from sawa_lab.dungeon import studies
from tests.crawls import DUNGEON


def test_the_shipped_game_is_as_large_and_as_hard_as_promised():
    dungeon = load("dungeon")
    bosses = sum(enemy.boss for enemy in dungeon.enemies.values())
    assert sum(bool(card.weight) for card in dungeon.cards.values()) >= 30
    assert bosses >= 2 and len(dungeon.enemies) - bosses >= 8
    assert 0.3 <= simulate(dungeon, "casual", 60).win_rate.value <= 0.6
    for name, stat, other in (("brawler", "strength", "magic"), ("mage", "magic", "strength")):
        wins = simulate(dungeon, name, 10).table.query("won")
        assert len(wins) and (wins[stat] > wins[other]).all()


def test_exact_draw_odds_agree_with_scipy_and_with_real_shuffles():
    table = studies.draws(DUNGEON, deck=12, wanted=2, size=500).table
    assert list(table.exact) == pytest.approx(list(table.scipy), abs=1e-12)
    assert (table.exact - table.value).abs().max() < 0.06


def test_damage_follows_each_builds_own_scaling():
    table = studies.damage(DUNGEON, size=5).table.set_index(["build", "its stat"]).value
    assert table["strength", 10] > 1.5 * table["strength", 0] > 0


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("boss_rules.distinct", 2, "A boss knows more"),
        ("enemies.king.cards", ["bite"], "A boss knows more"),
        ("enemies.rat.cards", ["bit"], "Did you mean 'bite'"),
        ("hero.deck", ["axe"], "does not go here"),
        ("cards.axe.slot", "hat", "no slot that takes 'hat'"),
        ("cards.cure.cost", 1, "costs no energy"),
        ("cards.axe.damage", 1, "Equipment cannot"),
        ("places.shop.weight", 0, "a choice of two places"),
        ("journey.last", "shop", "Give that place a boss"),
        ("enemies.rat.first_stage", 2, "an enemy for stage 1"),
    ],
)
def test_content_that_could_not_be_played_is_refused(path, value, message):
    with pytest.raises(InputError, match=message):
        DUNGEON.tweak({path: value})


def test_a_bot_that_is_wrong_or_stuck_is_told_so():
    for action, message in (("fly", "They were: "), ("wait", "have the bot make progress")):
        with pytest.raises(RunawayError, match=message):
            simulate(DUNGEON, bot(lambda _, action=action: action, lapse_percent=0), 1)
