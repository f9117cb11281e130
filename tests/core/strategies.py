"""Random short fights over all the shipped content, crowded so that things collide."""

from hypothesis import strategies as st

from sawa_core.song.measures import BEAT
from sawa_core.song.terms import FIGURES, PLAYS, STEPS
from sawa_lab import load
from tests.frozen import start

SHIPPED = load()
BEATS = 12

_GIFTS = ["figure +1", "silence 0.4", "remove piano", "remove silence", "destroy that note"]
# Corners of the vocabulary that the shipped content leaves alone, timed to fall between beats.
_ODD_EFFECTS = [
    "on start: spawn sostenuto at 0 ahead 1 above",
    "on move: spawn bell at 2 ahead",
    "on move: vibrato",
    "on play: after 0.37 vibrato",
    "on play: after 0.21 advance 3 for 0.7",
    "on play: after 0.13 remove piano from notes",
    "on hurt: down 1, anchor 0.3",
    "on hurt: advance 1 for 0.45",
    "on hit: allegro to rival notes",
    "on touch: silence 0.33 to the other note",
    "on touch: forte, remove piano from the other note",
    "on destroy: emit adagio eighth at 1 behind",
    "on rival spawn, chance 50%: after 0.6 forte",
    "on spawn, every 3: carry silence 0.25",
    "each beat: remove silence from nearest silence note",
    "syncopate: delay slot 2 by 1, recharge slot 1",
]
_ODD_TRICKS = [
    "each beat: steer my notes",
    "on play: after 0.29 steer all notes",
    "on move: emit forte half at column 5",
    "on hit: after 0.41 up 1",
    "on hurt: vibrato",
    "on touch: remove piano from the other note, silence 0.27",
    "on spawn, chance 50%: after 0.7 destroy that note",
    "syncopate, still for 0.5: anchor 0.3",
]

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
        "accompaniment": st.just([]) | _keywords | st.lists(st.sampled_from(_GIFTS), max_size=2),
    }
)
_odd_artifacts = st.lists(st.sampled_from(_ODD_EFFECTS), max_size=4, unique=True).map(
    lambda effects: [{"effects": effects}]
)
_bands = [
    sorted(SHIPPED.instruments),
    *(
        sorted(name for name, each in SHIPPED.instruments.items() if each.genre == genre)
        for genre in SHIPPED.genres
    ),
]
_loadouts = st.fixed_dictionaries(
    {
        "column": st.integers(1, 3),
        "instruments": st.sampled_from(_bands).flatmap(
            lambda band: st.lists(st.sampled_from(band), min_size=2, max_size=3, unique=True)
        ),
        "artifacts": st.tuples(
            st.lists(st.sampled_from(sorted(SHIPPED.artifacts)), max_size=5, unique=True),
            _odd_artifacts,
        ).map(lambda both: [*both[0], *both[1]]),
    },
    optional={"class": st.sampled_from(sorted(SHIPPED.classes))},
)
_classes = st.fixed_dictionaries({"class": st.sampled_from(sorted(SHIPPED.classes))})
_players = st.integers(0, 5).flatmap(lambda roll: _classes if roll == 5 else _loadouts)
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
        "rival": st.fixed_dictionaries(
            {
                "id": st.sampled_from(sorted(SHIPPED.rivals)),
                "effects": st.lists(st.sampled_from(_ODD_TRICKS), max_size=2, unique=True),
            }
        ),
        "player": _players,
        "notes": st.lists(_notes, min_size=4, max_size=14),
        "presses": st.lists(
            st.tuples(_beats, st.sampled_from([*STEPS, *PLAYS, *PLAYS])), min_size=10, max_size=40
        ),
    }
)

fights = _tables.map(lambda tables: start(design=SHIPPED, **tables))
