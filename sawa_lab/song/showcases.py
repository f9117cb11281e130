"""A fight in which one piece of content makes itself felt."""

from dataclasses import replace
from typing import NamedTuple

from sawa_core.song import Scenario, Song
from sawa_core.song.run.state import Upgrade
from sawa_core.song.run.upgrades import fits
from sawa_core.song.terms import PLAYS
from sawa_lab.design import Design
from sawa_lab.song.matches import match


class Showcase(NamedTuple):
    table: str
    name: str  # Empty for a table of settings.
    rival: str = ""  # These two default to what `live.toml` says.
    player_class: str = ""
    phase: int = 0  # Of a rival on show, to be played from the first beat.

    def staged(self, design: Design[Song]) -> tuple[Design[Song], Scenario] | None:
        """None if the design does not have it."""
        song, table, name = design.content, self.table, self.name
        if name and name not in design.tables.get(table, {}):
            return None
        rival = name if table == "rivals" else self.rival if self.rival in song.rivals else None
        start = name if table == "classes" else self.player_class
        holder = song.classes.get(start, song.live)
        own = self._instruments(song)
        band = [*own, *(holder.instruments if start in song.classes or not own else ())]
        charms = [name] * (table == "artifacts") + list(song.live.artifacts * (holder is song.live))
        scenario = match(
            song,
            rival,
            list(dict.fromkeys(band))[: len(PLAYS)],
            [
                each
                for each in dict.fromkeys(charms)
                if holder is song.live or each not in holder.artifacts
            ],
            start if start in song.classes else None,
        )
        if table == "upgrades" and own:
            upgrades = {own[0]: song.upgrades[name].simple}
            scenario = replace(scenario, player=replace(scenario.player, upgrades=upgrades))
        return self._from_its_phase(design), scenario

    def _instruments(self, song: Song) -> list[str]:
        name, every = self.name, song.instruments
        match self.table:
            case "instruments":
                return [name]
            case "genres":
                return [key for key, each in every.items() if each.genre == name]
            case "units":
                return [key for key, each in every.items() if name in " ".join(each.effects)][:1]
            case "upgrades" if song.championship:
                return [key for key in every if fits(song, Upgrade(name), key)][:1]
        return []

    def _from_its_phase(self, design: Design[Song]) -> Design[Song]:
        phases = design.tables["rivals"][self.name].get("phases", ()) if self.phase else ()
        if not 0 < self.phase <= len(phases):
            return design
        phase = {**phases[self.phase - 1], "when": {"beat": 0}}
        return design.tweak({f"rivals.{self.name}.phases": [phase]})
