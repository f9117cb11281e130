"""The games that installed packages register, Sawa's own among them."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Final

GROUP: Final = "sawa.games"


@cache
def installed() -> dict[str, EntryPoint]:
    return {each.name: each for each in entry_points(group=GROUP)}


def is_sawas_own(name: str) -> bool:
    return name in installed() and installed()[name].module.startswith("sawa_lab.")
