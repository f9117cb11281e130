"""`simulate`, `compare`, `sweep`, `tune` and `fit_player`, on frozen content."""

import csv
import json
from dataclasses import replace

import joblib
import pytest

from sawa_core.kit.runaway import RunawayError
from sawa_core.song.bots.bot import play_fight
from sawa_lab import InputError, action, bot, compare, fit_player, load, simulate, sweep, tune
from sawa_lab.song import trials
from sawa_lab.workspace import create_workspace
from sawa_widgets import sandbox
from tests.frozen import DESIGN, FOLDER

ALONE = {"jobs": 1}
# Close enough that a novice wins some and loses some.
WALL = {"beat": 5, "rows": [1, 2, 3, 4, 5], "figure": "whole", "earworm": 1}
CLOSE = DESIGN.tweak({"rivals.drummer.pattern.notes": [WALL]})
DUEL = {"rival": "drummer", "instruments": ["quick"], **ALONE}


def from_a_cell():
    """As in a notebook, neither can be imported by a worker."""

    @action("cheer", en="cheer")
    def cheer(turn):
        turn.do("gain 1 esteem")

    @bot
    def fidget(view):
        return ["play1", view.luck.choice(["up", "down"])]

    return DESIGN.tweak({"artifacts.charm.effects": ["tempo: cheer"]}, actions=[cheer]), fidget


def test_results_are_the_same_on_one_process_on_two_and_on_a_cluster():
    import dask
    from distributed import Client, LocalCluster

    design, fidget = from_a_cell()
    alone = simulate(design, fidget, 120, **ALONE)
    assert alone.fights.esteem.nunique() > 2
    assert simulate(design, fidget, 120, jobs=2).digest == alone.digest
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with (
        # It runs in the time that the browser's tests leave over.
        dask.config.set(
            {f"distributed.comm.timeouts.{each}": "300s" for each in ("connect", "tcp")}
        ),
        LocalCluster(**options) as cluster,
        Client(cluster) as client,
        joblib.parallel_config(backend="dask"),
    ):
        assert simulate(design, fidget, 120).digest == alone.digest
        assert sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values())
    assert simulate(design, fidget, 120, seed=1, **ALONE).digest != alone.digest


def test_tables_have_a_row_a_run_and_a_row_a_fight_and_csv_keeps_text_as_text(tmp_path):
    runs = simulate(DESIGN, runs=4, seed=7, **ALONE)
    assert (list(runs.table.seed), len(runs.fights), runs.totals["beats"]) == (
        [7, 8, 9, 10],
        12,
        72,
    )
    simulate(DESIGN, runs=2, columns=lambda played: {"note": "=1+1", "gap": -1}, **DUEL).to_csv(
        tmp_path / "a.csv"
    )
    row = next(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))
    assert (row["note"], row["gap"]) == ("'=1+1", "-1")


def test_a_summary_alone_has_the_same_figures_and_no_rows():
    full, lean = (simulate(CLOSE, "novice", 30, keep_rows=keep, **DUEL) for keep in (True, False))
    assert (lean.win_rate, lean.digest, lean.rows) == (full.win_rate, full.digest, [])
    with pytest.raises(InputError, match="keep_rows=True"):
        lean.replay(0)


@pytest.mark.parametrize("what", [{}, {"of": "fights"}, {"rival": "drummer"}])
def test_any_row_opens_as_a_replay_that_ends_the_same_and_can_be_taken_over(what):
    results = simulate(DESIGN, "novice", 3, **what, **ALONE)
    replay = results.replay(2)
    assert replay.differences() == []
    assert replay.outcome["player"]["esteem"] == results.fights.esteem.iloc[-1]
    assert sandbox(DESIGN, start=replay).scenario.inputs == replay.scenario.inputs


def test_it_stops_at_a_target_error_wherever_it_runs():
    one, two = (simulate(CLOSE, "novice", error=0.07, **{**DUEL, "jobs": jobs}) for jobs in (1, 2))
    assert one.digest == two.digest
    assert (
        one.win_rate.error <= 0.07 < simulate(CLOSE, "novice", one.runs - 50, **DUEL).win_rate.error
    )


