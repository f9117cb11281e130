"""Bots play through the player's inputs, on what a player sees, and with some sense."""

from dataclasses import replace
from statistics import fmean, stdev

import pytest

from sawa_core.kit.bots import Bot
from sawa_core.kit.human import Human
from sawa_core.kit.streams import Stream
from sawa_core.song.bots.bot import begin_run, make_choices, play_fight, play_run
from sawa_core.song.bots.builds import sample_build
from sawa_core.song.bots.knacks import knack_of
from sawa_core.song.fight.events import Hit, Moved, Played
from sawa_core.song.fight.rhythm import judgements
from sawa_core.song.measures import BEAT
from sawa_core.song.run.state import Upgrade
from sawa_core.song.slots import Slot
from sawa_core.song.terms import STEPS
from sawa_lab import action, load
from sawa_lab.bots import named_bots
from sawa_lab.song.game import GAME
from sawa_lab.song.matches import match
from sawa_lab.song.scenarios import build_scenario
from sawa_lab.song.studies.common import drill
from sawa_lab.workspace import packaged
from tests.frozen import DESIGN, holding, instrument, theirs
from tests.runs import offered
from tests.tour import SONG as SHIPPED

SONG = DESIGN.content
BOTS = named_bots(packaged("data"), GAME)
EXPERT = BOTS["expert"]
PERFECT = Bot("perfect", Human(bias_ms=0, spread_ms=0, reaction_ms=250, lapse_percent=0))


def played(bot=PERFECT, beats=12, **tables):
    return play_fight(SONG, build_scenario({"beats": beats, **tables}, SONG, "test"), bot)


def test_the_presets_are_the_stated_assumptions():
    assert [tuple(vars(BOTS[name].human).values()) for name in ("novice", "casual", "expert")] == [
        (-40, 70, 450, 8),
        (-30, 45, 350, 3),
        (-10, 20, 250, 0.5),
    ]
    assert {BOTS[name].human for name in ("offbeat", "masher", "hider")} == {BOTS["expert"].human}


def test_errors_and_lapses_have_the_stated_sizes():
    luck = Stream(1)
    errors, lapses = zip(*(BOTS["novice"].human.attempt(luck) for _ in range(20_000)), strict=True)
    assert (fmean(errors), stdev(errors)) == pytest.approx((-40, 70), abs=1.5)
    assert fmean(lapses) == pytest.approx(0.08, abs=0.006)


def test_it_dodges_through_the_gap_in_a_wall():
    wall = [theirs(row=row) for row in (2, 3, 4, 5)]
    assert played(notes=wall).fight.rival.esteem == 0


@pytest.mark.parametrize(("reaction_ms", "hit"), [(250, False), (600, True)])
def test_it_cannot_dodge_what_appears_within_its_reaction_time(reaction_ms, hit):
    design = DESIGN.tweak(
        {
            "rivals.drummer.pattern.notes": [
                {"beat": 4, "aim": "player", "column": 3, "keywords": ["allegro"]}
            ]
        }
    )
    bot = replace(PERFECT, human=replace(PERFECT.human, reaction_ms=reaction_ms))
    fight = play_fight(design.content, match(design.content, instruments=[]), bot).fight
    assert bool(fight.rival.esteem) == hit


def test_it_cannot_see_how_long_a_silence_lasts():
    early, late = (
        played(notes=[theirs(silence=beats)], player=holding("quick")) for beats in (6, 60)
    )
    assert [each for each in early.inputs if each.time <= 6 * BEAT] == [
        each for each in late.inputs if each.time <= 6 * BEAT
    ]


@pytest.mark.parametrize(("lanes", "row"), [([0], 5), ([2], 3)])
def test_it_stands_where_its_notes_will_land(lanes, row):
    fight = played(player=holding(instrument(lanes=lanes)), rival={"rows": [5]}).fight
    assert (fight.player.row, fight.player.esteem > 0) == (row, True)


def test_it_does_not_anchor_itself_in_front_of_a_note():
    notes = [theirs("whole", column=4, row=row) for row in (2, 3, 4)]
    assert (
        played(player=holding(instrument(effects=["anchor 2"])), notes=notes).fight.rival.esteem
        == 0
    )


def test_it_dances_for_syncopate_and_stands_for_idle():
    def steps(effect):
        inputs = played(player=holding(instrument(cooldown=4, effects=[effect]))).inputs
        return sum(not each.action.startswith("play") for each in inputs)

    assert (steps("syncopate: emit eighth"), steps("idle: figure +1")) == (13, 0)


def test_it_learns_an_instrument_by_trying_it():
    def knack(*effects, **stats):
        return knack_of(
            SONG,
            Slot(
                "new",
                build_scenario(
                    {"beats": 0, "player": holding(instrument(effects=list(effects), **stats))},
                    SONG,
                    "",
                ).player.instruments[0],
            ),
        )

    assert knack("spawn bell at 3 ahead", count=0).lanes == ((-1, 2), (0, 2), (1, 2))
    assert (knack("down 1").shove, knack("advance 2 for 1")[3:5]) == (1, (2, BEAT))
    assert knack("vibrato").defends and knack("forte").defends and not knack().defends


