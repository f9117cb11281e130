"""A fight's sound, rendered by the page's synthesiser and mixed offline."""

import base64
from types import SimpleNamespace

import numpy as np

from sawa_core.song.fight.events import PhaseBegan
from sawa_core.song.measures import ms_from_ticks
from sawa_lab import simulate
from sawa_lab.song.scenarios import start_fight
from sawa_lab.workspace import packaged
from sawa_widgets.song import sounds
from sawa_widgets.song.cues import Cues
from sawa_widgets.song.music import KICK
from tests.widgets.rehearsal import FakeBrowser

RATE = 32_000
SOURCE = (packaged("widgets") / "stage/browser/synth.js").read_text("utf-8").replace("export ", "")
# The gear that makes the most notes.
BUSY = {
    "instruments": ["harp", "whistle", "accordion"],
    "artifacts": ["metronome", "hourglass", "bottle", "compass"],
}


def renderer(page):
    page.add_script_tag(content=SOURCE)

    def render(sound):
        script = "recipe => new Uint8Array(render(recipe, SYNTH_RATE).buffer).toBase64()"
        return np.frombuffer(base64.b64decode(page.evaluate(script, sound.recipe())), np.float32)

    return render


def _sample(ms):
    return round(ms * RATE / 1000)


def busy_fight(design, rival, render):
    """The `music` and the `cues` of an expert's fight from beat 0, at full volume."""
    scenario = simulate(design, "expert", 1, rival=rival, jobs=1, progress=False, **BUSY).replay(0)
    fight = start_fight(scenario.scenario, design.content)
    setup, bpm, deck = fight.setup, fight.setup.rival.bpm, FakeBrowser()
    sounds.load(deck, setup, bpm)
    made = {name: render(sound) for name, sound in deck.loaded.items()}
    music, cues = np.zeros((2, _sample(ms_from_ticks(setup.timing.end, bpm) + 3000)))

    def play(name, semitones=0, volume=1):
        steps = np.arange(0, len(made[name]), 2 ** (semitones / 12))
        at = _sample(ms_from_ticks(max(0, event.time), bpm))
        cues[at : at + len(steps)] += volume * np.interp(steps, range(len(made[name])), made[name])

    sections, speaker = {0: 0}, Cues(None, bpm)
    for time in range(0, setup.timing.end + 1, setup.timing.end // setup.rival.song_beats // 2):
        for event in (recent := fight.advance(time)):
            speaker.sound(SimpleNamespace(play=play), fight, recent, event.time)
            if isinstance(event, PhaseBegan):
                sections[_sample(ms_from_ticks(event.time, bpm))] = fight.rival.phase
    for start, phase in sections.items():
        music[start:] = 0
        for clip in sounds.timeline(setup, bpm, 1, phase):
            times = np.arange(max(start, _sample(clip.start)), _sample(clip.end))
            into, sound = times - _sample(clip.start - (clip.phase or 0)), made[clip.name]
            heard = (into < len(sound)) | (clip.phase is not None)
            music[times[heard]] += sound[into[heard] % len(sound)]
    return SimpleNamespace(music=music, cues=cues, sections=sections, made=made, rival=setup.rival)


def drum_delays_ms(song, render):
    """From each beat to the best match with a kick. Whitening stops a held note from matching."""
    size, reach = 4096, _sample(40)
    kick, delays = np.fft.rfft(render(KICK), size).conj(), []
    for beat in range(2, song.rival.song_beats):
        around = song.music[_sample(beat * 60_000 / song.rival.bpm) - size // 2 :][:size]
        both = np.fft.rfft(around * np.hanning(size)) * kick
        match = np.fft.irfft((both / abs(both))[: size * 1400 // RATE], size)
        delays.append(match[size // 2 - reach : size // 2 + reach].argmax() - reach)
    return np.array(delays) * 1000 / RATE
