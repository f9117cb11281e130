"""Faults that only playing shows, such as a loop of effects or a slip in a designer's action."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from sawa_core.kit.runaway import RunawayError
from sawa_core.kit.schema import Place, Problem
from sawa_core.song import Song
from sawa_core.song.bots.bot import play_fight
from sawa_core.song.scenario import Scenario
from sawa_lab.bots import find_bot
from sawa_lab.design import Design
from sawa_lab.song.own_art import art_problems
from sawa_lab.song.showcases import Showcase

_TABLES: Final = ("instruments", "artifacts", "genres", "upgrades", "rivals")
_BEATS: Final = 20


def failures(design: Design[Song]) -> Iterator[Problem]:
    """A bot plays a short song with each item. A failure is given once, whatever its beat."""
    yield from art_problems(design)
    bot, seen = find_bot("expert", design), set[str]()
    for place, song, scenario in _fights(design):
        try:
            play_fight(song, replace(scenario, beats=_BEATS, song_beats=_BEATS), bot)
        except RunawayError as error:
            if (cause := re.sub(r"\d", "", str(error))) not in seen:
                seen.add(cause)
                yield Problem(place, f"It stops a fight. {error}")


def _fights(design: Design[Song]) -> Iterator[tuple[Place, Song, Scenario]]:
    song = design.content
    for table in _TABLES:
        for name in design.tables.get(table, ()):
            staged = Showcase(table, name).staged(design)
            assert staged, "The design has its own items."
            yield (table, name), song, (scenario := staged[1])
            # A short song would never reach most phases.
            for index, phase in enumerate(song.rivals[name].phases if table == "rivals" else ()):
                if phase.effects:
                    yield (table, name, "phases", index), song, _with(scenario, phase.effects)
    for name, encore in song.encores.items():
        if staged := Showcase("rivals", song.live.rival).staged(design):
            yield ("encores", name), song, _with(staged[1], encore.effects)


def _with(scenario: Scenario, effects: tuple[str, ...]) -> Scenario:
    return replace(scenario, rival=replace(scenario.rival, effects=effects))