@pytest.mark.parametrize("name", SHIPPED.instruments)
def test_it_gets_something_out_of_every_shipped_instrument(name):
    partner = "flute" if name != "flute" else "bass"
    both, alone = (
        play_fight(SHIPPED, drill(SHIPPED, band).scenario, PERFECT)
        for band in ([name, partner], [partner])
    )
    assert both.fight.player.esteem > alone.fight.player.esteem


def test_offbeat_is_never_on_the_beat_even_at_the_fastest_tempo():
    judged = judgements(played(BOTS["offbeat"], 200, bpm=300, player=holding("quick")).events)
    assert len(judged) > 50 and not any(each.on_beat for each in judged)


def test_masher_presses_every_key_eight_times_a_second():
    inputs = played(BOTS["masher"], 199, bpm=100).inputs
    assert len(inputs) == pytest.approx(8 * 120, rel=0.01)
    assert len({each.action for each in inputs}) == 7


def test_hider_stops_playing_at_eight_and_goes_on_dodging():
    fight = played(BOTS["hider"], 60, player=holding("quick"), notes=[theirs(beat=40)])
    eighth_point = [each for each in fight.events if isinstance(each, Hit)][3].time
    last_play = max(each.time for each in fight.inputs if each.action == "play1")
    assert last_play < eighth_point + BEAT and fight.fight.rival.esteem == 0


def test_it_buys_the_better_upgrade_and_skips_a_worse_instrument():
    run = make_choices(
        SONG,
        offered(SONG, "upgrade_shop", (Upgrade("louder"), Upgrade("bigger")), shells=20),
        PERFECT,
    )
    assert Upgrade("bigger") in [each.upgrade for each in run.instruments]
    full = offered(
        SONG,
        "instrument",
        ("shaker",),
        instruments=(*run.instruments, replace(run.instruments[0], id="klaxon")),
    )
    assert make_choices(SONG, full, PERFECT).instruments == full.instruments


def test_it_plays_a_run_to_its_end_and_builds_are_sampled_where_a_rival_appears():
    *_, (_, _, last) = play_run(SONG, begin_run(SONG, 0, PERFECT), PERFECT)
    assert last.phase == "victory"
    stages = {
        name: {len(sample_build(SONG, seed, PERFECT, name).bouts) for seed in range(12)}
        for name in ("lily", "heron")
    }
    assert stages == {"lily": {0, 1}, "heron": {2}}


def presses_with(*artifacts, design=SHIPPED, instruments=("violin", "guitar", "harp")):
    """Four fights of the expert's, with the column in which it made each play."""
    columns, inputs = [], []
    for seed in range(4):
        played = play_fight(
            design, match(design, "clack", instruments, artifacts, seed=seed), EXPERT
        )
        column, inputs = played.fight.setup.column, [*inputs, *played.inputs]
        for event in played.events:
            column = event.cell[0] if isinstance(event, Moved) else column
            columns += [column] * isinstance(event, Played)
    return columns, inputs


@pytest.mark.parametrize(("artifact", "column"), [("vinyl", 1), ("spyglass", 3)])
def test_it_stands_where_its_artifact_pays(artifact, column):
    (bare, _), (held, _) = presses_with(), presses_with(artifact)
    assert held.count(column) / len(held) > 0.5 > 2 * bare.count(column) / len(bare)


def test_it_finds_the_column_that_a_designers_action_pays_in():
    @action("reward the back", en="pays at the back")
    def at_the_back(turn):
        if turn.fight.player.column == 1:
            turn.do("gain 2 esteem")

    tweaks = {"artifacts.perch": {"effects": ["reward the back"]}}
    columns, _ = presses_with("perch", design=load().tweak(tweaks, actions=[at_the_back]).content)
    assert columns.count(1) > len(columns) / 2


def test_it_steps_when_that_pays_and_stands_when_that_does():
    def steps(effect):
        design = load().tweak({"artifacts.charm": {"effects": [effect]}}).content
        _, inputs = presses_with("charm", design=design, instruments=("bass",))
        return sum(given.action in STEPS for given in inputs)

    idle, dancing = steps("each beat, idle: gain 2 esteem"), steps("syncopate: gain 2 esteem")
    assert 1.5 * idle < dancing and idle < steps("on end: gain 1 esteem") < dancing


def test_it_pushes_a_block_into_the_rivals_row():
    block = instrument(
        count=0, cooldown=99, figure="half", effects=["spawn sostenuto at 0 ahead 1 above"]
    )
    scenario = {"beats": 9, "player": {"row": 3, "instruments": [block]}, "rival": {"rows": [1]}}
    fight = play_fight(SHIPPED, build_scenario(scenario, SHIPPED, "test"), PERFECT).fight
    assert fight.player.esteem > 0