def test_an_interrupt_keeps_what_was_done():
    def impatient(played):
        if played.scenario.seed == 200:
            raise KeyboardInterrupt
        return {}

    cut = simulate(DESIGN, runs=1000, columns=impatient, **DUEL)
    assert cut.interrupted and 0 < cut.runs <= 200 and "interrupted" in repr(cut)
    assert cut.digest == simulate(DESIGN, runs=cut.runs, **DUEL).digest


def test_the_cache_goes_by_content_bot_and_seed(monkeypatch):
    seeds = []
    monkeypatch.setattr(
        trials,
        "play_fight",
        lambda *given, **_: (seeds.append(given[1].seed), play_fight(*given))[1],
    )
    first = simulate(DESIGN, runs=3, cache=True, **DUEL)
    assert simulate(DESIGN.tweak({}), runs=4, cache=True, **DUEL).rows[:3] == first.rows
    simulate(CLOSE, runs=1, cache=True, **DUEL)
    simulate(DESIGN, "expert", 1, cache=True, **DUEL)
    assert seeds == [0, 1, 2, 3, 0, 0]


def test_content_compared_with_itself_differs_by_exactly_zero():
    same = compare(CLOSE, CLOSE.tweak({}), "novice", 40, **DUEL)
    assert 0 < same.before.wins < 40
    assert same.difference[:3] == (0, 0, 0)
    assert set(same.table[same.table.version == "change"].high) == {0}


def test_a_real_change_is_resolved_and_an_idle_one_is_not():
    better = compare(CLOSE, CLOSE.tweak({"instruments.quick.figure": "half"}), "novice", 80, **DUEL)
    idle = compare(CLOSE, CLOSE.tweak({"instruments.heavy.cooldown": 9}), "novice", 80, **DUEL)
    assert better.difference.low > 0
    assert "not resolved" in repr(idle) and "not resolved" in idle._repr_html_()


def test_a_sweep_over_two_paths_has_an_interval_at_each_point():
    values = {
        "instruments.quick.cooldown": range(1, 4),
        "rivals.drummer.pattern.notes.0.figure": ["eighth", "whole"],
    }
    table = sweep(CLOSE, values, "expert", 10, column="lead", **DUEL).table
    assert len(table) == 6 and (table.low <= table.high).all()
    assert table.value[0] > table.value[2] > table.value[4] > table.value[5]


def test_tune_proposes_checks_on_fresh_seeds_and_shows_a_change_to_the_files():
    before = (FOLDER / "song" / "cast.toml").read_text()
    slow = CLOSE.tweak({"instruments.quick.cooldown": 12})
    found = tune(
        slow, {"instruments.quick.cooldown": (1, 6)}, {"expert": 1.0}, trials=10, runs=15, **DUEL
    )
    assert found.values == {"instruments.quick.cooldown": 1}
    assert found.table.set_index("version").value.to_dict() == {"today": 0, "proposed": 1}
    assert "Checked on 30 fresh seeds" in found.conclusion
    hard = tune(
        CLOSE, {"instruments.quick.cooldown": [1, 12]}, {"expert": 0.0}, trials=6, runs=15, **DUEL
    )
    assert (hard.design.instruments["quick"].cooldown, hard.table.n[0]) == (12, 30)
    assert '+quick = { figure = "quarter", count = 1, cooldown = 12 }' in hard.diff
    assert (
        "data/song/cast.toml" in hard.diff and (FOLDER / "song" / "cast.toml").read_text() == before
    )


def test_a_players_timing_is_recovered_from_replays_despite_stray_presses(tmp_path):
    def hurried(view):
        return [
            ("up" if view.beat % 2 else "down", 0 if view.beat % 6 else view.luck.below(100) / 100)
        ]

    player = bot(hurried, bias_ms=55, spread_ms=35, lapse_percent=0)
    results = simulate(DESIGN, player, 1, rival="sleeper", **ALONE)
    results.replay(0).save(tmp_path / "a.replay.json")
    fit = fit_player(tmp_path)
    assert fit.bias_ms.low < 55 < fit.bias_ms.high and fit.spread_ms.low < 35 < fit.spread_ms.high
    assert fit.bias_ms.error < 5 and fit.stray_share == pytest.approx(1 / 6, abs=0.05)
    assert fit.bot.human == replace(
        bot().human, bias_ms=round(fit.bias_ms.value, 1), spread_ms=round(fit.spread_ms.value, 1)
    )


