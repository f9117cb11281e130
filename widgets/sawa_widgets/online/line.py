"""The line to the server. `web/line.js` holds the connection, and makes it again when it drops."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any

from sawa_lab.online.venue import Message, encoded
from sawa_lab.texts import Texts
from sawa_widgets.shell.skin import Skin


class Line:
    """Beside the server's messages, listeners get "opened", "down", and a "second" each second."""

    def __init__(self, post: Callable[[Message], None], has_rooms: bool) -> None:
        self._post, self.has_rooms = post, has_rooms
        self.listeners: list[Callable[[Message], None]] = []
        self.home = ""  # The page's address.
        self.is_up = self.has_dropped = self.is_outdated = False
        self._numbers = count()
        self._awaited: dict[int, Callable[[Any], None]] = {}

    def open(self) -> None:
        self._post({"do": "open"})

    def send(self, kind: str, **fields: object) -> None:
        """While the line is down, it is lost."""
        if self.is_up:
            self._post({"do": "send", "text": encoded({"type": kind, **fields})})

    def show_room(self, room: str) -> None:
        """In the page's address, so that a reload comes back to it."""
        self._post({"do": "show_room", "room": room})

    def upload(self, what: str, text: str, then: Callable[[int], None]) -> None:
        """`then` gets the HTTP status, or 0."""
        self._order({"do": "upload", "what": what, "text": text}, then)

    def ask(
        self,
        title_and_button: tuple[str, str],
        fields: Sequence[Message],
        look: tuple[Texts, Skin],
        then: Callable[[Mapping[str, str]], None],
    ) -> None:
        """A form. Each field has a `name` and a `label`, and `choices` or a `value` and `most`."""
        (title, button), (say, skin) = title_and_button, look
        colours = {"paper": skin.paper[:7], "ink": skin.ink, "accent": skin.accent}
        words = {"title": title, "ok": button, "cancel": say("menu.cancel")}
        form = {**words, "fields": fields, "colours": colours}
        self._order({"do": "form", "form": form}, lambda given: then(given) if given else None)

    def _order(self, order: Message, then: Callable[[Any], None]) -> None:
        self._awaited[number := next(self._numbers)] = then
        self._post({**order, "number": number})

    def hear(self, message: Message) -> None:
        match message["type"]:
            case "opened":
                self.home = message["home"]
            case "welcome" | "down" as kind:
                self.is_up, self.has_dropped = kind == "welcome", kind == "down"
            case "outdated":
                self.is_outdated = True
            case "answer":
                self._awaited.pop(message["number"])(message["value"])
        for listener in self.listeners:
            listener(message)
