"""The puzzles that guard hidden zones."""

from typing import Final

from sawa_core.kael.content import PuzzleKind
from sawa_core.kael.puzzles.hunts import Cascade, Chase, Impostor, Slay, Smash
from sawa_core.kael.puzzles.loads import Bomb, Escort
from sawa_core.kael.puzzles.races import Flood, Hold, Mirror, Parkour, Shrink
from sawa_core.kael.state import Task

TASKS: Final[dict[PuzzleKind, type[Task]]] = {
    "parkour": Parkour, "slay": Slay, "chase": Chase, "smash": Smash, "flood": Flood,
    "escort": Escort, "shrink": Shrink, "mirror": Mirror, "bomb": Bomb, "hold": Hold,
    "impostor": Impostor, "cascade": Cascade,
}  # fmt: skip
