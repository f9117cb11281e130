"""How bots play. Their numbers are rules of thumb, and no part of the game."""

from sawa_core.dungeon.sight import View
from sawa_core.dungeon.tactics.choosing import Build, at_counter
from sawa_core.dungeon.tactics.duelling import in_duel
from sawa_core.dungeon.tactics.exploring import on_map


def with_build(build: Build | None, view: View) -> str | list[str]:
    """Without a `build`, it follows whichever its cards and stats lean to."""
    if view.mode == "duel":
        return in_duel(view)
    return on_map(view, build) if view.mode == "map" else at_counter(view, build)


def adaptable(view: View) -> str | list[str]:
    return with_build(None, view)


def by_strength(view: View) -> str | list[str]:
    return with_build("strength", view)


def by_magic(view: View) -> str | list[str]:
    return with_build("magic", view)
