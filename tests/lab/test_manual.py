import re
from pathlib import Path

import pytest

from sawa_lab import load
from sawa_lab.games import GAMES
from sawa_lab.song.scenarios import check_scenario

ROOT = Path(__file__).parents[2]


def example(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_readmes_example_runs():
    names = {}
    exec(example("README.md", "python"), names)
    assert names["faster"].instruments["flute"].cooldown == 1


def test_the_example_scenario_passes(tmp_path):
    path = tmp_path / "example.toml"
    path.write_text(example("docs/scenarios.md", "toml"), encoding="utf-8")
    verdict = check_scenario(path, load().content)
    assert (bool(verdict.scenario.expect), verdict.misses) == (True, [])


def test_the_labs_examples_run():
    names = {}
    for code in re.findall(r"```python\n(.*?)```", (ROOT / "docs/lab.md").read_text("utf-8"), re.S):
        exec(code, names)
    fights = names["simulate"](names["song"], names["camper"], 1, rival="pompa", jobs=1)
    assert (names["runs"].runs, fights.rows[0]["esteem"] > 0) == (4, True)


def test_the_tutorial_leads_from_an_idea_to_a_build(shipped, monkeypatch):
    monkeypatch.chdir(shipped.parent)
    names, text = {}, (ROOT / "docs/tutorial.md").read_text("utf-8")
    for code in re.findall(r"```python\n(.*?)```", text, re.S):
        exec(code, names)
    assert repr(names["check"]()).endswith("0 error(s), 0 warning(s).")
    assert load(data="kazoo-build/data").instruments["kazoo"].cooldown == 6
    assert Path("kazoo-build.zip").is_file()


@pytest.mark.parametrize("game", GAMES[1:])
def test_a_prototypes_example_runs(game):
    exec(example(f"docs/{game}.md", "python"), names := {})
    assert any(getattr(each, "tweaked", None) for each in names.values())
