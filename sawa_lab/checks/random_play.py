"""Playing a game at random, a step at a time, and naming what goes wrong in plain words."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any, Final, Literal, NamedTuple

from sawa_core.kit.bots import RANDOM, Bot, seated
from sawa_core.kit.driver import Driver, play_out
from sawa_core.kit.inspection import as_data, state_as_data
from sawa_core.kit.playback import Playback
from sawa_core.kit.players import MOST_MOVES, EndlessError
from sawa_core.kit.state import State
from sawa_core.kit.turns import Turns
from sawa_lab.balance.trials import checked_outcome
from sawa_lab.checks.leftovers import shared_values
from sawa_lab.checks.outside_calls import outside_calls
from sawa_lab.checks.secrets import parts_by_seat, redeal_mistakes
from sawa_lab.finding.mistakes import describe_mistake
from sawa_lab.games import Game

# A game that "stops" cannot be played, and is not exported. An "error" spoils results or replays.
Level = Literal["stops", "error", "warning"]

_MOST_GAMES: Final = 40
_WORK: Final = 600  # In a game's units of cost.
_MOST_TIME: Final = {True: 30_000, False: 3_000_000}  # Of all games: in turns, and in ms.
_STEP: Final = {True: 1, False: 500}
_CLOSE_LOOKS: Final = 12  # Steps of each game after which its state is compared.
_CLOSELY_SEEN_GAMES: Final = 8


class Finding(NamedTuple):
    level: Level
    message: str


class Observer(NamedTuple):
    """`draw(state, seat)` returns what the game's drawing shows. `beat` says that play goes on."""

    draw: Callable[[State, int], object] | None = None
    beat: Callable[[], None] = lambda: None


def findings(game: Game, content: Any, skilled: Bot, observer: Observer) -> Iterator[Finding]:
    """It ends at the first mistake that stops the game, since that would hide the others."""
    before, spent = as_data(content), 0
    count = max(1, min(_MOST_GAMES, int(_WORK / game.cost)))
    try:
        for seed in range(count):
            state = game.start(content, seed)
            if seed < _CLOSELY_SEEN_GAMES:
                yield from _close_look(game, content, seed, observer)
                yield from _unrepeatable(game, content, seed, observer)
                state = game.start(content, seed)
            _play_at_random(game, state, seed, observer)
            _check_outcome(state)
            if (spent := spent + state.time) > _MOST_TIME[isinstance(state, Turns)]:
                break
        yield from _at_risk(game, content, observer)
    except EndlessError:
        yield _endless(game, content, skilled)
    except Exception as error:
        yield _stopped(error, "Random play")
    else:
        yield from _tactics_fail(game, content, skilled)
    if changed := _differing(before, as_data(content)):
        yield Finding(
            "error",
            f"The rules change the numbers that they are given ({changed}), so each game starts "
            "from what the last one left. Copy a list or a dict before you change it: list(...).",
        )


def _stopped(error: Exception, who: str) -> Finding:
    said = describe_mistake(error) or f"{type(error).__name__}: {error}"
    return Finding("stops", f"{who} stops the game. {said}")