def test_a_workspace_can_add_a_skill(tmp_path):
    create_workspace(tmp_path)
    (tmp_path / "data" / "bots.toml").write_text(
        "[skills.robot]\nbias_ms = 0\nspread_ms = 0\nreaction_ms = 0\nlapse_percent = 0"
    )
    assert (
        simulate(load("song", tmp_path), "robot", 1, rival="pompa", **ALONE).rows[0]["on_beat"]
        > 0.9
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: simulate(DESIGN, "casul"), "Did you mean 'casual'"),
        (lambda: simulate(DESIGN, runs=0), "runs: Write a whole number"),
        (lambda: simulate(DESIGN, jobs=0), "jobs: "),
        (lambda: simulate(DESIGN, error=5), "error: "),
        (lambda: simulate(DESIGN, rivl="drummer"), "Did you mean 'rival'"),
        (lambda: simulate(DESIGN, of="fights", rival="drumer"), "Did you mean 'drummer'"),
        (lambda: simulate(DESIGN, player_class="buskr"), "Did you mean 'busker'"),
        (lambda: simulate("sung"), "is not a game"),
        (lambda: sweep(DESIGN, {"rules.window_ms": 60}), "Give a list"),
        (lambda: sweep(DESIGN, {"rules.windows.ms": [60]}), "There is no 'windows'"),
        (lambda: tune(DESIGN, {"rules.window_ms": 60}, {"casual": 0.5}), "least, most"),
        (lambda: tune(DESIGN, {"rules.window_ms": (1, 2)}, {"casual": 50}), "from 0 to 1"),
        (lambda: bot(spread=3), "Did you mean 'spread_ms'"),
        (lambda: fit_player([]), "It takes 20"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_the_simulate_command(sawa):
    command = "simulate", "--runs", 6, "--jobs", 1, "--data", FOLDER, "--json"
    code, out, _ = sawa(*command)
    found = json.loads(out)
    assert (code, found["runs"], found["wins"], found["beats"]) == (0, 6, 6, 108)
    assert found["interval"] == pytest.approx([0.6097, 1], abs=1e-4)
    assert found["cpu_seconds"] > 0 and found["artifacts_median"] >= 1
    assert json.loads(sawa(*command, "--set", "rules.start=draft")[1])["digest"] != found["digest"]
    assert sawa(*command, "--set", "rules.strat=draft")[::2] == (
        2,
        "tweak: rules.strat: Unknown key. Did you mean 'start'?\n",
    )


def test_the_odds_command(sawa):
    found = json.loads(sawa("odds", "rewards", "--marks", 1, "--data", FOLDER, "--json")[1])
    assert set(found["weights"].values()) == {10} and "genre_instrument" not in found["shown"]
    assert list(found["shown"].values()) == pytest.approx([3 / 7] * 7)
    assert sawa("odds", "rewards", "--marks", 3)[0] == 2


@pytest.mark.parametrize("answer", ["play1", ("play1", 0.5), ["up", ("play1", 0.25)]])
def test_a_bot_may_return_one_press_or_several(answer):
    assert (
        simulate(DESIGN, bot(lambda view: answer, like="expert"), 1, **DUEL)
        .replay(0)
        .scenario.inputs
    )


@pytest.mark.parametrize(
    ("decide", "message"), [(lambda view: "jump", "returned 'jump'"), (lambda view: 1 / 0, "zero")]
)
def test_a_faulty_bot_is_named(decide, message):
    with pytest.raises(RunawayError, match=f"'mine'.*{message}"):
        simulate(DESIGN, bot(decide, name="mine"), 1, **DUEL)


def test_a_row_is_not_replayed_by_a_bot_that_has_changed_since():
    presses = ["play1"]
    results = simulate(DESIGN, bot(lambda view: presses), 1, **DUEL)
    presses.clear()
    with pytest.raises(InputError, match="now plays differently"):
        results.replay(0)
