"""The backdrops that show the story. Each is opaque, and leaves a place to stamp Sawa on."""

from sawa_widgets.song.art.story.homecoming import paint_homecoming as paint_homecoming
from sawa_widgets.song.art.story.podium import paint_podium as paint_podium
from sawa_widgets.song.art.story.river import paint_river as paint_river
