"""The rules of Candledeep, the card dungeon. It is played in turns."""

from sawa_core.dungeon.content import Dungeon
from sawa_core.dungeon.crawl import Crawl

RULES_VERSION = 1

__all__ = ["RULES_VERSION", "Crawl", "Dungeon"]
