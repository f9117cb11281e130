"""What studies share: playing a set of cases on the same seeds, and the practice target."""

from collections.abc import Collection, Sequence
from typing import Final

from sawa_core.kit.schema import suggest
from sawa_core.song import Scenario, Song
from sawa_core.song.fight.events import Scored
from sawa_core.song.gear import Boost
from sawa_core.song.measures import BEAT
from sawa_core.song.run.tour import Performance
from sawa_core.song.scenario import PlayerSide, RivalSide, Switches
from sawa_core.song.terms import Side
from sawa_lab.balance.results import Arm, Results
from sawa_lab.balance.simulation import play_cases
from sawa_lab.bots import find_bot
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.song.trials import Columns, Runs, SetFights

POINTS: Final = "points a beat"
# At the usual tempo, a quarter of it is finale, as in a song.
DRILL_BEATS: Final = 48
_DRILL_FINALE_SECONDS: Final = 6


def whole_runs(design: Design[Song], bot: object, size: int) -> Results:
    """Cached, so that several studies of the same runs pay for them once."""
    return play_cases({0: Arm(design, find_bot(bot, design), Runs())}, size, cache=True)[0]


def drill(
    song: Song,
    instruments: Sequence[str],
    *,
    height: int = 1,
    boost: Boost | None = None,
    bpm: float | None = None,
    columns: Columns | None = None,
) -> SetFights:
    """A short song against a target that neither moves nor plays. `boost` is on the first."""
    top = (song.rules.board.rows - height) // 2 + 1
    scenario = Scenario(
        beats=DRILL_BEATS,
        song_beats=DRILL_BEATS,
        bpm=bpm,
        rules=Switches(scoring="gain", finale_seconds=_DRILL_FINALE_SECONDS),
        player=PlayerSide(
            instruments=tuple(instruments), upgrades={instruments[0]: boost} if boost else {}
        ),
        rival=RivalSide(rows=tuple(range(top, top + height))),
    )
    return SetFights(scenario, columns)


def check_choice(option: str, chosen: str, known: Collection[str]) -> None:
    if chosen not in known:
        raise InputError(f"{option}: There is no {chosen!r}. {suggest(chosen, known)}")


def check_genre(song: Song, genre: str) -> None:
    check_choice("genre", genre, ["all", *(each for each in song.genres if in_genre(song, each))])


def in_genre(song: Song, genre: str) -> list[str]:
    return [name for name, each in song.instruments.items() if genre in ("all", each.genre)]


def points_by(played: Performance, side: Side, beat: float) -> int:
    scored = (each for each in played.events if isinstance(each, Scored))
    return sum(each.points for each in scored if each.side == side and each.time <= beat * BEAT)
