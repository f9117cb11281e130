"""One game in a room. This is the authority: a page only ever asks, and is shown the result."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from secrets import randbits
from time import monotonic
from typing import Any, Final

from sawa_core.kit.driver import Driver
from sawa_core.kit.game import STAGE_SIZE, Action, Input
from sawa_core.kit.inspection import as_data
from sawa_core.kit.playback import Playback
from sawa_core.kit.players import MOST_MOVES, MOST_MS, stuck_error
from sawa_core.kit.refusal import RefusedError
from sawa_core.kit.state import has_secrets
from sawa_core.kit.timeline import accepts, is_pointing
from sawa_core.kit.turns import legal_moves, matching
from sawa_lab.bots import find_bot
from sawa_lab.games import Setup
from sawa_lab.online.clock import GameClock
from sawa_lab.online.packing import unpack
from sawa_lab.online.plan import RoomPlan
from sawa_lab.online.presses import Press, Presses
from sawa_lab.online.venue import Message
from sawa_lab.replays import Replay, in_order, stored_inputs

BOT: Final = "casual"

_MOVES_SHOWN: Final = 3
_MOST_INPUTS: Final = 50_000  # More would not fit in a replay file.


class Match:
    def __init__(self, plan: RoomPlan, setup: Setup, people: Collection[int]) -> None:
        """`people` are chairs, which are the game's seats counted from 0."""
        self.plan, self.setup, self.design = plan, setup, plan.design
        self.state: Any = self.design.game.begin(self.design.content, setup)
        self.seats: Sequence[int] = list(self.state.seats)
        self.people = tuple(seat for chair, seat in enumerate(self.seats) if chair in people)
        self.inputs, self.events = list[Input](), list[Any]()
        self.over = False
        taken = {*self.people, *plan.played_by_the_rules(self.state)}
        self.bots: set[int] = set()
        self.seat_bots(set(self.seats) - taken)

    def seat_bots(self, seats: Collection[int]) -> None:
        self.bots = self.bots | {*seats}
        bots = dict.fromkeys(sorted(self.bots), find_bot(BOT, self.design))
        driver = Driver(self.state, bots, self.design.game.tactics, self.setup.seed)
        driver.inputs, self._driver = self.inputs, driver

    def _advance(self, until: int) -> list[Any]:
        self.events += (news := self._driver.advance(until))
        return news

    def frame(self, seat: int | None) -> Message:
        """The whole game, as that seat or a watcher may know it."""
        raise NotImplementedError

    @property
    def replay(self) -> Replay:
        played = Replay.as_played(self.design, self.setup, self.inputs, self.events, self.state)
        return replace(played, _people=self.people)


class TurnMatch(Match):
    def __init__(
        self, plan: RoomPlan, setup: Setup, people: Collection[int], moves: Sequence[Input] = ()
    ) -> None:
        """`moves` are made again, as far as today's rules allow."""
        super().__init__(plan, setup, people)
        playback = Playback(moves)
        self.events += playback.advance(self.state, moves[-1].time if moves else 0)
        self.inputs += playback.taken
        self.take_up([])

    def move(self, seat: int, number: int, action: Action) -> None:
        """`number` is that of the move, so that one that is sent twice is made once."""
        if self.over or seat != self.to_move or seat in self.bots or number != self.time + 1:
            raise RefusedError("not_your_turn")
        if not (found := matching(legal_moves(self.state), as_data(action))):
            raise RefusedError("illegal")
        self.state.act(given := Input(number, seat, found[0]))
        self.inputs.append(given)
        self.take_up(self._advance(number))

    def think(self) -> list[Any]:
        """A bot's move, in another thread. Nothing else looks at the state until `take_up`."""
        return self._advance(self.time + 1)

    def take_up(self, news: list[Any]) -> None:
        state = self.state
        if not state.over and (error := stuck_error(state, legal_moves(state))):
            raise error
        self.time, self.to_move, self.moved_at = state.time, state.to_move, monotonic()
        self.moves = tuple(self.inputs)
        self.over = bool(state.over) or self.time >= MOST_MOVES
        self._packed, self._frames = self._without_dice(state), dict[int | None, Message]()
        # An event is sent only as its sound, since the rest of it may be a secret.
        names = (getattr(each, "name", None) for each in news)
        self._sounds = [name for name in names if name in (self.design.game.look.sounds or ())]

    def _without_dice(self, state: Any) -> str:
        return self.plan.packer.pack(state, self.setup.seed)

    def frame(self, seat: int | None) -> Message:
        if seat not in self._frames:
            secret = has_secrets(self.state)
            told = [each for each in self.moves[-_MOVES_SHOWN:] if each.seat == seat or not secret]
            self._frames[seat] = {
                "state": self._redealt(seat) if secret and not self.over else self._packed,
                "moves": stored_inputs(told),
                "sounds": self._sounds,
            }
        return self._frames[seat]

    def _redealt(self, seat: int | None) -> str:
        """With dice that are then thrown away: whoever knew them could undo the shuffle."""
        twin = self.design.game.begin(self.design.content, self.setup._replace(seed=0))
        unpack(self._packed, twin, lambda _: randbits(64))
        for each in self.seats if seat is None else [seat]:
            twin.redeal(each)
        return self._without_dice(twin)


