"""Each item's picture: the designer's own file, or else the one that is drawn in code."""

from dataclasses import replace

from sawa_core.song import Song
from sawa_core.song.fight.setup import Setup
from sawa_core.song.gear import Artifact, Instrument, PlayerClass
from sawa_core.song.rivals import Rival
from sawa_lab.art import Picture
from sawa_lab.song.own_art import own_picture
from sawa_widgets.song.art.artifacts import artifact_icon
from sawa_widgets.song.art.faces import Pose
from sawa_widgets.song.art.instruments import instrument_icon
from sawa_widgets.song.art.outfits import dressed_otter
from sawa_widgets.song.art.rivals import rival
from sawa_widgets.stage.painter import PicturePainter, Sprite
from sawa_widgets.stage.shapes import Area


def of_rival(song: Song, item: Rival, pose: Pose) -> Sprite:
    return _own(song, item.picture, rival(item.look, pose))


def of_hero(song: Song, wearer: PlayerClass | Setup | None, pose: Pose) -> Sprite:
    if wearer is None:
        return dressed_otter("plain", pose)
    return _own(song, wearer.picture, dressed_otter(wearer.outfit, pose))


def of_gear(song: Song, item: Instrument | Artifact) -> Sprite:
    drawn = instrument_icon(item.icon) if isinstance(item, Instrument) else artifact_icon(item.icon)
    return _own(song, item.picture, drawn)


def _own(song: Song, name: str | None, drawn: Sprite) -> Sprite:
    if not (picture := name and own_picture(song, name)):
        return drawn
    return replace(drawn, draw=_paint, arguments=(picture, 0.9 * min(drawn.width, drawn.height)))


def _paint(painter: PicturePainter, picture: Picture, side: float) -> None:
    scale = side / max(picture.width, picture.height)
    width, height = picture.width * scale, picture.height * scale
    painter.image(picture, Area(-width / 2, -height / 2, width, height))
