"""Kael's Collection, as the lab sees it. A run is one map, with a bot in every seat."""

from collections.abc import Mapping
from typing import Any, Final

from sawa_core.kael import RULES_VERSION, Kael, Run, tactics
from sawa_core.kael.briefing import Briefing
from sawa_core.kael.problems import problems, warnings
from sawa_lab.errors import InputError
from sawa_lab.games import Game
from sawa_lab.kael.rooms import KaelRooms
from sawa_lab.workspace import packaged


class KaelGame(Game):
    cost = 800.0

    def check_options(self, content: Kael, chosen: Mapping[str, Any], caller: str) -> None:
        try:
            Briefing.read(content, chosen)
        except ValueError as error:
            raise InputError(f"{caller}: {error}") from None

    def room_plan(self, design: Any) -> KaelRooms:
        return KaelRooms(design)


GAME: Final = KaelGame(
    "kael",
    Kael,
    Run,
    tactics.explorer,
    bots={"sprinter": tactics.sprinter},
    problems=problems,
    warnings=warnings,
    screens="sawa_widgets.kael.opening",
    data=packaged("data") / "kael",
    version=RULES_VERSION,
)
