"""What holds for the built-in games and the examples, under random play and in the lab."""

import json
from copy import deepcopy

import nbformat
import pytest

from sawa_core.kit.streams import Stream
from sawa_lab import check, compare, export, load, open_replay, save, simulate, sweep, tune
from sawa_lab.content.shapes import json_schema, shape_of, tables_of
from sawa_lab.new_games import new_game
from sawa_lab.sheets.exchange import export_sheet, import_sheet
from sawa_lab.workspace import DATA_VARIABLE
from tests.frozen import GAMES, SHORTER
from tests.playing import play_at_random, record, recordable_setup

SEEDS = range(6)
EXAMPLES = ("pig", "lander", "battler")
# So that every seat of a party is played.
OPTIONS = {"kael": lambda seed: {"party": 1 + seed % 4}}

pytestmark = pytest.mark.parametrize("name", [*GAMES, *EXAMPLES])


@pytest.fixture(autouse=True)
def in_a_workspace(name, shipped, monkeypatch):
    if name in EXAMPLES:
        new_game(name, name, shipped.parent)
    monkeypatch.setenv(DATA_VARIABLE, str(shipped))


def shipped_design(name):
    return load(name).tweak(SHORTER.get(name, {}))


def start(design, seed):
    options = OPTIONS.get(design.game.name, lambda _: {})(seed)
    return design.game.begin(design.content, design.game.setup(design.content, seed, options))


@pytest.mark.parametrize("seed", SEEDS)
def test_random_play_ends_and_a_seed_and_its_inputs_decide_everything(name, seed):
    design = shipped_design(name)
    first, second = (start(design, seed) for _ in range(2))
    inputs, events = play_at_random(first, Stream(seed))
    assert first.over and first.advance(first.time + 10_000) == []
    assert {given.seat for given in inputs} == set(first.seats)
    assert name != "kael" or len(first.seats) == 1 + seed % 4
    assert [each.time for each in events] == sorted(each.time for each in events)
    again = []
    for given in inputs:
        # Cutting time up differently must change nothing.
        second.act(given)
        again += second.advance((second.time + given.time - 1) // 2)
        again += second.advance(given.time)
    assert (again, second.outcome(), second.time) == (events, first.outcome(), first.time)
    assert json.loads(json.dumps(first.outcome())) == first.outcome()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_clone_plays_on_alike_and_apart(name, seed):
    state = start(shipped_design(name), seed)
    play_at_random(state, Stream(seed), seed * seed)
    untouched, spoilt, twin = deepcopy(state), state.clone(), state.clone()
    play_at_random(spoilt, Stream(seed + 100), 60)
    plays = [play_at_random(each, Stream(7), 60) for each in (untouched, state, twin)]
    assert plays[1:] == plays[:-1]
    assert untouched.outcome() == state.outcome() == twin.outcome()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_saved_midway_opens_and_plays_on_alike(name, seed, tmp_path, sawa):
    design = shipped_design(name)
    setup = recordable_setup(design, seed, **OPTIONS.get(name, lambda _: {})(seed))
    state = design.game.begin(design.content, setup)
    inputs, _ = play_at_random(state, Stream(seed), 1 + seed * seed)
    record(design, setup, inputs, state.time).save(path := tmp_path / "a.replay.json")
    assert json.loads(path.read_bytes()).keys() >= {"seed", "options", "inputs", "until", "events"}
    opened = open_replay(path).state()
    assert (opened.time, opened.outcome()) == (state.time, state.outcome())
    for each in (state, opened):
        play_at_random(each, Stream(7), 60)
    assert opened.outcome() == state.outcome()
    save(design)
    assert sawa("replay", path, *["--current"] * (seed % 2))[1].startswith(f"{path}: ends the same")


def test_the_random_bot_plays_it(name):
    results = simulate(shipped_design(name), "random", runs=2, jobs=1)
    assert (results.summary()["bot"], results.replay(1).differences()) == ("random", [])


def a_number_of(design):
    """The first whole number among its rules that can be raised by one."""
    if "rules" not in design.tables:
        return next(iter(design.tables.items()))
    shapes = shape_of(design.game).fields["rules"].fields
    key = next(
        key
        for key, value in design.tables["rules"].items()
        if shapes[key].kind == "integer" and value < shapes[key].most
    )
    return f"rules.{key}", design.tables["rules"][key]


def test_the_labs_tools_take_it(name):
    design, alone = shipped_design(name), {"bot": "casual", "runs": 2, "jobs": 1}
    path, value = a_number_of(design)
    results = simulate(design, **alone)
    assert results.replay(1).differences() == []
    assert compare(design, design.tweak({}), **alone).finding().table.value[2] == 0
    assert list(sweep(design, {path: [value, value + 1]}, **alone).table.n) == [2, 2]
    tuned = tune(design, {path: [value + 1]}, {"casual": 0.5}, trials=1, runs=1, jobs=1)
    assert (f"games/{name}/data/" if name in EXAMPLES else f"data/{name}/") in tuned.diff


def test_the_commands_take_it(name, sawa, shipped, monkeypatch, tmp_path):
    assert repr(check(name, shipped)).endswith("0 error(s), 0 warning(s).")
    found = json.loads(sawa("simulate", name, "--runs=2", "--jobs=1", "--json")[1])
    assert found["runs"] == 2 and {"wins", "interval", "digest", "cpu_seconds"} < found.keys()
    assert "colour: Unknown argument" in sawa("simulate", name, "--runs=2", "--with=colour=red")[2]
    served = []
    monkeypatch.setattr("sawa_lab.hosts.voila_app.serve", lambda *given: served.append(given[0]))
    assert sawa("play", name, "--seed=3")[0] == sawa("export", "build", "--game", name)[0] == 0
    assert load(name, tmp_path / "build/data").tables == load(name).tables
    assert "{" not in (tmp_path / "build/README.md").read_text("utf-8")
    for notebook in (*served, nbformat.read(tmp_path / "build/app.ipynb", 4)):
        imports, _, call = notebook.cells[0].source.rpartition("\n")
        exec(imports, names := {})
        assert eval(call, names).scene.size == (1280, 720)
    if name not in EXAMPLES:
        explorer = export(tmp_path / "charts", shipped_design(name), explorers="all")
        assert "explore(" in (explorer / "app.ipynb").read_text("utf-8")


def test_its_schema_is_current_and_each_table_survives_a_spreadsheet(name, shipped, tmp_path):
    design = load(name, shipped)
    if name not in EXAMPLES:
        schema = json.loads((design.folder / "schema.json").read_text("utf-8"))
        assert schema == json_schema(design.game), f"Run: sawa schema {name} > .../schema.json"
    for table in (each for each in tables_of(design.game) if each in (*design.tables, "numbers")):
        sheet = export_sheet(table, tmp_path / f"{table}.csv", design)
        import_sheet(table, sheet, design)
    assert load(name, shipped).content == design.content
