"""Sliders, studies that are drawn as they go, and the games behind a point."""

import pytest

from sawa_lab import compare, simulate, sweep
from sawa_lab.balance import batches
from sawa_lab.balance.estimates import Estimate
from sawa_lab.song.studies import damage, difficulty, rhythm, upgrades
from sawa_widgets import explore
from sawa_widgets.exploring.steps import in_steps
from tests.editing import complaint
from tests.frozen import DESIGN

QUICK = "instruments.quick.cooldown"


@pytest.fixture
def played(monkeypatch):
    seeds, play = [], batches._play
    monkeypatch.setattr(batches, "_play", lambda parts, n: seeds.append(n) or play(parts, n))
    return seeds


def test_a_study_in_steps_plays_each_seed_once_and_ends_as_it_does_whole(played):
    def ask():
        return difficulty.hit_map(DESIGN, size=30, jobs=1)

    steps = [(each.pace.held_back, each.finding.table) for each in in_steps(ask, True)]
    assert (steps[0][0], steps[-1][0], played) == ((2, 30), None, list(range(30)))
    assert steps[-1][1].equals(ask().table)


def test_a_study_that_needs_more_seeds_to_draw_waits_for_them_and_a_broken_one_fails():
    def ask(fewest):
        runs = simulate(DESIGN, runs=5, rival="sleeper").runs
        return 1 / (runs >= fewest)

    assert [each.finding for each in in_steps(lambda: ask(5), True)][::-1][:2] == [1, None]
    with pytest.raises(ZeroDivisionError):
        list(in_steps(lambda: ask(6), True))


def test_error_takes_a_study_on_until_every_interval_is_that_close(played):
    table = difficulty.endings(DESIGN, size=4, error=0.2, jobs=1).table
    assert max(Estimate(*row).error for row in table.iloc[:, 1:].values) <= 0.2
    assert 4 < table.n[0] == len(played)
    assert "error: Found 0" in complaint(rhythm.shortcuts, DESIGN, error=0)
    assert "jobs: Write" in complaint(rhythm.shortcuts, DESIGN, jobs=0)


def test_numbers_are_sliders_that_start_at_the_designs_own_value():
    shown = explore(damage.curves, DESIGN, height=[1, 2], size=2, numbers={QUICK: [1, 8]})
    height, seeds, cooldown = shown.children[0].children[:3]
    assert all("Slider" in type(each).__name__ for each in (height, seeds, cooldown))
    before = shown.table.query("instrument == 'quick'").value.max()
    assert cooldown.value == 2
    cooldown.value = 8
    shown.run()
    assert shown.table.query("instrument == 'quick'").value.max() < before / 2
    assert "cooldwn" in complaint(explore, damage.earworm, DESIGN, numbers={QUICK[:-3] + "wn": [1]})


def test_the_best_typical_and_worst_fight_are_those_of_the_figure():
    found = sweep(DESIGN, {QUICK: [1, 6]}, "novice", 9, of="fights", column="esteem")
    ranked = sorted(found.results[1].column("esteem"))
    replays = [found.replay(1, which) for which in ("worst", "typical", "best")]
    assert [each.outcome["player"]["esteem"] for each in replays] == ranked[::4]
    assert replays[0].design.instruments["quick"].cooldown == 6 and ranked[0] < ranked[-1]
    assert "Did you mean 'best'" in complaint(found.replay, 0, "bst")
    assert "no row 2" in complaint(found.replay, 2)
    assert "No recorded game" in complaint(damage.earworm(DESIGN).replay)
    change = compare(DESIGN, DESIGN.tweak({QUICK: 5}), runs=2, rival="drummer").finding()
    assert [change.replay(n).design.instruments["quick"].cooldown for n in (0, 1)] == [2, 5]


def test_a_point_is_where_it_is_drawn_and_opens_its_fight_at_the_start():
    shown = explore(rhythm.shortcuts, DESIGN, size=3)
    points = shown.finding.figure.points
    assert points[0].label == "expert" and points[0].place[1] < points[1].place[1] < 1
    shown._picked([shown._drawings, 0])
    sandbox = shown.children[-1].shown
    assert sandbox.fight.time <= 0 and sandbox.scenario.inputs


def test_charts_and_their_sentences_use_the_names_that_players_see():
    named = DESIGN.tweak({"instruments.quick.name": {"en": "Fife $1 $2"}})
    found = upgrades.values(named, size=2, form="simple")
    labels = [each.get_text() for each in found.figure.axes[0].get_yticklabels()]
    assert r"Fife \$1 \$2" in labels and "quick" in set(found.table.instrument) - set(labels)
    assert (
        "Fife $1 $2"
        in damage.curves(named.tweak({"instruments.quick.count": 0}), size=2).conclusion
    )
