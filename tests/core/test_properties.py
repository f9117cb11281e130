from hypothesis import given, settings
from hypothesis import strategies as st

from sawa_core.kit.inspection import as_data, attributes
from sawa_core.song.fight.events import EffectApplied, Hit, Moved
from sawa_core.song.fight.rhythm import judgements
from sawa_core.song.fight.tick import resolve
from sawa_core.song.measures import BEAT
from tests.core.strategies import BEATS, fights

END = BEATS * BEAT
instants = st.integers(0, END)


def state(fight):
    """A meeting that is foreseen too early is no difference."""
    left_out = ("events", "setup", "next_meeting")
    return {name: as_data(each) for name, each in attributes(fight).items() if name not in left_out}


def scalars(value):
    if isinstance(value, dict | tuple):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            if name != "arguments":  # A phrase as it was written, in beats.
                yield from scalars(item)
    else:
        yield value


@settings(max_examples=30)
@given(fights)
def test_jumping_ahead_equals_resolving_every_tick(fight):
    oracle = fight.clone()
    while oracle.time < END and not oracle.over:
        oracle.next_meeting = oracle.time  # It takes no forecast on trust.
        resolve(oracle, oracle.time + 1)
    assert fight.advance(END) == oracle.events
    assert state(fight) == state(oracle)


@given(fights)
def test_a_fight_that_nobody_listens_to_makes_no_events_and_ends_the_same(fight):
    (quiet := fight.clone()).listening = False
    events = fight.advance(END)
    assert quiet.advance(END) == []
    assert state(quiet) == {**state(fight), "listening": False}
    judged, player = judgements(events), quiet.player
    assert (player.presses, player.on_beat) == (len(judged), sum(each.on_beat for each in judged))
    assert player.best_streak == max((each.streak for each in judged), default=0)
    assert player.hits_taken == sum(type(each) is Hit and each.side == "rival" for each in events)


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
def test_nobody_leaves_their_zone_unless_an_advance_says_so(fight):
    advances = 0
    for time in range(0, END, BEAT // 10):
        for event in fight.advance(time):
            if isinstance(event, EffectApplied):
                advances += "advance" in event.effect.text
            elif isinstance(event, Moved) and event.cell[0] > 3:
                assert advances
                assert event.origin[0] <= 3
                assert event.cell[0] <= 5
                advances -= 1
        player, homecoming = fight.player, fight.player.homecoming
        if homecoming and not fight.over:
            assert fight.anchored
            assert time < homecoming.time <= time + 2 * BEAT
            assert homecoming.cell[1] == player.row
        assert 1 <= (homecoming.cell[0] if homecoming else player.column) <= 3
        assert all(1 <= row <= 5 for row in (player.row, *fight.rival.rows))
        assert all(1 <= note.column <= 7 and 1 <= note.row <= 5 for note in fight.notes)
        assert all(1 <= unit.column <= 6 and 1 <= unit.row <= 5 for unit in fight.units)
        blocks = [(u.column, u.row) for u in fight.units if fight.setup.units[u.name].block]
        assert len({*blocks, (player.column, player.row)}) == len(blocks) + 1
