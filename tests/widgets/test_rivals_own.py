"""A rival's trick, picture and music as the player gets them, and the encores."""

import wave
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from sawa_core.song.fight.events import Played
from sawa_core.song.measures import BEAT
from sawa_lab import check, export, load, save
from sawa_widgets import cards, play
from sawa_widgets.song import sounds, tricks
from sawa_widgets.song.music import semitones, tonic
from sawa_widgets.stage.svg import SvgPainter
from tests import tour
from tests.editing import complaint
from tests.frozen import DESIGN, holding, start
from tests.runs import LOSS, after_wins, fought
from tests.tour import GO_ON, SHIPPED, SONG
from tests.web import export_site
from tests.widgets.rehearsal import BEAT_MS, FakeBrowser, opened, words_at
from tests.widgets.sitting import Sitting

PICTURED = ("rivals.pompa", "instruments.flute", "artifacts.pearl", "classes.prodigy")


@pytest.fixture
def own(shipped):
    (art := shipped / "song/art").mkdir()
    Image.new("RGB", (30, 20), "red").save(art / "mine.png")
    with wave.open(str(art / "song.wav"), "w") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(16_000))
    music = {"rivals.pompa.music": "song.wav", "rivals.pompa.music_offset_ms": 250}
    save(load(data=shipped).tweak({f"{each}.picture": "mine.png" for each in PICTURED} | music))
    return load(data=shipped)


def test_each_kind_of_item_shows_its_own_picture(own):
    for table, name in (each.split(".") for each in PICTURED):
        for design, count in ((own, 1), (SHIPPED, 0)):
            page = cards({name: getattr(design, table)[name]})._repr_svg_()
            assert page.count("<image") == count, name
    scene, _ = opened(own, rival="pompa", player_class="prodigy")
    scene.click(0, 0)
    scene.draw(painter := SvgPainter(*scene.size), 1000)
    assert painter.document().count("<image") >= 2


def test_a_rivals_own_music_starts_at_its_offset_on_the_first_beat(own, shipped):
    scene, deck = opened(own, rival="pompa")
    scene.click(0, 0)
    assert deck.loaded["theme"] == (shipped / "song/art/song.wav").read_bytes()
    (clip,) = (each for each in deck.clips if each.phase is not None)
    assert (clip.name, clip.start, clip.phase) == ("theme", 600, 250)


def test_both_kinds_of_build_carry_the_files(own, tmp_path):
    assert (export(tmp_path / "app", own) / "data/song/art/song.wav").is_file()
    with ZipFile(export_site(tmp_path / "site.zip", own)) as site:
        inner = [n for n in site.namelist() if n.startswith("game/") and ".zip" in n]
        names = {name for n in inner for name in ZipFile(BytesIO(site.read(n))).namelist()}
    assert {"data/song/art/song.wav", "data/song/art/mine.png"} <= names


def test_a_missing_file_is_refused_with_its_key(own, shipped, tmp_path):
    (shipped / "song/art/song.wav").rename(shipped / "song/art/songs.wav")
    checked = " ".join(check("song", data=shipped).errors)
    for said in (checked, complaint(play, own), complaint(export, tmp_path / "app", own)):
        assert "rivals.pompa.music" in said and "Did you mean 'songs.wav'" in said


def test_a_signature_is_announced_and_then_counted_down_and_lit_as_it_happens(monkeypatch):
    trick = {"signature": {"en": "Encore!"}, "effects": ["each beat, every 6: emit"]}
    scene, _ = opened(DESIGN.tweak({f"rivals.drummer.{key}": each for key, each in trick.items()}))
    assert "Encore!" in " ".join(words_at(scene))
    scene.click(0, 0)
    labels, real = [], tricks._label
    monkeypatch.setattr(tricks, "_label", lambda *shown: labels.append(shown) or real(*shown))
    assert all("Encore!" in words_at(scene, beat) for beat in (5.5, 6.3))
    assert labels == [("Encore!", 6, 5, False), ("Encore!", 6, 0, True)]


def test_the_music_gains_a_layer_with_each_phase():
    phases = [{"when": {"beat": beat}} for beat in (4, 8)]
    scene, deck = opened(DESIGN.tweak({"rivals.drummer.phases": phases}))
    scene.click(0, 0)
    for layers, beat in enumerate((2, 6, 10)):
        scene.confirm(beat * BEAT_MS)
        words_at(scene, beat)
        assert sum(clip.name.startswith("layer") for clip in deck.clips) == layers


@pytest.mark.parametrize("name", SONG.rivals)
def test_every_play_is_in_the_rivals_key(name):
    tune = SONG.rivals[name].tune
    scale = {(tonic(tune) + semitones(tune, degree)) % 12 for degree in range(1, 8)}
    walk = ["up", "up", "down", "down", "down", "down", "up", "up"]
    presses = [(b, key) for b in range(1, 33) for key in (walk[b % 8], "play1", "play2", "play3")]
    fight = start(presses, SHIPPED, rival={"id": name}, player=holding("flute", "tuba", "harp"))
    sounds.load(deck := FakeBrowser(), fight.setup, 120)
    heard = set()
    deck.play = lambda name, up=0: name == "combo" or heard.add(deck.loaded[name].details[1] + up)
    for beat in range(33):
        for event in fight.advance(beat * BEAT):
            if isinstance(event, Played):
                sounds.cue(deck, event, fight)
    assert len(heard) > 5 and {pitch % 12 for pitch in heard} <= scale


def test_a_win_unlocks_the_next_encore_for_good_and_a_loss_does_not():
    tour.save(fought(SONG, after_wins(SONG, 2), LOSS))
    game = Sitting(SHIPPED).click(GO_ON, "ending.again")
    assert (game.run.encore, game.scene.session.unlocked) == (0, 0)
    tour.save(after_wins(SONG, 8))
    game = Sitting(SHIPPED).click(GO_ON)
    game.scene.session.advance(fought(SONG, game.run))
    game = Sitting(SHIPPED).click(GO_ON, "encore.go")
    assert (game.screen, game.run.encore) == ("Encores", 1)
    assert "Every 2 beats: it gains 1 esteem." in words_at(game.scene)
    assert [bool(each.activate) for each in game.scene.top.controls[:5]] == [True] + [False] * 4
    assert game.click("encore.none").run.encore == 0
    assert Sitting(SHIPPED).scene.session.unlocked == 1


def test_the_summary_shows_the_build_what_scored_and_the_seed():
    tour.save(tour.scored(after_wins(SONG, 9, seed=4321, **tour.BAND)))
    shown = " ".join(words_at(Sitting(SHIPPED).click(GO_ON).scene)).lower()
    assert "4321" in shown and "music box 2700" in shown and "the rest 828" in shown
    assert shown.count("guitar") == 2
