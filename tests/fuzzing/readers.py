"""A case for each reader: it spoils a sample in `folder`, reads it, and uses what was accepted.

Where Sawa turns the input down and carries on, the case raises `NothingAcceptedError`.
"""

import csv
import json
import re
import shutil
import tomllib
from contextlib import suppress
from functools import cache
from io import BytesIO, StringIO
from itertools import product
from zipfile import ZipFile

from sawa_core.kit.schema import LANGUAGES
from sawa_core.kit.streams import Stream
from sawa_core.song.effects.actions import ACTIONS
from sawa_core.song.effects.conditions import CONDITIONS
from sawa_core.song.effects.triggers import TRIGGERS
from sawa_core.song.effects.wording import Wording
from sawa_lab import InputError, check, load, open_replay, read_playtest
from sawa_lab.balance.trials import trial_for
from sawa_lab.bots import find_bot
from sawa_lab.content.shapes import shape_of
from sawa_lab.design import with_tables
from sawa_lab.sheets.exchange import import_sheet
from sawa_lab.sheets.grids import xlsx_bytes
from sawa_lab.sheets.layout import Layout
from sawa_lab.song.report import describe_verdict
from sawa_lab.song.scenarios import check_scenario
from sawa_lab.validation import plain
from sawa_lab.workspace import packaged
from sawa_widgets import watch
from tests import frozen
from tests.fuzzing import mutations as spoil
from tests.playing import play_at_random, record, recordable_setup
from tests.widgets.rehearsal import FakeBrowser
from tests.widgets.ruler import Ruler

FILLINGS = {
    "number": ("1", "2", "999"),
    "amount": ("0", "1", "999"),
    "change": ("+1", "-1", "+999", "-999"),
    "beats": ("0.002", "0.5", "1", "999"),
    "percent": ("1%", "100 %"),
    "shift": ("-99%", "+99%"),
    "keyword": ("adagio", "allegro", "forte", "piano"),
    "trait": ("forte", "earworm", "silence", "accompaniment"),
    "figure": ("eighth", "halves", "whole"),
    "play": ("this play", "next play"),
    "notes": ("that note", "the other note", "my notes", "nearest rival note in row", "all notes"),
    "target": ("next play", "this play", "that note", "the other note", "all notes"),
    "slots": ("slot 1", "slot 3", "this slot", "other slots", "all slots"),
    "cell": ("0 ahead", "9 behind 9 above", "column 9 row 9", "row 1", "1 ahead 1 below"),
    "counter": ("a", "b"),
    "unit": (*frozen.DESIGN.units, "nobody"),
}
SCENARIO = {
    "title": "All the keys",
    "beats": 6,
    "bpm": 100,
    "song_beats": 8,
    "seed": 1,
    "rules": {"scoring": "drain", "whole_notes": True, "finale_seconds": 2},
    "player": {
        "column": 2,
        "esteem": 5,
        "earworm": 1,
        "class": next(iter(frozen.DESIGN.classes)),
        "instruments": [frozen.instrument(keywords=["forte"], effects=["tempo: figure +1"])],
        "artifacts": [{"effects": ["count +1"]}, next(iter(frozen.DESIGN.artifacts))],
    },
    "rival": {"id": next(iter(frozen.DESIGN.rivals)), "esteem": 9, "par": 3},
    "notes": [frozen.theirs(beat=1, earworm=1), frozen.mine(keywords=["piano"])],
    "inputs": [{"beat": 1, "action": "play1"}, {"beat": 2.5, "action": "up"}],
    "expect": {"advantage": 0.5, "player": {"row": 2}, "notes": [{"column": 2.5, "row": 1}]},
}


class NothingAcceptedError(Exception):
    """Holds what Sawa said. The case is sound, but has tried nothing past validation."""


@cache
def design_of(game):
    return load(game, packaged("data")).tweak(frozen.SHORTER.get(game, {}))


def play_on(state, seed, count=30):
    return play_at_random(state, Stream(seed), count, 400)[0]


@cache
def replay_of(game):
    design = design_of(game)
    setup = recordable_setup(design, 1)
    inputs = play_on(state := design.game.begin(design.content, setup), 1)
    return plain(record(design, setup, inputs, state.time).stored())


