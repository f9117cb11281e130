"""The title and the result, each over the game's own picture."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from sawa_lab.resuming import PERSON
from sawa_widgets.generic.board import Board
from sawa_widgets.generic.host import Host
from sawa_widgets.generic.session import figures_of
from sawa_widgets.generic.theme import label_for
from sawa_widgets.generic.timeline_board import TimelineBoard
from sawa_widgets.shell.keymap import is_pad
from sawa_widgets.shell.sheet import Row, Sheet
from sawa_widgets.shell.skin import Act


class Seating(NamedTuple):
    """Who will play the next game, and how to pass a seat on to the next kind of player."""

    players: Sequence[str] = ()
    change: Callable[[int], None] = lambda _: None


class _Card(Sheet[Host]):
    """Buttons, each by the key of its text, over the game's own picture."""

    def __init__(self, host: Host, board: Board, acts: Mapping[str, Act]) -> None:
        super().__init__(host)
        self._board, self._acts, self.music = board, acts, True

    def rows(self) -> list[Row]:
        return [self.button(key, act, not n) for n, (key, act) in enumerate(self._acts.items())]

    def status(self) -> str:
        label = self.focused.label if self.focused else ""
        return " | ".join(filter(None, (self.title(), *self.notes(), self.warning, label)))

    def back(self) -> None:
        """There is nowhere to go back to."""


class Title(_Card):
    changed = False  # Whether the saved game was begun on other rules or numbers.
    seating = Seating()

    def rows(self) -> list[Row]:
        return [*super().rows(), *map(self._seat, range(len(self.seating.players)))]

    def _seat(self, seat: int) -> Row:
        player = self.seating.players[seat]
        kind = "play.person" if player == PERSON else "play.bot"
        shown = self.say(kind, name=self.say.lines.get(f"bot.{player}", player))
        name, change = self.say("play.player", number=seat + 1), partial(self.seating.change, seat)
        return lambda area: replace(self.host.skin.setting(area, name, shown, change), repeats=True)

    def title(self) -> str:
        return self.say("game.title")

    def notes(self) -> list[str]:
        if self.changed:
            return [self.say("play.changed")]
        keys = keys_in_words(self.host, self._board)
        lines = (self.say.lines.get("game.help"), keys)
        return list(filter(None, lines))

    def click(self, x: float, y: float, time: float | None) -> None:
        """A click outside it does what Enter would at first."""
        if self.area.contains(x, y):
            super().click(x, y, time)
        else:
            self._use(self.controls[0])


def keys_in_words(host: Host, board: Board) -> str:
    by_action: dict[tuple[int, Any], list[str]] = {}
    if not isinstance(board, TimelineBoard) or (device := host.preferences.device) == "touch":
        return ""
    board.bind()
    for code, bound in board.keys.items():
        if is_pad(code) == (device == "pad"):
            by_action.setdefault(bound, []).append(host.preferences.label(code, host.say))
    if board.clicked and device == "keys":
        by_action.setdefault(board.clicked, []).append(host.say("play.click"))
    people = board.session.people
    return " | ".join(
        f"{board.name_of(person)}: " * (len(people) > 1)
        + " · ".join(
            f"{'/'.join(labels)} {label_for(action, host.say)}"
            for (seat, action), labels in by_action.items()
            if seat == person
        )
        for person in dict.fromkeys(sorted(seat for seat, _ in by_action))
    )


class Result(_Card):
    def title(self) -> str:
        session = self._board.session
        outcome = session.game.outcome()
        if not session.game.over:
            return self.say("play.replay_ends")
        if "winner" not in outcome:
            return self.say("sketch.won" if outcome.get("won") else "sketch.lost")
        if (winner := outcome["winner"]) not in session.game.seats:
            return self.say("play.draw")
        if session.people == [winner]:
            return self.say("sketch.won")
        return self.say("play.wins", name=self._board.name_of(winner))

    def notes(self) -> list[str]:
        figures = figures_of(self._board.session.game.outcome())
        lines = (f"{self._name(key)}: {_shown(value)}" for key, value in figures.items())
        return [" · ".join(lines)] * bool(figures)

    def _name(self, key: str) -> str:
        return self.say.lines.get(f"outcome.{key}") or str(key).replace("_", " ").capitalize()


def _shown(value: object) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)
