"""The rules of Kael's Collection. Time is in milliseconds, and places in thousandths of a tile."""

from sawa_core.kael.content import Kael
from sawa_core.kael.run import Run

RULES_VERSION = 1

__all__ = ["RULES_VERSION", "Kael", "Run"]
