from collections.abc import Mapping
from dataclasses import make_dataclass
from typing import Annotated

import pytest

from sawa_core.kit.schema import Limits
from sawa_lab.validation import attempt


def problems(kind, limits, value):
    return attempt(make_dataclass("Held", [("held", Annotated[kind, limits])]), {"held": value})[1]


@pytest.mark.parametrize(
    ("kind", "limits", "good", "bad"),
    [
        (int | None, Limits(ge=0), [None, 0], -5),
        (float | None, Limits(lt=1), [None, 0.5], 1),
        (int | float, Limits(ge=0), [1, 0.5], -0.5),
        (int | str | None, Limits(le=3), ["many", 3], 4),
        (str | None, Limits(max_length=2), [None, "ab"], "abc"),
        (tuple[int, ...], Limits(ge=1, max_length=2), [[1, 2]], [1, 0]),
        (tuple[int, ...] | None, Limits(max_length=1), [None, [1]], [1, 2]),
        (list[int | None], Limits(ge=1), [[None, 1]], [0]),
        (Mapping[str, int], Limits(ge=0), [{"a": 0}], {"a": -1}),
    ],
)
def test_a_bound_reaches_the_values_that_it_is_for(kind, limits, good, bad):
    assert [problems(kind, limits, each) for each in good] == [[]] * len(good)
    assert problems(kind, limits, bad)[0].place[0] == "held"


def test_a_bound_that_would_do_nothing_is_refused():
    with pytest.raises(TypeError, match="no bound 'minimum'"):
        Limits(minimum=0)
    with pytest.raises(TypeError, match="cannot bound"):
        problems(str, Limits(ge=0), "a")
