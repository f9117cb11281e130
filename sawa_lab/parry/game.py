"""Ashen Parry, as the lab sees it. A run is one attempt."""

from typing import Final

from sawa_core.parry import RULES_VERSION, Duel, Parry
from sawa_core.parry.tactics import fast_route, safe_route
from sawa_core.parry.warnings import warnings
from sawa_lab.games import Game
from sawa_lab.workspace import packaged

GAME: Final = Game(
    "parry",
    Parry,
    Duel,
    fast_route,
    bots={"dodger": safe_route},
    options=lambda parry: {"boss": list(parry.bosses)},
    warnings=warnings,
    screens="sawa_widgets.parry.opening",
    data=packaged("data") / "parry",
    version=RULES_VERSION,
)
GAME.cost = 1.0
