"""Each reader gives a clear error or a usable result. SAWA_FUZZ=50 tries 50 times as many cases."""

import os
import signal
from contextlib import contextmanager
from random import Random

import pytest

from sawa_core.kit.runaway import RunawayError
from sawa_lab import InputError
from sawa_lab.workspace import REPLAYS_VARIABLE, SAVES_VARIABLE
from tests.frozen import GAMES
from tests.fuzzing import folders, readers, saves

TIMES = float(os.environ.get("SAWA_FUZZ", "1"))
MOST_SECONDS = 60
MOST_CASES_FOR_ONE_ACCEPTED = 60
PROTOTYPES = [game for game in GAMES if game != "song"]
SAVED = [game for game in PROTOTYPES if game != "refuges"]
# A reader, its games, and how many cases each gets. Those under 1 run only with SAWA_FUZZ.
PLAN = (
    (readers.effects, ["song"], 100),
    (readers.scenarios, ["song"], 200),
    (readers.sheets, GAMES, 12),
    (readers.replays, GAMES, 20),
    (readers.watching, GAMES, 0.5),
    (readers.playtests, ["song"], 15),
    (readers.content_files, GAMES, 3),
    (readers.limits, PROTOTYPES, 2),
    (readers.limits, ["song"], 0.2),
    (saves.saves, SAVED, 15),
    (saves.saves, ["song"], 2),
    (saves.runs, ["song"], 100),
    (saves.settings, SAVED, 6),
    (saves.settings, ["song"], 0.5),
    (saves.screens, [*SAVED, "song"], 0.5),
    (saves.world, ["refuges"], 20),
    (folders.goals, GAMES, 8),
    (folders.own_content, ["battler", "lander"], 8),
    (folders.art, ["lander"], 40),
    (folders.positions, ["pig"], 12),
    (folders.rooms, ["pig"], 20),
    (folders.notes, ["pig"], 10),
    (folders.records, ["parry", "dungeon", "refuges", "song"], 3),
    (folders.patterns, ["song"], 4),
    (folders.ods, ["parry"], 10),
)


@contextmanager
def alarm():
    """It counts the processor's time, so a busy machine does not set it off."""
    if not hasattr(signal, "SIGVTALRM"):
        yield
        return
    before = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("It hangs."))
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


@pytest.mark.parametrize(
    ("reader", "game", "cases"),
    [
        pytest.param(reader, game, cases, id=f"{reader.__name__}-{game}")
        for reader, games, each in PLAN
        for game in games
        if (cases := int(each * TIMES))
    ],
)
def test_spoilt_input_is_refused_by_name_or_works(reader, game, cases, tmp_path, monkeypatch):
    fuzz(reader, game, cases, tmp_path, monkeypatch)


@pytest.mark.parametrize("refusal", [InputError, readers.NothingAcceptedError])
def test_a_reader_that_refuses_everything_fails_even_a_plan_of_one(refusal, tmp_path, monkeypatch):
    def reader(game, dice, folder):
        raise refusal(f"{folder}: No.")

    with pytest.raises(AssertionError, match="No case got past validation"):
        fuzz(reader, "song", 1, tmp_path, monkeypatch)


def fuzz(reader, game, cases, home, monkeypatch):
    """A plan goes on past its cases until one is accepted, since refusals try very little."""
    accepted = 0
    for seed in range(max(cases, MOST_CASES_FOR_ONE_ACCEPTED)):
        if seed >= cases and accepted:
            break
        (folder := home / f"seed-{seed}").mkdir()
        monkeypatch.setenv(SAVES_VARIABLE, str(folder / "saves"))
        monkeypatch.setenv(REPLAYS_VARIABLE, str(folder / "replays"))
        accepted += is_accepted(reader, game, seed, folder)
    assert accepted, "No case got past validation."


def is_accepted(reader, game, seed, folder):
    accepted = False
    try:
        with alarm():
            said, accepted = reader(game, Random(seed), folder) or "", True
    except InputError as error:
        said = str(error)
        assert str(folder) in said or reader is readers.effects
        assert "Invalid JSON" not in said, "That is pydantic's, and names no place."
    except readers.NothingAcceptedError as error:
        said = str(error)
    except RunawayError as error:
        said = str(error)
        assert " failed" not in said, "It stands for a traceback."
    except BaseException as error:
        error.add_note(f"The case is in {folder}.")
        raise
    said.encode()
    return accepted
