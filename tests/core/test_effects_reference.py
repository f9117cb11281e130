"""docs/effects.md against the vocabulary."""

import re
import tomllib
from pathlib import Path

import pytest

from sawa_core.song.effects.blanks import BLANKS
from sawa_core.song.effects.triggers import TRIGGERS
from tests.core.test_catalogue import SHIPPED, card_text
from tests.frozen import holding, plays, run, score, theirs

PAGE = (Path(__file__).parents[2] / "docs" / "effects.md").read_text(encoding="utf-8")
VOCABULARY = SHIPPED.vocabulary


def entries():
    """`(first cell, example)` for each row of the tables that have examples."""
    for table in re.findall(r"^\|.* example \|\n\|[-|]+\n((?:\|.*\n)+)", PAGE, re.MULTILINE):
        for row in table.splitlines():
            first, *_, last = row.strip("|").split("|")
            yield first.strip("` "), last.strip("` ")


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


EXAMPLES = dict(entries())


@pytest.mark.parametrize("example", sorted({example for _, example in entries()}))
def test_an_example_reads_and_has_card_text_in_both_languages(example):
    card_text(example, "instrument")
    if "this slot" not in example:
        card_text(example, "charm")


def test_every_word_has_an_entry_whose_example_uses_it():
    def read(form):
        return VOCABULARY.effect(EXAMPLES[form], "instrument")

    for name, trigger in TRIGGERS.items():
        assert read(trigger.written).trigger == name
    for word in (*VOCABULARY.conditions, *VOCABULARY.actions):
        effect = read(word.pattern)
        phrases = [*effect.conditions, *effect.actions]
        phrases += [each.arguments["action"] for each in phrases if "action" in each.arguments]
        assert word in [each.word for each in phrases]


def test_every_blank_has_an_entry():
    section = PAGE.partition("## Blanks")[2].partition("###")[0]
    assert set(re.findall(r"`\{(\w+)\}`", section)) == set(BLANKS)


def test_the_limits_are_the_shipped_ones():
    limits = re.findall(r"\| `(most_\w+)` \| (\d+) ", PAGE)
    assert {name: int(value) for name, value in limits} == {
        name: value for name, value in vars(SHIPPED.rules).items() if name.startswith("most_")
    }


@pytest.mark.parametrize("block", blocks("toml"))
def test_a_table_is_valid_content(block):
    ((table, items),) = tomllib.loads(block).items()
    design = SHIPPED.tweak({f"{table}.{name}": item for name, item in items.items()})
    assert items.keys() <= getattr(design, table).keys()


def test_the_notebook_cell_works():
    (cell,), names = blocks("python"), {}
    exec(cell, names)
    fight = run(1, plays(1), design=names["design"], player=holding("flute"), notes=[theirs()] * 3)
    assert score(fight) == (6, 0)
