"""Fights on frozen content, written as scenario tables."""

from pathlib import Path

from sawa_core.song.fight.events import NoteAppeared
from sawa_core.song.measures import BEAT, CELL, ticks
from sawa_lab import load
from sawa_lab.song.scenarios import build_scenario, start_fight
from sawa_lab.workspace import packaged

FOLDER = Path(__file__).with_name("content")
GAMES = ("song", "parry", "dungeon", "refuges", "kael")
DESIGN = load("song", FOLDER)


def start(presses=(), design=DESIGN, **tables):
    """`presses` is a list of `(beat, action)`; the rest are a scenario's keys."""
    inputs = [{"beat": beat, "action": action} for beat, action in presses]
    scenario = build_scenario({"beats": 0, "inputs": inputs, **tables}, design.content, "test")
    return start_fight(scenario, design.content)


def run(beats, presses=(), **tables):
    """The fight after `beats`, with all that happened in `log`."""
    fight = start(presses, **tables)
    fight.log = fight.advance(ticks(beats))
    return fight


def mine(figure="quarter", column=3, row=3, **rest):
    return {"owner": "player", "figure": figure, "column": column, "row": row, **rest}


def theirs(figure="quarter", column=6, row=3, **rest):
    return {**mine(figure, column, row, **rest), "owner": "rival"}


def holding(*instruments, **player):
    return {"instruments": list(instruments), **player}


def instrument(figure="quarter", count=1, cooldown=1, **rest):
    return {"figure": figure, "count": count, "cooldown": cooldown, **rest}


def board(fight):
    """The notes as sorted `(figure, column, row)`."""
    return sorted((note.figure, round(note.x / CELL, 3), note.row) for note in fight.notes)


def score(fight):
    return fight.player.esteem, fight.rival.esteem


def cell(fight):
    return fight.player.column, fight.player.row


def logged(fight, kind):
    return [event for event in fight.log if isinstance(event, kind)]


def playing(*effects, **stats):
    """A player with one instrument that has these effects."""
    return holding(instrument(effects=list(effects), **stats))


def wearing(*effects, instruments=None, **player):
    """A player with one artifact that has these effects, and by default a plain instrument."""
    held = [instrument()] if instruments is None else instruments
    return holding(*held, artifacts=[{"effects": list(effects)}], **player)


def plays(*beats, slot=1):
    return [(beat, f"play{slot}") for beat in beats]


def sent(fight):
    """The player's notes as they appeared: `(beat, figure, column, row)`."""
    return [
        (event.time / BEAT, event.note.figure, event.note.x / CELL, event.note.row)
        for event in logged(fight, NoteAppeared)
        if event.note.owner == "player"
    ]


def figures(fight):
    return [figure for _, figure, _, _ in sent(fight)]


def keywords(fight):
    """Those of each note on the board, oldest first."""
    return [" ".join(sorted(note.keywords)) for note in fight.notes]


def units(fight):
    return [(unit.column, unit.row) for unit in fight.units]


# For tests that play many whole runs of the shipped games, and do not need their full length.
SHORTER = {
    "song": {f"rivals.{name}.song_beats": 32 for name in load("song", packaged("data")).rivals},
    "refuges": {"rules.run_minutes": 1, "cycle.every_ms": 30_000},
    "kael": {
        "rules.patience_s": 40,
        "rules.trial_s": 10,
        "maps.zones": 0,
        "maps.packs": 3,
        "pack.collectible": 200,
    },
}
