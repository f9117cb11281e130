"""The musicians whom Sawa meets in the arena. All face left."""

from collections.abc import Callable, Mapping
from typing import Final

from sawa_widgets.song.art.faces import Pose
from sawa_widgets.song.art.rivals import deep, reef, shallows
from sawa_widgets.stage.painter import Painter, sprite

LOOKS: Final[Mapping[str, Callable[[Painter, Pose], None]]] = {
    "puffer": shallows.puffer,
    "crab": shallows.crab,
    "jellyfish": shallows.jellyfish,
    "octopus": shallows.octopus,
    "seahorse": reef.seahorse,
    "turtle": reef.turtle,
    "starfish": reef.starfish,
    "angler": reef.angler,
    "eel": deep.eel,
    "manta": deep.manta,
    "shark": deep.shark,
    "whale": deep.whale,
}


@sprite(200, 200)
def rival(p: Painter, look: str, pose: Pose) -> None:
    LOOKS[look](p, pose)