def _phrase(words, dice):
    def filling(blank):
        return _phrase(ACTIONS, dice) if blank[1] == "action" else dice.choice(FILLINGS[blank[1]])

    pattern = dice.choice(words).pattern
    while "[" in pattern:
        pattern = re.sub(r"\[([^\[\]]*)\]", lambda part: dice.choice(("", part[1])), pattern)
    return re.sub(r"\{(\w+)\}", filling, pattern)


def _effect(dice):
    head = [dice.choice(list(TRIGGERS.values())).written]
    head += [_phrase(CONDITIONS, dice) for _ in range(dice.choice((0, 0, 1)))]
    body = [_phrase(ACTIONS, dice) for _ in range(dice.choice((1, 1, 2)))]
    words = f"{', '.join(head)}: {', '.join(body)}".split()
    if dice.random() < 0.2:
        words[dice.randrange(len(words))] = dice.choice((*spoil.TEXTS, ":", ",", "1e9", *words))
    return " ".join(words)


def effects(game, dice, folder):
    """Those that can be read are worded on a card, and then share a fight."""
    kept, song = [], frozen.DESIGN.content
    for text in (_effect(dice) for _ in range(6)):
        with suppress(InputError):
            frozen.start(player=frozen.playing(text))
            kept.append(text)
    if not kept:
        raise NothingAcceptedError
    for language, text in product(LANGUAGES, kept):
        effect = song.vocabulary.effect(text, "instrument")
        assert "{" not in Wording(song, frozen.DESIGN.texts[language]).effect(effect, "instrument")
    presses = [*frozen.plays(0, 1, 2, 4, 6), (3, "up"), (5, "down")]
    notes = [frozen.theirs(beat=beat) for beat in range(5)]
    player = dice.choice((frozen.playing, frozen.wearing))(*kept)
    frozen.run(12, presses, player=player, notes=notes, song_beats=10)


def scenarios(game, dice, folder):
    raw = spoil.as_toml(spoil.mutated(SCENARIO, dice))
    (path := folder / "a.toml").write_bytes(
        spoil.damaged(raw, dice) if dice.random() < 0.1 else raw
    )
    return describe_verdict(path, check_scenario(path, frozen.DESIGN.content))


def sheets(game, dice, folder):
    design = design_of(game)
    layout = Layout(design, dice.choice(list(design.tables)))
    rows, words = layout.rows(), spoil.words_in(design.tables[layout.table])
    odd = (
        *spoil.NUMBERS[:-2],
        *spoil.TEXTS,
        "1e999",
        "1,000",
        "nan",
        "|",
        "a | a",
        '"',
        "9" * 5000,
    )
    for _ in range(dice.randint(1, 3)):
        row = dice.choice(rows)
        if dice.random() < 0.2:
            rows.append(row := row[:])
            row[0] = dice.choice((*spoil.TEXTS, "new_one", row[0]))
        cell = dice.choice(dice.choice((odd, words, row)))
        row[dice.randrange(len(row))] = "?" if cell == "\ud800" else cell
    rows = [["?" if cell == "\ud800" else cell for cell in row] for row in rows]
    if dice.random() < 0.8:
        csv.writer(text := StringIO(), delimiter=dice.choice(",;\t")).writerows(rows)
        raw = text.getvalue().encode(dice.choice(("utf-8", "utf-16")))
    else:
        book = ZipFile(BytesIO(xlsx_bytes(layout.table, rows, layout.text_columns)))
        parts = {name: book.read(name) for name in book.namelist()}
        name = "xl/worksheets/sheet1.xml"
        number = dice.choice((b"1e999", b"-1", b"0", b"9" * 400, b"99999999", b"nan"))
        start = dice.choice(list(re.finditer(rb"\d+", parts[name])))
        parts[name] = parts[name][: start.start()] + number + parts[name][start.end() :]
        raw = spoil.zipped(parts, dice)
    (path := folder / "sheet").write_bytes(spoil.damaged(raw, dice) if dice.random() < 0.2 else raw)
    return repr(import_sheet(layout.table, path, design, dry_run=True))


def _kael_options():
    kael = design_of("kael").content
    cards = {"cards": "corrupt", "equipped": "collectible", "curses": "negative"}
    tables = {"monster": kael.monsters, "puzzle": kael.puzzles, "anomalies": kael.anomalies}
    named = {key: kael.of_type(kind) for key, kind in cards.items()} | tables
    return {"party": "12", "companions": "03", **{key: list(each) for key, each in named.items()}}


