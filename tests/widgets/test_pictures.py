from itertools import chain
from typing import get_args
from xml.etree import ElementTree

import pytest
from IPython.core.interactiveshell import InteractiveShell

from sawa_core.song import presentation
from sawa_lab import load
from sawa_widgets import cards
from sawa_widgets.song.art import artifacts, instruments, rivals, units
from sawa_widgets.song.stills import fight_picture
from sawa_widgets.stills import register_formatters
from tests.frozen import DESIGN, mine, run

SHIPPED = load()


def words(svg):
    return " ".join(node.text for node in ElementTree.fromstring(svg).iterfind(".//{*}text"))


@pytest.mark.parametrize(
    ("names", "drawings"),
    [
        (presentation.RivalLook, rivals.LOOKS),
        (presentation.InstrumentIcon, instruments.ICONS),
        (presentation.ArtifactIcon, artifacts.ICONS),
        (presentation.UnitLook, units.LOOKS),
    ],
)
def test_content_can_name_exactly_what_is_drawn(names, drawings):
    assert set(get_args(names)) == set(drawings)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("table", ["instruments", "artifacts", "genres", "classes", "rivals"])
def test_every_item_has_a_card(table, language):
    items = getattr(SHIPPED, table)
    text = words(cards(items, language).svg)
    assert all(getattr(item.name, language) in text for item in items.values())
    assert "{" not in text


def test_a_card_follows_a_tweak_and_a_name_stays_text():
    changes = {"instruments.quick.name": {"en": "<b>&"}, "instruments.quick.effects": ["up 2"]}
    text = words(cards(DESIGN.tweak(changes).instruments["quick"]).svg)
    assert "<b>&" in text
    assert "Move 2 up." in text


def test_each_keyword_changes_how_a_note_is_drawn():
    traits = chain(
        ({"keywords": [keyword]} for keyword in ("adagio", "allegro", "forte", "piano")),
        ({}, {"earworm": 2}, {"silence": 2}, {"accompaniment": ["forte"]}),
    )
    assert len({fight_picture(run(0, notes=[mine(**trait)])) for trait in traits}) == 8


def test_items_and_fights_show_themselves_in_a_notebook():
    shell = InteractiveShell.instance()
    try:
        register_formatters()
        shown = {
            "Flute": SHIPPED.instruments["flute"],
            "Clam": SHIPPED.artifacts["clam"],
            "Pompa": SHIPPED.rivals["pompa"],
            "Streak": run(1),
        }
        for word, item in shown.items():
            assert word in words(shell.display_formatter.format(item)[0]["image/svg+xml"])
    finally:
        InteractiveShell.clear_instance()
