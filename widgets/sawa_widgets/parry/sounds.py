"""What a duel sounds and feels like."""

from functools import cache
from typing import Final

from sawa_core.parry import Duel
from sawa_core.parry.content import Tune
from sawa_core.parry.events import Died, Dodged, Enraged, Parried, Signalled
from sawa_widgets.parry import music
from sawa_widgets.stage.scene import BrowserIO, Clip, looped
from sawa_widgets.stage.synth import Sound, Timbre, glide, gust, hiss, mixed, tone

_STEEL: Final = Timbre(((1, 1), (1.48, 0.8), (2.32, 0.7), (3.17, 0.5), (4.6, 0.3)), 0.001, 9)
_WIND_SECONDS: Final = 3


@cache
def _effects() -> dict[str, Sound]:
    clang, thud, bell = tone(_STEEL, 86, 0.4), glide(170, 40, 0.15), tone(music.BELL, 81, 1.4)
    echoes = ((clang, 0.24 * number, 0.6**number) for number in range(7))
    return {
        # Each kind has its own, so that it can be told by ear as well.
        "normal": glide(700, 1300, 0.14) * 0.2,
        "feint": mixed(0.4, (glide(1100, 600, 0.14), 0, 0.25), (glide(900, 450, 0.2), 0.12, 0.2)),
        "unblockable": mixed(0.5, *((tone(music.BRASS, n, 0.35), 0, 0.35) for n in (45, 46))),
        "parry": mixed(0.5, (clang, 0, 0.7), (hiss(0.05), 0, 0.6)),
        "perfect": mixed(2, *echoes, (bell, 0, 0.5), (thud, 0, 0.7)),
        "dash": hiss(0.26, 5) * 0.5,
        "roar": mixed(1.4, (thud, 0, 0.9), (glide(60, 130, 1), 0.3, 0.6), (hiss(1, 24), 0.3, 0.5)),
        "blow": mixed(0.15, (thud, 0, 1.2), (hiss(0.12, 6), 0, 0.9)),
        "wind": mixed(
            _WIND_SECONDS, (gust(_WIND_SECONDS), 0, 1), (tone(music.BELL, 45, 1.4), 0, 0.12)
        ),
        "menu_move": glide(420, 300, 0.05) * 0.15,
        "menu_yes": tone(_STEEL, 74, 0.2) * 0.25,
    }


def load_menus(browser: BrowserIO, tune: Tune) -> None:
    for name, sound in {**_effects(), "menu_theme": music.vigil(tune)}.items():
        browser.load(name, sound)


def _battle(number: int, phase: int) -> str:
    """For that boss of the line-up."""
    return f"phase_{phase + 2 * number}"


def load_bosses(browser: BrowserIO, duel: Duel) -> None:
    for number, name in enumerate(duel.line_up):
        tune = duel.content.bosses[name].tune
        for phase in (1, 2):
            browser.load(_battle(number, phase), music.battle(tune, phase == 2))
    browser.load("triumph", music.triumph(tune.root))


def score_of(duel: Duel, enraged_at: int) -> tuple[Clip, ...]:
    """The music is a function of the state, so one that was guessed wrongly mends itself."""
    match duel.stage:
        case "dead":
            start = duel.since + duel.content.death.silence_ms
            return (Clip("wind", start, start + _WIND_SECONDS * 1000),)
        case "slow_motion":
            return (looped("triumph", duel.since + duel.rules.slow_motion_ms),)
        case "won" | "interlude":
            return (looped("triumph", duel.since),)
    return (looped(_battle(duel.fallen, duel.phase), enraged_at if duel.phase == 2 else 0),)


def cue(browser: BrowserIO, event: object, duel: Duel, vibrates: bool) -> None:
    match event:
        case Signalled(time, blow):
            browser.play(blow.seems(time))
        case Parried(perfect=perfect):
            browser.play("perfect" if perfect else "parry")
            if perfect and vibrates:
                browser.vibrate(duel.content.victory.vibration)
        case Dodged():
            browser.play("dash")
        case Enraged():
            browser.play("roar")
        case Died():
            browser.play("blow")
            if vibrates:
                browser.vibrate(duel.content.death.vibration)
