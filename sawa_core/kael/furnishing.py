"""What a new map holds: its anomalies, its things, its monsters and its puzzles."""

from collections.abc import Mapping
from itertools import islice
from typing import Final

from sawa_core.kael.bodies import HEIGHT, Kind, Thing
from sawa_core.kael.content import Monster, Puzzle
from sawa_core.kael.layout import somewhere
from sawa_core.kael.state import RunState
from sawa_core.kit.streams import Stream

SIGIL: Final = (2200, HEIGHT // 2)


def for_party(table: Mapping[str, Monster | Puzzle], party: int) -> dict[str, int]:
    return {name: each.weight for name, each in table.items() if each.party <= party}


def anomalies(run: RunState) -> tuple[str, ...]:
    kael, brief = run.content, run.briefing
    if brief.anomalies or brief.is_trial or brief.gentle:
        return tuple(name for name in brief.anomalies.split() if name in kael.anomalies)
    count = kael.maps.anomalies + kael.host.extra_anomalies * (brief.mood != "curious")
    weights = {name: each.weight for name, each in kael.anomalies.items()}
    return tuple(islice(Stream.derive(run.seed, "anomalies").by_weight(weights), count))


def puzzles(run: RunState) -> list[str]:
    """One for each hidden zone."""
    drawn = Stream.derive(run.seed, "puzzles").by_weight(
        for_party(run.content.puzzles, len(run.players))
    )
    names = [run.briefing.puzzle] if run.briefing.puzzle else list(islice(drawn, 2))
    return [names[n % len(names)] for n in range(len(run.layout.zones))]


def lay_things(run: RunState) -> None:
    """The key and the exit are never behind a puzzle."""
    maps, layout, luck = run.content.maps, run.layout, Stream.derive(run.seed, "things")
    rooms = layout.open_rooms
    plain = [room for room in rooms if all(room not in zone for zone in layout.zones)]
    by_distance = sorted(plain, key=lambda room: layout.hops[layout.start][room][1])

    def lay(kind: Kind, count: int, among: list[int]) -> None:
        for _ in range(count):
            run.put(Thing(*somewhere(layout, luck.choice(among), luck), kind))

    for zone in layout.zones:
        run.put(Thing(zone.trial, *SIGIL, "sigil"))
        lay("prime", maps.zone_packs, [zone.hidden])
    if not run.briefing.puzzle:
        lay("exit", 1, by_distance[1:])
        lay("special", 1, by_distance[len(plain) // 2 :])
        lay("pack", maps.packs + run.twist.packs, rooms)
        lay("coins", maps.coin_piles, rooms)


def monsters(run: RunState) -> list[str]:
    kael, brief, party = run.content, run.briefing, len(run.players)
    if brief.is_trial:
        return [brief.monster] * bool(brief.monster)
    luck, fit, maps = (
        Stream.derive(run.seed, "monsters"),
        for_party(kael.monsters, party),
        kael.maps,
    )
    direct = maps.monsters + maps.monsters_a_pair * (party // 2) + run.twist.monsters
    names = list[str]()
    for atmospheric, count in ((False, direct), (True, 0 if brief.gentle else maps.atmospheric)):
        pool = {n: w for n, w in fit.items() if kael.monsters[n].atmospheric == atmospheric}
        names += islice(luck.by_weight(pool), count)
    names += {"saboteur": [kael.host.shadow], "pursuer": [kael.host.pursuer]}.get(brief.mood, [])
    return list(dict.fromkeys(names))
