import json

import pytest

from sawa_core.kit.game import Input
from sawa_lab import bot, check, load, open_replay, read_playtest, simulate
from sawa_lab.games import Setup
from sawa_lab.parry import studies
from sawa_lab.parry.studies.windows import chance_within
from sawa_lab.replays import Replay
from tests.duels import PARRY, SECOND_PHASE, STRIKE, against
from tests.editing import complaint

ALONE = {"jobs": 1, "progress": False}


def test_the_shipped_bosses_meet_both_criteria():
    found = studies.criteria(load("parry"), size=800)
    assert found.conclusion.count(", met") == 6, found.conclusion


def test_a_boss_that_is_too_easy_or_too_hard_is_called_so():
    design = PARRY.tweak(
        {"bosses.dummy.second.perfect_ms": 40, "bosses.trickster.first.dash_ms": 0}
    )
    _, dummy, trickster = studies.criteria(design, size=300).conclusion.splitlines()
    assert dummy.endswith("MISSED.") and "MISSED; expert" in trickster


def test_the_rules_agree_with_the_normal_distribution():
    assert chance_within(19.5, 0, 20) == pytest.approx(0.6827, abs=1e-4)
    design = against(trigger="pattern", **{"first.parry_ms": 45, "second.parry_ms": 0})
    passed = simulate(design, bot(lapse_percent=0), 6000, boss="dummy", **ALONE)
    estimate = passed.estimate("passed_phase_1")
    assert estimate.low < chance_within(45, -30, 45) < estimate.high


def test_seeds_take_the_bosses_in_turn_and_the_dodger_takes_the_safe_route():
    assert list(simulate(PARRY, runs=3, **ALONE).table.boss) == ["dummy", "trickster", "dummy"]
    casual, dodger = (simulate(PARRY, name, 300, **ALONE) for name in ("casual", "dodger"))
    assert dodger.minus(casual, "seconds").low > 5
    assert "Did you mean 'dummy'" in complaint(simulate, PARRY, boss="dumy")


@pytest.fixture
def recorded(tmp_path):
    results = simulate(PARRY, bot(spread_ms=0, bias_ms=0, lapse_percent=0), 1, **ALONE)
    results.replay(0).save(path := tmp_path / "a.replay.json")
    return path


def test_a_replay_carries_its_content_and_says_where_other_content_diverges(recorded, sawa):
    replay = open_replay(recorded)
    assert (replay.outcome["won"], replay.differences()) == (True, [])
    first = replay.on(PARRY.tweak({"attacks.plain.windup_ms": 1100})).differences()[0]
    assert first == (
        "It diverges at time 2000: the next event was Parried at time 2000, "
        "and is now Died at time 2016."
    )
    status, _, err = sawa("replay", recorded, "--current")
    assert status == 2 and "There is no boss 'dummy'" in err


@pytest.mark.parametrize(
    ("change", "status", "message"),
    [
        ({"game": "pary"}, 2, "Did you mean 'parry'"),
        ({"game": None}, 2, "this is no replay"),
        ({"format": 2}, 2, "Upgrade Sawa"),
        ({"until": 10**12}, 2, "until: Found"),
        ({"options": {"boss": "nobody"}}, 2, "options: boss: There is no boss"),
        ({"content": {}}, 2, "content: bosses: It is missing"),
        ({"inputs": [[5, 0, "jump"]]}, 1, "does not take 'jump'"),
        ({"inputs": [], "rules_version": 0}, 1, "recorded on rules 0"),
    ],
)
def test_a_damaged_replay_is_explained(recorded, sawa, change, status, message):
    recorded.write_text(json.dumps({**json.loads(recorded.read_text()), **change}))
    code, out, err = sawa("replay", recorded)
    assert code == status and message in out + err


def test_a_tweak_that_check_would_warn_of_is_warned_of(capsys):
    capped = PARRY.tweak({"bosses.dummy.second.perfect_ms": 900})
    simulate(capped, runs=1)
    assert "parry_ms caps it" in capsys.readouterr().err
    assert "parry_ms caps it" in repr(check(capped))


def test_commands_do_not_quietly_mean_another_game(sawa, shipped):
    assert "--game parry" in sawa("export", "parry")[2]
    assert "--game parry" in sawa("sheet", "export", "bosses", "b.csv")[2]
    (shipped / "parry/attacks.toml").write_text("format = 1\n")
    assert "There is no attack" in sawa("check", "parry", "--data", shipped)[2]


def test_testers_replays_give_each_bosses_deaths_attempts_and_quit_rate(tmp_path):
    early, won = [(STRIKE - 500, "parry")], [(STRIKE, "parry"), (SECOND_PHASE, "parry")]
    sent = {"ana": [early, early, won, []], "bo": [won], "cy": [early, [(900, "leave")]]}
    for tester, attempts in sent.items():
        (tmp_path / "sent" / tester).mkdir(parents=True)
        for n, presses in enumerate(attempts):
            setup = Setup(n + 10 * ord(tester[0]), {"boss": "dummy"})
            replay = Replay.of(PARRY, setup, [Input(at, 0, key) for at, key in presses], 20_000)
            replay.save(tmp_path / f"sent/{tester}/{n}.replay.json")
    finding = studies.testers(PARRY, read_playtest(PARRY, tmp_path / "sent"))
    values = finding.table.set_index(["measure", "what"]).value
    assert values["share of deaths"].to_dict() == {"parry early": 0.75, "no defence": 0.25}
    assert values["attempts to a first win", "dummy"] == 2
    assert values["testers who gave up", "dummy"] == pytest.approx(1 / 3)
    assert "commonest death is parry early" in finding.conclusion
    assert finding.replay(0).outcome["cause"] == "parry_early" and finding.png()
