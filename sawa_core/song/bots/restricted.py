"""Ways of playing that the game should not reward."""

from typing import Final

from sawa_core.kit.bots import Bot, Intent
from sawa_core.song.bots.tactics import Tactics
from sawa_core.song.bots.view import View
from sawa_core.song.terms import PLAYS, STEPS

_KEYS: Final = (*STEPS, *PLAYS)
_KEYS_A_SECOND: Final = 8
_ENOUGH_TO_HIDE: Final = 8


class OffBeat(Bot):
    """It aims between beats, and never lands on one."""


def mash(view: View) -> list[Intent]:
    gap = view.bpm / 60 / _KEYS_A_SECOND
    presses: list[Intent] = []
    at: float = view.memory.get("next", 0)
    while at < 1:
        presses.append((view.luck.choice(_KEYS), at))
        at += gap
    view.memory["next"] = at - 1
    return presses


def stand_still(view: View) -> list[Intent]:
    return [PLAYS[slot] for slot, is_ready in enumerate(view.ready) if is_ready]


def hide(view: View) -> list[Intent]:
    if "tactics" not in view.memory:
        view.memory["tactics"] = Tactics(view)
    tactics: Tactics = view.memory["tactics"]
    return tactics.decide(view, playing=view.esteem < _ENOUGH_TO_HIDE)
