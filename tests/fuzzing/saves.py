"""A case for each kind of save. One that is accepted must open, draw and play on."""

import json
import sqlite3
from contextlib import closing
from functools import cache
from random import Random
from unittest.mock import patch

from sawa_core.kael import campaign
from sawa_core.refuges.island import Shelter
from sawa_core.refuges.purse import Purse
from sawa_core.song.championship import REWARD_KINDS, STATS
from sawa_core.song.run.choices import choices, choose
from sawa_core.song.run.state import Run
from sawa_lab.errors import refuse
from sawa_lab.kael.saves import Saved
from sawa_lab.refuges.service import Service, Visit
from sawa_lab.refuges.store import Store
from sawa_lab.saves import SaveFile
from sawa_lab.song.saves import run_tables
from sawa_lab.validation import as_tables, build
from sawa_lab.workspace import save_folder
from tests.fuzzing import mutations as spoil
from tests.fuzzing.readers import NothingAcceptedError, design_of, extreme, replay_of
from tests.runs import fought, random_play
from tests.widgets.sitting import Sitting

SETTINGS = {
    "language": "es",
    "music_percent": 50,
    "audio_ms": 10,
    "picture_ms": 10,
    "bindings": {"up": ["KeyW", "", "Pad12"], "pause": ["Escape", "KeyP", "Pad9"]},
    "key_labels": {"KeyW": "Z"},
    "taught": True,
    "switches": {"messages": False},
}


@cache
def _runs():
    song = design_of("song").content
    return [run for seed in range(2) for run in random_play(song, seed, Random(seed))]


def _samples(game, dice):
    design = design_of(game)
    if game == "song":
        return {"run": run_tables(design, dice.choice(_runs()))}
    if game == "dungeon":
        return {"run": replay_of(game), "records": {"runs": 3, "wins": 1, "deepest": 4}}
    if game == "kael":
        rich = campaign.begin(design.content, 1).gaining(design.content, *list(design.cards)[::2])
        tables = Saved(design, rich, ("keys_a", "bot", "empty", "empty")).tables()
        more = {"coins": 500, "runs": 1, "puzzles": 1, "equipped": list(rich.board[:1])}
        return {"campaign": {**tables, "campaign": {**tables["campaign"], **more}}}
    boss, cloak = next(iter(design.bosses)), list(design.cosmetics)[-1]
    figures = {"attempts": {boss: 2}, "best_ms": {boss: 900}}
    return {"progress": {"beaten": [boss], "cosmetics": [cloak], "wearing": cloak, **figures}}


def wander(game, dice, steps=10):
    """Click at random, and draw each screen."""
    game.draw(None)
    for _ in range(steps):
        if controls := game.scene.top.controls:
            area = dice.choice(controls).area
            game.scene.click(area.x, area.y)
        else:
            game.press(dice.choice(("Enter", "Escape", "ArrowUp")))
        game.draw(None)
        game.status.encode()


def saves(game, dice, folder):
    name, tables = dice.choice(list(_samples(game, dice).items()))
    words = [*spoil.words_in(tables), "bot", "empty", "keys_a"]
    if game == "kael" and dice.random() < 0.6:
        tables = {
            **tables,
            "campaign": spoil.mutated(tables["campaign"], dice, list(design_of(game).cards)),
        }
    elif "content" in tables and dice.random() < 0.9:
        played = {key: tables[key] for key in tables.keys() - {"content", "game", "rules_version"}}
        played = spoil.mutated(
            dict(sorted(played.items())), dice, spoil.words_in(played) + words[-3:]
        )
        tables = {**tables, **played}
    else:
        tables = spoil.mutated(tables, dice, words)
    _open_with(game, name, spoil.as_json(tables, dice), dice)


@cache
def _sitting():
    return Sitting(design_of("song"))


def runs(game, dice, folder):
    """Far quicker than `saves`, so it reaches more of what a run of Sawa's Song can hold."""
    design, tables = design_of(game), as_tables(dice.choice(_runs()))
    words = [*spoil.words_in(tables), *REWARD_KINDS, *STATS]
    run = build(Run, spoil.mutated(tables, dice, words), lambda _: folder)
    refuse(run.problems(design.content), lambda _: folder)
    sitting = _sitting()
    sitting.scene.session.resume(run, design)
    sitting.scene.show_run()
    sitting.scene.top.refresh()
    wander(sitting, dice, 3 * (run.phase != "fight"))
    for option in choices(design.content, run):
        choose(design.content, run, option)
    if run.phase == "fight":
        fought(design.content, run)


def settings(game, dice, folder):
    _open_with(game, "settings", spoil.as_json(spoil.mutated(SETTINGS, dice), dice), dice)


def screens(game, dice, folder):
    wander(Sitting(extreme(game, dice, folder), seed=1), dice, 20)


def _open_with(game, name, raw, dice):
    save_folder(game).mkdir(parents=True, exist_ok=True)
    (save_folder(game) / f"{name}.json").write_bytes(raw)
    refusals, read = [], SaveFile.read

    def spy(file):
        value = read(file)
        refusals.extend(file.unreadable)
        return value

    with patch.object(SaveFile, "read", spy):
        _play_saved(game, name, dice)
    if refusals:
        raise NothingAcceptedError(refusals[0].reason)


def _play_saved(game, name, dice):
    sitting = Sitting(design_of(game), seed=1)
    first = {"song": "menu.continue", "dungeon": "title.continue", "kael": "lobby.depart"}.get(game)
    if first and name != "settings" and (game != "kael" or dice.random() < 0.4):
        sitting.draw(None)
        label = sitting.scene.say.lines[first].partition("{")[0]
        if any(label in each.label for each in sitting.scene.top.controls):
            sitting.click(first)
    wander(sitting, dice)


def world(game, dice, folder):
    design, path = design_of(game), folder / "world.sqlite"
    with closing(Store(path)) as store:
        store.island(1)
        store.add_account("ana", "ana", "no hash")
        held = dict.fromkeys(list(design.brainrots)[:2], 2)
        store.keep(
            1, Purse(900, 1, 1, 2, 1, held, held), Shelter(next(iter(design.shelters)), 9, 9)
        )
    if dice.random() < 0.3:
        path.write_bytes(spoil.damaged(path.read_bytes(), dice))
    else:
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:
            table = dice.choice(("island", "accounts", "brainrots", "shelters"))
            column = dice.choice(
                [row[1] for row in sql.execute(f"PRAGMA table_info({table})")][-6:]
            )
            value = dice.choice(
                ("-1", "0", "0.5", "1e999", "99", "2e18", "'No body'", "''", "x'ff'")
            )
            change = f"UPDATE OR IGNORE {table} SET {column} = {value}"
            others = (f"DROP TABLE {table}", f"DELETE FROM {table}", "PRAGMA user_version = -1")
            sql.execute(change if dice.random() < 0.8 else dice.choice(others))
    with closing(Store(path)) as store:
        service, visit = Service(design, store, 1, iter(range(0, 9999, 2)).__next__), Visit()
        if store.account("ana"):
            service.admit(visit, "ana")
        for action in dice.sample(service.running.world.actions, 20):
            service.answer(visit, ["do", action])
            json.dumps(service.answer(visit, ["look"]))
