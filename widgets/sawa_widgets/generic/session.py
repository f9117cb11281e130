"""One game as it is played: who sits where, and all that they have done."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Final

from sawa_core.kit.driver import Driver
from sawa_core.kit.game import Input
from sawa_core.kit.state import State
from sawa_core.kit.timeline import Timeline, releases
from sawa_lab.bots import find_bot, named_bots
from sawa_lab.design import Design
from sawa_lab.errors import InputError
from sawa_lab.games import Setup
from sawa_lab.replays import Replay, in_order
from sawa_lab.resuming import PERSON, Position
from sawa_widgets.stage.live import Recording

_LINGER_MS: Final = 2000


class Session:
    """`players` has "human" or a bot's name for each seat. A `watched` replay has none."""

    def __init__(
        self,
        design: Design[Any],
        setup: Setup,
        players: Sequence[str] = (),
        so_far: tuple[Sequence[Input], int] = ((), 0),
        watched: Replay | None = None,
    ) -> None:
        self.design, self.setup, self.watched = design, setup, watched
        state = design.game.begin(design.content, setup)
        self.recording = Recording(state, _LINGER_MS, watched.inputs if watched else None)
        self.recording.retrace(*so_far)
        usual = usual_players(len(state.seats))
        self.players = dict(zip(state.seats, [*players, *usual[len(players) :]], strict=False))
        self.people = [] if watched else [s for s, name in self.players.items() if name == PERSON]
        self.let_go(state.seats)
        bots = {seat: find_bot(n, design) for seat, n in self.players.items() if n != PERSON}
        if bots and not watched:
            self.recording.seat_bots(Driver(state, bots, design.game.tactics, setup.seed))

    @property
    def game(self) -> State:
        return self.recording.confirmed

    @property
    def ended(self) -> bool:
        """A replay may stop before its game does."""
        stopped = self.watched and (self.game.time >= self.watched.until or self.recording.stuck)
        return bool(self.game.over or stopped)

    @property
    def replay(self) -> Replay:
        played = self.recording.inputs, self.recording.events, self.game
        replay = self.watched or Replay.as_played(self.design, self.setup, *played)
        return replace(replay, _people=tuple(self.people)) if self.people else replay

    @property
    def so_far(self) -> Sequence[Input]:
        inputs = self.watched.inputs if self.watched else self.recording.inputs
        return in_order(inputs, self.game.time)

    @property
    def position(self) -> Position:
        played = self.recording.inputs, self.game.time
        return Position.of(self.design, self.setup, self.players.values(), *played)

    def let_go(self, seats: Sequence[int]) -> None:
        """No key stays down through a pause, in which its release would go unseen."""
        if isinstance(game := self.game, Timeline) and not self.watched:
            for seat in seats:
                for release in releases(game, seat):
                    self.recording.press(release, game.time + 1, seat)


def usual_players(seats: int) -> list[str]:
    return [PERSON, *["casual"] * (seats - 1)]


def possible_players(design: Design[Any]) -> list[str]:
    return [PERSON, *named_bots(design.workspace_data, design.game)]


def checked_players(design: Design[Any], given: Any, seats: int) -> list[str]:
    """As a list, or as "human,expert"."""
    names = [each.strip() for each in given.split(",")] if isinstance(given, str) else given
    if not isinstance(names, list | tuple) or len(names) != seats:
        example = ",".join(usual_players(seats))
        raise InputError(f"play: seats: Found {given!r}. Name {seats} player(s), as {example!r}.")
    for name in (each for each in names if each != PERSON):
        find_bot(name, design)
    return list(names)


def figures_of(outcome: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in outcome.items() if key not in ("won", "winner")}
