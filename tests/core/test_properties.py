import dataclasses

from hypothesis import given
from hypothesis import strategies as st

from sawa_core.song.fight.tick import resolve
from sawa_core.song.measures import BEAT
from tests.core.strategies import BEATS, fights

END = BEATS * BEAT
instants = st.integers(0, END)


def state(fight):
    return {name: value for name, value in vars(fight).items() if name != "events"}


def scalars(value):
    if dataclasses.is_dataclass(value):
        if not type(value).__dataclass_params__.frozen:
            for field in dataclasses.fields(value):
                yield from scalars(getattr(value, field.name))
    elif isinstance(value, dict | list | tuple | frozenset):
        for item in value.values() if isinstance(value, dict) else value:
            yield from scalars(item)
    else:
        yield value


@given(fights)
def test_jumping_ahead_equals_resolving_every_tick(fight):
    oracle = fight.clone()
    while oracle.time < END and not oracle.over:
        resolve(oracle, oracle.time + 1)
    assert fight.advance(END) == oracle.events
    assert state(fight) == state(oracle)


@given(fights, st.lists(instants, max_size=60))
def test_the_slicing_of_time_changes_nothing(fight, cuts):
    sliced = fight.clone()
    events = [event for cut in [*sorted(cuts), END] for event in sliced.advance(cut)]
    assert events == fight.advance(END)
    assert state(sliced) == state(fight)


@given(fights, instants)
def test_a_clone_ends_the_same_and_shares_nothing_that_changes(fight, cut):
    fight.advance(cut)
    before, twin = repr(state(fight)), fight.clone()
    assert state(twin) == state(fight)
    events = twin.advance(END)
    assert repr(state(fight)) == before
    assert events == fight.advance(END)
    assert state(twin) == state(fight)


@given(fights, instants)
def test_state_holds_no_floats(fight, cut):
    fight.advance(cut)
    assert {type(value) for value in scalars(state(fight))} <= {int, bool, str, type(None)}


@given(fights)
def test_everyone_stays_in_their_zone(fight):
    for time in range(0, END, BEAT // 10):
        fight.advance(time)
        assert 1 <= fight.player.column <= 3
        assert all(1 <= row <= 5 for row in (fight.player.row, *fight.rival.rows))
        assert all(1 <= note.column <= 7 and 1 <= note.row <= 5 for note in fight.notes)
