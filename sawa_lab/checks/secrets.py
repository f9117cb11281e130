"""Whether `redeal` leaves alone all that a seat can see."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, Final, Literal

from sawa_core.kit.inspection import as_data, state_as_data
from sawa_core.kit.state import State, has_secrets, seen_by
from sawa_core.kit.turns import Turns, legal_moves

Mistake = tuple[Literal["error", "warning"], str]

_DEALS: Final = 3
_CHANGES: Final = "redeal changes what the seat can see"
_FIX: Final = "Deal again only what is hidden from that seat."


def parts_by_seat(state: State) -> list[str]:
    """Lists and dicts with an entry for each seat. Later on, a deck may be that long by chance."""
    parts = state_as_data(state).items()
    sized = (name for name, each in parts if isinstance(each, tuple | dict))
    return [name for name in sized if len(dict(parts)[name]) == len(state.seats) > 1]


def redeal_mistakes(
    state: State, by_seat: list[str], draw: Callable[[State, int], object] | None
) -> Iterator[Mistake]:
    for seat in state.seats:
        shown = draw(seen_by(state, seat), seat) if draw else None
        for deal in range(1, _DEALS + 1) if has_secrets(state) else ():
            view = seen_by(state, seat, deal)
            if isinstance(state, Turns) and (what := _turn_changed(state, view, seat)):
                yield "error", f"{_CHANGES}: {what}. {_FIX}"
            elif draw and draw(_with_dice_of(view, seen_by(state, seat)), seat) != shown:
                yield (
                    "error",
                    f"{_CHANGES}: its drawing differs from one deal to the next. {_FIX} And draw "
                    "only what painter.seat may see.",
                )
            elif name := _own_part_changed(state, view, seat, by_seat):
                yield (
                    "warning",
                    f"It looks as if {_CHANGES}: it gives the seat other items in its own "
                    f"{name}[seat]. If the seat knows those, leave them as they are.",
                )


def _with_dice_of(view: State, other: State) -> State:
    """A drawing may roll for its decorations."""
    view.luck = other.luck
    return view


def _turn_changed(state: Turns, view: Turns, seat: int) -> str | None:
    if (view.to_move, view.over) != (state.to_move, state.over):
        return "whose turn it is"
    moves = (Counter(repr(as_data(each)) for each in legal_moves(game)) for game in (state, view))
    return "its legal moves" if seat == state.to_move and next(moves) != next(moves) else None


def _own_part_changed(state: State, view: State, seat: int, by_seat: list[str]) -> str | None:
    """A new order, as of a deck, is no change."""
    real, dealt, number = state_as_data(state), state_as_data(view), state.seats.index(seat)
    for name in (each for each in by_seat if isinstance(real.get(each), tuple | dict)):
        if _entry(real[name], number) != _entry(dealt.get(name), number):
            return name
    return None


def _entry(held: Any, number: int) -> object:
    entries = list(held.values() if isinstance(held, dict) else held or ())
    entry = entries[number] if number < len(entries) else None
    return Counter(map(repr, entry)) if isinstance(entry, tuple) else repr(entry)
