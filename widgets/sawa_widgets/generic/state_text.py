"""A game with no drawing, shown as the text of its state."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any, Final

from sawa_core.kit.inspection import state_as_data
from sawa_core.kit.state import State, has_secrets, seen_by
from sawa_widgets.generic.painter import GamePainter
from sawa_widgets.shell.skin import Skin
from sawa_widgets.stage.lettering import shortened, wrap
from sawa_widgets.stage.shapes import Area

MASK: Final = "?"

_THE_KITS: Final = ("luck", "over", "to_move", "seats", "waiting", "events")
_MOST_SIZE, _LEAST_SIZE = 15, 11
_NAME_WIDTH: Final = 110


def visible_state(game: State, seat: int | None, deals: int) -> dict[str, str]:
    """A line for each attribute or seat. What any of so many redeals changes is masked.

    With no `seat`, that is whatever is hidden from any.
    """
    seats = cycle(game.seats if seat is None else [seat])
    dealt = (seen_by(game, next(seats), n) for n in range(deals * has_secrets(game)))
    real, *others = map(state_as_data, [game, *dealt])
    lines: dict[str, str] = {}
    for name, value in real.items():
        if name.startswith("_") or name in (*_THE_KITS, "actions"):
            continue
        shown = _masked(value, [each.get(name) for each in others])
        is_by_seat = isinstance(shown, tuple) and len(shown) == len(game.seats) > 1
        if is_by_seat and all(isinstance(each, dict) for each in shown):
            lines |= {f"{name}[{n}]": spelled(each, outermost=True) for n, each in enumerate(shown)}
        else:
            lines[name] = spelled(shown, outermost=True)
    return lines


def _masked(real: Any, others: Sequence[Any]) -> Any:
    if all(each == real for each in others):
        return real
    if isinstance(real, tuple) and all(type(o) is tuple and len(o) == len(real) for o in others):
        return tuple(_masked(each, [o[n] for o in others]) for n, each in enumerate(real))
    if isinstance(real, dict) and all(type(o) is dict and o.keys() == real.keys() for o in others):
        # In a fixed order, since the order of the keys may be a secret too.
        masked = {key: _masked(real[key], [o[key] for o in others]) for key in sorted(real)}
        return MASK if all(each == MASK for each in masked.values()) else masked
    return MASK


def spelled(value: Any, outermost: bool = False) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    if isinstance(value, dict) and not outermost and isinstance(value.get("name"), str | dict):
        name = value["name"]
        return str(name.get("en", MASK) if isinstance(name, dict) else name)
    if isinstance(value, dict):
        parts, brackets = [f"{key}: {spelled(each)}" for key, each in value.items()], "{}"
    elif isinstance(value, tuple):
        parts, brackets = list(map(spelled, value)), "[]"
        if len(parts) > 6 and set(parts) == {MASK}:
            parts = [f"{MASK} × {len(parts)}"]
    else:
        return "·" if value is None or not str(value).strip() else str(value)
    return ", ".join(parts) if outermost and parts else ", ".join(parts).join(brackets)


def draw_state(painter: GamePainter, lines: dict[str, str], area: Area, skin: Skin) -> None:
    """As large as fits. What does not fit at the smallest size is cut."""
    room = area.width - _NAME_WIDTH
    for size in range(_MOST_SIZE, _LEAST_SIZE - 1, -1):
        rows = {name: wrap(line[:2000], size, room) for name, line in lines.items()}
        if sum(map(len, rows.values())) <= (most := int(area.height / (1.4 * size))):
            break
    else:
        share = max(1, most // len(rows))
        rows = {
            name: [*row[: share - 1], shortened(" ".join(row[share - 1 :])[:400], size, room)]
            for name, row in rows.items()
        }
    flat = [(name * (n == 0), line) for name, row in rows.items() for n, line in enumerate(row)]
    for number, (name, line) in enumerate(flat[:most]):
        y = area.top + 1.4 * size * (number + 0.5)
        painter.text(name, area.left, y, size, skin.dim, align="left", fit=_NAME_WIDTH - 10)
        painter.text(line, area.left + _NAME_WIDTH, y, size, skin.ink, align="left", fit=room)
