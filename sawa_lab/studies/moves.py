"""What players choose among, what they pick, and what it costs to go without."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, Final, cast

from matplotlib.axes import Axes

from sawa_core.kit.bots import Bot, SearchBot
from sawa_core.kit.game import Input
from sawa_core.kit.schema import unknown
from sawa_core.kit.state import State
from sawa_core.kit.timeline import Timeline
from sawa_core.kit.turns import Turns, label_of, legal_moves, make_move
from sawa_lab.balance import charts
from sawa_lab.balance.behind import Behind
from sawa_lab.balance.estimates import Estimate, mean
from sawa_lab.balance.naming import named
from sawa_lab.balance.results import Arm, Results
from sawa_lab.balance.simulation import play_cases
from sawa_lab.balance.studying import study
from sawa_lab.balance.trials import WholeGames, checked_outcome
from sawa_lab.bots import bot as bot_like
from sawa_lab.bots import find_bot
from sawa_lab.design import Design
from sawa_lab.errors import InputError, refuse
from sawa_lab.finding.mistakes import naming_mistakes
from sawa_lab.games import Row
from sawa_lab.studies.matches import method, play_matches, rivals_in, share

_MOST_SHOWN: Final = 24
_MOST_FORBIDDEN: Final = 8
_RARELY: Final = 0.02


@dataclass(frozen=True)
class _Watched(WholeGames):
    """Each row also counts, by label, how often a move was on offer and how often it was picked."""

    def play(self, content: Any, bot: Bot, seed: int) -> Row:
        with naming_mistakes():
            setup, end, inputs = self._play(content, bot, seed)
            start = self.game.begin(content, setup)
            counts = picks_in(start, inputs, start.seats) | {"length": length_of(end)}
            return {"seed": seed, "won": checked_outcome(end)["won"], **counts}


def length_of(game: State) -> float:
    """In moves, or else in seconds."""
    return game.time if isinstance(game, Turns) else game.time / 1000


def picks_in(start: State, inputs: Sequence[Input], seats: Collection[int]) -> Row:
    """What those seats were offered and what they picked, by label. It plays on from `start`."""
    if isinstance(start, Turns):
        return _turns(start, inputs, seats)
    return _presses(start, [each for each in inputs if each.seat in seats])


def _turns(game: Turns, inputs: Sequence[Input], seats: Collection[int]) -> Row:
    """A move that is forced is no pick."""
    offered, picked, widths = Counter[str](), Counter[str](), []
    for given in inputs:
        legal = legal_moves(game)
        widths.append(len(legal))
        if given.seat in seats and len(labels := {label_of(game, each) for each in legal}) > 1:
            offered.update(sorted(labels))
            picked[label_of(game, given.action)] += 1
        make_move(game, given.action)
    return {"width": fmean(widths or [0]), "of": offered, "picked": picked}


def _presses(game: State, inputs: Sequence[Input]) -> Row:
    """In real time, every key is on offer at each press."""
    keys = cast(Timeline, game).slips(True)
    picked = Counter(str(each.action) for each in inputs if each.action in keys)
    offered = dict.fromkeys(map(str, keys), picked.total())
    return {"width": len(keys), "of": offered, "picked": picked}


def _watch(design: Design[Any], bot: object, size: int) -> Results:
    if design.game.player:
        raise InputError(f"{design.game.name}: Its moves have studies of their own. Use those.")
    return play_cases({0: Arm(design, find_bot(bot, design), _Watched(design.game, {}))}, size)[0]


def pick_rates(rows: Sequence[Row]) -> dict[str, Estimate]:
    """The most often offered first. Picks in one game hang together, so `n` counts the games."""
    offered, picked, games = Counter[str](), Counter[str](), Counter[str]()
    for row in rows:
        offered.update(row["of"])
        picked.update(row["picked"])
        games.update(label for label, count in row["of"].items() if count)
    return {
        label: share(games[label] * picked[label] / count, games[label])
        for label, count in offered.most_common()
        if count
    }


def _histogram(axes: Axes, values: Sequence[float], unit: str) -> None:
    axes.hist(values, bins=12, range=(min(values) - 1, max(values) + 1), color=charts.COLOURS[0])
    axes.set(xlabel=unit, ylabel="games")


@study
def choices(design: Design[Any], bot: object = "expert", size: int = 200) -> charts.Finding:
    """How long a game is, how much there is to choose from, and what is never or always picked.

    choices("battler", "search", size=40)
    """
    results = _watch(design, bot, size)
    in_turns = isinstance(design.game.start(design.content, 0), Turns)
    rates, unit = pick_rates(results.rows), "moves" if in_turns else "seconds"
    shown = dict(sorted(list(rates.items())[:_MOST_SHOWN], key=lambda each: -each[1].value))
    height = max(3.4, charts.height_for(len(shown)))
    figure, (lengths, widths, picks) = charts.chart("What is there to choose?", 3, height)
    _histogram(lengths, results.column("length"), f"{unit} in a game")
    _histogram(widths, results.column("width"), "choices a move, on average")
    across = "picked, when on offer" if in_turns else "share of the presses"
    charts.dots(picks, charts.tidy(shown, "move"), "move", across)
    picks.set_xlim(-0.02, 1.02)
    charts.percent(picks.xaxis)
    never = [label for label, each in rates.items() if each.value <= _RARELY]
    always = [label for label, each in rates.items() if each.value >= 1 - _RARELY]
    said = [f"A game takes {results.estimate('length').words('.1f')} {unit}."]
    said += [f"A move is one of {results.estimate('width').words('.1f')}."] * in_turns
    said += [
        f"\nGiven a choice, {results.arm.bot.name} never or hardly picks: {charts.listed(never)}.",
        f"It always or nearly always picks: {charts.listed(always)}.",
        f"\n{method(results.runs, 0)}",
    ]

    def behind(row: Mapping[str, Any]) -> Behind:
        return Behind(results, where=lambda each: bool(each["of"].get(row["move"])))

    text = " ".join(said).replace(" \n", "\n")
    return charts.Finding(figure, charts.tidy(rates, "move"), text, behind=behind)


def _change(before: Results, after: Results) -> Estimate:
    """As if it had also won one game and lost one, or a few that are alike would seem certain."""
    pairs = zip(before.column("points"), after.column("points"), strict=False)
    changes = [float(new) - float(old) for old, new in pairs]
    value, (_, low, high, _) = fmean(changes), mean([*changes, -1, 1])
    return Estimate(value, max(-1, min(value, low)), min(1, max(value, high)), len(changes))


@study
def forbidding(
    design: Design[Any], moves: Sequence[str] = (), playouts: int = 60, size: int = 100
) -> charts.Finding:
    """What `search` loses when it alone may not make a move, unless it has no other.

    `moves` are labels, as `choices` shows them. By default they are those most often on offer.

    forbidding("battler", ["strike"], size=400)
    """
    known = pick_rates(_watch(design, "random", 40).rows)
    moves = [moves] if isinstance(moves, str) else moves or [*known][:_MOST_FORBIDDEN]
    refuse(
        (p for move in moves for p in unknown(("moves",), "move", move, known)),
        lambda _: "forbidding",
    )
    free, rivals = cast(SearchBot, bot_like(like="search", playouts=playouts)), rivals_in(design)
    pairs = {move: (replace(free, without=move), free) for move in ("", *moves)}
    played = play_matches(design, pairs, size)
    found = {move: _change(played[""], played[move]) for move in moves}
    found = dict(sorted(found.items(), key=lambda each: each[1].value))
    table = charts.tidy(found, "move")
    figure, (axes,) = charts.chart(
        "What is a move worth?", height=charts.height_for(len(found) + 1)
    )
    charts.dots(axes, table, "move", "change in its share of the games without it", zero=True)
    charts.percent(axes.xaxis)

    def listed(sign: int) -> str:
        moved = (each for each in found.items() if each[1].resolved and each[1].value * sign > 0)
        return charts.listed([f"{named(move)} {each.words('+.0%')}" for move, each in moved])

    said = f"Missed when forbidden: {listed(-1)}.\nBetter without: {listed(1)}.\n"
    return charts.Finding(
        figure,
        table,
        said + method(played[""].runs, rivals),
        behind=lambda row: Behind(played[row["move"]]),
    )
