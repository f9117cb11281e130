"""One room: its people, the game that they are playing, and what each of them is told."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from dataclasses import replace
from time import monotonic
from typing import Any, Final, NamedTuple

from sawa_core.kit.inspection import as_data
from sawa_core.kit.refusal import RefusedError
from sawa_lab.errors import InputError
from sawa_lab.online.allowance import Allowance
from sawa_lab.online.notes import MOST_NAME, printable
from sawa_lab.online.plan import RoomPlan
from sawa_lab.online.presses import Press
from sawa_lab.online.venue import Guest, Message, encoded
from sawa_lab.replays import Replay, new_replay_path, replay_text
from sawa_lab.resuming import PERSON, Position
from sawa_lab.serving.matches import BOT, Match, RealTimeMatch, TurnMatch
from sawa_lab.serving.reporting import report
from sawa_lab.serving.room_files import RoomFiles, SavedMember, SavedRoom
from sawa_lab.serving.seating import Member, Seating
from sawa_lab.serving.shelf import Shelf
from sawa_lab.serving.watchdog import within

RULES_SECONDS: Final = 3  # For one step of the game's own code.
BOT_PACE_SECONDS: Final = 0.8

_BOT_SECONDS: Final = 30
_READY_SECONDS: Final = 20
_FRAME_EVERY_MS: Final = 2000


class House(NamedTuple):
    """What all the rooms share."""

    plan: RoomPlan
    files: RoomFiles
    replays: Shelf
    thinking: Executor


class Room:
    def __init__(self, name: str, house: House) -> None:
        self.name, self._house, self._plan = name, house, house.plan
        self.seating = Seating(self._plan.chairs)
        self.match: Match | None = None
        self.used_at = monotonic()
        self._games, self._starts = 0, Allowance(10, 0.1)
        self._starter: Member | None = None
        self._started_at, self._framed_at = 0.0, 0
        self._thinking: asyncio.Task[None] | None = None
        self._ending: tuple[str, Replay] | None = None  # With the name of its file.

    @property
    def is_playing(self) -> bool:
        return bool(self.match and not self.match.over)

    def _seat_of(self, member: Member) -> int | None:
        if not self.match or member.played != self._games or member not in self.seating.chairs:
            return None
        return dict(enumerate(self.match.seats)).get(self.seating.chairs.index(member))

    # Coming and going

    def join(self, guest: Guest, name: str) -> Member:
        seating = self.seating
        if member := seating.known_as(guest):
            if earlier := member.guest:
                earlier.send({"type": "elsewhere"})
                self._let_go(member)
        else:
            member = seating.add(guest)
            if None in seating.chairs and not self.is_playing:
                seating.sit(member, seating.chairs.index(None))
        member.guest, member.tab, member.name = guest, guest.tab, printable(name, MOST_NAME)
        self._changed()
        if self.is_playing or (self.match and member.played == self._games):
            with self._running_the_rules():
                self._show(member, is_news=False)
        return member

    def depart(self, member: Member, for_good: bool) -> None:
        """Whoever has a seat keeps it while they are away."""
        member.guest = None
        self._let_go(member)
        if for_good or member not in self.seating.chairs:
            self._replace(member)
        self._changed()

    def _let_go(self, member: Member) -> None:
        if isinstance(self.match, RealTimeMatch) and (seat := self._seat_of(member)) is not None:
            with self._running_the_rules():
                self.match.let_go(seat)

    def _replace(self, member: Member) -> None:
        if self.match and self.is_playing and (seat := self._seat_of(member)) is not None:
            with self._running_the_rules():
                self.match.seat_bots([seat])
        self.seating.remove(member)

    # Requests

    def hear(self, member: Member, message: Message) -> None:
        self.used_at, match, seat = monotonic(), self.match, self._seat_of(member)
        match message:
            case {"type": "move", "number": int(number), "action": action}:
                if not isinstance(match, TurnMatch) or seat is None:
                    raise RefusedError("not_your_turn")
                with self._running_the_rules():
                    match.move(seat, number, action)
                    self._moved()
            case {"type": "press", "number": int(number), "at": int(at), "action": action}:
                if not isinstance(match, RealTimeMatch) or seat is None:
                    raise RefusedError("not_your_turn")
                if as_data(action) in self._plan.hosts_actions:
                    self._need_host(member)
                match.press(seat, Press(at, number, action))
            case {"type": "sync", "sent": int(sent)}:
                if isinstance(match, RealTimeMatch) and member.guest:
                    member.guest.send({"type": "sync", "sent": sent, "time": match.now})
            case {"type": "ready"}:
                member.is_ready = True
            case {"type": "start", "asked": asked}:
                self._start(member, asked)
            case _:
                self._rearrange(member, message)
                self._changed()

    def _rearrange(self, member: Member, message: Message) -> None:
        seating = self.seating
        match message:
            case {"type": "name", "name": str(name)}:
                member.name = printable(name, MOST_NAME)
            case {"type": "sit" | "stand"} if self.is_playing:
                raise RefusedError("playing")
            case {"type": "sit", "chair": int(chair)}:
                seating.sit(member, chair)
                member.played = 0
            case {"type": "stand"}:
                seating.stand(member)
            case {"type": "free", "chair": int(chair)} if 0 <= chair < len(seating.chairs):
                self._need_host(member)
                if not (other := seating.chairs[chair]) or other.guest:
                    raise RefusedError("taken")
                self._replace(other)
            case _:
                raise RefusedError("unknown")

    def _need_host(self, member: Member) -> None:
        if member is not self.seating.host:
            raise RefusedError("not_host")

    def _start(self, member: Member, asked: Any) -> None:
        self._need_host(member)
        if self.is_playing:
            raise RefusedError("playing")
        if not self._starts.take():
            raise RefusedError("slow_down")
        seating, plan = self.seating, self._plan
        with self._running_the_rules():
            setup = plan.setup(asked, len(seating.seated))
            if not plan.fills:
                seating.close_up()
            people = [chair for chair, each in enumerate(seating.chairs) if each]
            self.match = (TurnMatch if plan.in_turns else RealTimeMatch)(plan, setup, people)
            self._games, self._starter, self._ending = self._games + 1, member, None
            self._started_at, self._framed_at = monotonic(), 0
            for each in filter(None, seating.chairs[: len(self.match.seats)]):
                each.played, each.is_ready = self._games, False
            self._moved(seats_changed=True)

    # Play

    def step(self) -> None:
        match, players = self.match, [each for each in self.seating.seated if each.guest]
        if self.seating.present:
            self.used_at = monotonic()
        if isinstance(match, RealTimeMatch) and not match.over:
            has_waited = match.state.time or monotonic() > self._started_at + _READY_SECONDS
            match.run(bool(players and (has_waited or all(each.is_ready for each in players))))
            if match.is_running:
                with self._running_the_rules():
                    self._tick(match)
        elif isinstance(match, TurnMatch) and not match.over and not self._thinking:
            is_due = monotonic() > match.moved_at + BOT_PACE_SECONDS
            if match.to_move in match.bots and is_due and self.seating.present:
                self._thinking = asyncio.create_task(self._let_a_bot_move(match))

    def _tick(self, match: RealTimeMatch) -> None:
        self._tell_all({"type": "tick", **match.step()})
        if match.over:
            self._moved()
        elif match.state.time >= self._framed_at + _FRAME_EVERY_MS:
            self._framed_at = match.state.time
            self._tell_all({"type": "correction", **match.frame(None)})

    async def _let_a_bot_move(self, match: TurnMatch) -> None:
        loop = asyncio.get_running_loop()
        thought = loop.run_in_executor(self._house.thinking, _patiently, match.think)
        await asyncio.wait([thought])
        self._thinking = None
        if match is self.match:
            with self._running_the_rules():
                match.take_up(thought.result())
                self._moved()

    def _moved(self, seats_changed: bool = False) -> None:
        """Nobody hears of a move or of an ending before it is on the disk."""
        if self.match and self.match.over:
            self._record(self.match)
        self._keep()
        if seats_changed:
            self._tell_of_seats()
        for member in self.seating.present:
            self._show(member)
        if not self.is_playing:
            self._tell_of_seats()

    def _record(self, match: Match) -> None:
        name, replay = self._ending = new_replay_path(match.design, "room").name, match.replay
        try:
            self._house.replays.put(name, replay_text(replay).encode())
        except InputError as error:
            report(error, "A game was not recorded.")

    @contextmanager
    def _running_the_rules(self) -> Iterator[None]:
        """An error in the game ends this room's game, and nothing else."""
        try:
            with within(RULES_SECONDS):
                yield
        except RefusedError:
            raise
        except (Exception, SystemExit) as error:
            report(error, "A room's game has stopped.")
            with suppress(Exception), within(RULES_SECONDS):  # For the designer to see it happen.
                if self.match:
                    self._record(self.match)
            self.match = None
            self._changed()
            self._tell_all({"type": "broken"})

    # What is told and kept

    def _show(self, member: Member, is_news: bool = True) -> None:
        if not (member.guest and (match := self.match)):
            return
        seat = self._seat_of(member)
        about = {"game": self._games, "options": match.setup.options, "over": match.over}
        own = {"seat": seat, "is_starter": member is self._starter, "is_news": is_news}
        ending: Message = {}
        if self._ending and seat is not None:
            # So that in a playtest it counts from this person's seat.
            name, replay = self._ending
            ending["replay"] = name, replay_text(replace(replay, _people=(seat,)))
        member.guest.send({"type": "frame", **about, **own, **match.frame(seat), **ending})

    def _tell_all(self, message: Message) -> None:
        text = encoded(message)
        for guest in [each.guest for each in self.seating.members if each.guest]:
            guest.send(text)

    def _changed(self) -> None:
        self._keep()
        self._tell_of_seats()

    def _tell_of_seats(self) -> None:
        seating = self.seating
        room = {
            "type": "room",
            "room": self.name,
            "chairs": [each and [each.name, bool(each.guest)] for each in seating.chairs],
            "host": seating.chair_of(seating.host),
            "watchers": len(seating.members) - len(seating.seated),
            "playing": len(self.match.seats) if self.match and self.is_playing else 0,
            "fills": self._plan.fills,
            "starter_left": self.is_playing and self._starter not in seating.members,
        }
        for member in seating.members:
            if member.guest:
                member.guest.send({**room, "chair": seating.chair_of(member)})

    def _keep(self) -> None:
        if not self._plan.in_turns:
            return
        members = tuple(
            SavedMember(chair=chair, tab=m.tab, browser=m.browser, name=m.name, played=m.played)
            for m in self.seating.members
            if (chair := self.seating.chair_of(m)) is not None
        )
        position = None
        if isinstance(match := self.match, TurnMatch):
            players = (BOT if seat in match.bots else PERSON for seat in match.seats)
            position = Position.of(match.design, match.setup, players, match.moves, match.time)
        saved = SavedRoom(members=members, games=self._games, position=position)
        self._house.files.write(self.name, saved)

    def restore(self, saved: SavedRoom) -> None:
        """If today's rules cannot go on with its game, this raises what they raised."""
        seating, design, self._games = self.seating, self._plan.design, saved.games
        for each in saved.members:
            name = printable(each.name, MOST_NAME)
            seating.members.append(member := Member(each.tab, each.browser, name))
            member.played = each.played
            seating.sit(member, each.chair)
        if position := saved.position:
            design.game.check_options(design.content, position.options, "options")
            setup = design.game.setup(design.content, position.seed, position.options)
            people = [each.chair for each in saved.members if each.played == saved.games]
            with within(10 * RULES_SECONDS):
                self.match = TurnMatch(self._plan, setup, people, position.moves)


def _patiently(think: Callable[[], list[Any]]) -> list[Any]:
    with within(_BOT_SECONDS):
        return think()
