from sawa_core.song.presentation import Tune
from sawa_widgets.song.music import chord_tone


def test_plays_follow_the_chord_of_the_bar():
    tune = Tune(mode="minor", chords=(1, 6))
    chords = [{chord_tone(tune, beat, voice) % 12 for voice in range(-1, 4)} for beat in (4, 5, 9)]
    assert chords == [{0, 3, 7}, {8, 0, 3}, {0, 3, 7}]
