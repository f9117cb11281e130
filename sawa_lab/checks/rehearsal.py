"""A moment of play with no browser, which raises the first mistake in the rules or the drawing."""

from collections.abc import Callable
from importlib import import_module
from itertools import islice
from typing import Any, Final

from sawa_core.kit.state import State
from sawa_lab.checks.random_play import Observer, random_steps
from sawa_lab.design import Design
from sawa_lab.finding.mistakes import naming_mistakes

_STEPS: Final = 12


def rehearse(design: Design[Any]) -> None:
    with naming_mistakes():
        state, draw = design.game.start(design.content, 0), drawing_of(design)
        for _ in islice(random_steps(design.game, state, 0, Observer()), _STEPS):
            if draw:
                draw(state.clone(), state.seats[0])


def drawing_of(design: Design[Any]) -> Callable[[State, int], object] | None:
    """A game's screens may have a `blind_drawing`, which draws with no browser."""
    if not any(design.game.look):
        return None
    offered = getattr(import_module(design.game.screens), "blind_drawing", None)
    return offered(design) if offered else None