class RealTimeMatch(Match):
    """Pages run the same rules on the same inputs. Now and then a `frame` corrects any drift."""

    def __init__(self, plan: RoomPlan, setup: Setup, people: Collection[int]) -> None:
        super().__init__(plan, setup, people)
        self.presses = Presses[int]()
        self._clock: GameClock | None = None  # While it is running.
        self._told, self._untold = 0, list[Input]()

    @property
    def now(self) -> int:
        return self._clock.now if self._clock else int(self.state.time)

    @property
    def is_running(self) -> bool:
        return self._clock is not None

    def run(self, running: bool) -> None:
        if running != self.is_running:
            self._clock = GameClock(self.state.time, monotonic) if running else None

    def press(self, seat: int, press: Press) -> None:
        if self.over or seat in self.bots or not self.is_running:
            raise RefusedError("not_your_turn")
        self.presses.add(seat, press._replace(action=as_data(press.action)), self.now)

    def let_go(self, seat: int) -> None:
        self.presses.forget(seat)
        for action in self.plan.let_go(self.state, seat):
            self.presses.add(seat, Press(0, 0, action), self.now)

    def step(self) -> Message:
        """Play up to now, and say what was pressed."""
        state = self.state
        now = self._clock.due(state.time) if self._clock else state.time
        while due := self.presses.next_due(now):
            self._offer(*due)
        self._advance(min(now, MOST_MS))
        self.over = bool(state.over) or now >= MOST_MS or len(self.inputs) >= _MOST_INPUTS
        # A bot's input is made some time before it counts.
        fresh, self._told = [*self._untold, *self.inputs[self._told :]], len(self.inputs)
        self._untold = [each for each in fresh if each.time > state.time]
        inputs, done = stored_inputs(in_order(fresh, state.time)), list(self.presses.done.items())
        return {"until": state.time, "inputs": inputs, "done": done}

    def _offer(self, seat: int, press: Press) -> None:
        self._advance(press.time - 1)
        if not self.state.over and (action := self._allowed(press.action)) is not None:
            self.state.act(given := Input(max(press.time, self.state.time + 1), seat, action))
            self.inputs.append(given)

    def _allowed(self, action: Action) -> Action | None:
        """A game's own `takes` may not expect what a visitor can send."""
        state = self.state
        with suppress(TypeError, ValueError, LookupError, AttributeError):
            if is_pointing(state, action):
                on_stage = all(0 <= n <= most for n, most in zip(action[1:], STAGE_SIZE))  # noqa: B905
                return action if on_stage else None
            if accepts(state, action):
                return next((each for each in state.actions if each == action), action)
        return None

    def frame(self, seat: int | None) -> Message:
        state, waiting = self.state, self.state.waiting
        state.waiting = [each for each in waiting if each not in self._untold]
        try:
            return {"state": self.plan.packer.pack(state)}
        finally:
            state.waiting = waiting
