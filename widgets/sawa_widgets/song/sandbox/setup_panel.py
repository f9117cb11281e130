"""The controls for who fights, with what, and under which switches."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, get_args

import ipywidgets as ui

from sawa_core.song import Scenario, Song
from sawa_core.song.rules import Scoring
from sawa_core.song.scenario import RivalSide
from sawa_core.song.terms import PLAYS
from sawa_widgets.controls import Bindings, row, sized


def _options(table: Mapping[str, Any], nothing: str) -> list[tuple[str, object]]:
    named = [
        ((item.name.en if item.name else name) + " (boss)" * getattr(item, "boss", False), name)
        for name, item in table.items()
    ]
    return [(nothing, ""), *named]


class SetupPanel:
    """Each control edits only its own part of a scenario, so the rest of a loaded one is kept."""

    def __init__(self, edit: Callable[[Callable[[Scenario], Scenario]], None]) -> None:
        self._song: Song | None = None
        self.rival = sized(ui.Dropdown, "Rival")
        self.player_class = sized(ui.Dropdown, "Class")
        self.slots = [sized(ui.Dropdown, f"Slot {number + 1}") for number in range(len(PLAYS))]
        self.artifacts = sized(ui.SelectMultiple, "Artifacts", rows=7)
        self._carried = ui.Label(layout={"width": "100%"})
        self.seed = sized(ui.BoundedIntText, "Seed", min=-(2**53), max=2**53)
        self.switches = {
            "scoring": sized(ui.Dropdown, "Scoring", options=get_args(Scoring)),
            "finale_seconds": sized(ui.BoundedFloatText, "Finale, s", max=600, step=5),
            "whole_notes": sized(ui.Checkbox, "Whole notes", indent=False),
            "forte_once_per_beat": sized(ui.Checkbox, "Forte once per beat", indent=False),
        }
        self._bindings = bindings = Bindings(edit)
        bindings.bind(self.rival, self._with_rival)
        bindings.bind(self.player_class, self._with_class)
        bindings.bind(self.seed, lambda scenario: replace(scenario, seed=self.seed.value))
        for control in (*self.slots, self.artifacts):
            bindings.bind(control, self._with_gear)
        for control in self.switches.values():
            bindings.bind(control, self._with_switches)
        self.widget = row(
            ui.VBox([self.rival, self.player_class, self.seed]),
            ui.VBox(self.slots),
            self.artifacts,
            ui.VBox(list(self.switches.values())),
            self._carried,
        )

    def show(self, song: Song, scenario: Scenario) -> None:
        player = scenario.player
        held: list[Any] = list(player.instruments or (slot.id for slot in player.slots(song)))
        # An instrument or artifact that a scenario file spells out has no id to be listed by.
        self._own = {
            f"({n}) from the file": x for n, x in enumerate(held, 1) if not isinstance(x, str)
        }
        labels = {item: label for label, item in self._own.items()}
        with self._bindings.quiet():
            self._song = song
            self.rival.options = _options(song.rivals, "(still and silent)")
            self.rival.value = scenario.rival.id or ""
            self.player_class.options = _options(song.classes, "(none)")
            self.player_class.value = player.player_class or ""
            for number, slot in enumerate(self.slots):
                own = [(label, label) for label in self._own]
                slot.options = [*_options(song.instruments, "(empty)"), *own]
                slot.value = labels.get(held[number], held[number]) if number < len(held) else ""
            self.artifacts.options = _options(song.artifacts, "")[1:]
            self.artifacts.value = [each for each in player.artifacts if isinstance(each, str)]
            carried = ", ".join(label for label, _ in _options(player.all_artifacts(song), "")[1:])
            self._carried.value = f"Artifacts (Ctrl or Cmd picks several): {carried or 'none'}"
            self.seed.value = scenario.seed
            for name, control in self.switches.items():
                control.value = getattr(scenario.rules.applied_to(song.rules), name)

    def _with_rival(self, scenario: Scenario) -> Scenario:
        assert self._song
        name = self.rival.value or None
        beats = self._song.rivals[name].song_beats if name else None
        return replace(scenario, rival=RivalSide(id=name), song_beats=beats, bpm=None)

    def _with_class(self, scenario: Scenario) -> Scenario:
        name = self.player_class.value or None
        instruments = () if name else self._held()
        player = replace(scenario.player, player_class=name, instruments=instruments)
        player = replace(player, upgrades={}) if name else player
        return replace(scenario, player=player)

    def _held(self) -> tuple[Any, ...]:
        return tuple(self._own.get(slot.value, slot.value) for slot in self.slots if slot.value)

    def _with_gear(self, scenario: Scenario) -> Scenario:
        own = (each for each in scenario.player.artifacts if not isinstance(each, str))
        artifacts = (*own, *self.artifacts.value)
        held = self._held()
        upgrades = {name: each for name, each in scenario.player.upgrades.items() if name in held}
        player = replace(scenario.player, instruments=held, upgrades=upgrades, artifacts=artifacts)
        return replace(scenario, player=player)

    def _with_switches(self, scenario: Scenario) -> Scenario:
        chosen = {name: control.value for name, control in self.switches.items()}
        return replace(scenario, rules=replace(scenario.rules, **chosen))
