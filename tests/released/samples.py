"""Writes a sample of each stored format: `python -m tests.released.samples`.

Run it once for each new format. An archive that exists is never written again.
"""

import os
import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sawa_core.refuges.island import Shelter
from sawa_core.refuges.purse import Purse
from sawa_lab import export, export_sheet, load, simulate
from sawa_lab.content.edit_history import EditHistory
from sawa_lab.dungeon.saves import Records, records_file
from sawa_lab.files import FORMAT
from sawa_lab.refuges.hosting import make_creator, sole_store
from sawa_lab.settings import SettingsFile
from sawa_lab.shipping.manifest import MANIFEST
from sawa_lab.workspace import SAVES_VARIABLE, create_workspace
from sawa_widgets import sandbox
from tests import tour
from tests.frozen import GAMES, SHORTER
from tests.runs import after_wins
from tests.widgets.sitting import Sitting

PASSWORD = "an old password"


def write_saves(designs):
    tour.save(after_wins(designs["song"].content, 4), designs["song"])
    SettingsFile("song").change(
        language="es",
        reduced_motion=True,
        music_percent=40,
        muted=True,
        audio_ms=120,
        picture_ms=30,
        bindings={"play1": ("KeyQ", "", "Pad0")},
        key_labels={"KeyQ": "a"},
        taught=True,
        switches={"vibration": False},
    )
    parry = designs["parry"].content
    Sitting(designs["parry"]).scene._amend(
        lambda old: old.after_starting("warden").after_winning(parry, "warden", 9000)
    )
    records_file(designs["dungeon"].game).amend(lambda _: Records(runs=3, wins=1, deepest=6))
    dungeon = Sitting(designs["dungeon"], seed=1).press("Enter").scene
    for _ in range(2):
        dungeon.descent.take(dungeon.descent.crawl.actions[0])
    dungeon.progress.keep(dungeon.descent)
    kael = Sitting(designs["kael"], seed=1).scene
    held = kael.campaign.gaining(kael.kael, *kael.kael.cards)
    kael.keep(replace(held, coins=77, runs=9, equipped=("shoe",), kept=("coffee",), wager="swift"))
    make_creator("Boss", PASSWORD)
    with sole_store() as store:
        store.island(5)
        purse = Purse(coins=321, speed=2, life=1, shelter=1).given(
            next(iter(designs["refuges"].brainrots)), 3
        )
        store.keep(store.account("boss").id, purse, Shelter("hut", 9000, 9000))


def write_all(folder):
    create_workspace(folder)
    shutil.rmtree(folder / "notebooks")
    os.environ[SAVES_VARIABLE] = str(folder / "saves")
    designs = {name: load(name, folder) for name in GAMES}
    for name, design in designs.items():
        short = design.tweak(SHORTER.get(name, {}))
        simulate(short, runs=1, jobs=1).replay(0).save(folder / f"{name}.replay.json")
    write_saves(designs)
    song = designs["song"]
    sandbox(song, start=folder / "song.replay.json").save(folder / "scenario.toml")
    for suffix in ("csv", "xlsx"):
        edited = song.tweak({"instruments.flute.cooldown": 5})
        export_sheet("instruments", folder / f"instruments.{suffix}", edited)
    shutil.copy(export(folder / "build", song) / MANIFEST, folder)
    shutil.rmtree(folder / "build")
    EditHistory(song).set(("rules", "window_ms"), 77)
    for lock in folder.rglob("*.lock"):
        lock.unlink()


if __name__ == "__main__":
    archive = Path(__file__).with_name(f"format-{FORMAT}.zip")
    if archive.exists():
        raise SystemExit(f"{archive} has been released, and stays as it is.")
    with TemporaryDirectory() as name:
        write_all(Path(name))
        shutil.make_archive(str(archive.with_suffix("")), "zip", name)
