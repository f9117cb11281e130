"""The rules of Kael's Collection. Time is in milliseconds, and places in thousandths of a tile."""

from sawa_core.kael.content import Kael as Kael
from sawa_core.kael.run import Run as Run

RULES_VERSION = 2
