"""The rules of Candledeep, the card dungeon. It is played in turns."""

from sawa_core.dungeon.content import Dungeon as Dungeon
from sawa_core.dungeon.crawl import Crawl as Crawl

RULES_VERSION = 1
