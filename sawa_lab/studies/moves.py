"""What players choose among, what they pick, and what it costs to go without."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, Final, cast

from sawa_core.kit.bots import Bot, SearchBot
from sawa_core.kit.game import Input
from sawa_core.kit.state import State
from sawa_core.kit.timeline import Timeline
from sawa_core.kit.turns import Turns, label_of, legal_moves, make_move
from sawa_lab.balance import charts
from sawa_lab.balance.estimates import Estimate
from sawa_lab.balance.results import Arm, Results
from sawa_lab.balance.simulation import play_cases
from sawa_lab.balance.trials import WholeGames, checked_outcome
from sawa_lab.bots import bot as bot_like
from sawa_lab.bots import find_bot
from sawa_lab.design import Design, as_design
from sawa_lab.errors import InputError
from sawa_lab.finding.mistakes import naming_mistakes
from sawa_lab.games import Row, check_keys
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
            counts = _turns(start, inputs) if isinstance(start, Turns) else _presses(end, inputs)
            return {"seed": seed, "won": checked_outcome(end)["won"], **counts}


def _turns(game: Turns, inputs: Sequence[Input]) -> Row:
    """A move that is forced is no pick."""
    offered, picked, widths = Counter[str](), Counter[str](), []
    for given in inputs:
        legal = legal_moves(game)
        widths.append(len(legal))
        if len(labels := {label_of(game, each) for each in legal}) > 1:
            offered.update(sorted(labels))
            picked[label_of(game, given.action)] += 1
        make_move(game, given.action)
    return {"length": len(inputs), "width": fmean(widths or [0]), "of": offered, "picked": picked}


def _presses(game: State, inputs: Sequence[Input]) -> Row:
    """In real time, every key is on offer at each press."""
    keys = cast(Timeline, game).slips(True)
    picked = Counter(str(each.action) for each in inputs if each.action in keys)
    offered = dict.fromkeys(map(str, keys), picked.total())
    return {"length": game.time / 1000, "width": len(keys), "of": offered, "picked": picked}


def _watch(design: Design[Any], bot: object, size: int) -> Results:
    if design.game.player:
        raise InputError(f"{design.game.name}: Its moves have studies of their own. Use those.")
    return play_cases({0: Arm(design, find_bot(bot, design), _Watched(design.game, {}))}, size)[0]


def _pick_rates(results: Results) -> dict[str, Estimate]:
    """The most often offered first. Picks in one game hang together, so `n` counts the games."""
    offered, picked, games = Counter[str](), Counter[str](), Counter[str]()
    for row in results.rows:
        offered.update(row["of"])
        picked.update(row["picked"])
        games.update(label for label, count in row["of"].items() if count)
    return {
        label: share(games[label] * picked[label] / count, games[label])
        for label, count in offered.most_common()
        if count
    }


def choices(design: Design[Any] | str, bot: object = "expert", size: int = 200) -> charts.Finding:
    """How long a game is, how much there is to choose from, and what is never or always picked.

    choices("battler", "search", size=40)
    """
    design = as_design(design, "choices")
    results = _watch(design, bot, size)
    in_turns = isinstance(design.game.start(design.content, 0), Turns)
    rates, unit = _pick_rates(results), "moves" if in_turns else "seconds"
    shown = dict(sorted(list(rates.items())[:_MOST_SHOWN], key=lambda each: -each[1].value))
    height = max(3.4, charts.height_for(len(shown)))
    figure, (lengths, picks) = charts.chart("What is there to choose?", 2, height)
    lengths.hist(results.column("length"), bins="auto", color=charts.COLOURS[0])
    lengths.set(xlabel=f"{unit} in a game", ylabel="games")
    across = "picked, of the times that it was on offer" if in_turns else "share of the presses"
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
    return charts.Finding(figure, charts.tidy(rates, "move"), " ".join(said).replace(" \n", "\n"))


def forbidding(
    design: Design[Any] | str, moves: Sequence[str] = (), playouts: int = 60, size: int = 100
) -> charts.Finding:
    """What `search` loses when it alone may not make a move, unless it has no other.

    `moves` are labels, as `choices` shows them. By default they are those most often on offer.

    forbidding("battler", ["strike"], size=400)
    """
    design = as_design(design, "forbidding")
    known = list(_pick_rates(_watch(design, "random", 40)))
    moves = [moves] if isinstance(moves, str) else moves or known[:_MOST_FORBIDDEN]
    check_keys(moves, known, "forbidding: moves")
    free, rivals = cast(SearchBot, bot_like(like="search", playouts=playouts)), rivals_in(design)
    pairs = {move: (replace(free, without=move), free) for move in ("", *moves)}
    played = play_matches(design, pairs, size)
    found = {move: played[move].minus(played[""], "points") for move in moves}
    found = dict(sorted(found.items(), key=lambda each: each[1].value))
    table = charts.tidy(found, "move")
    figure, (axes,) = charts.chart(
        "What is a move worth?", height=charts.height_for(len(found) + 1)
    )
    charts.dots(axes, table, "move", "change in its share of the games without it", zero=True)
    charts.percent(axes.xaxis)

    def listed(sign: int) -> str:
        moved = (each for each in found.items() if each[1].resolved and each[1].value * sign > 0)
        return charts.listed([f"{move} {each.words('+.0%')}" for move, each in moved])

    said = f"Missed when forbidden: {listed(-1)}.\nBetter without: {listed(1)}.\n"
    return charts.Finding(figure, table, said + method(played[""].runs, rivals))