def replays(game, dice, folder):
    tables = replay_of(game)
    if game == "kael":
        tables = {**tables, "options": {"party": "4", "companions": "1", "mood": "curious"}}
        for key, names in dice.sample(list(_kael_options().items()), 2):
            several = " ".join([dice.choice(names)] * dice.choice((1, 1, 2, 3000)))
            tables["options"][key] = several
    if game == "refuges":
        orders = ("leave", "open 1", "dismiss", "clear", "join 0 999999999 0 0 0 nobody:1:1")
        more = [[dice.randrange(9000), dice.randrange(2), dice.choice(orders)] for _ in range(2)]
        tables = {**tables, "inputs": sorted([*tables["inputs"], *more])}
    (path := folder / "a.replay.json").write_bytes(spoil.as_json(spoil.mutated(tables, dice), dice))
    replay = open_replay(path)
    ending, differences = replay.review()
    replay.save(again := folder / "again.replay.json")
    assert open_replay(again).state().outcome() == replay.state().outcome()
    return f"{replay!r} {ending} {differences}"


def watching(game, dice, folder):
    """An accepted replay is also put on today's content, and on the stage."""
    replays(game, dice, folder)
    replay = open_replay(folder / "a.replay.json")
    with suppress(InputError):
        replay.on(design_of(game)).review()
    if game == "song":  # It is watched in the sandbox, which is more than a scene.
        watch(replay)
        return
    scene = watch(replay).scene
    scene.open(FakeBrowser(), replay.design.texts["en"])
    if action := scene.action_for("Enter"):
        scene.press(action, None)
    for now in (0, 700, 5000):
        scene.confirm(now)
        scene.draw(Ruler(), now)


def playtests(game, dice, folder):
    """Whatever becomes of the zip file, the good replay beside it is read."""
    good = {**replay_of("song")}
    good["options"] = {**good["options"], "run": {"seed": 1, "fight": 1, "picks": []}}
    (folder / "good.replay.json").write_text(json.dumps(good))
    name = dice.choice(("é", "a/b", "/a", "../a", "a.replay.json/a", "a//b"))
    files = {
        f"{name}.replay.json{dice.choice(('', '', '/'))}": json.dumps(spoil.mutated(good, dice))
    }
    raw = spoil.zipped(files, dice)
    (folder / "sent.zip").write_bytes(spoil.damaged(raw, dice) if dice.random() < 0.8 else raw)
    try:
        playtest = read_playtest(design_of("song"), folder)
    except InputError as error:
        raise AssertionError(error) from None
    assert playtest.replays
    if playtest.skipped:
        raise NothingAcceptedError(repr(playtest))
    return repr(playtest)


def content_files(game, dice, folder):
    data = shutil.copytree(packaged("data") / game, folder / "data" / game).parent
    path = dice.choice(sorted((data / game).rglob("*.toml")))
    tables = spoil.mutated(tomllib.loads(path.read_text("utf-8")), dice)
    # One sure mistake keeps `check` from its slow bot runs, which `limits` stands in for.
    (data / game / "stray.toml").write_text("[rules]\nstray = 1")
    path.write_bytes(spoil.as_toml(tables))
    report = check(game, data)
    assert report.errors
    if not all("stray" in line for line in report.errors):
        raise NothingAcceptedError(repr(report))
    return repr(report)


def extreme(game, dice, folder):
    """Changes are kept for as long as the content stays valid, so that they meet each other."""
    design = design_of(game)
    for _ in range(8):
        with suppress(InputError):
            tables = spoil.at_limits(design.tables, shape_of(design.game), dice, dice.randint(1, 6))
            design = with_tables(design, tables, lambda _: folder)
    if design is design_of(game):
        raise NothingAcceptedError
    (folder / "tables.json").write_text(json.dumps(design.tables))
    return design


def limits(game, dice, folder):
    design = extreme(game, dice, folder)
    seed, bot = dice.randrange(1000), find_bot("casual", design)
    if game in frozen.SHORTER:
        keys = [key for key in frozen.SHORTER[game] if key.startswith("rules")]
        design = design.tweak({key: frozen.SHORTER[game][key] for key in keys})
    repr(check(design))
    trial_for(design, {}).play(design.content, bot, seed)
