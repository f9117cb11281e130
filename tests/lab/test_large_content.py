"""Ten times the shipped content."""

import pytest

from sawa_lab import check, load, save, simulate
from tests.frozen import GAMES, SHORTER
from tests.widgets.sitting import Sitting

LISTS = {
    "song": ("instruments", "artifacts", "upgrades", "rivals", "classes"),
    "parry": ("bosses", "attacks", "cosmetics"),
    "dungeon": ("cards", "enemies", "places"),
    "refuges": ("brainrots",),
    "kael": ("cards", "monsters", "puzzles", "anomalies"),
}


def tenfold(design):
    return {
        f"{table}.{name}_{n}": item
        for table in LISTS[design.game.name]
        for name, item in design.tables[table].items()
        for n in range(9)
        if item.get("type") != "kael"
    }


@pytest.mark.parametrize("name", GAMES)
def test_it_saves_checks_simulates_and_opens(name, shipped):
    small = load(name, shipped).tweak(SHORTER.get(name, {}))
    save(small.tweak(tenfold(small)))
    large, table = load(name, shipped), LISTS[name][0]
    assert len(large.tables[table]) > 9 * len(small.tables[table])
    assert check(name, shipped).errors == []
    assert simulate(large, runs=1, jobs=1).replay(0).differences() == []
    assert Sitting(large).press("Enter").draw(None) and Sitting(large).status
