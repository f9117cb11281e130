"""The questions that this game's notebook asks. Each takes a design and returns a `Finding`."""

from collections import Counter
from itertools import product
from typing import Any, Final, get_args

from sawa_core.kit.bots import Bot
from sawa_core.kit.driver import play_out
from sawa_core.kit.game import Input
from sawa_core.kit.streams import Stream
from sawa_core.refuges import Refuges, World, island, odds, tactics
from sawa_core.refuges.content import Ware
from sawa_core.refuges.herd import Herd
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import mean, wilson
from sawa_lab.balance.rankings import extreme
from sawa_lab.balance.simulation import arm_for, play_cases
from sawa_lab.balance.studying import study
from sawa_lab.bots import find_bot
from sawa_lab.design import Design

__all__ = ["rarities", "reach", "styles", "upgrades"]

_SOURCES: Final = ("living on the map", "brought by an event")
_STYLES: Final = ("cautious", "casual", "greedy")
_WARNINGS: Final = (1, 2, 3, 4, 5, 6)
_SLOWER: Final = 0.7  # Times the first speed.


@study
def rarities(design: Design[Refuges], size: int = 4000) -> charts.Finding:
    """How rare is each rarity?

    rarities(load("refuges"))
    """
    content, found, exact = design.content, {}, []
    for in_event, source in enumerate(_SOURCES):
        herd = Herd(content, 0, ())
        rolled = Counter[str](
            content.brainrots[herd.roll(bool(in_event))].rarity for _ in range(size)
        )
        for rarity, chance in odds.of_rarities(content, bool(in_event)).items():
            found[source, rarity] = wilson(rolled[rarity], size)
            exact.append(float(chance))
    table = charts.tidy(found, "source", "rarity").assign(exact=exact)
    figure, axes = charts.chart("How rare is each rarity?", 2, 3, sharey=True)
    for panel, source in zip(axes, _SOURCES, strict=True):
        rows = table[table.source == source]
        charts.dots(
            panel, rows, "rarity", f"share of those {source}\nsimulated, and exact (grey bars)"
        )
        panel.scatter(rows.exact, range(len(rows)), marker="|", s=400, color=charts.GREY)
        charts.percent(panel.xaxis)
    share = float(odds.in_one_event(content, "legendary"))
    return charts.Finding(
        figure, table, f"An event brings a legendary with chance {share:.1%}, exactly."
    )


@study
def styles(design: Design[Refuges], size: int = 40) -> charts.Finding:
    """Does greed pay?

    styles(load("refuges"))
    """
    results = play_cases({name: arm_for(design, name, {}) for name in _STYLES}, size, cache=True)
    columns = {
        "coins_a_minute": "coins a minute",
        "deaths": "deaths a run",
        "won": "runs with no death",
    }
    found = {(c, name): each.estimate(c) for c in columns for name, each in results.items()}
    table = charts.tidy(found, "measure", "bot")
    figure, axes = charts.chart("Does greed pay?", 3, 2.8, sharey=True)
    for panel, (column, label) in zip(axes, columns.items(), strict=True):
        charts.dots(panel, table[table.measure == column], "bot", label)
        panel.set_xlim(left=0)
    charts.percent(axes[-1].xaxis)
    gaps = (
        f"{label} {results['greedy'].minus(results['cautious'], column).verdict('+.1f')}"
        for column, label in list(columns.items())[:2]
    )
    return charts.Finding(
        figure,
        table,
        f"Greedy less cautious: {'; '.join(gaps)}.",
        behind=lambda row: Behind(results[row["bot"]], "coins_a_minute"),
    )


@study
def reach(design: Design[Refuges], bot: object = "casual", size: int = 150) -> charts.Finding:
    """From anywhere on the island, standing still when the warning comes.

    reach(load("refuges"))
    """
    player, first, found = find_bot(bot, design), design.content.rules.speed_cm, {}
    shop = design.content.shop
    fastest = 1 + len(shop.speed) * shop.speed_percent / 100
    for times, seconds in product(sorted({_SLOWER, 1, fastest}), _WARNINGS):
        changes = {"rules.speed_cm": round(first * times), "cycle.warning_ms": 1000 * seconds}
        content = design.tweak({**changes, "herd.population": 0}).content
        made_it = sum(_makes_it(content, player, seed) for seed in range(size))
        found[f"{first * times / 100:.1f} m/s", seconds] = wilson(made_it, size)
    table = charts.tidy(found, "speed", "seconds of warning")
    figure, (axes,) = charts.chart("Can the right shelter be reached before the event starts?")
    charts.bands(axes, table, "seconds of warning", "chance of being covered in time", "speed")
    charts.percent(axes.yaxis)
    now = wilson(sum(_makes_it(design.content, player, seed) for seed in range(size)), size)
    return charts.Finding(
        figure, table, f"At this design's first speed and warning: {now.words('.0%')}."
    )


def _makes_it(content: Refuges, bot: Bot, seed: int) -> bool:
    world, luck = World(content, seed), Stream.derive(seed, "dropped")
    player = world.players[0]
    player.x, player.y = island.anywhere(luck, content.island.radius_cm)
    world.act(Input(1, 0, f"summon {world.sky.danger}"))
    world.ends = content.cycle.warning_ms
    play_out(world, bot, tactics.cautious, seed)
    return world.is_covered(player)


def _purchases(world: World) -> dict[str, Any]:
    return {"purchases": world.players[0].bought}


@study
def upgrades(design: Design[Refuges], bot: object = "casual", size: int = 12) -> charts.Finding:
    """The bot always buys the cheapest thing in the shop. Its runs are five times as long.

    upgrades(load("refuges"))
    """
    minutes = min(55, 5 * design.content.rules.run_minutes)
    longer = design.tweak({"rules.run_minutes": minutes})
    runs = play_cases({0: arm_for(longer, bot, {"columns": _purchases})}, size)[0]
    found, unreached = {}, []
    for ware in get_args(Ware):
        times = [
            [ms / 60_000 for ms, name in row if name == ware] for row in runs.column("purchases")
        ]
        for level in range(len(getattr(design.content.shop, ware))):
            # A mean of only those who got there would flatter it.
            if all(len(each) > level for each in times):
                found[f"{ware} {level + 1}"] = mean([each[level] for each in times])
            else:
                unreached.append(f"{ware} {level + 1}")
    ordered = dict(sorted(found.items(), key=lambda each: each[1].value))
    table = charts.tidy(ordered, "upgrade")
    figure, (axes,) = charts.chart("When is each upgrade bought?", 1, charts.height_for(len(found)))
    if found:
        charts.dots(axes, table, "upgrade", "minutes of play")
    lines = [f"Earliest, in minutes: {extreme(found, '.1f', lowest=True)}."] if found else []
    lines.append(f"Not reached in every run of {minutes} minutes: {charts.listed(unreached)}.")
    return charts.Finding(
        figure, table, " ".join(lines), behind=lambda row: Behind(runs, "coins_a_minute")
    )