def random_steps(game: Game, state: State, seed: int, observer: Observer) -> Iterator[Driver]:
    driver = Driver(state, seated(RANDOM, state.seats), None, seed, game.player)
    step, stretch = _STEP[isinstance(state, Turns)], 0
    while not state.over:
        yield driver
        observer.beat()
        driver.advance(state.time + step * (1 + (stretch := stretch + 1) // 100))


def _play_at_random(game: Game, state: State, seed: int, observer: Observer) -> None:
    for _ in random_steps(game, state, seed, observer):
        pass


def _check_outcome(state: State) -> None:
    try:
        json.dumps(outcome := checked_outcome(state))
    except TypeError:
        odd = [
            k for k, v in outcome.items() if not isinstance(as_data(v), str | int | float | None)
        ]
        if odd:
            raise TypeError(f"outcome()[{odd[0]!r}] is not a number or text") from None


def _close_look(game: Game, content: Any, seed: int, observer: Observer) -> Iterator[Finding]:
    """At steps that grow further apart, so that the middle of a long game is seen too."""
    state, due = game.start(content, seed), 0
    by_seat = parts_by_seat(state)
    for number, _ in enumerate(random_steps(game, state, seed, observer)):
        if number > _CLOSE_LOOKS**2:
            return
        if number == due:
            due += 1 + number // 4
            yield from _shared_by_clones(game, state, seed)
            yield from (Finding(*each) for each in redeal_mistakes(state, by_seat, observer.draw))
    if observer.draw:
        observer.draw(state, state.seats[0])


def _shared_by_clones(game: Game, state: State, seed: int) -> Iterator[Finding]:
    before, twin = state_as_data(state), state.clone()
    with suppress(EndlessError):
        driver = Driver(twin, seated(RANDOM, twin.seats), None, seed + 1, game.player)
        driver.advance(twin.time + 20 * _STEP[isinstance(twin, Turns)])
    if changed := _differing(before, state_as_data(state)):
        own = type(state).clone is not State.clone
        fix = "Copy it in your clone(), or delete that method" if own else "Make it in __init__"
        yield Finding(
            "error",
            f"A clone shares state with its original: playing on a copy changed {changed}. {fix}. "
            "A list or dict that is written on the class is shared by every game.",
        )


def fingerprint(game: Game, content: Any, seed: int, observer: Observer) -> str:
    """Of a stretch of random play: its inputs, and the state that it leads to."""
    state, inputs = game.start(content, seed), []
    for number, driver in enumerate(random_steps(game, state, seed, observer)):
        inputs = driver.inputs
        if number > _CLOSE_LOOKS**2:
            break
    # A replay makes no decisions, so this also catches a `legal` that rolls dice.
    Playback(sorted(inputs, key=lambda each: each.time)).advance(
        again := game.start(content, seed), state.time
    )
    outcomes = (each.over and as_data(each.outcome()) for each in (state, again))
    ends = [json.dumps(each, default=str) for each in outcomes]
    if ends[0] != ends[1]:
        return f"replay differs: {ends}"
    played = as_data(inputs), _public(state_as_data(state)), ends[0]
    return sha256(json.dumps(played, sort_keys=True, default=str).encode()).hexdigest()


def _public(data: dict[str, Any]) -> dict[str, Any]:
    """What is private is often a cache, or a part of the kit's."""
    return {name: value for name, value in data.items() if not name.startswith("_")}


def _unrepeatable(game: Game, content: Any, seed: int, observer: Observer) -> Iterator[Finding]:
    first, second = (fingerprint(game, content, seed, observer) for _ in range(2))
    if first == second and not first.startswith("replay differs"):
        return
    before = shared_values(game)
    with outside_calls() as calls:
        fingerprint(game, content, seed, observer)
    if call := calls.get("random") or calls.get("clock"):
        cause = f"{call}. Roll with self.luck, and tell the time by self.time."
    elif left := _differing(before, shared_values(game)):
        cause = f"Playing changes {left}, which every game shares. Make it on self, in __init__."
    elif first == second:
        cause = (
            "Its replay ends otherwise. Change the state and roll dice only in a move or a tick."
        )
    else:
        cause = (
            "Something outlasts a game or comes from outside it: the random module, a global, a "
            "list on the class, or a set of objects. Keep all state on self, and roll with "
            "self.luck."
        )
    yield Finding("error", f"A seed does not repeat, so replays and comparisons are wrong. {cause}")


def _at_risk(game: Game, content: Any, observer: Observer) -> Iterator[Finding]:
    if not game.folder and game.data:  # Watching every call is slow, and it is not theirs to edit.
        return
    with outside_calls() as calls:
        fingerprint(game, content, 0, observer._replace(draw=None))
    if call := calls.get("maths"):
        yield Finding(
            "warning",
            f"A replay is at risk on another machine. {call}, whose last digit differs between "
            "machines. Round its result to a whole number, as round(1000 * math.sin(a)).",
        )


def _endless(game: Game, content: Any, skilled: Bot) -> Finding:
    state = game.start(content, 0)
    length = f"{MOST_MOVES:,} moves" if isinstance(state, Turns) else "an hour"
    said = f"Under random play the game never ends: it was still going after {length}."
    if game.tactics:
        with suppress(Exception):
            play_out(state, skilled, game.tactics, 0, game.player)
            return Finding("warning", f"{said} Its tactics do end it, but the random bot cannot.")
    return Finding("error", f"{said} Set self.over = True when it ends, or limit its length.")


def _tactics_fail(game: Game, content: Any, skilled: Bot) -> Iterator[Finding]:
    """One game for each value of the option that has most."""
    count = max(map(len, game.options(content).values()), default=1) if game.tactics else 0
    try:
        for seed in range(min(count, _MOST_GAMES)):
            play_out(game.start(content, seed), skilled, game.tactics, seed, game.player)
    except Exception as error:
        yield _stopped(error, f"The bot {skilled.name!r}")


def _differing(before: dict[str, Any], after: dict[str, Any]) -> str:
    return ", ".join(
        name for name in _public(before) if repr(before[name]) != repr(after.get(name))
    )
