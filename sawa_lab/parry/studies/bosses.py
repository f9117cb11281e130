"""How hard each boss is, by either route."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Final, get_args

from sawa_core.kit.bots import Decide
from sawa_core.parry import Parry
from sawa_core.parry.events import Cause
from sawa_core.parry.tactics import fast_route, safe_route
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import Estimate, mean, wilson
from sawa_lab.balance.naming import named
from sawa_lab.balance.rankings import extreme
from sawa_lab.balance.results import Results
from sawa_lab.balance.simulation import arm_for, play_cases
from sawa_lab.balance.studying import study
from sawa_lab.bots import find_bot
from sawa_lab.design import Design

ROUTES: Final[dict[str, Decide]] = {"fast": fast_route, "safe": safe_route}
ATTEMPTS: Final = 10
FEWEST_CASUALS: Final = 0.3
MOST_EXPERTS: Final = 0.7

_CASUALS: Final = f"casual players who pass phase 1 within {ATTEMPTS} attempts"
_EXPERTS: Final = "experts who win at the first attempt"
_PASSED, _WON = "attempts that pass phase 1", "attempts won"
_FIGHT, _WAIT = "seconds that a won fight takes", "seconds of play to a first win"


def _by_route(design: Design[Parry], bot: object, size: int) -> dict[tuple[str, str], Results]:
    player = find_bot(bot, design)
    cases = {
        (boss, route): arm_for(design, replace(player, decide=decide), {"boss": boss})
        for boss in design.content.bosses
        for route, decide in ROUTES.items()
    }
    return play_cases(cases, size)


@study
def criteria(design: Design[Parry], size: int = 2000) -> charts.Finding:
    """`size` attempts by each skill. A casual player is ten of them in a row.

    criteria(load("parry"))
    """
    players = max(1, size // ATTEMPTS)
    played = {_CASUALS: _by_route(design, "casual", players * ATTEMPTS)}
    played[_EXPERTS], found = _by_route(design, "expert", size), {}
    for key, each in played[_CASUALS].items():
        passed = each.column("passed_phase_1")
        # An interrupt can leave a last player with too few attempts to count.
        starts = range(0, len(passed) - ATTEMPTS + 1, ATTEMPTS)
        sittings = [any(passed[n : n + ATTEMPTS]) for n in starts]
        found[_CASUALS, *key] = wilson(sum(sittings), len(sittings))
    for key, each in played[_EXPERTS].items():
        found[_EXPERTS, *key] = each.win_rate
    table, bosses = charts.tidy(found, "measure", "boss", "route"), design.content.bosses
    figure, axes = charts.chart(
        "Is each boss fair to casual players, and a test for experts?",
        2,
        charts.height_for(2 * len(bosses) + 2),
        sharey=True,
    )
    limits = ((_CASUALS, 0, FEWEST_CASUALS, "too hard"), (_EXPERTS, MOST_EXPERTS, 1, "too easy"))
    for panel, (measure, low, high, fault) in zip(axes, limits, strict=True):
        charts.dots(panel, table[table.measure == measure], "boss", measure, "route")
        panel.axvspan(low, high, color=charts.GREY, alpha=0.18, linewidth=0)
        panel.text((low + high) / 2, -0.3, fault, ha="center", va="center", color="#444444")
        panel.set_xlim(0, 1.02)
        charts.percent(panel.xaxis)
    lines = ["Each criterion is judged on the route that is worse for it."]
    for boss in bosses:
        casual = min(found[_CASUALS, boss, route] for route in ROUTES)
        expert = max(found[_EXPERTS, boss, route] for route in ROUTES)
        fair = _judged(casual, casual.low >= FEWEST_CASUALS, casual.high < FEWEST_CASUALS)
        hard = _judged(expert, expert.high <= MOST_EXPERTS, expert.low > MOST_EXPERTS)
        lines.append(f"{named(boss)}: casual {fair}; expert {hard}.")
    return charts.Finding(
        figure,
        table,
        "\n".join(lines),
        behind=lambda row: Behind(played[row["measure"]][row["boss"], row["route"]]),
    )


def _judged(share: Estimate, met: bool, missed: bool) -> str:
    return f"{share.words('.0%')}, {'met' if met else 'MISSED' if missed else 'not resolved'}"


@study
def routes(design: Design[Parry], bot: object = "casual", size: int = 2000) -> charts.Finding:
    """Does the fast route or the safe one pay?

    routes(load("parry"))
    """
    results, found = _by_route(design, bot, size), {}
    between = (design.content.death.retry_ms + design.content.rules.opening_ms) / 1000
    for key, each in results.items():
        seconds, won = each.column("seconds"), each.column("won")
        found[_PASSED, *key], found[_WON, *key] = each.estimate("passed_phase_1"), each.win_rate
        found[_FIGHT, *key] = mean([time for time, win in zip(seconds, won, strict=True) if win])
        found[_WAIT, *key] = mean(list(_times_to_win(seconds, won, between)))
    table, bosses = charts.tidy(found, "measure", "boss", "route"), design.content.bosses
    figure, axes = charts.chart(
        "Does the fast route or the safe one pay?",
        2,
        2 * charts.height_for(2 * len(bosses)),
        rows=2,
        sharey=True,
    )
    for panel, measure in zip(axes, (_PASSED, _WON, _FIGHT, _WAIT), strict=True):
        charts.dots(panel, table[table.measure == measure], "boss", measure, "route")
        panel.set_xlim(left=0)
        if measure in (_PASSED, _WON):
            charts.percent(panel.xaxis)
    lines = []
    for boss in bosses:
        gain = results[boss, "safe"].minus(results[boss, "fast"]).verdict("+.1%")
        fast, safe = (found[_WAIT, boss, route] for route in ROUTES)
        waits = (
            f"A first win takes {fast.words('.0f')} s by the fast route, and {safe.words('.0f')} s "
            "by the safe."
            if min(fast.n, safe.n) > 1
            else "There are too few wins to time."
        )
        lines.append(f"{named(boss)}: attempts won, safe less fast: {gain}. {waits}")
    return charts.Finding(
        figure,
        table,
        "\n".join(lines),
        behind=lambda row: Behind(results[row["boss"], row["route"]]),
    )


def _times_to_win(seconds: Sequence[float], won: Sequence[bool], retry: float) -> Iterator[float]:
    """Attempts are independent, so each stretch that ends in a win is one player's wait."""
    spent = 0.0
    for time, win in zip(seconds, won, strict=True):
        spent += time + (0 if win else retry)
        if win:
            yield spent
            spent = 0


