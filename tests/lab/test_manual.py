import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from sawa_lab import check, load, save, simulate
from sawa_lab.cli import app
from sawa_lab.replays import new_replay_path
from sawa_lab.song.scenarios import check_scenario
from tests.editing import edit
from tests.folders import copy_example
from tests.frozen import GAMES

ROOT = Path(__file__).parents[2]


def example(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def run_cells(page):
    names = {}
    for code in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S):
        shown = re.findall(r"^(?:compare|sweep|play|fight)\(.*", code, re.M)
        assert shown in ([], code.splitlines()[-1:]), "A cell shows only its last line."
        exec(code, names)
    return names


def test_the_readmes_example_runs():
    assert run_cells("README.md")["faster"].instruments["flute"].cooldown == 1


def test_the_tutorials_game_is_sound_at_each_step(workspace):
    page = (ROOT / "docs/first-game.md").read_text("utf-8")
    rules, drawing, measuring = re.findall(r"```python\n(.*?)```", page, re.S)[:3]
    (path := workspace / "games/coins/game.py").parent.mkdir(parents=True)
    for source in (rules, rules.rpartition("GAME =")[0] + drawing):
        path.write_text(source, encoding="utf-8")
        assert repr(check("coins")).endswith("0 error(s), 0 warning(s).")
    assert simulate("coins", "perfect,random", 100).wins > 90
    exec(measuring, names := {})
    assert names["coins"].most == 3


def test_a_new_rival_goes_from_a_file_to_a_measure(shipped, monkeypatch):
    """Its commands are run as written, but for those that serve or take minutes."""
    monkeypatch.chdir(shipped.parent)
    (shipped / "song/brisa.toml").write_text(example("docs/rival.md", "toml"), encoding="utf-8")
    edit(shipped / "song/championship.toml", '"luma"]', '"luma", "brisa"]')
    page = (ROOT / "docs/rival.md").read_text("utf-8").replace("--runs 200", "--runs 2")
    commands = re.findall("^sawa ((?:check|sheet|simulate) .*)", page, re.M)
    ends = [CliRunner().invoke(app, shlex.split(each)) for each in commands]
    assert [each.exit_code for each in ends] == [0] * 5
    assert "0 error(s), 0 warning(s)" in ends[0].output


@pytest.mark.parametrize("page", ["answers", "content", "effects", "reproducing", "search"])
def test_a_pages_examples_run(page, workspace):
    copy_example("pig")
    code = "\n".join(
        re.findall(r"```python\n(.*?)```", (ROOT / f"docs/{page}.md").read_text("utf-8"), re.S)
    )
    exec(code, names := {"load": load, "save": save})
    assert code and len(names) > 2


def test_the_low_poly_game_is_sound(workspace):
    (path := workspace / "games/stroll/game.py").parent.mkdir(parents=True)
    path.write_text(example("docs/low-poly.md", "python"), encoding="utf-8")
    assert repr(check("stroll")).endswith("0 error(s), 0 warning(s).")


def test_the_example_scenario_passes(tmp_path):
    path = tmp_path / "example.toml"
    path.write_text(example("docs/lab.md", "toml"), encoding="utf-8")
    verdict = check_scenario(path, load().content)
    assert (bool(verdict.scenario.expect), verdict.misses) == (True, [])


def test_the_labs_examples_run():
    simulate("song", runs=1, rival="pompa").replay(0).save(new_replay_path(load(), "pompa"))
    names = run_cells("docs/lab.md")
    fights = names["simulate"](names["song"], names["camper"], 1, rival="pompa", jobs=1)
    assert (names["runs"].runs, fights.rows[0]["esteem"] > 0) == (4, True)


def test_the_tutorial_leads_from_an_idea_to_a_build(shipped, monkeypatch):
    monkeypatch.chdir(shipped.parent)
    names = run_cells("docs/tutorial.md")
    assert repr(names["check"]()).endswith("0 error(s), 0 warning(s).")
    assert load(data="kazoo-build/data").instruments["kazoo"].cooldown == 6
    assert Path("kazoo-build.zip").is_file()


@pytest.mark.parametrize("game", GAMES[1:])
def test_a_prototypes_example_runs(game):
    names = run_cells(f"docs/{game}.md")
    assert any(getattr(each, "tweaked", None) for each in names.values())


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda path: path.name
)
def test_every_link_leads_somewhere(page):
    text = page.read_text("utf-8")
    for link in re.findall(r'(?:\]\(|src=")([^)" ]+)', text):
        if link.startswith("https://"):
            continue
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M) if anchor else [""]
        assert [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings].count(
            anchor
        ) == 1, link
