"""Monte Carlo tree search, for games in turns. Each playout is in a world of its own."""

from collections.abc import Hashable
from math import inf, sqrt
from typing import Final, NamedTuple

from sawa_core.kit.game import Action
from sawa_core.kit.inspection import as_data
from sawa_core.kit.search.imagining import Imagination
from sawa_core.kit.search.judging import Score, are_rivals, leads, results
from sawa_core.kit.turns import Turns, label_of

_PLAIN: Final = frozenset({str, int, bool, float, type(None)})
_EXPLORING: Final = 0.55
_SCORE_WEIGHT: Final = 4  # The whole spread of scores, where a win is 1.
_LOOK_EVERY: Final = 25
_MOST_MOVES: Final = 1000  # Of a playout to the end.
_SCORED_MOVES: Final = 60  # Of one that ends in a score.


class _Verdict(NamedTuple):
    results: dict[int, float]
    leads: dict[int, float] | None


class _Move:
    """A move after those above it, with its totals for the seat that makes it."""

    __slots__ = ("lead", "next", "offered", "proof", "result", "seat", "tried")

    def __init__(self, seat: int) -> None:
        self.seat, self.tried, self.offered = seat, 0, 0
        self.result = self.lead = 0.0
        self.next: dict[tuple[int, Hashable], _Move] = {}
        self.proof: _Verdict | None = None  # How it ends under best play, once that is known.


def _key(action: Action) -> Hashable:
    """An object of the game's is another one in each copy, so it goes by what it holds."""
    kind = type(action)
    if kind in _PLAIN or (kind is tuple and _PLAIN.issuperset(map(type, action))):
        return action  # type: ignore[no-any-return]
    return repr(as_data(action))


def allowed(game: Turns, legal: list[Action], without: str) -> list[Action]:
    """A move that is forbidden is still made if there is no other."""
    return [each for each in legal if label_of(game, each) != without] or legal


class Tree:
    def __init__(self, imagination: Imagination, score: Score | None, without: str) -> None:
        game = self._game = imagination.game
        self._imagination, self._score, self._without = imagination, score, without
        self._seat, self._luck = imagination.seat, imagination.luck
        self._among_rivals, self._round = are_rivals(game), game._round()
        self._root, self._least, self._most = _Move(self._seat), inf, -inf

    def best(self, legal: list[Action], playouts: int) -> Action:
        for done in range(playouts):
            if self._root.proof or (done % _LOOK_EVERY == 0 and self._is_settled(playouts - done)):
                break
            self._grow(self._imagination.world())

        def rank(action: Action) -> tuple[float, ...]:
            if (move := self._root.next.get((self._seat, _key(action)))) is None:
                return 0, 0
            certain = move.proof.results[self._seat] if move.proof else 0
            return certain, move.tried if playouts > 3 * len(legal) else 1, self._mean(move)

        return max(self._luck.shuffled(legal), key=rank)

    def _is_settled(self, left: int) -> bool:
        """Whether the move that has been tried most can no longer be caught."""
        *_, second, first = sorted([0, 0, *(each.tried for each in self._root.next.values())])
        return first - second > left

    def _legal(self, game: Turns) -> list[Action]:
        legal = [] if game.over else list(game.legal())
        is_limited = self._without and game.to_move == self._seat
        return allowed(game, legal, self._without) if is_limited else legal

    def _grow(self, world: Turns) -> None:
        """Go down to a new move, play on at random, and tell the moves above how that went."""
        path, dice, counts = [self._root], world.luck.state, list[int]()
        while (path[-1].tried or len(path) == 1) and not path[-1].proof:
            if self._is_past_the_round(world) or not (legal := self._legal(world)):
                break
            action, move = self._pick(path[-1], world.to_move, legal)
            world._make_legal_move(action)
            path.append(move)
            counts.append(len(legal))
        is_certain = self._imagination.is_certain and world.luck.state == dice
        is_final = is_certain and world.over
        verdict = path[-1].proof or self._play_on(world, len(counts), path[-1].seat)
        for move in path:
            move.tried += 1
            move.result += verdict.results[move.seat]
            move.lead += verdict.leads[move.seat] if verdict.leads else 0
        if is_final:
            path[-1].proof = verdict
        for move, count in zip(path[-2::-1], counts[::-1], strict=True) if is_certain else ():
            if not _is_proved(move, count):
                break

    def _pick(self, above: _Move, seat: int, legal: list[Action]) -> tuple[Action, _Move]:
        """A move that is new, or else the one with most promise, counting doubt as promise."""
        new, best, most = [], (legal[0], above), -inf
        for action in legal:
            if (move := above.next.get((seat, _key(action)))) is None:
                new.append(action)
                continue
            move.offered += 1
            # A root, since a logarithm may round otherwise on another machine.
            doubt = _EXPLORING * sqrt(sqrt(move.offered) / move.tried)
            if (promise := self._mean(move) + doubt) > most:
                best, most = (action, move), promise
        if new:
            action = self._luck.choice(new)
            return action, above.next.setdefault((seat, _key(action)), _Move(seat))
        return best

    def _mean(self, move: _Move) -> float:
        result = move.proof.results[move.seat] if move.proof else move.result / move.tried
        if self._most <= self._least:
            return result
        return result + _SCORE_WEIGHT * move.lead / move.tried / (self._most - self._least)

    def _is_past_the_round(self, world: Turns) -> bool:
        now = world._round()
        return now is None or now > (self._round or 0) + 1

    def _play_on(self, world: Turns, made: int, mover: int) -> _Verdict:
        """With a score, rivals stop as the seat's next turn begins, so each has had as many."""
        score, luck, previous = self._score, self._luck, mover
        for _ in range(_SCORED_MOVES - made if score else _MOST_MOVES):
            is_back = world.to_move == self._seat and previous != self._seat
            if score and ((self._among_rivals and is_back) or self._is_past_the_round(world)):
                break
            if not (legal := self._legal(world)):
                break
            previous = world.to_move
            world._make_legal_move(legal[luck.draw() % len(legal)])
        if not score:
            return _Verdict(results(world), None)
        found = leads(world, score, self._among_rivals)
        self._least = min(self._least, found[self._seat])
        self._most = max(self._most, found[self._seat])
        return _Verdict(results(world), found)


def _is_proved(move: _Move, replies: int) -> bool:
    """It is if a reply wins, or if every reply's end is known."""
    known = [(reply.proof, reply.seat) for reply in move.next.values() if reply.proof]
    if known:
        proof, seat = max(known, key=lambda each: each[0].results[each[1]])
        if proof.results[seat] == 1 or len(known) == replies:
            move.proof = proof
    return move.proof is not None
