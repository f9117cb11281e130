"""Kael's Collection, as the lab sees it. A run is one map, with a bot in every seat."""

from collections.abc import Iterable, Mapping
from typing import Any, Final

from sawa_core.kael import RULES_VERSION, Kael, Run, tactics
from sawa_core.kael.briefing import Briefing
from sawa_core.kael.problems import oversights
from sawa_core.kit.bots import Bot
from sawa_core.kit.human import Human
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.prototypes.game import Prototype


class KaelGame(Prototype):
    rules_version = RULES_VERSION
    cost = 800.0

    oversights = staticmethod(oversights)

    def check_play(self, design: Design[Kael], options: Mapping[str, Any], caller: str) -> None:
        try:
            Briefing.read(design.content, options)
        except ValueError as error:
            raise InputError(f"{caller}: {error}") from None

    def bots(self, skills: Mapping[str, Human]) -> Iterable[Bot]:
        return [Bot("sprinter", skills["casual"], tactics.sprinter)]


GAME: Final = KaelGame("kael", Kael, Run, tactics.explorer)
