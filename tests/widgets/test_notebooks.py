import re

import nbformat
from nbclient import NotebookClient

from sawa_lab import load, save
from sawa_lab.content.edit_history import EditHistory
from sawa_lab.song.studies import edits, rewards
from sawa_lab.workspace import packaged
from sawa_widgets import explore
from sawa_widgets.explorer import SIZE_VARIABLE
from tests.frozen import DESIGN, SHORTER

NOTEBOOK_SIZED = {**SHORTER, "kael": SHORTER["kael"] | {"rules.patience_s": 90}}

# A cell's study of whole runs waits for its button, which this presses.
PRESS_RUN = """
if type(globals().get("_")).__name__ == "Explorer":
    for _name, _quick in {"error": 0.9, "minutes": 0.001}.items():
        if _name in _.controls:
            _.controls[_name].options = [(str(_quick), _quick)]
    _.finding or _.run()
    assert len(_.table) and _.finding.conclusion and "data:image/png" in _.children[-1].value
    for _point in [e for e in _.finding.figure.points if e.row["value"] and _.finding.behind][:1]:
        assert _.finding.behind(_point.row).replay("typical").differences() == []
"""


def test_every_cell_of_every_notebook_shows_a_picture_or_a_widget(shipped, monkeypatch):
    """One kernel runs them all, to spare the time that each would take to start."""
    monkeypatch.setenv(SIZE_VARIABLE, "0.01")
    for name, changes in NOTEBOOK_SIZED.items():
        save(load(name, shipped).tweak(changes))
    (shipped / "song/goals.toml").write_text('[[goal]]\nname = "Any"\nbetween = [0, 1]')
    new, cells = nbformat.v4, []
    for path in sorted(packaged("notebooks").glob("*.ipynb")):
        cells.append(new.new_code_cell("%reset -f"))
        for cell in nbformat.read(path, 4).cells:
            if cell.cell_type == "code":
                cells += [
                    new.new_code_cell(cell.source, metadata={"of": path.name}),
                    new.new_code_cell(PRESS_RUN),
                ]
    notebook = new.new_notebook(cells=cells)
    NotebookClient(
        notebook, startup_timeout=300, resources={"metadata": {"path": shipped.parent}}
    ).execute()
    rich = {"image/svg+xml", "text/html", "application/vnd.jupyter.widget-view+json"}
    for cell in notebook.cells:
        if cell.metadata.get("of") and "\nclass " not in cell.source:
            assert rich & cell.outputs[-1].get("data", {}).keys(), (cell.source, cell.outputs[-1])


def test_a_control_changes_the_study_and_whole_runs_wait_with_a_forecast():
    odds = explore(rewards.chances, DESIGN, marks=[0, 1, 2], size=20)
    assert round(odds.table.exact.sum()) == 3
    odds.controls["marks"].value = 2
    assert "The options have changed" in odds.children[-1].value
    odds.button.click()
    assert round(odds.table.exact.sum()) == 5
    runs = explore(rewards.artifacts, DESIGN, whole_runs=True)
    assert runs.table is None and "roughly" in runs.children[0].children[-1].value


def test_the_start_notebook_leads_to_every_other_and_no_link_is_broken():
    paths = sorted(packaged("notebooks").glob("*.ipynb"))
    links = [re.findall(r"\]\(([^)]+\.ipynb)\)", path.read_text("utf-8")) for path in paths]
    assert links[0] == [path.name for path in paths[1:]]
    assert {name for each in links for name in each} <= {path.name for path in paths}


def test_the_edit_that_is_studied_is_the_workbenchs_if_it_has_one(data, capsys):
    song, example = load(data=data), {"instruments.quick.cooldown": 5}
    assert edits.from_workbench(song, example).instruments["quick"].cooldown == 5
    assert "an example" in capsys.readouterr().out
    EditHistory(song).set(("instruments", "quick", "cooldown"), 7)
    assert edits.from_workbench(song, example).instruments["quick"].cooldown == 7
    assert "-> 7" in capsys.readouterr().out
