from fractions import Fraction

import pytest

from sawa_core.song.fight.plays import usual_play
from sawa_core.song.gear import Boost
from sawa_core.song.run.choices import Choice, choose
from sawa_core.song.run.fights import next_fight
from sawa_core.song.run.state import Equipped, Upgrade
from sawa_core.song.run.upgrades import fits, slot_of, upgrade_weights
from sawa_lab import InputError
from tests import frozen, runs
from tests.tour import SONG as SHIPPED

SONG = frozen.DESIGN.content


@pytest.mark.parametrize(
    ("upgrade", "instrument", "fit"),
    [
        (Upgrade("bigger"), "heavy", True),
        (Upgrade("sooner"), "siren", False),  # Its cooldown is 1 already.
        (Upgrade("sooner", "figure"), "quick", True),  # Half of the gain is still a gain.
        (Upgrade("sooner", "figure"), "wide", False),  # An eighth cannot shrink.
        (Upgrade("bigger", "count"), "quick", False),  # Nor can a single note be taken.
        (Upgrade("bigger", "count"), "wide", True),
        (Upgrade("louder"), "gong", False),  # It is forte already.
        (Upgrade("louder", "cooldown"), "gong", True),  # But it lacks the effect.
        (Upgrade("bigger"), "shaker", False),  # It makes no notes.
        (Upgrade("louder", "cooldown"), "shaker", False),
        (Upgrade("sooner", "figure"), "shaker", False),
        (Upgrade("sooner"), "shaker", True),
        (Upgrade("more"), "shaker", True),
    ],
)
def test_an_upgrade_fits_unless_its_gain_or_its_drawback_is_void(upgrade, instrument, fit):
    assert fits(SONG, upgrade, instrument) == fit


def test_without_whole_notes_a_half_cannot_grow():
    song = frozen.DESIGN.tweak({"rules.whole_notes": False}).content
    assert not fits(song, Upgrade("bigger"), "heavy")


def test_a_powerful_upgrade_doubles_its_gain_and_pays_in_another_category():
    assert slot_of(SONG, Equipped("wide", Upgrade("sooner", "count"))).boost == Boost(
        cooldown=-2, count=-1
    )
    weights = upgrade_weights(SONG)
    assert {each.drawback for each in weights if each.id == "bigger"} == {None, "count", "cooldown"}
    assert len([each for each in weights if each.id == "louder"]) == 4
    powerful = sum(weight for each, weight in weights.items() if each.powerful)
    assert Fraction(powerful, sum(weights.values())) == Fraction(40, 100)


def test_a_new_upgrade_replaces_the_old_and_reaches_the_fight():
    band, new = runs.holding(Equipped("wide", Upgrade("more"))), Upgrade("bigger", "cooldown")
    run = choose(
        SONG, runs.offered(SONG, "upgrade", (new,), instruments=band), Choice("take", new, 0)
    )
    play = usual_play(next_fight(SONG, run).setup(SONG), 0)
    assert (play.figure, play.count, play.cooldown) == ("half", 3, 4)


def test_stats_are_clamped_once_after_the_upgrade_and_the_effects():
    player = frozen.wearing("figure -1", instruments=["heavy"], upgrades={"heavy": {"figure": 2}})
    assert frozen.figures(frozen.run(1, frozen.plays(0), player=player)) == ["whole"]


def test_an_upgrades_keywords_and_effects_play():
    boost = {"keywords": ["forte"], "effects": ["tempo: after 0.5 emit"]}
    fight = frozen.run(
        1, frozen.plays(0), player=frozen.holding("quick", upgrades={"quick": boost})
    )
    assert frozen.keywords(fight) == ["forte", "forte"]


def test_a_scenario_cannot_upgrade_what_it_does_not_hold():
    with pytest.raises(InputError, match=r"player\.upgrades\.wide: No slot holds it"):
        frozen.start(player=frozen.holding("quick", upgrades={"wide": {"count": 1}}))


def test_every_shipped_upgrade_fits_something_and_every_instrument_has_upgrades():
    pairs = [
        (u, name)
        for u in upgrade_weights(SHIPPED)
        for name in SHIPPED.instruments
        if fits(SHIPPED, u, name)
    ]
    assert {upgrade for upgrade, _ in pairs} == set(upgrade_weights(SHIPPED))
    assert {name for _, name in pairs} == set(SHIPPED.instruments)
