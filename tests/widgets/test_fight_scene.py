import pytest

from sawa_core.song.measures import ticks
from sawa_lab import InputError, load, open_replay
from sawa_widgets import fight
from sawa_widgets.stage.svg import SvgPainter
from tests.frozen import DESIGN, score
from tests.widgets.rehearsal import BEAT_MS, later, opened, words_at

SHIPPED = load()


def started(**options):
    scene, deck = opened(**options)
    scene.click(0, 0)
    return later(scene), deck


def test_it_counts_in_and_takes_no_press_before_beat_zeros_window():
    scene, _ = started()
    assert "2" in words_at(scene, -1.4)
    scene.press("up", -0.5 * BEAT_MS)
    assert "1" in words_at(scene, -0.3)
    scene.press("left", -0.1 * BEAT_MS)
    assert "Go!" in words_at(scene, 0.2)
    assert [given.action for given in scene.live.inputs] == ["left"]


def test_a_press_that_arrives_after_its_frame_still_dodges():
    scene, _ = started()
    scene.confirm(4 * BEAT_MS)
    assert "+4" in words_at(scene, 4.6)
    scene.press("up", 4.4 * BEAT_MS)
    assert "+4" not in words_at(scene, 4.7)
    scene.confirm(6 * BEAT_MS)
    assert score(scene.live.confirmed) == (0, 0)


def test_each_event_sounds_once_however_often_it_is_guessed():
    scene, deck = started()
    scene.press("play1", BEAT_MS)
    for beat in (1.1, 1.2, 4.6, 4.7, 4.8):
        words_at(scene, beat)
        scene.confirm((beat - 0.2) * BEAT_MS)
    assert deck.played == ["slot0", "hit", "hurt"]


@pytest.mark.parametrize(
    ("beat", "words"),
    [(1.06, {"On beat!", "30 ms late"}), (1.7, {"Early", "150 ms"}), (1.3, {"Late"})],
)
def test_timing_feedback(beat, words):
    scene, _ = started()
    scene.press("up", beat * BEAT_MS)
    assert words <= set(words_at(scene, beat + 0.1))


def test_after_a_pause_the_music_leads_in_over_a_frozen_board():
    scene, deck = started(design=DESIGN.tweak({"live.resume_beats": 2}))
    scene.pause(4.2 * BEAT_MS)
    assert "Paused" in words_at(scene)
    later(scene).press("confirm", None)
    assert deck.starts[-1] == pytest.approx(2.2 * BEAT_MS)
    scene.press("up", 3 * BEAT_MS)
    scene.pause(3.5 * BEAT_MS)
    assert (scene.live.confirmed.time, scene.live.inputs) == (ticks(4.2), [])


@pytest.mark.parametrize(("language", "headline"), [("en", "Drummer steals"), ("es", "Batería se")])
def test_the_result_waits_for_confirmation_and_a_retry_starts_afresh(language, headline):
    scene, deck = started(language=language)
    assert not any(headline in word for word in words_at(scene, 13))
    scene.confirm(12 * BEAT_MS)
    assert any(headline in word for word in words_at(scene, 13))
    assert deck.played.count("lost") == 1
    deck.hear("keys", 0.25)
    scene.press("confirm", 12.5 * BEAT_MS)
    assert scene.fight.screen == "result"
    later(scene).press("confirm", 14 * BEAT_MS)
    assert (scene.fight.screen, score(scene.live.confirmed)) == ("playing", (0, 0))


@pytest.mark.parametrize("rival", SHIPPED.rivals)
def test_every_rival_is_drawn(rival):
    scene, _ = started(design=SHIPPED, rival=rival)
    painter = SvgPainter(*scene.size)
    for sprite in (scene.backdrop(), *scene.sprites()):
        sprite.paint(painter)
    assert SHIPPED.rivals[rival].name.en in painter.document()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rival": "drumer"}, "Did you mean 'drummer'?"),
        ({"instruments": ["quick", "quick"]}, "is listed already"),
        ({"language": "fr"}, "Use one of: en, es."),
    ],
)
def test_play_explains_a_bad_argument(options, message):
    with pytest.raises(InputError) as caught:
        fight(DESIGN, **options)
    assert message in str(caught.value)


def test_a_fight_records_itself_at_a_pause_and_at_its_end():
    scene, _ = started()
    scene.press("play1", BEAT_MS)
    scene.pause(2 * BEAT_MS)
    assert open_replay().scenario.beats == 2
    later(scene).press("confirm", None)
    scene.confirm(13 * BEAT_MS)
    assert list(scene.fight.recorder.path.parent.iterdir()) == [scene.fight.recorder.path]
    assert (open_replay().outcome["player"]["esteem"], open_replay().differences()) == (2, [])


def test_a_replay_that_cannot_be_written_is_reported_and_play_goes_on(tmp_path):
    (tmp_path / "replays").write_text("a file, where the folder should be")
    scene, _ = started()
    scene.confirm(13 * BEAT_MS)
    assert "The replay could not be saved." in words_at(scene)
