"""The title and the result, each over the game's own picture."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final, NamedTuple

from sawa_widgets.generic.board import Board
from sawa_widgets.generic.host import Host
from sawa_widgets.generic.keys import MOUSE
from sawa_widgets.generic.session import PERSON, figures_of
from sawa_widgets.generic.theme import SKIN, label_for
from sawa_widgets.generic.timeline_board import TimelineBoard
from sawa_widgets.stage import layout
from sawa_widgets.stage.menu import Control
from sawa_widgets.stage.painter import Painter
from sawa_widgets.stage.screens import PAGE, Panel
from sawa_widgets.stage.shapes import Area
from sawa_widgets.stage.skin import Act

_WIDTH: Final = 640
_ROW, _GAP, _NOTE = 54, 12, 62


class Seating(NamedTuple):
    """Who will play the next game, and how to pass a seat on to the next kind of player."""

    players: Sequence[str] = ()
    change: Callable[[int], None] = lambda _: None


class _Card(Panel[Host]):
    """A title, notes, the seats, and rows of buttons, each by the key of its text."""

    def __init__(
        self, host: Host, board: Board, rows: Sequence[Mapping[str, Act]], seating: Seating
    ) -> None:
        super().__init__(host)
        self._board, self._rows, self._seating = board, rows, seating

    def notes(self) -> list[str]:
        raise NotImplementedError

    @property
    def _seat_rows(self) -> int:
        return -(-len(self._seating.players) // 2)

    @property
    def _panel(self) -> Area:
        rows = self._seat_rows + len(self._rows)
        height = 118 + _NOTE * len(self.notes()) + rows * (_ROW + _GAP)
        return Area(PAGE.x - _WIDTH / 2, PAGE.y - height / 2, _WIDTH, height)

    def lay_out(self) -> Iterator[Control]:
        panel, count = self._panel, self._seat_rows + len(self._rows)
        first = Area(panel.left + 30, panel.bottom - 16 - count * (_ROW + _GAP), _WIDTH - 60, _ROW)
        lines = layout.column(first, count, _GAP)
        for line, row in zip(lines[self._seat_rows :], self._rows, strict=True):
            for area, (key, act) in zip(layout.row(line, len(row), _GAP), row.items(), strict=True):
                yield replace(SKIN.button(area, self.say(key), act, 24), final=True)
        for seat, player in enumerate(self._seating.players):
            area = layout.row(lines[seat // 2], 2, _GAP)[seat % 2]
            kind = "play.person" if player == PERSON else "play.bot"
            shown = self.say(kind, name=self.say.lines.get(f"bot.{player}", player))
            label = f"{self.say('play.player', number=seat + 1)}: {shown}"
            yield SKIN.button(area, label, partial(self._seating.change, seat))

    def paint(self, painter: Painter) -> None:
        panel = self._panel
        SKIN.panel(painter, panel, self.title())
        for number, note in enumerate(self.notes()):
            room = Area(panel.left + 30, panel.top + 80 + number * _NOTE, _WIDTH - 60, _NOTE)
            SKIN.paragraph(painter, note, room, 22, SKIN.dim if number else SKIN.ink)

    def status(self) -> str:
        label = self.focused.label if self.focused else ""
        return " | ".join(filter(None, (self.title(), *self.notes(), self.warning, label)))

    def back(self) -> None:
        """There is nowhere to go back to."""


class Title(_Card):
    changed = False  # Whether the saved game was begun on other rules or numbers.

    def title(self) -> str:
        return self.say("game.title")

    def notes(self) -> list[str]:
        if self.changed:
            return [self.say("play.changed")]
        keys = _keys_in_words(self.host, self._board)
        lines = (self.say.lines.get("game.help"), keys)
        return list(filter(None, lines)) or [self.say("sketch.start")]

    def click(self, x: float, y: float, time: float | None) -> None:
        """A click anywhere else does what Enter would at first."""
        if self._control_at(x, y):
            super().click(x, y, time)
        else:
            self._use(self.controls[0])


def _keys_in_words(host: Host, board: Board) -> str:
    by_action: dict[tuple[int, Any], list[str]] = {}
    for code, bound in board.keys.items() if isinstance(board, TimelineBoard) else ():
        if not code.startswith("Pad"):
            label = (
                host.say("play.click") if code == MOUSE else host.preferences.label(code, host.say)
            )
            by_action.setdefault(bound, []).append(label)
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
        return [" · ".join(lines) or self.say("sketch.again")]

    def _name(self, key: str) -> str:
        return self.say.lines.get(f"outcome.{key}") or str(key).replace("_", " ").capitalize()


def _shown(value: object) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)
