import subprocess
import sys
from graphlib import TopologicalSorter

import grimp

from tests.frozen import GAMES


def test_no_module_is_in_an_import_circle():
    """Imports in functions and under TYPE_CHECKING count."""
    graph = grimp.build_graph("sawa_core", "sawa_lab", "sawa_widgets", cache_dir=None)
    needs = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(needs).static_order())) == len(graph.modules)


def test_the_toolkit_loads_no_game_until_one_is_asked_for():
    code = (
        "import sys, IPython; from sawa_widgets import cards, play, watch, workbench; "
        "from sawa_lab import check, export, load, prototype, simulate; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sawa_widgets.playing" in loaded
    assert [
        name for name in loaded if name.startswith("sawa") and {*name.split(".")} & {*GAMES}
    ] == []
