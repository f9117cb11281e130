"""A room's seats, and the menu of a game that does not pause."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from sawa_widgets.online.room import Host, Room
from sawa_widgets.shell import screens
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.options import Pause
from sawa_widgets.shell.sheet import Row, Sheet
from sawa_widgets.shell.skin import Act
from sawa_widgets.stage.shapes import Area

_MOST_ROWS: Final = 6


class RoomSheet(Sheet[Host]):
    def __init__(self, host: Host, room: Room) -> None:
        super().__init__(host)
        self._room = room

    def title(self) -> str:
        return self.say("room.title")

    def notes(self) -> Sequence[str]:
        room, say = self._room, self.say
        if not room.chairs:
            return [say("room.connecting")]
        if room.playing:
            doing = "room.in_a_game"
        elif not room.is_host:
            doing = "room.host_starts"
        elif not self.host.room_starts():
            doing = "room.cannot_start"
        else:
            doing = "room.invite" if room.fills else "room.invite_some"
        watchers = say("room.watchers", number=room.watchers) * bool(room.watchers)
        return [f"{say(room.said or doing)} {watchers}".strip(), room.link]

    def status(self) -> str:
        labels = (each.label for each in self.controls if ": " in each.label)
        return " | ".join((super().status(), *self.notes(), *labels))

    def rows(self) -> list[Row]:
        """What can be done. The chairs stand beside these."""
        room = self._room
        if not room.chairs:
            return [self.button("menu.cancel", room.leave)]
        copy, rename = (
            self.button("room.copy", room.copy_link),
            self.button("room.name", room.rename),
        )
        if room.playing:
            return [copy, rename, self.button("menu.back", self.back)]
        # A guest has the button too, unlit, so that the others stay put if they become the host.
        unlit: Mapping[str, Act | None] = {"room.start": None}
        starts = (room.is_host and self.host.room_starts()) or unlit
        return [
            copy,
            *(self.button(key, act, main=True) for key, act in starts.items()),
            *[self._bots] * (room.is_host and not room.fills),
            *[self.button("room.lobby", self.back)] * (not room.fills),
            rename,
            self.button("room.leave", room.leave),
        ]

    def lay_out(self) -> Iterator[Control]:
        rows, count = self.rows(), self._room.playing or len(self._room.chairs)
        left = rows[: _MOST_ROWS - 1]
        right: list[Row] = [partial(self._chair, chair) for chair in range(count)]
        right += rows[len(left) :]
        tall = max(len(left), min(len(right), _MOST_ROWS))
        self.area, areas = self._arranged(2 * tall if right else tall)
        beside = areas[min(tall, len(areas) - len(right)) :]
        placed = (*zip(left, areas, strict=False), *zip(right, beside, strict=False))
        return (row(area) for row, area in placed)

    def back(self) -> None:
        """Only a game that has a lobby of its own has anything behind it to go to."""
        if self._room.playing or not self._room.fills:
            super().back()

    def _columns(self, count: int) -> int:
        return 2 if self._room.chairs else 1

    def _chair(self, chair: int, area: Area) -> Control:
        room, say = self._room, self.say
        sitter = dict(enumerate(room.chairs)).get(chair)
        act: Act | None = None
        if chair == room.chair:
            note, act = "room.you", None if room.playing else partial(room.send, "stand")
        elif sitter and not sitter.is_here:
            free = partial(room.send, "free", chair=chair)
            note, act = ("room.away_free", free) if room.is_host else ("room.away", None)
        elif sitter:
            note = "room.host" if chair == room.host_chair else "room.here"
        elif room.playing:
            note = "room.playing"
        else:
            note, act = "room.sit", partial(room.send, "sit", chair=chair)
        if chair == room.chair and act:
            note = "room.you_stand"
        name = room.name_at(chair) if sitter or room.playing else say("room.free", number=chair + 1)
        made = self.host.skin.button(area, name, act or _nothing, note=say(note))
        return replace(made, label=f"{name}: {say(note)}", activate=act)

    def _bots(self, area: Area) -> Control:
        room = self._room
        people = sum(map(bool, room.chairs))

        def one_more() -> None:
            room.bots = (room.party - people + 1) % (len(room.chairs) - people + 1)

        made = self.host.skin.setting(
            area, self.say("room.bots"), str(room.party - people), one_more
        )
        return replace(made, adjust=None, repeats=True)


def _nothing() -> None:
    """A button with nothing to do would be drawn dim."""


class RoomMenu(Pause):
    def __init__(self, host: screens.Host, room: Room, extras: Mapping[str, Act]) -> None:
        def ask_first() -> None:
            is_theirs = room.match and room.match.is_starter and not room.fills
            cost = "room.leaving_own" if is_theirs else "room.leaving"
            host.ask("room.leave", cost, {"menu.back": None, "room.leave": room.leave})

        is_seated = room.chair is not None and room.playing
        way_out = ask_first if is_seated else room.leave
        super().__init__(host, {"room.seats": room.enter, **extras, "room.leave": way_out})

    def title(self) -> str:
        return self.say("room.menu")
