"""The reader that a web build has agrees with pydantic."""

from random import Random

import pytest

from sawa_lab import load
from sawa_lab.misfits import explained
from sawa_lab.records import MisfitError, read_record
from sawa_lab.validation import _unusable, plain
from tests.frozen import GAMES
from tests.fuzzing.mutations import mutated


@pytest.mark.parametrize("name", GAMES)
def test_it_takes_and_refuses_what_pydantic_does(name):
    design, verdicts = load(name), set()
    for seed in range(60):
        data = plain(mutated(design.tables, Random(seed)) if seed else design.tables)
        if not any(_unusable(data, ())):
            try:
                ours = read_record(design.game.content, data)
            except MisfitError:
                ours = None
            assert repr(ours) == repr(explained(design.game.content, data)[0]), seed
            verdicts.add(ours is None)
    assert verdicts == {True, False}
