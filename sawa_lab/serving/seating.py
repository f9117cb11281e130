"""Who is in a room, and who sits where."""

from dataclasses import dataclass
from typing import Final

from sawa_core.kit.refusal import RefusedError
from sawa_lab.online.venue import Guest

MOST_MEMBERS: Final = 40


@dataclass(eq=False)
class Member:
    tab: str
    browser: str
    name: str = ""
    guest: Guest | None = None  # None while they are away.
    played: int = 0  # The number of the last game in which they had a seat.
    is_ready: bool = False


class Seating:
    def __init__(self, chairs: int) -> None:
        self.chairs: list[Member | None] = [None] * chairs
        self.members: list[Member] = []  # In the order in which they came.

    @property
    def present(self) -> list[Member]:
        return [each for each in self.members if each.guest]

    @property
    def seated(self) -> list[Member]:
        return [each for each in self.members if each in self.chairs]

    @property
    def host(self) -> Member | None:
        """The first to come, of those who are seated and here."""
        return next((each for each in self.seated if each.guest), None)

    def chair_of(self, member: Member | None) -> int | None:
        return self.chairs.index(member) if member and member in self.chairs else None

    def known_as(self, guest: Guest) -> Member | None:
        """A tab is the same person after a reload. A new one takes up its browser's empty seat."""
        same = (each for each in self.members if each.tab == guest.tab)
        away = (each for each in self.members if each.browser == guest.browser and not each.guest)
        return next(same, None) or next(away, None)

    def add(self, guest: Guest) -> Member:
        if len(self.members) >= MOST_MEMBERS:
            raise RefusedError("full")
        self.members.append(member := Member(guest.tab, guest.browser))
        return member

    def sit(self, member: Member, chair: int) -> None:
        if not 0 <= chair < len(self.chairs) or self.chairs[chair]:
            raise RefusedError("taken")
        self.stand(member)
        self.chairs[chair] = member

    def stand(self, member: Member) -> None:
        self.chairs = [None if each is member else each for each in self.chairs]

    def remove(self, member: Member) -> None:
        self.stand(member)
        self.members.remove(member)

    def close_up(self) -> None:
        """The people move to the first chairs."""
        self.chairs.sort(key=lambda each: each is None)
