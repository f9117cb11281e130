"""Random short fights over all the shipped content, crowded so that things collide."""

from hypothesis import strategies as st

from sawa_core.song.measures import BEAT
from sawa_core.song.terms import FIGURES, PLAYS, STEPS
from sawa_lab import load
from tests.frozen import start

SHIPPED = load()
BEATS = 12

_keywords = st.lists(st.sampled_from(["adagio", "allegro", "forte", "forte", "piano"]), max_size=2)
# Mostly round numbers, where ties and exact borders happen, but any tick may come up.
_beats = st.integers(0, BEATS * 4).map(lambda n: n / 4) | st.integers(0, BEATS * BEAT).map(
    lambda tick: tick / BEAT
)
_notes = st.fixed_dictionaries(
    {
        "owner": st.sampled_from(["player", "rival"]),
        "figure": st.sampled_from(FIGURES),
        "column": st.integers(2, 14).map(lambda n: n / 2) | st.floats(0.6, 7.4),
        "row": st.sampled_from([2, 3, 3, 3, 4]),
        "beat": _beats,
        "keywords": _keywords,
        "earworm": st.sampled_from([0, 0, 3]),
        "silence": st.sampled_from([0, 0, 0, 0.3, 2]),
        "accompaniment": st.just([]) | _keywords,
    }
)
_tables = st.fixed_dictionaries(
    {
        "seed": st.integers(0, 99),
        "song_beats": st.sampled_from([BEATS, 200]),
        "rules": st.fixed_dictionaries(
            {
                "scoring": st.sampled_from(["gain", "gain", "drain"]),
                "whole_notes": st.booleans(),
                "forte_once_per_beat": st.booleans(),
            }
        ),
        "rival": st.fixed_dictionaries({"id": st.sampled_from(sorted(SHIPPED.rivals))}),
        "player": st.fixed_dictionaries(
            {
                "instruments": st.lists(
                    st.sampled_from(sorted(SHIPPED.instruments)),
                    min_size=2,
                    max_size=3,
                    unique=True,
                ),
            }
        ),
        "notes": st.lists(_notes, min_size=4, max_size=14),
        "presses": st.lists(
            st.tuples(_beats, st.sampled_from([*STEPS, *PLAYS, *PLAYS])), min_size=10, max_size=40
        ),
    }
)

fights = _tables.map(lambda tables: start(design=SHIPPED, **tables))
