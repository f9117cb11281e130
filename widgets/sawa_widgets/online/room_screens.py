"""A room's seats, and the menu of a game that does not pause."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from sawa_widgets.online.room import Host, Room
from sawa_widgets.shell import screens
from sawa_widgets.shell.menu import Control
from sawa_widgets.shell.options import Pause
from sawa_widgets.shell.sheet import Row, Sheet
from sawa_widgets.shell.skin import Act
from sawa_widgets.stage.shapes import Area


class RoomSheet(Sheet[Host]):
    def __init__(self, host: Host, room: Room) -> None:
        super().__init__(host)
        self._room, self._count = room, 0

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
        room = self._room
        if not room.chairs:
            return [self.button("menu.cancel", room.leave)]
        can_start = room.is_host and not room.playing
        starts: Mapping[str, Act] = self.host.room_starts() if can_start else {}
        return [
            self.button("room.copy", room.copy_link),
            *(self.button(key, act, main=True) for key, act in starts.items()),
            *(partial(self._chair, chair) for chair in range(room.playing or len(room.chairs))),
            *[self._bots] * (can_start and not room.fills),
            self.button("room.name", room.rename),
            self.button("menu.back", self.back) if room.playing else self._way_out(),
        ]

    def _way_out(self) -> Row:
        return self.button("room.leave", self._room.leave)

    def _columns(self, count: int) -> int:
        """The same for any host, so that the buttons stay put as people come and go."""
        return 2 if self._room.chairs and self.host.page.width > self.host.page.height else 1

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
        name = room.name_at(chair) if sitter or room.playing else say("room.free")
        made = self.host.skin.button(area, f"{chair + 1} · {name}", act or _nothing, note=say(note))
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
            host.ask("room.leave", "room.leaving", {"menu.back": None, "room.leave": room.leave})

        is_seated = room.chair is not None and room.playing
        way_out = ask_first if is_seated else room.leave
        super().__init__(host, {"room.seats": room.enter, **extras, "room.leave": way_out})

    def title(self) -> str:
        return self.say("room.menu")
