"""The part of a design that one fight uses."""

import json
from collections.abc import Sequence
from dataclasses import replace

from sawa_core.song import Scenario, Song
from sawa_lab.design import Design, validated
from sawa_lab.errors import InputError
from sawa_lab.files import Tables
from sawa_lab.validation import as_tables


def excerpt(design: Design[Song], scenario: Scenario) -> Tables:
    song, player = design.content, scenario.player
    start = song.classes[player.player_class] if player.player_class else None
    instruments = [*player.instruments, *(start.instruments if start else ())]
    rival = scenario.rival.id or song.live.rival
    held = [song.instruments[each] if isinstance(each, str) else each for each in instruments]
    used: dict[str, Sequence[object]] = {
        "instruments": instruments,
        "artifacts": list(player.all_artifacts(song)),
        "genres": [instrument.genre for instrument in held],
        "classes": [player.player_class],
        "rivals": [rival],
    }
    tables = {
        "rules": design.tables["rules"],
        "live": {**design.tables["live"], "rival": rival, "instruments": [], "artifacts": []},
        **{
            table: {
                name: item for name, item in design.tables.get(table, {}).items() if name in ids
            }
            for table, ids in used.items()
        },
        "units": {},
    }
    # A unit is used if anything kept mentions it, and it may mention another in turn.
    for _ in song.units:
        kept = json.dumps([tables, as_tables(scenario)]).lower()
        tables["units"] = {
            name: design.tables["units"][name] for name in song.units if name in kept
        }
    return tables


def actions_used(design: Design[Song], tables: Tables, scenario: Scenario) -> list[str]:
    """The designer's own actions without which the excerpt could not be read."""
    actions = design.content.actions
    song: Song = validated(design.game, tables, lambda _: "replay", actions)

    def needed(name: str) -> bool:
        without = replace(song, actions=tuple(each for each in actions if each.name != name))
        return any(without.problems()) or any(scenario.problems(without))

    return [each.name for each in actions if needed(each.name)]


def widened(recorded: Design[Song], today: Design[Song]) -> Design[Song]:
    """Recorded content, with today's other items to choose from, if the two go together."""
    tables = {
        name: {**today.tables.get(name, {}), **recorded.tables.get(name, {})}
        for name in {**today.tables, **recorded.tables}
    }
    try:
        content = validated(recorded.game, tables, str, today.content.actions)
    except InputError:
        return recorded
    return replace(today, content=content, tables=tables)
