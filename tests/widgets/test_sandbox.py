import pytest

from sawa_core.song.measures import BEAT, ticks
from sawa_lab import action, open_replay
from sawa_widgets import sandbox
from sawa_widgets.song.layout import Grid
from tests.frozen import DESIGN, board, score
from tests.widgets.rehearsal import BEAT_MS, FakeBrowser, words_at


def opened(design=DESIGN, **options):
    box = sandbox(design, **options)
    box._scene.open(FakeBrowser(), design.texts["en"])
    return box, box._scene


def played(design=DESIGN):
    """A note of Sawa's lands at beat 4.5, and she dodges the drummer's."""
    box, scene = opened(design)
    scene.take_control()
    scene.press("play1", BEAT_MS)
    scene.press("up", 4 * BEAT_MS)
    scene.pause(6 * BEAT_MS)
    return box, scene


def click(scene, column, row):
    scene.click(*Grid(DESIGN.rules.board).centre(column, row))


def test_scrubbing_goes_both_ways_and_the_log_follows():
    box, scene = played()
    for beat, totals in ((3, (0, 0)), (5, (2, 0)), (0.5, (0, 0)), (12, (2, 0))):
        box._slider.value = beat
        assert (box.fight.time, score(box.fight)) == (ticks(beat), totals)
        assert ("Sawa +2" in box._log.table.value) == (beat > 4)
    scene.seek(ticks(2.5))
    assert [scene.step(way) or scene.cursor // BEAT for way in (1, 1, -1, -1)] == [3, 4, 3, 2]


def test_taking_control_rewrites_what_came_after_but_only_once_a_key_is_pressed():
    box, scene = played()
    scene.seek(2 * BEAT)
    scene.take_control()
    scene.pause(3 * BEAT_MS)
    assert len(box.scenario.inputs) == 2
    scene.take_control()
    scene.press("left", 3.5 * BEAT_MS)
    scene.pause(6 * BEAT_MS)
    assert [press.action for press in box.scenario.inputs] == ["play1", "left"]
    assert score(box.fight) == (2, 4)
    assert open_replay().differences() == []


def test_at_half_speed_a_beat_takes_twice_as_long_and_watching_takes_no_keys():
    box, scene = played()
    box._speed.value = 0.5
    scene.seek(0)
    scene.watch()
    scene.press("left", 2 * BEAT_MS)
    scene.pause(10 * BEAT_MS)
    assert (scene.cursor, len(box.scenario.inputs)) == (5 * BEAT, 2)


def test_a_click_places_a_note_at_the_cursor_and_another_removes_it():
    box, scene = opened()
    box._brush.keywords["allegro"].value = True
    scene.seek(ticks(0.25))
    click(scene, 5, 1)
    scene.seek(ticks(0.75))
    assert board(box.fight) == [("quarter", 4, 1)]
    scene.seek(ticks(0.25))
    click(scene, 5, 1)
    assert box.scenario.notes == ()


def test_a_choice_that_cannot_be_is_explained_and_undone():
    box, scene = opened()
    box._setup.slots[1].value = "quick"
    assert "listed already" in box._message.value
    assert box._setup.slots[1].value == "wide"
    box._brush.carries.value = "<b>alegro"
    click(scene, 5, 1)
    assert "&lt;b&gt;alegro" in box._message.value
    assert box.scenario.notes == ()


def test_switches_and_gear_apply_to_the_presses_already_made():
    box, _ = played()
    box._setup.switches["scoring"].value = "drain"
    box._setup.slots[2].value = ""
    box._setup.slots[0].value = "heavy"
    assert score(box.fight) == (40, 16)


def test_a_saved_scenario_loads_back_and_is_never_overwritten(tmp_path):
    box, scene = played()
    click(scene, 4, 5)
    first, second = (box.save(tmp_path / "new" / "mine.toml") for _ in range(2))
    assert (first.name, second.name) == ("mine.toml", "mine-2.toml")
    again, _ = opened(start=first)
    assert (score(again.fight), board(again.fight)) == (score(box.fight), board(box.fight))
    assert again.scenario.inputs == box.scenario.inputs


def test_a_scenario_keeps_its_own_instrument_when_another_slot_changes(tmp_path):
    path = tmp_path / "own.toml"
    path.write_text('beats = 2\nplayer.instruments = [{ figure = "whole", cooldown = 9 }]')
    box, scene = opened(start=path)
    box._setup.slots[1].value = "quick"
    assert [slot.instrument.cooldown for slot in box.fight.setup.slots] == [9, 2]
    assert "2.0" in words_at(scene)


@pytest.mark.parametrize(("today", "points"), [(False, 2), (True, 8)])
def test_a_replay_opens_on_its_own_content_or_on_todays(today, points):
    played()
    box, _ = opened(DESIGN.tweak({"instruments.quick.figure": "whole"}))
    box.load(open_replay(), todays_content=today)
    assert score(box.fight) == (points, 0)


def test_content_that_runs_away_is_named_and_the_sandbox_goes_on():
    box, scene = opened(DESIGN.tweak({"instruments.quick.effects": ["on spawn: emit"]}))
    scene.take_control()
    scene.press("play1", BEAT_MS)
    words_at(scene, 1.1)
    assert scene.mode == "stopped"
    assert "&#x27;quick&#x27; (emit)" in box._message.value
    box._setup.slots[0].value = ""
    scene.seek(2 * BEAT)
    assert (scene.notice, len(box.fight.notes)) == ("", 4)


def test_taking_control_at_the_end_keeps_the_run():
    box, scene = played()
    scene.seek(scene.end)
    scene.take_control()
    assert (scene.mode, len(box.scenario.inputs)) == ("stopped", 2)
    assert "The fight ends here" in box._message.value


def test_a_replay_can_be_tried_with_an_instrument_that_it_did_not_record():
    played()
    box, _ = opened(DESIGN.tweak({"instruments.horn": {"figure": "whole", "cooldown": 2}}))
    box.load(open_replay())
    box._setup.slots[0].value = "horn"
    assert score(box.fight) == (8, 0)


def test_the_log_says_why_a_forte_note_landed_smaller():
    box, scene = opened(DESIGN.tweak({"instruments.quick.keywords": ["forte"]}))
    scene.take_control()
    scene.press("play1", BEAT_MS)
    scene.pause(6 * BEAT_MS)
    assert "the quarter from quick dropped to eighth" in box._log.table.value


def test_an_action_may_set_a_notes_figure_and_column_and_one_that_fails_is_named():
    @action("zap {notes}", en="zap {notes}")
    def zap(turn, notes):
        for note in notes:
            note.figure, note.column = "whole", note.column + 1
        if turn.fight.time > 2 * BEAT:
            raise KeyError("oops")

    box, scene = opened(DESIGN.tweak({"instruments.quick.effects": ["zap my notes"]}, [zap]))
    scene.take_control()
    scene.press("play1", BEAT_MS)
    scene.press("play1", 3 * BEAT_MS)
    words_at(scene, 3.1)
    assert "At beat 3 the action 'zap' of 'quick' failed, on line" in scene.notice
    scene.seek(BEAT)
    assert ("whole", 4, 3) in board(box.fight)
