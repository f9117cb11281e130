"""The music and the sounds of menus."""

from sawa_core.song.championship import Championship
from sawa_widgets.song.music import Arrangement
from sawa_widgets.song.sounds import jingle, load_menu
from sawa_widgets.stage.scene import BrowserIO
from sawa_widgets.stage.synth import glide


def load(browser: BrowserIO, championship: Championship) -> None:
    tune = championship.tune
    load_menu(browser, tune)
    for name, sound in {
        "theme": Arrangement(tune, championship.bpm).theme() * 0.7,
        "no": glide(200, 130, 0.14) * 0.25,
        "shells": jingle(tune, (12, 15, 17), 0.05) * 0.7,
        "prize": jingle(tune, (5, 8, 10, 12), 0.07) * 0.8,
        "fanfare": jingle(tune, (1, 3, 5, 8, 5, 8, 10, 12, 15), 0.13),
    }.items():
        browser.load(f"menu_{name}", sound)
