"""A result is of the code that is on disk. Each test is a process that stands for a kernel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

import sawa_core
from tests.frozen import FOLDER

EDITING = f"""
import importlib, os, sys
from pathlib import Path

def edit(name, old, new):
    '''Within the same second, so that stale bytecode passes for fresh if the size is the same.'''
    path, before = Path(name), os.stat(name)
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    cached = Path(importlib.util.cache_from_source(name))
    if cached.exists():
        os.utime(cached, (before.st_mtime - 1, before.st_mtime - 1))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

import importlib.util
DATA = {str(FOLDER)!r}
"""

PLAYING = """
from sawa_lab import InputError, bot, load, prototype, simulate

song = load("song", DATA)

def rows(design=song, who="casual", **what):
    '''Having checked that this process, the workers and the cache agree.'''
    if design.game.name == "song":
        what |= {"rival": "drummer", "instruments": ["quick"]}
    ways = [{"jobs": 2}, {"jobs": 1}, {"jobs": 2, "cache": True}, {"jobs": 1, "cache": True}]
    first, *rest = (simulate(design, who, 2, progress=False, **way, **what).rows for way in ways)
    assert rest == [first] * 3, (first, rest)
    return first

def mark(columns):
    return rows(columns=columns)[0]["mark"]

def refusal(call, *given, **what):
    try:
        call(*given, **what)
    except InputError as error:
        return str(error)
    raise AssertionError("It was not refused.")
"""

MARKS = "LEVEL = 1\ndef columns(played):\n    return {'mark': LEVEL}\n"

RULES = """
from dataclasses import dataclass
from sawa_core.kit.game import Content
from sawa_core.kit.timeline import Timeline

BONUS = 0

@dataclass(frozen=True)
class Numbers(Content):
    goal: int = 3

class Rules(Timeline):
    actions = ["go"]
    extra = 0

    def tick(self):
        self.over = True

    def outcome(self):
        return {"won": True, "mark": self.content.goal * 10 + BONUS + self.extra}

def tactics(game):
    return None
