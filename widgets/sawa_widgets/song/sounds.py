"""The sound of a fight: its music on the timeline, and a cue for each event."""

from collections.abc import Iterator, Sequence
from typing import Final

from sawa_core.song.fight import events
from sawa_core.song.fight.setup import Setup
from sawa_core.song.fight.state import State
from sawa_core.song.measures import BEAT, ms_from_ticks, nearest_beat
from sawa_core.song.presentation import Tune
from sawa_core.song.terms import FIGURES, MOST_BEATS
from sawa_lab.song.own_art import own_music
from sawa_widgets.song.flourishes import combo_reached
from sawa_widgets.song.music import LAYERS, VOICES, Arrangement, chord_tone, semitones, tonic
from sawa_widgets.stage.scene import BrowserIO, Clip
from sawa_widgets.stage.synth import Sound, Track, glide, hiss, tone

# The music and a busy fight's cues add up, and their sum must not clip.
_HEADROOM: Final = 0.52


def load(browser: BrowserIO, setup: Setup, bpm: float) -> None:
    music = _own_music(setup, bpm)
    if music:
        browser.load("theme", music)
    for name, sound in (*(() if music else _music(setup, bpm)), *_sounds(setup)):
        browser.load(name, sound * _HEADROOM)


def _own_music(setup: Setup, bpm: float) -> bytes | None:
    """A file cannot follow another tempo, so a slowed fight gets the tune."""
    written = setup.song.rivals.get(setup.rival_id)
    return own_music(setup.song, setup.rival.music) if written and written.bpm == bpm else None


def _music(setup: Setup, bpm: float) -> Iterator[tuple[str, Sound]]:
    arrangement = Arrangement(setup.rival.tune, bpm)
    yield "theme", arrangement.theme()
    yield "sparkle", arrangement.sparkle()
    for number in range(1, min(LAYERS, len(setup.rival.phases)) + 1):
        yield f"layer{number}", arrangement.layer(number)


def load_menu(browser: BrowserIO, tune: Tune) -> None:
    """What the shell's menus need."""
    browser.load("menu_move", glide(500, 760, 0.05) * 0.12)
    browser.load("menu_yes", tone(VOICES["mallet"], tonic(tune) + 19, 0.1) * 0.25)


def _sounds(setup: Setup) -> Iterator[tuple[str, Sound]]:
    tune = setup.rival.tune
    home = tonic(tune)
    yield "count", tone(VOICES["mallet"], home + 12, 0.12) * 0.5
    yield "go", tone(VOICES["mallet"], home + 24, 0.3) * 0.5
    yield "step", glide(420, 900, 0.06) * 0.16
    yield "refused", glide(170, 140, 0.05) * 0.14
    yield "hit", tone(VOICES["bell"], home + 24, 0.25) * 0.2
    yield "hurt", glide(420, 110, 0.28) * 0.45
    yield "swoop", glide(760, 240, 0.16) * 0.3
    yield "pop", hiss(0.09, 3) * 0.3
    yield "combo", jingle(tune, (8, 10, 12), 0.05) * 0.6
    yield "mark", jingle(tune, (5, 8, 12, 15, 19), 0.06) * 0.8
    yield "cymbal", hiss(1.4) * 0.3
    yield "won", jingle(tune, (1, 3, 5, 8, 10, 12, 15), 0.09)
    yield "lost", jingle(tune, (8, 6, 5, 3, 2, 1), 0.17)
    for number, slot in enumerate(setup.slots):
        # The bigger its figure, the deeper an instrument sounds.
        pitch = home + (12, 12, 0, -12)[FIGURES.index(slot.instrument.figure)]
        yield f"slot{number}", tone(VOICES[slot.instrument.voice], pitch, 0.32) * 0.36


def jingle(tune: Tune, degrees: Sequence[int], gap: float) -> Sound:
    track = Track(len(degrees) * gap + 1)
    for index, degree in enumerate(degrees):
        sound = tone(VOICES["bell"], tonic(tune) + semitones(tune, degree), 0.8)
        track.add(sound, index * gap, 0.24)
    return track.sound


def timeline(setup: Setup, bpm: float, count_in_beats: int, phase: int = 0) -> list[Clip]:
    beat = ms_from_ticks(BEAT, bpm)
    end = ms_from_ticks(min(setup.timing.end, MOST_BEATS * BEAT), bpm)
    finale = max(beat, ms_from_ticks(setup.timing.finale, bpm))
    music = [
        Clip("theme", beat, end, phase=0),
        Clip("sparkle", finale, end, phase=finale - beat),
        *(Clip(f"layer{n}", beat, end, phase=0) for n in range(1, min(LAYERS, phase) + 1)),
    ]
    if _own_music(setup, bpm):
        music = [Clip("theme", beat, end, phase=setup.rival.music_offset_ms)]
    return [
        *(Clip("count", -n * beat, (1 - n) * beat) for n in range(1, count_in_beats)),
        Clip("go", 0, beat),
        Clip("cymbal", finale, end),
        *music,
    ]


def cue(browser: BrowserIO, event: events.Event, fight: State) -> None:
    tune, beat = fight.setup.rival.tune, nearest_beat(event.time)
    if streak := combo_reached(event):
        browser.play("combo", 12 * (streak >= 16))
    match event:
        case events.Played(slot=slot):
            # Higher rows play higher notes of the chord, so moving about makes a melody.
            voice = (fight.setup.rules.board.rows - fight.player.row) % 5 - 1
            browser.play(f"slot{slot}", chord_tone(tune, beat, voice))
        case events.Stepped(judgement=judgement):
            browser.play("step", 5 if judgement.on_beat else 0)
        case events.Refused():
            browser.play("refused")
        case events.Hit(side="player", note=note):
            browser.play("hit", chord_tone(tune, beat, FIGURES.index(note.figure)))
        case events.Hit():
            browser.play("hurt")
        case events.NoteDestroyed() | events.NotesClashed():
            browser.play("pop")
        case events.NoteShaken():
            browser.play("step", 12)
        case events.EarwormPaid() | events.EsteemGranted():
            browser.play("hit", chord_tone(tune, beat, -2 if event.side == "rival" else 1), 0.5)
