"""Finding the sprites that a fight will need. Rasterising one in mid-fight is felt as a hitch."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Final, get_args

from sawa_core.kit.game import Input
from sawa_core.kit.runaway import RunawayError
from sawa_core.song import Fight
from sawa_core.song.fight.setup import Setup
from sawa_core.song.measures import BEAT
from sawa_core.song.terms import PLAYS
from sawa_lab.texts import Texts
from sawa_widgets.song import cast, flourishes, touch
from sawa_widgets.song.art.faces import Pose
from sawa_widgets.song.layout import DESK, Grid, Layout
from sawa_widgets.song.moment import Moment
from sawa_widgets.song.picture import draw_moment
from sawa_widgets.stage.painter import Painter, Sprite

_MOST_BEATS: Final = 64
_MOST_SPRITES: Final = 200
_DANCE: Final = ("up", None, None, None, "down", None, "down", "up")


class _SpriteCollector:
    """A painter that draws nothing."""

    def __init__(self) -> None:
        self.sprites: dict[Sprite, None] = {}

    def pane(self, *_: object) -> "_SpriteCollector":
        return self

    def cached(self, area: object, version: object, paint: Callable[[Painter], None]) -> None:
        paint(self)

    def stamp(self, sprite: Sprite, x: float, y: float, alpha: float = 1) -> None:
        self.sprites[sprite] = None

    def shape(self, *_: object, **__: object) -> None:
        pass

    text = shape

    def group(self, *_: object, **__: object) -> AbstractContextManager[None]:
        return nullcontext()


def sprites_for(setup: Setup, say: Texts, layout: Layout = DESK) -> list[Sprite]:
    """Every pose, and whatever shows up when the song's opening is played on every key."""
    collector, fight = _SpriteCollector(), Fight(setup)
    with suppress(RunawayError):
        for beat in range(min(_MOST_BEATS, setup.timing.end // BEAT)):
            for action in filter(None, (_DANCE[beat % len(_DANCE)], *PLAYS)):
                fight.act(Input(beat * BEAT, 0, action))
            for time in (beat * BEAT + 1, beat * BEAT + BEAT // 2 + 1):
                events = fight.advance(time)
                draw_moment(collector, Moment(fight, events, time, time, say, layout=layout))
    makers = (cast.hero_sprite, cast.rival_sprite)
    grid = Grid(setup.rules.board, layout.board)
    poses = [make(setup, pose, grid) for pose in get_args(Pose) for make in makers]
    return [*poses, *flourishes.SPRITES, *touch.SPRITES * layout.for_thumbs, *collector.sprites][
        :_MOST_SPRITES
    ]
