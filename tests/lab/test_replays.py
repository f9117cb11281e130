import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sawa_core.song import Fight
from sawa_core.song.measures import BEAT
from sawa_core.song.terms import PLAYS, STEPS
from sawa_lab import InputError, action, load, open_replay
from sawa_lab.song.event_log import EventLog
from sawa_lab.song.matches import match
from sawa_lab.song.scenario_writing import save_scenario
from sawa_lab.song.scenarios import check_scenario
from sawa_widgets.song.recorder import Recorder
from sawa_widgets.stage.live import Live
from tests.frozen import DESIGN, FOLDER

SHIPPED = load()
PRESSES = [(BEAT, "play1"), (4 * BEAT, "up")]


def recorded(design=DESIGN, presses=PRESSES, beats=12, **options):
    scenario = match(design.content, **options)
    live = Live(Fight(scenario.setup(design.content)), linger=0)
    for time, pressed in sorted(presses):
        live.press(pressed, time)
    live.confirm(beats * BEAT)
    return Recorder(design, scenario, live).replay, live


@pytest.fixture
def path(tmp_path):
    recorded()[0].save(tmp_path / "fight.json")
    return tmp_path / "fight.json"


def rewrite(path, **changes):
    path.write_text(json.dumps({**json.loads(path.read_text("utf-8")), **changes}))


@settings(max_examples=25)
@given(
    presses=st.lists(
        st.tuples(st.integers(-50, 24 * BEAT), st.sampled_from([*STEPS, *PLAYS])), min_size=20
    ),
    rival=st.sampled_from(sorted(SHIPPED.rivals)),
    player_class=st.none() | st.sampled_from(sorted(SHIPPED.classes)),
    instruments=st.lists(st.sampled_from(sorted(SHIPPED.instruments)), max_size=3, unique=True),
    artifacts=st.lists(st.sampled_from(sorted(SHIPPED.artifacts)), max_size=4, unique=True),
    seed=st.integers(0, 99),
)
def test_a_replay_and_a_saved_scenario_end_as_the_live_fight_did(
    tmp_path_factory, presses, **options
):
    folder = tmp_path_factory.mktemp("replay")
    replay, live = recorded(SHIPPED, presses, 25, **options)
    replay.save(folder / "a.json")
    again = open_replay(folder / "a.json")
    assert again.differences() == []
    assert again.fight().notes == live.confirmed.notes
    assert (folder / "a.json").stat().st_size < 20_000
    saved = save_scenario(replay.scenario, SHIPPED.content, folder / "a.toml")
    verdict = check_scenario(saved, SHIPPED.content)
    assert (verdict.misses, verdict.outcome) == ([], replay.outcome)


def test_it_verifies_whatever_has_become_of_the_content(sawa, path):
    status, out, _ = sawa("replay", path, "--data", "long gone")
    assert status == 0
    assert "ends the same: esteem 2 to 0" in out
    assert sawa("replay", path, "--current", "--data", FOLDER)[0] == 0


def test_on_edited_content_it_says_where_it_diverges(path):
    edited = DESIGN.tweak({"instruments.quick.figure": "half"})
    first = open_replay(path).on(edited).differences()[0]
    assert first == (
        "It diverges at beat 4.5: the next event was 2 to the player at beat 4.5, "
        "and is now 4 to the player at beat 4.5."
    )


def test_one_from_other_rules_opens_and_says_so_if_it_ends_differently(sawa, path):
    rewrite(path, rules_version=0, events=[])
    status, out, _ = sawa("replay", path)
    assert status == 1
    assert "diverges at beat 4.5" in out
    assert "recorded on rules 0" in out


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2}, "reads format 1, not 2"),
        ({"events": "many"}, "events: Found"),
        ({"content": {}}, "content: rules: It is missing."),
        ({"options": {"scenario": {"beats": 1, "rival": {"id": "x"}}}}, "There is no rival 'x'."),
    ],
)
def test_a_damaged_replay_exits_2(sawa, path, changes, message):
    rewrite(path, **changes)
    status, _, err = sawa("replay", path)
    assert (status, err.startswith(str(path)), message in err) == (2, True, True)


def test_it_names_the_custom_actions_that_it_used_and_holds_no_code(tmp_path):
    @action("cheer {number}", en="cheer {number}")
    def cheer(turn, number):
        turn.do(f"gain {number} esteem")

    @action("boo", en="boo")
    def unused(turn):
        raise AssertionError

    design = DESIGN.tweak({"instruments.quick.effects": ["cheer 5"]}, actions=[cheer, unused])
    recorded(design)[0].save(tmp_path / "a.json")
    with pytest.raises(InputError, match=r"actions=\[cheer\]"):
        open_replay(tmp_path / "a.json")
    again = open_replay(tmp_path / "a.json", actions=[cheer])
    assert (again.differences(), again.fight().player.esteem) == ([], 7)


def test_the_log_accounts_for_every_point():
    effects = ["tempo: figure +1, earworm 2", "on hit: gain 3 esteem"]
    design = DESIGN.tweak({"instruments.quick.effects": effects})
    _, live = recorded(design, PRESSES[:1], beats=7)
    entries = EventLog(design, live.confirmed.setup).read(live.events)
    assert [(entry.text, entry.totals) for entry in entries if entry.side] == [
        (
            "Sawa +4: the half note from quick, changed by quick, hit Drummer in row 3 "
            "and left earworm 2.",
            (4, 0),
        ),
        ("Sawa +3: granted by quick.", (7, 0)),
        ("Drummer +4: the half note from Drummer hit Sawa in row 3.", (7, 4)),
        ("Sawa +2: Drummer's earworm paid its stacks, and halved.", (9, 4)),
        ("Sawa +1: Drummer's earworm paid its stacks, and halved.", (10, 4)),
    ]
    assert entries[1].text == "quick. Tempo: +1 figure, add earworm 2."
