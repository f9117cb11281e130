"""How to reach every screen of the shipped game: a saved run, and then keys or labels to use.

A step that is a physical code is pressed. Any other is a text key, whose control is clicked.
"""

from dataclasses import replace
from functools import cache

from sawa_core.song.run.choices import Choice, choose, new_run
from sawa_core.song.run.state import Equipped, Upgrade
from sawa_lab import load
from sawa_lab.song.saves import SavedRun, run_file, run_tables
from sawa_lab.workspace import packaged
from tests.runs import LOSS, NO_MARKS, after_wins, fought, holding, offered, started

SHIPPED = load("song", packaged("data"))
SONG = SHIPPED.content

BAND = {
    "instruments": holding(
        Equipped("music_box", Upgrade("distortion", "cooldown")), "whistle", "guitar"
    ),
    "artifacts": ("pebble", "metronome", "sand_dollar"),
    "shells": 75,
}
THIRD_MARK = replace(SONG, rules=replace(SONG.rules, win_counts_as_mark=True))
GO_ON, OPTIONS = "menu.continue", "menu.options"

# The fight's own tests measure these, at moments of their choosing.
FIGHT_STOPS = ("sound_check", "versus")


def scored(run):
    names = ("music_box", "whistle", "guitar", "sand_dollar", "metronome", "rock", "flute")
    scorers = tuple((name, 300 // rank) for rank, name in enumerate(names, 1))
    return replace(run, bouts=tuple(replace(bout, scorers=scorers) for bout in run.bouts))


@cache
def stops():
    spoils = fought(THIRD_MARK, after_wins(SONG, 1, seed=7))
    upgrade = (Upgrade("chorus", "figure"),)
    ready = {"instruments": holding(Equipped("bass", Upgrade("hook")), "drums", "guitar")}
    # A saxophone can be had for the music box or the whistle, but not for the guitar.
    short = {**BAND, "artifacts": (), "shells": 23}
    trade = offered(SONG, "instrument_shop", ("saxophone", "harp", "bell"), **short)
    return {
        "title": (after_wins(SONG, 3), []),
        "farewell": (None, ["menu.quit"]),
        "options": (None, [OPTIONS]),
        "bindings": (None, [OPTIONS, "options.bindings", "Enter", "KeyJ"]),
        "calibration": (None, [OPTIONS, "options.calibration"]),
        "tap_audio": (None, [OPTIONS, "options.calibration", "calibrate.test_audio"]),
        "tap_picture": (None, [OPTIONS, "options.calibration", "calibrate.test_picture"]),
        "new_run": (started(SONG), ["menu.play"]),
        "classes": (new_run(SONG, 123456789, "class"), [GO_ON, "ArrowRight"]),
        "draft": (new_run(SONG, 5, "draft"), [GO_ON]),
        "seed": (new_run(SONG, 123456789), [GO_ON, "seed.shown"]),
        "bracket": (after_wins(SONG, 5, **BAND), [GO_ON]),
        "final": (after_wins(SONG, 8, **BAND), [GO_ON]),
        "pause": (started(SONG), [GO_ON, "Escape"]),
        "sound_check": (started(SONG), [GO_ON, "coach.title", "Enter"]),
        "versus": (after_wins(SONG, 2, **BAND), [GO_ON, "Enter"]),
        "rewards": (spoils, [GO_ON, "ArrowRight"]),
        "fan": (choose(SONG, spoils, Choice("fan", spoils.spoils.fans[0])), [GO_ON]),
        "leave": (spoils, [GO_ON, GO_ON]),
        "no_fans": (fought(SONG, started(SONG), NO_MARKS), [GO_ON]),
        **{
            kind: (offered(SONG, kind, **BAND), [GO_ON])
            for kind in (
                *("instrument", "genre_instrument", "upgrade", "artifact"),
                *("instrument_shop", "upgrade_shop", "artifact_shop"),
            )
        },
        "sold_out": (offered(SONG, "upgrade_shop", ()), [GO_ON]),
        "sell": (offered(SONG, "instrument_shop", **BAND), [GO_ON, "offer.sell"]),
        "drop": (offered(SONG, "instrument", **BAND), [GO_ON, "Enter"]),
        "short_of_shells": (trade, [GO_ON]),
        "trade_in": (trade, [GO_ON, "Enter"]),
        "preview": (offered(SONG, "upgrade", upgrade, **ready), [GO_ON, "Enter"]),
        "build": (after_wins(SONG, 1, **BAND), [GO_ON, "build.button"]),
        "build_genre": (after_wins(SONG, 1, **BAND), [GO_ON, "build.button", "card.two"]),
        "glossary": (started(SONG), [GO_ON, "build.button", "build.glossary"]),
        "glossary_2": (started(SONG), [GO_ON, "build.button", "build.glossary", "Enter"]),
        "victory": (after_wins(SONG, 9, **BAND), [GO_ON]),
        "encore_won": (scored(after_wins(SONG, 9, encore=2, **BAND)), [GO_ON]),
        "encores": (
            after_wins(SONG, 9, encore=2, **BAND),
            [GO_ON, "encore.go"],
        ),
        "encore_bracket": (after_wins(SONG, 5, encore=5, **BAND), [GO_ON]),
        "defeat": (fought(SONG, after_wins(SONG, 4, **BAND), LOSS), [GO_ON]),
    }


def save(run, design=SHIPPED):
    file = run_file(design)
    file.read()
    if run is None:
        file.erase()
    else:
        file.keep(run_tables(design, run))


def pretend_saved(monkeypatch, run):
    """Continue opens this run and nothing is written, which is far quicker than the disk."""
    session = "sawa_widgets.song.game.session"
    monkeypatch.setattr(f"{session}.Session.saved", lambda _: run and SavedRun(run, SHIPPED))
    monkeypatch.setattr(f"{session}.run_tables", lambda *_: {})
    monkeypatch.setattr("sawa_lab.saves.Autosave.keep", lambda *_: None)
