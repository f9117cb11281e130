"""Changing files in a test's workspace, and hearing what Sawa says of them."""

import pytest

from sawa_lab import InputError

CHEER = """from sawa_lab import action


@action("cheer", en="cheer", es="anima")
def cheer(turn):
    turn.do("gain 1 esteem")
"""


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def without(design, table, name):
    return design.tweak({table: {k: v for k, v in design.tables[table].items() if k != name}})


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def complaint(action, *arguments, **options):
    with pytest.raises(InputError) as caught:
        action(*arguments, **options)
    return str(caught.value)