@study
def deaths(
    design: Design[Parry], bot: object = "casual", route: str = "fast", size: int = 2000
) -> charts.Finding:
    """What ends an attempt?

    deaths(load("parry"))
    """
    player = replace(find_bot(bot, design), decide=ROUTES[route])
    cases = {boss: arm_for(design, player, {"boss": boss}) for boss in design.content.bosses}
    results = play_cases(cases, size)
    found = {
        (cause.replace("_", " "), boss): wilson(each.column("cause").count(cause), each.runs)
        for boss, each in results.items()
        for cause in get_args(Cause)
    }
    table = charts.tidy(found, "cause", "boss")
    figure, (axes,) = charts.chart("What ends an attempt?", 1, 4.6)
    charts.dots(axes, table, "cause", "share of attempts", "boss")
    charts.percent(axes.xaxis)
    lines = []
    for boss in cases:
        causes = {cause: each for (cause, met), each in found.items() if met == boss}
        lost = any(each.value for each in causes.values())
        said = f"most often: {extreme(causes, '.0%')}" if lost else "no attempt was lost"
        lines.append(f"Against {named(boss)}, {said}.")

    def behind(row: Mapping[str, Any]) -> Behind:
        cause = row["cause"].replace(" ", "_")
        return Behind(results[row["boss"]], "seconds", lambda each: each["cause"] == cause)

    return charts.Finding(figure, table, "\n".join(lines), behind=behind)
