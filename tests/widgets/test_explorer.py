"""Run charts the content that the designer has now."""

import cloudpickle
import pytest

from sawa_lab import InputError, action, load, save, simulate
from sawa_lab.balance import charts
from sawa_lab.song.studies import edits
from sawa_widgets import explore, workbench
from sawa_widgets.song.bench.background import Latest
from tests.editing import edit

QUICK, HEAVY = "instruments.quick.cooldown", "instruments.heavy.cooldown"


def finding(words):
    return charts.Finding(charts.chart("?", 1, 0.8)[0], charts.tidy({}, "nothing"), words)


def cooldowns(*designs, **more):
    """A study that says what it was given: the quick and the heavy cooldown of each design."""
    given = (each.instruments for each in (*designs, *more.values()))
    return finding(" ".join(f"{each['quick'].cooldown}/{each['heavy'].cooldown}" for each in given))


def pressed(explorer):
    explorer.run()
    return explorer.finding.conclusion


def shown(explorer):
    return explorer.children[-1].value


def set_in_files(data, changes):
    save(load(data=data).tweak(changes))


def type_into(bench, key, text):
    bench._forms["instruments"].fields[key,].widget.value = text


@pytest.fixture
def open_bench(monkeypatch):
    monkeypatch.setattr(Latest, "ask", lambda *_: None)
    return lambda design: workbench(design, item="instruments.quick")


def test_run_reads_the_files_again_and_says_what_changed(data):
    song = load(data=data)
    explorer = explore(cooldowns, song)
    assert explorer.finding.conclusion == "2/6" and "edits since" not in shown(explorer)
    set_in_files(data, {QUICK: 5})
    assert explorer.button in explorer.children[0].children
    explorer.button.click()
    assert explorer.finding.conclusion == "5/6" and f"{QUICK}: 2 -&gt; 5" in shown(explorer)
    assert explore(cooldowns, by_keyword=song).finding.conclusion == "5/6"
    assert song.instruments["quick"].cooldown == 2


def test_tweaks_and_a_cells_actions_stay_on_top(data, monkeypatch):
    @action("cheer", en="cheer")
    def cheer(turn):
        turn.do("gain 1 esteem")

    monkeypatch.chdir(data.parent)
    song = load(data="data", actions=[cheer]).tweak({"artifacts.charm.effects": ["tempo: cheer"]})
    explorer = explore(cooldowns, song.tweak({HEAVY: 6}))
    set_in_files(data, {QUICK: 5, HEAVY: 9})
    monkeypatch.chdir(data)
    assert pressed(explorer) == "5/6"


def test_a_design_and_its_tweak_follow_the_files_together_until_the_tweak_is_saved(data):
    song = load(data=data)
    explorer = explore(cooldowns, song, song.tweak({QUICK: 1}))
    set_in_files(data, {HEAVY: 9})
    assert pressed(explorer) == "2/9 1/9" and HEAVY not in shown(explorer)
    set_in_files(data, {QUICK: 1})
    assert pressed(explorer) == "2/6 1/9"


def test_an_earlier_load_stays_the_before(data):
    earlier = load(data=data)
    set_in_files(data, {HEAVY: 9})
    assert pressed(explore(cooldowns, earlier, load(data=data).tweak({QUICK: 1}))) == "2/6 1/9"


def test_a_workbenchs_edits_are_compared_with_the_content_as_loaded(data, open_bench):
    bench = open_bench(song := load(data=data))
    explorer = explore(cooldowns, song, bench.design)
    tweaked = explore(cooldowns, bench.design, bench.design.tweak({HEAVY: 3}))
    assert "no value differs" in shown(explorer)
    type_into(bench, "cooldown", "1")
    assert (pressed(explorer), pressed(tweaked)) == ("2/6 1/6", "1/6 1/3")
    save(bench.design)
    set_in_files(data, {HEAVY: 9})
    assert pressed(explorer) == "2/6 1/9"
    assert cloudpickle.loads(cloudpickle.dumps(bench.design)).tables == bench.design.tables


def test_the_balance_check_finds_an_edit_made_after_it_was_opened(data, open_bench):
    bench = open_bench(song := load(data=data))
    explorer = explore(edits.in_fights, song, bench.design, size=12)
    assert "Change in lead, in points a beat: exactly zero" in explorer.finding.conclusion
    type_into(bench, "cooldown", "1")
    assert "Change in lead, in points a beat: +" in pressed(explorer)


def test_unsaved_edits_that_are_not_charted_are_named(data, open_bench):
    bench = open_bench(song := load(data=data))
    saved, edited = explore(cooldowns, song), explore(cooldowns, song, bench.design)
    type_into(bench, "cooldown", "1")
    assert pressed(saved) == "2/6" and f"not charted: {QUICK}: 2 -&gt; 1" in shown(saved)
    assert pressed(edited) == "2/6 1/6" and "not charted" not in shown(edited)


def test_another_notebooks_edits_replace_the_example_saved_or_not(data, open_bench):
    song = load(data=data)
    explorer = explore(cooldowns, song, edits.from_workbench(song, {HEAVY: 3}))
    assert explorer.finding.conclusion == "2/6 2/3"
    type_into(bench := open_bench(load(data=data)), "cooldown", "1")
    assert pressed(explorer) == "2/6 1/6"
    save(bench.design)
    assert pressed(explorer) == "2/6 1/6"


def test_content_that_is_wrong_is_reported_and_the_old_chart_fades(data, open_bench):
    bench = open_bench(song := load(data=data))
    explorers = explore(cooldowns, song), explore(cooldowns, bench.design)
    edit(data / "song" / "cast.toml", "cooldown = 2 }", "cooldown = }")
    for explorer in explorers:
        with pytest.raises(InputError, match=r"cast\.toml"):
            explorer.run()
        assert "did not finish" in shown(explorer)


def test_a_menu_of_a_tables_items_gains_new_ones_and_keeps_its_choice(data):
    song = load(data=data)
    explorer = explore(lambda _, rival="any": finding(rival), song, rival=["any", *song.rivals])
    explorer.controls["rival"].value = "sleeper"
    set_in_files(data, {"rivals.newcomer": song.tables["rivals"]["sleeper"]})
    assert pressed(explorer) == "sleeper" and "options have changed" not in shown(explorer)
    assert ("newcomer", "newcomer") in explorer.controls["rival"].options


def test_an_interrupted_study_is_captioned_with_the_seeds_that_were_played(data):
    played = []

    def impatient(fight):
        if fight.scenario.seed == 200:
            raise KeyboardInterrupt
        return {}

    def two_parts(design, size=900):
        for columns in (impatient, None):
            played.append(
                simulate(design, runs=size, rival="drummer", jobs=1, columns=columns).runs
            )
        return finding("Done.")

    explorer = explore(two_parts, load(data=data))
    assert 0 < played[0] == played[1] <= 200
    assert explorer.finding.conclusion == f"Done.\nInterrupted after {played[0]} of 900 seeds."
    assert f"seeds: {played[0]} (interrupted)" in shown(explorer)
