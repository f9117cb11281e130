"""The notebooks that Voila serves."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

import nbformat

from sawa_lab.design import Design

_GAME_CELL: Final = """\
from sawa_lab import load
from sawa_widgets import play

play(load({game!r}), fill_window=True, **{options!r})"""

_KERNEL: Final = {"name": "python3", "display_name": "Python 3", "language": "python"}


def game_notebook(design: Design[Any], options: Mapping[str, object]) -> Any:
    """`options` go to `play`."""
    cell = nbformat.v4.new_code_cell(_GAME_CELL.format(game=design.game.name, options=options))
    return _notebook(design, [cell], title=design.texts["en"]("game.title"), fills_window=True)


def joined_notebook(design: Design[Any], notebooks: Sequence[Any]) -> Any:
    new: dict[str, Any] = {
        "code": nbformat.v4.new_code_cell,
        "markdown": nbformat.v4.new_markdown_cell,
    }
    cells = [
        new[c.cell_type](c.source) for each in notebooks for c in each.cells if c.cell_type in new
    ]
    titles = [c.source.splitlines()[0][2:] for c in cells if _is_title(c)]
    if len(titles) > 1:
        links = (f"- [{title}](<#{title.replace(' ', '-')}>)" for title in titles)
        cells.insert(0, new["markdown"]("\n".join(links)))
    return _notebook(design, cells, title=f"{design.texts['en']('game.title')}: balance")


def _is_title(cell: Any) -> bool:
    return bool(cell.cell_type == "markdown" and cell.source.startswith("# "))


def _notebook(design: Design[Any], cells: list[Any], **metadata: object) -> Any:
    metadata["unloaded"] = {code: say("app.unloaded") for code, say in design.texts.items()}
    return nbformat.v4.new_notebook(cells=cells, metadata={**metadata, "kernelspec": _KERNEL})
