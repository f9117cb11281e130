"""All the rooms of a game: making them, finding them, and closing those that nobody uses."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from secrets import token_hex
from time import monotonic, time
from typing import Final

from sawa_core.kit.refusal import RefusedError
from sawa_lab.online.allowance import Allowance
from sawa_lab.online.locking import sole_use
from sawa_lab.online.plan import RoomPlan
from sawa_lab.online.venue import Guest, Message
from sawa_lab.replays import own_replay_folder
from sawa_lab.serving.reporting import report
from sawa_lab.serving.room import House, Room
from sawa_lab.serving.room_files import RoomFiles
from sawa_lab.serving.seating import Member
from sawa_lab.serving.shelf import Shelf

MOST_ROOMS: Final = 200

_IDLE_SECONDS: Final = 3600
_IDLE_GAME_IN_TURNS_SECONDS: Final = 7 * 24 * 3600


class Rooms:
    def __init__(self, house: House) -> None:
        self._house = house
        self._rooms: dict[str, Room] = {}
        self._places: dict[Guest, tuple[Room, Member]] = {}
        self._makings = Allowance(10, 1 / 30)
        for name, saved in house.files.read_all():
            try:
                (room := Room(name, house)).restore(saved)
            except Exception as error:  # Whatever an edited rule raises.
                report(error, f"{house.files.path(name)}: This room stays closed.")
            else:
                room.used_at -= time() - house.files.path(name).stat().st_mtime
                self._rooms[name] = room

    def arrive(self, guest: Guest) -> None:
        """A guest is in no room until they ask."""

    def hear(self, guest: Guest, message: Message) -> None:
        match message:
            case {"type": "make", "name": str(name)}:
                self._join(guest, self._new_room(guest), name)
            case {"type": "join", "room": str(room), "name": str(name)}:
                if room not in self._rooms:
                    raise RefusedError("no_room")
                self._join(guest, self._rooms[room], name)
            case {"type": "leave"}:
                self.depart(guest, for_good=True)
            case _ if (place := self._places.get(guest)) and place[1].guest is guest:
                place[0].hear(place[1], message)
            case _:
                raise RefusedError("unknown")

    def _new_room(self, guest: Guest) -> Room:
        if not self._makings.take(guest.address):
            raise RefusedError("slow_down")
        if len(self._rooms) >= MOST_ROOMS:
            spare = (r for r in self._rooms.values() if not (r.seating.present or r.is_playing))
            if not (oldest := min(spare, key=lambda each: each.used_at, default=None)):
                raise RefusedError("full")
            self._close(oldest)
        room = Room(token_hex(8), self._house)
        return self._rooms.setdefault(room.name, room)

    def _join(self, guest: Guest, room: Room, name: str) -> None:
        self.depart(guest)
        self._places[guest] = room, room.join(guest, name)

    def depart(self, guest: Guest, for_good: bool = False) -> None:
        if (place := self._places.pop(guest, None)) and place[1].guest is guest:
            place[0].depart(place[1], for_good)

    def step(self) -> None:
        for room in list(self._rooms.values()):
            room.step()
            lasts = self._house.plan.in_turns and room.is_playing and room.seating.seated
            patience = _IDLE_GAME_IN_TURNS_SECONDS if lasts else _IDLE_SECONDS
            if monotonic() > room.used_at + patience:
                self._close(room)

    def _close(self, room: Room) -> None:
        del self._rooms[room.name]
        self._house.files.erase(room.name)


@contextmanager
def open_rooms(plan: RoomPlan) -> Iterator[Rooms]:
    design, files = plan.design, RoomFiles(plan.design)
    replays = Shelf(own_replay_folder(design))
    thinking = ThreadPoolExecutor(4)
    with sole_use(files.folder, files.folder / ".lock"):
        try:
            yield Rooms(House(plan, files, replays, thinking))
        finally:
            thinking.shutdown(wait=False, cancel_futures=True)