"""


@pytest.fixture
def kernel(tmp_path):
    def run(cells, files=None, first=""):
        """`first` runs before Sawa is imported. It returns what was printed, and what was said."""
        for name, text in (files or {}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(dedent(text))
        done = subprocess.run(
            [sys.executable, "-c", "\n".join([EDITING, dedent(first), PLAYING, dedent(cells)])],
            cwd=tmp_path,
            env={**os.environ, "PYTHONDONTWRITEBYTECODE": ""},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines(), done.stderr

    return run


def test_an_edit_is_played_with_or_without_a_reload_and_so_is_a_global_set_in_a_cell(kernel):
    printed, said = kernel(
        """
        import marks
        held = marks.columns
        print(mark(held))
        edit("marks.py", "LEVEL = 1", "LEVEL = 2")
        print(mark(held))
        edit("marks.py", ": LEVEL}", ": -LEVEL}")
        importlib.reload(marks)
        print(mark(held), mark(marks.columns))
        marks.LEVEL = 7
        print(mark(held))
        edit("marks.py", "return", "retur")
        print(refusal(mark, held))
        edit("marks.py", "retur", "return ")
        print(mark(held))
        """,
        {"marks.py": MARKS},
    )
    assert printed[:4] + printed[5:] == ["1", "2", "-2 -2", "-7", "-2"]
    assert "marks.py: line 3: SyntaxError" in printed[4]
    assert "Loaded again after an edit" in said


def test_helpers_count_however_they_are_imported(kernel):
    printed, _ = kernel(
        """
        import pack.marks
        from pack.deep.top import top
        def in_a_cell(played):
            import lazy
            return {"mark": (pack.marks.columns(played)["mark"], top(), lazy.N)}
        print(mark(in_a_cell))
        for file in ("pack/deep/top.py", "pack/inner.py", "lazy.py"):
            edit(file, "1", "2")
            print(mark(in_a_cell))
        edit("pack/deep/top.py", "2", "3")
        importlib.reload(sys.modules["pack.deep.top"])
        print(mark(in_a_cell))
        """,
        {
            "pack/__init__.py": "",
            "pack/marks.py": """
                from .deep.top import N
                def columns(played):
                    from . import inner
                    return {"mark": 10 * N + inner.N}
                """,
            "pack/deep/top.py": "N = 1\ndef top():\n    return N",
            "pack/inner.py": "N = 1",
            "lazy.py": "N = 1",
        },
    )
    assert printed == ["(11, 1, 1)", "(21, 2, 1)", "(22, 2, 1)", "(22, 2, 2)", "(32, 3, 2)"]


def test_what_cannot_be_pickled_or_is_remembered_does_not_part_workers_from_the_kernel(kernel):
    printed, _ = kernel(
        """
        import marks
        print(mark(marks.columns))
        marks.TABLE["n"] = 5
        print(mark(marks.columns))
        edit("named.py", "1", "2")
        print(mark(marks.columns))
        """,
        {
            "marks.py": """
                import enum, functools, importlib, threading
                LOCK, TABLE, NOTHING = threading.Lock(), {"n": 1}, object()
                class Kind(enum.Enum):
                    A = 1
                @functools.cache
                def level(given=NOTHING):
                    return TABLE["n"] * (given is NOTHING) * Kind.A.value
                def columns(played):
                    return {"mark": level() * importlib.import_module("named").N}
                """,
            "named.py": "N = 1",
        },
    )
    assert printed == ["1", "5", "10"]


def test_a_bot_that_was_made_before_the_edit_plays_the_new_code(kernel):
    printed, _ = kernel(
        """
        import bots
        from bots import keen
        held = [keen, bot(bots.plain, like="expert")]
        scored = lambda: [rows(song, each)[0]["esteem"] > 0 for each in held]
        closure = bot(bots.make())
        print(scored())
        edit("bots.py", '["play1"]', "[]")
        print(scored())
        print(refusal(rows, song, closure))
        """,
        {
            "bots.py": """
                from sawa_lab import bot
                @bot(like="expert")
                def keen(view):
                    return ["play1"]
                def plain(view):
                    return ["play1"]
                def make():
                    presses = ["play1"]
                    return lambda view: presses
                """
        },
    )
    assert printed[:2] == ["[True, True]", "[False, False]"]
    assert "bots.py: make.<locals>.<lambda>: This was made before the file changed" in printed[2]


def test_a_value_that_a_cell_copied_is_refused_or_warned_of(kernel):
    printed, said = kernel(
        """
        import choice, numbers_of_mine
        from marks import LEVEL
        def in_a_cell(played):
            return {"mark": LEVEL}
        edit("marks.py", "LEVEL = 1", "LEVEL = 2")
        print(refusal(mark, in_a_cell))
        from marks import LEVEL
        print(mark(in_a_cell))
        edit("choice.py", "ways.bold", "ways.shy")
        print(refusal(mark, choice.columns))
        print(mark(choice.columns))
        edit("numbers_of_mine.py", "40", "50")
        rows(song, bot(spread_ms=numbers_of_mine.SPREAD))
        """,
        {
            "marks.py": MARKS,
            "ways.py": "bold = lambda _: {'mark': 'bold'}\nshy = lambda _: {'mark': 'shy'}",
            "choice.py": "import ways\ncolumns = ways.bold",
            "numbers_of_mine.py": "SPREAD = 40",
        },
    )
    assert "marks.py: LEVEL: A cell has its old value" in printed[0]
    assert "choice.py: columns: This uses what it was before" in printed[2]
    assert printed[1::2] == ["2", "shy"]
    assert said.count("numbers_of_mine.py: It has changed since it was imported") == 1


def test_a_games_rules_follow_their_file_and_changed_numbers_ask_for_a_new_design(kernel):
    printed, _ = kernel(
        """
        import rules
        def make(kind=None):
            return prototype("mine", rules.Numbers(), kind or rules.Rules, rules.tactics)
        game, score = make(), lambda design: rows(design)[0]["mark"]
        print(score(game))
        edit("rules.py", "* 10", "* 20")
        print(score(game))
        rules.Rules.extra = 1
        print(score(game))
        class Heir(rules.Rules):
            pass
        heir = make(Heir)
        print(score(heir))
        rules.BONUS = 5
        print(score(heir))
        edit("rules.py", "= 3", "= 4")
        print(refusal(score, game))
        print(score(make()))
        """,
        {"rules.py": RULES},
    )
    assert printed[:5] + printed[6:] == ["30", "60", "61", "61", "66", "80"]
    assert "rules.py: Numbers: This was made before the file changed" in printed[5]


def test_a_workspaces_actions_follow_their_file_and_its_helpers(kernel, data):
    printed, _ = kernel(
        """
        cheering = {"artifacts.charm.effects": ["on start: cheer"]}
        make = lambda: load("song", "workspace/data").tweak(cheering)
        idle = bot(lambda view: None)
        esteem = lambda design: rows(design, idle, artifacts=["charm"])[0]["esteem"]
        design = make()
        print(esteem(design))
        edit("gifts.py", "1", "2")
        print(esteem(make()), esteem(design))
        edit("workspace/actions.py", "{GIFT}", "{GIFT * 3}")
        print(esteem(design))
        edit("gifts.py", "2", "3")
        print(esteem(design))
        """,
        {
            "gifts.py": "GIFT = 1",
            "workspace/actions.py": """
                from gifts import GIFT
                from sawa_lab import action
                @action("cheer", en="cheer")
                def cheer(turn):
                    turn.do(f"gain {GIFT} esteem")
                """,
        },
    )
    assert printed == ["1", "2 2", "6", "9"]


@pytest.mark.parametrize("change", [("LEVEL = 1", "LEVEL = 2"), (": LEVEL}", ": 2 * LEVEL}")])
def test_an_edit_before_sawa_was_imported_counts(kernel, change):
    first = f"import marks\nedit('marks.py', *{change})"
    assert kernel("print(mark(marks.columns))", {"marks.py": MARKS}, first)[0] == ["2"]


def test_a_new_kernel_is_not_misled_by_stale_bytecode(kernel):
    first = """
        import py_compile
        py_compile.compile("marks.py")
        edit("marks.py", "0 + 1", "0 + 2")
        import marks
        print(marks.LEVEL)
        """
    files = {"marks.py": MARKS.replace("= 1", "= 0 + 1")}
    assert kernel("print(mark(marks.columns))", files, first)[0] == ["1", "2"]


def test_the_cache_hits_across_processes_and_gives_back_rows_as_they_were(kernel):
    cells = """
        import marks, rules
        class Heir(rules.Rules):
            words = {"a", "b", "c", "d"}
        game = prototype("mine", rules.Numbers(), Heir, lambda game: {"x", "y", "z"} and None)
        for design, what in ((game, {}), (song, {"rival": "drummer"})):
            found = simulate(design, runs=2, jobs=1, cache=True, columns=marks.columns, **what)
            print(found.rows[0]["odd"], found.digest, found.cpu_seconds > 0)
        """
    marks = "from fractions import Fraction\n" + MARKS.replace("= 1", "= {1: (2, Fraction(1, 3))}")
    fresh = kernel(cells, {"marks.py": marks.replace("'mark'", "'odd'"), "rules.py": RULES})[0]
    assert all(line.startswith("{1: (2, Fraction(1, 3))}") for line in fresh)
    assert all(line.endswith("True") for line in fresh)
    assert kernel(cells)[0] == [line.replace("True", "False") for line in fresh]


def test_a_cluster_that_cannot_see_the_files_plays_them_as_they_are_now(kernel):
    printed, _ = kernel(
        """
        import dask, joblib
        from distributed import Client, LocalCluster
        dask.config.set({f"distributed.comm.timeouts.{k}": "300s" for k in ("connect", "tcp")})
        where = {"host": "127.0.0.1", "dashboard_address": None}
        with LocalCluster(2, threads_per_worker=1, **where) as cluster, Client(cluster) as client:
            sys.path.append(os.path.abspath("private"))
            import marks
            with joblib.parallel_config(backend="dask"):
                print(mark(marks.columns))
                edit("private/level.py", "1", "2")
                print(mark(marks.columns))
                marks.LEVEL = 3
                print(mark(marks.columns))
            print(any(client.run(lambda dask_worker: dask_worker.state.executed_count).values()))
        """,
        {
            "private/marks.py": MARKS.replace("LEVEL = 1", "from level import LEVEL"),
            "private/level.py": "LEVEL = 1",
        },
    )
    assert printed == ["1", "2", "3", "True"]


def test_an_edit_to_sawas_own_rules_asks_for_a_restart_and_only_for_that_game(kernel, tmp_path):
    clone = tmp_path / "sawa_core"
    shutil.copytree(Path(sawa_core.__file__).parent, clone, ignore=lambda *_: ["__pycache__"])
    printed, _ = kernel(
        """
        import sawa_core.parry.duel, sawa_core.song.bots.tactics as tactics
        before = rows(song, "expert")
        edit("sawa_core/parry/duel.py", "10**9", "10**8")
        print(rows(song, "expert") == before, before[0]["esteem"] > 0)
        tactics._CAUTION = 9.0
        print(refusal(rows))
        tactics._CAUTION = 2.5
        edit(tactics.__file__, "if is_ready and playing]", "if is_ready and 0 > 100]")
        print(refusal(rows))
        """
    )
    assert printed[0] == "True True"
    assert "tactics.py: _CAUTION: It was set from outside" in printed[1]
    assert "tactics.py: It has changed since it was imported. Restart the kernel" in printed[2]
    assert kernel("print(rows(song, 'expert')[0]['esteem'])")[0] == ["0"]


def test_a_functions_attribute_that_is_set_in_a_cell_is_played(kernel):
    printed, _ = kernel(
        """
        import marks
        for marks.columns.level in (1, 2):
            print(mark(marks.columns))
        """,
        {"marks.py": MARKS.replace(": LEVEL}", ": columns.level}")},
    )
    assert printed == ["1", "2"]


def test_one_games_broken_helper_does_not_stop_another(kernel):
    printed, _ = kernel(
        """
        import one, two
        designs = [prototype("a", each.Numbers(), each.Rules, each.tactics) for each in (one, two)]
        os.remove("helper.py")
        print(rows(designs[1])[0]["mark"], "It is gone" in refusal(rows, designs[0]))
        """,
        {"one.py": f"import helper\n{RULES}", "two.py": RULES, "helper.py": ""},
    )
    assert printed == ["30 True"]
