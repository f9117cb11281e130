"""The room that a page is in, if any: what the server says of it, and what can be asked."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from sawa_lab.design import Design
from sawa_lab.online.notes import MOST_NAME, printable
from sawa_lab.online.venue import Message
from sawa_lab.saves import Ledger
from sawa_widgets.online.line import Line
from sawa_widgets.online.match import RemoteMatch
from sawa_widgets.online.sharing import Sharing
from sawa_widgets.shell import screens
from sawa_widgets.shell.skin import Act


class Sitter(NamedTuple):
    name: str
    is_here: bool


class Host(screens.Host, Protocol):
    def begin(self) -> None: ...

    def show_room(self) -> None: ...

    def show_match(self, match: RemoteMatch) -> None: ...

    def room_starts(self) -> Mapping[str, Act]:
        """The ways in which a room's host can start a game, by the keys of their texts."""


class Room:
    def __init__(self, host: Host, design: Design[Any], line: Line, kept: Ledger[Sharing]) -> None:
        self._host, self._design, self.line, self._kept = host, design, line, kept
        self.name = ""
        self.is_wanted = False  # It is, from when it is asked for until it is left.
        self.chairs: Sequence[Sitter | None] = ()
        self.chair: int | None = None
        self.host_chair: int | None = None
        self.watchers = self.playing = self.bots = 0  # `playing` counts the seats of a game.
        self.fills, self.said, self._has_lost_starter = True, "", False
        self.match: RemoteMatch | None = None
        line.listeners.append(self._hear)

    @property
    def link(self) -> str:
        return f"{self.line.home}?room={self.name}"

    @property
    def is_host(self) -> bool:
        return self.chair is not None and self.chair == self.host_chair

    @property
    def party(self) -> int:
        """The people, and the bots that the host has asked for."""
        return min(len(self.chairs), sum(map(bool, self.chairs)) + self.bots)

    def name_at(self, chair: int) -> str:
        sitter = dict(enumerate(self.chairs)).get(chair)
        usual = self._host.say("play.player" if sitter else "play.bot_player", number=chair + 1)
        return (sitter and sitter.name) or usual

    def remark(self) -> str:
        """What a player should know during a game."""
        say, chairs = self._host.say, enumerate(self.chairs[: self.playing])
        away = [self.name_at(chair) for chair, each in chairs if each and not each.is_here]
        if away:
            return say("room.is_away", name=away[0])
        if self._has_lost_starter and not self.fills:
            return say("room.starter_left")
        return say("room.watching") if self.match and self.match.seat is None else ""

    def enter(self) -> None:
        """A new one, unless the page is in one or its address names one."""
        if not self.is_wanted:
            self.is_wanted, self.said = True, ""
            self._ask_in()
        self._host.show_room()

    def _ask_in(self) -> None:
        name = self._kept.value.name
        if self.name:
            self.line.send("join", room=self.name, name=name)
        else:
            self.line.send("make", name=name)

    def leave(self) -> None:
        self.line.send("leave")
        self.line.show_room("")
        self._forget()

    def _forget(self) -> None:
        self.name, self.is_wanted, self.chairs, self.match, self.playing = "", False, (), None, 0
        self._host.browser.stop()
        self._host.begin()

    def return_to_lobby(self) -> None:
        self._host.begin()
        self._host.show_room()

    def send(self, kind: str, **fields: object) -> None:
        self.said = ""
        self.line.send(kind, **fields)

    def copy_link(self) -> None:
        self._host.browser.copy(self.link)
        self.said = "room.copied"

    def rename(self) -> None:
        def take(given: Mapping[str, str]) -> None:
            name = printable(given["name"], MOST_NAME)
            self._kept.amend(lambda kept: replace(kept, name=name))
            self.send("name", name=name)

        say, old = self._host.say, self._kept.value.name
        field = {"name": "name", "label": say("room.name_hint"), "value": old, "most": MOST_NAME}
        self.line.ask((say("room.name"), say("room.save")), [field], (say, self._host.skin), take)

    def _hear(self, message: Message) -> None:
        if message["type"] == "opened" and message["room"]:
            self.name = message["room"][:40]
            self.enter()
        if not self.is_wanted:
            return
        match message["type"]:
            case "welcome":
                self._ask_in()
            case "room":
                self._see(message)
            case "frame" if not self._is_of_the_match(message):
                self.match = RemoteMatch(self._design, self.line, message)
                self._host.browser.stop()
                self._host.show_match(self.match)
            case "refused" | "elsewhere" | "broken":
                self._hear_trouble(message.get("why") or message["type"])
            case _ if self.match:
                self.match.hear(message)

    def _is_of_the_match(self, frame: Message) -> bool:
        match = self.match
        return bool(match and (match.number, match.seat) == (frame["game"], frame["seat"]))

    def _see(self, told: Message) -> None:
        self.name, self.chair, self.host_chair = told["room"], told["chair"], told["host"]
        self.chairs = [each and Sitter(*each) for each in told["chairs"]]
        self.watchers, self.playing, self.fills = told["watchers"], told["playing"], told["fills"]
        self._has_lost_starter = told["starter_left"]
        self.line.show_room(self.name)

    def _hear_trouble(self, why: str) -> None:
        host, key = self._host, f"room.refused_{why}"
        if why == "broken":
            self.match = None
            host.browser.stop()
            self.return_to_lobby()
        elif why in ("elsewhere", "no_room") or not self.chairs:
            if why != "elsewhere":
                self.line.show_room("")
            self._forget()
        else:
            self.said = key if key in host.say.lines else ""
            return
        host.ask("room.title", key, {"menu.ok": None})
