import nbformat
import pytest
from nbclient import NotebookClient

from sawa_lab.workspace import packaged


@pytest.mark.parametrize(
    "path", sorted(packaged("notebooks").glob("*.ipynb")), ids=lambda p: p.name
)
def test_every_cell_of_a_notebook_shows_a_picture_or_a_widget(path, tmp_path):
    notebook = nbformat.read(path, 4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    rich = {"image/svg+xml", "application/vnd.jupyter.widget-view+json"}
    for cell in notebook.cells:
        assert cell.cell_type != "code" or rich & cell.outputs[-1]["data"].keys()
