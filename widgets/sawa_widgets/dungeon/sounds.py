"""A lute in a cellar, and the noises of a run."""

from functools import cache
from typing import Final

from sawa_core.dungeon import Crawl
from sawa_core.dungeon import events as happened
from sawa_core.kit.game import Cue
from sawa_widgets.stage.scene import BrowserIO
from sawa_widgets.stage.synth import Sound, Timbre, Track, arpeggio, glide, hiss, mixed, tone

_LUTE: Final = Timbre(((1, 1), (2, 0.6), (3, 0.4), (4, 0.2), (5, 0.12)), 0.003, 4.5)
_PIPE: Final = Timbre(((1, 1), (2, 0.12), (3, 0.2)), 0.05, 0.6, 0.35)
_CHIME: Final = Timbre(((1, 1), (3, 0.3), (4.2, 0.15)), 0.002, 6)
# In D Dorian: the bass and third of each bar, and then the tune in beats and notes.
_BARS: Final = ((50, 3), (48, 4), (55, 4), (50, 3), (53, 4), (48, 4), (45, 3), (50, 3))
_TUNE: Final = (
    *((2, 69), (1, 74), (1.5, 72), (0.5, 71), (1, 67), (2, 71), (1, 74), (3, 69)),
    *((1, 72), (1, 77), (1, 76), (2, 76), (1, 72), (1.5, 69), (0.5, 67), (1, 64), (3, 62)),
)
_CUES: Final = {
    **dict.fromkeys(("key", "solved", "raise", "take"), "prize"),
    **dict.fromkeys(("equip", "unequip"), "block"),
    **{name: name for name in ("spotted", "sconce", "won", "died")},
    "buy": "coins",
}


def _theme(beat: float, drums: bool) -> Sound:
    track, at = Track(3 * len(_BARS) * beat), 0.0
    for bar, (bass, third) in enumerate(_BARS):
        for number, step in enumerate((0, 7, 12, 12 + third, 12, 7)):
            track.add(tone(_LUTE, bass + step, 0.7), (3 * bar + number / 2) * beat, 0.17)
        for hit in (0, 1.5, 2) if drums else ():
            track.add(glide(150, 55, 0.2), (3 * bar + hit) * beat, 0.22 if hit else 0.4)
            track.add(hiss(0.07), (3 * bar + hit + 0.5) * beat, 0.1)
    for beats, note in _TUNE:
        track.add(tone(_PIPE, note, beats * beat * 0.92), at * beat, 0.13)
        at += beats
    track.echo(beat * 0.75, 0.25)
    return track.sound


@cache
def _sounds() -> dict[str, Sound]:
    return {
        "menu_theme": _theme(0.66, False),
        "duel_theme": _theme(0.4, True),
        "menu_move": hiss(0.03, 3) * 0.2,
        "menu_yes": tone(_LUTE, 69, 0.12) * 0.2,
        "step": glide(130, 80, 0.05) * 0.14,
        "physical": hiss(0.14, 4) * 0.4,
        "magic": arpeggio(_CHIME, 0.04, 81, 88, 86),
        "item": glide(300, 700, 0.15) * 0.25,
        "hit": mixed(0.2, (glide(200, 50, 0.16), 0, 0.7), (hiss(0.08, 5), 0, 0.5)),
        "block": tone(_CHIME, 62, 0.12) * 0.4,
        "heal": arpeggio(_PIPE, 0.08, 74, 78, 81),
        "coins": arpeggio(_CHIME, 0.06, 93, 98, 93),
        "prize": arpeggio(_LUTE, 0.07, 62, 69, 74, 78),
        "spotted": arpeggio(_PIPE, 0.07, 75, 80),
        "sconce": hiss(0.3, 12) * 0.35,
        "stairs": arpeggio(_LUTE, 0.11, 69, 65, 62, 57, 50),
        "won": arpeggio(_PIPE, 0.16, 62, 66, 69, 74, 78, 81, 86),
        "died": arpeggio(_PIPE, 0.26, 62, 60, 58, 57, 50),
    }


def load(browser: BrowserIO) -> None:
    for name, sound in _sounds().items():
        browser.load(name, sound)


def cue(browser: BrowserIO, event: object, crawl: Crawl) -> None:
    match event:
        case None if crawl.mode == "map":
            browser.play("step", crawl.time % 2 * 2)
        case happened.Played(card=card):
            browser.play(crawl.content.cards[card].kind)
        case happened.Hurt(amount=0) | happened.Met():
            browser.play("block")
        case happened.Hurt() | happened.Wounded():
            browser.play("hit")
        case happened.Dodged():
            browser.play("physical", 7)
        case happened.Healed():
            browser.play("heal")
        case happened.Found() | happened.Slain():
            browser.play("coins")
        case happened.Rewarded() | Cue(name="craft"):
            browser.play("heal", 5)
        case happened.Entered():
            browser.play("stairs")
        case Cue(name=name) if name in _CUES:
            browser.play(_CUES[name])
