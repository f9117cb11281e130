"""Ashen Parry, as the lab sees it. A run is one attempt."""

from collections.abc import Mapping
from typing import Any, Final

from sawa_core.parry import RULES_VERSION, Duel, Parry
from sawa_core.parry.modes import MODES
from sawa_core.parry.tactics import fast_route, safe_route
from sawa_core.parry.warnings import warnings
from sawa_lab.errors import InputError
from sawa_lab.games import Choices, Game, Setup
from sawa_lab.workspace import packaged

_PRACTICE: Final = {"phase": (1, 2), "slow": ("yes", "no")}


class ParryGame(Game):
    cost = 1.0

    def extras(self, content: Parry) -> Choices:
        return {"mode": MODES, **_PRACTICE}

    def check_options(self, content: Parry, chosen: Mapping[str, Any], caller: str) -> None:
        super().check_options(content, chosen, caller)
        for key in (key for key in _PRACTICE if key in chosen and chosen.get("mode") != "practice"):
            raise InputError(f"{caller}: {key}: That is only for practice. Add mode=practice.")

    def setup(self, content: Parry, seed: int, chosen: Mapping[str, Any]) -> Setup:
        first = {"boss": next(iter(content.bosses))} if chosen.get("mode") == "rush" else {}
        return super().setup(content, seed, {**first, **chosen})


GAME: Final = ParryGame(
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
